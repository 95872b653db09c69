interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:31Z'
    seconds: 0.251
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝸㔸㔄㝹㐾㗳㢋㢈㢌·········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"use
        <name=value> here\"}"},"id":"SwOJZt5hp1cwTYZP7HtIxF7nlVj1Qozr"}]}}],"created":1798906891,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-rCUt7uI6uZo4y4U4zoB0nvSAxPN3BMsa","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":94.975,"prompt_per_token_ms":0.3892418032786885,"prompt_per_second":2569.097130823901,"predicted_n":21,"predicted_ms":55.289,"predicted_per_token_ms":2.76445,"predicted_per_second":361.7356074445188}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:31Z'
    seconds: 0.158
    first_call_seconds: 0.125
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝸㔸㔄㝹㐾㗳㢋㢈㢌·········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"jGDlmDMC0Hii9SbTd7Tkjj5pfv3GroO0","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"use"}}]}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<name"}}]}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"=value"}}]}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">"}}]}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" here"}}]}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906891,"id":"chatcmpl-nVD9rzaWdIkHHFFhEQJVukqRQG5KyRRp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":2.811,"prompt_per_token_ms":2.811,"prompt_per_second":355.7452863749555,"predicted_n":21,"predicted_ms":61.474,"predicted_per_token_ms":3.0736999999999997,"predicted_per_second":325.3407944822202}}

        data: [DONE]

toolconform:
  scenario: rt-tag-with-equals
  file: ''
  streams:
  - false
  - true
  repeat: 1
  format: 1
  origin:
    route: 37d61403832f
    version:
      server: llama.cpp b1-0c1e570
  scripts:
    2cda9026f620e003:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>use <name=value> here</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝸㔸㔄㝹㐾㗳㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
