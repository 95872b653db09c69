interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:32Z'
    seconds: 0.341
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㑀㔊㢊㢆㑡㢋㢈㢌·············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"@type": {"type": "string"}}, "required": ["@type"]}}}], "temperature": 0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"@type\":\"a\"}"},"id":"yLfaY0cgUZw8mj5ttG4EU9s2lFto2y4T"}]}}],"created":1798906952,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":778,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":281}},"id":"chatcmpl-hjSrxY3Gy6X1wM2IbcBkdAiLZhRbrmlw","timings":{"cache_n":281,"prompt_n":497,"prompt_ms":195.264,"prompt_per_token_ms":0.3928853118712274,"prompt_per_second":2545.272041953458,"predicted_n":17,"predicted_ms":37.155,"predicted_per_token_ms":2.3221875,"predicted_per_second":430.62844839187187}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:33Z'
    seconds: 0.199
    first_call_seconds: 0.139
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㑀㔊㢊㢆㑡㢋㢈㢌·············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"@type": {"type": "string"}}, "required": ["@type"]}}}],
      "temperature": 0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906952,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906952,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906952,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906953,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906953,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906953,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"YVyYnLBZTDA2R2oj6VMxYYQiFr7iC85d","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906953,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"@type\":"}}]}}],"created":1798906953,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906953,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906953,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906953,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906953,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906953,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906953,"id":"chatcmpl-1h5UG2WN63IdYGOdSqfS9mtCNpfhvVnp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":778,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":6.075,"prompt_per_token_ms":6.075,"prompt_per_second":164.60905349794237,"predicted_n":17,"predicted_ms":86.963,"predicted_per_token_ms":5.4351875,"predicted_per_second":183.98629302116993}}

        data: [DONE]

toolconform:
  scenario: rt-key-at-sign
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
    70bb0c3299745304:
      written: Fine.</think><tool_call>save<arg_key>@type</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㑀㔊㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 33
      count: 17
version: 1
...
