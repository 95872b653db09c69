interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:20Z'
    seconds: 0.174
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜈㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"NULL\"}"},"id":"KsM4r1K8MYlQd3rAob4MULinYKWWE5Pf"}]}}],"created":1798906880,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":778,"total_tokens":794,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-XlvwpoSAhv9p3L04qNXAAO3t5QydtWRt","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":77.522,"prompt_per_token_ms":0.31771311475409836,"prompt_per_second":3147.493614715823,"predicted_n":16,"predicted_ms":28.456,"predicted_per_token_ms":1.8970666666666667,"predicted_per_second":527.1296035985381}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:20Z'
    seconds: 0.111
    first_call_seconds: 0.091
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜈㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"R9THd4kEGIsHfid3IUHlmXO68ztdIuOF","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"NULL"}}]}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906880,"id":"chatcmpl-5mxLdsCXal6hMoHH3VGgyVcQQrlVQRTs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":778,"total_tokens":794,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":5.094,"prompt_per_token_ms":5.094,"prompt_per_second":196.30938358853552,"predicted_n":16,"predicted_ms":33.758,"predicted_per_token_ms":2.2505333333333337,"predicted_per_second":444.339119616091}}

        data: [DONE]

toolconform:
  scenario: rt-string-null-capitals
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
    f8cfbe7025709de1:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>NULL</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜈㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
