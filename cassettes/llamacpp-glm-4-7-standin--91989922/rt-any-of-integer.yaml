interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:01Z'
    seconds: 0.464
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"anyOf": [{"type": "integer"}, {"type": "null"}]}}, "required": ["value"]}}}], "temperature":
      0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":5}"},"id":"XKxe073z8cwV8W2Z2dD06eqo2T6ziSb2"}]}}],"created":1798906981,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":810,"total_tokens":826,"prompt_tokens_details":{"cached_tokens":310}},"id":"chatcmpl-gLUc0f3AbTStanvPtIUUXrhQKSkQn5WH","timings":{"cache_n":310,"prompt_n":500,"prompt_ms":254.985,"prompt_per_token_ms":0.50997,"prompt_per_second":1960.8996607643585,"predicted_n":16,"predicted_ms":53.617,"predicted_per_token_ms":3.5744666666666665,"predicted_per_second":279.7620157785777}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:02Z'
    seconds: 0.263
    first_call_seconds: 0.217
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"anyOf": [{"type": "integer"}, {"type":
      "null"}]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906981,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906981,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906981,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906981,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906981,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906981,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"drhX0hL8bxfKqh7P4PIF5bweZZGBBpH3","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906981,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906982,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]}}],"created":1798906982,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906982,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906982,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906982,"id":"chatcmpl-82AMhNirKD7e3GThacMyubf3uin8KQO2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":810,"total_tokens":826,"prompt_tokens_details":{"cached_tokens":809}},"timings":{"cache_n":809,"prompt_n":1,"prompt_ms":17.713,"prompt_per_token_ms":17.713,"prompt_per_second":56.45571049511658,"predicted_n":16,"predicted_ms":111.05,"predicted_per_token_ms":7.403333333333333,"predicted_per_second":135.074290859973}}

        data: [DONE]

toolconform:
  scenario: rt-any-of-integer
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
    c81e23faaee60339:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>5</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
