interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:38Z'
    seconds: 0.344
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜸㜹㜺㜻㜼㐳㢋㢈㢌·········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":9007199254740993}"},"id":"a7AwWRgDPncICIRa12r1UcjOQgPGABCC"}]}}],"created":1798906958,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":779,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-78IeQ5w859fLN9R4uEnfJom2pdcY9p31","timings":{"cache_n":535,"prompt_n":244,"prompt_ms":125.312,"prompt_per_token_ms":0.5135737704918033,"prompt_per_second":1947.1399387129725,"predicted_n":21,"predicted_ms":73.401,"predicted_per_token_ms":3.67005,"predicted_per_second":272.4758518276318}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:39Z'
    seconds: 0.217
    first_call_seconds: 0.175
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜸㜹㜺㜻㜼㐳㢋㢈㢌·········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"5LgfdDhTdYY5DqOuhKAJbOP2D8somWgJ","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"900"}}]}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"719"}}]}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"925"}}]}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"474"}}]}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"099"}}]}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"3"}}]}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906959,"id":"chatcmpl-6UrzpsDi6xvogjcwkkHSjk3481Sp3lNv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":779,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":778}},"timings":{"cache_n":778,"prompt_n":1,"prompt_ms":14.793,"prompt_per_token_ms":14.793,"prompt_per_second":67.59954032312581,"predicted_n":21,"predicted_ms":81.401,"predicted_per_token_ms":4.07005,"predicted_per_second":245.69722730678987}}

        data: [DONE]

toolconform:
  scenario: rt-integer-past-53-bits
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
    41bb2bb3ae94a06c:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>9007199254740993</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜸㜹㜺㜻㜼㐳㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
