interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:33Z'
    seconds: 0.384
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔿㕝㢊㢆㑡㢋㢈㢌·············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"first name": {"type": "string"}}, "required": ["first name"]}}}], "temperature": 0, "max_tokens":
      33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"first
        name\":\"a\"}"},"id":"ilVIikM2wHL53WMYANgE4bbFHTJ0vdjh"}]}}],"created":1798906953,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":788,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":281}},"id":"chatcmpl-Sx5x57Y0GKuYY2kBJCICaFta35GKu0uB","timings":{"cache_n":281,"prompt_n":507,"prompt_ms":211.326,"prompt_per_token_ms":0.41681656804733724,"prompt_per_second":2399.136878566764,"predicted_n":17,"predicted_ms":48.06,"predicted_per_token_ms":3.00375,"predicted_per_second":332.9171868497711}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:33Z'
    seconds: 0.177
    first_call_seconds: 0.147
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔿㕝㢊㢆㑡㢋㢈㢌·············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"first name": {"type": "string"}}, "required": ["first
      name"]}}}], "temperature": 0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"1TzTnMRFeqzE8DMSXjs7fu1pnQim3aTP","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"first name\":"}}]}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906953,"id":"chatcmpl-bz5kwu1CO8z1Hc7McgodEALrAacFkobX","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":788,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":787}},"timings":{"cache_n":787,"prompt_n":1,"prompt_ms":4.312,"prompt_per_token_ms":4.312,"prompt_per_second":231.91094619666046,"predicted_n":17,"predicted_ms":55.929,"predicted_per_token_ms":3.4955625,"predicted_per_second":286.07699047006025}}

        data: [DONE]

toolconform:
  scenario: rt-key-space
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
    158e302e6e116c5a:
      written: Fine.</think><tool_call>save<arg_key>first name</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔿㕝㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 33
      count: 17
version: 1
...
