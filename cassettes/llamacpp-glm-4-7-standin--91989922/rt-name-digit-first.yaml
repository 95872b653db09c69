interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:26Z'
    seconds: 0.43
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㐳㑤㘾㢅㔅㢊㢆㑡㢋㢈㢌············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "3d_render", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"3d_render","arguments":"{\"value\":\"a\"}"},"id":"wUOBYo3yaJNzseWlUJIV2rBxHVQKSO1Y"}]}}],"created":1798906946,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":783,"total_tokens":801,"prompt_tokens_details":{"cached_tokens":206}},"id":"chatcmpl-0Osvq1OuKHwOU5ySecdm3GFIWmS6zdp9","timings":{"cache_n":206,"prompt_n":577,"prompt_ms":239.92,"prompt_per_token_ms":0.4158058925476603,"prompt_per_second":2404.968322774258,"predicted_n":18,"predicted_ms":66.448,"predicted_per_token_ms":3.908705882352941,"predicted_per_second":255.83915241993742}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:26Z'
    seconds: 0.21
    first_call_seconds: 0.168
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㐳㑤㘾㢅㔅㢊㢆㑡㢋㢈㢌············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "3d_render", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"1JR3F0XCtnt2L4NqPUn8lPbZou18xf6H","type":"function","function":{"name":"3d_render","arguments":"{"}}]}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906946,"id":"chatcmpl-Hi7JOwXH07CtQXkfcvCriGaKk8uJZBYO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":783,"total_tokens":801,"prompt_tokens_details":{"cached_tokens":782}},"timings":{"cache_n":782,"prompt_n":1,"prompt_ms":9.589,"prompt_per_token_ms":9.589,"prompt_per_second":104.28616122640526,"predicted_n":18,"predicted_ms":84.106,"predicted_per_token_ms":4.947411764705882,"predicted_per_second":202.12588875942265}}

        data: [DONE]

toolconform:
  scenario: rt-name-digit-first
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
    ac1d77d1c911fdc3:
      written: Fine.</think><tool_call>3d_render<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㐳㑤㘾㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 34
      count: 18
version: 1
...
