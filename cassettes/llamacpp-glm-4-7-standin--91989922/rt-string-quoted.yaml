interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:21Z'
    seconds: 0.221
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐢㜋㐢㢋㢈㢌············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"\\\"quoted\\\"\"}"},"id":"f7hvQ0odseOKVLuvy11mHxjh5ER9BpDW"}]}}],"created":1798906881,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-8k43N2uNk9oWBmOm6j5Frz7MNotey9hC","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":92.58,"prompt_per_token_ms":0.3794262295081967,"prompt_per_second":2635.558435947289,"predicted_n":18,"predicted_ms":44.63,"predicted_per_token_ms":2.625294117647059,"predicted_per_second":380.9097019941743}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:21Z'
    seconds: 0.139
    first_call_seconds: 0.11
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐢㜋㐢㢋㢈㢌············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"PPuEjnmlzPpuGjVvYsuphJwK8VqJM0TA","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"quoted"}}]}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906881,"id":"chatcmpl-MJfeF6vujlD0tJmFN2kXHRv9TGQ2LfwG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":9.584,"prompt_per_token_ms":9.584,"prompt_per_second":104.34056761268782,"predicted_n":18,"predicted_ms":46.496,"predicted_per_token_ms":2.7350588235294118,"predicted_per_second":365.62284927735715}}

        data: [DONE]

toolconform:
  scenario: rt-string-quoted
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
    b82af7d17d658bb7:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>"quoted"</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐢㜋㐢㢋㢈㢌
      tail: 2
      limit: 34
      count: 18
version: 1
...
