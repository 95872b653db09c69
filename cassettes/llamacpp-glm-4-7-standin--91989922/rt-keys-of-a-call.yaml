interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:29Z'
    seconds: 0.471
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㖣㢊㢆㑡㢋㢅㔄㢊㢆㑢㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"arguments": {"type": "string"}, "name": {"type": "string"}}, "required": ["arguments", "name"]}}}],
      "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"arguments\":\"a\",\"name\":\"b\"}"},"id":"ZjBXRa84AQxfZEmV41pEKHRdcoZnZGeq"}]}}],"created":1798906949,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":822,"total_tokens":844,"prompt_tokens_details":{"cached_tokens":281}},"id":"chatcmpl-wIhoj1t4hvu8imw23MhmzHUTLXbboXhL","timings":{"cache_n":281,"prompt_n":541,"prompt_ms":262.175,"prompt_per_token_ms":0.48461182994454716,"prompt_per_second":2063.5071993897204,"predicted_n":22,"predicted_ms":77.067,"predicted_per_token_ms":3.6698571428571425,"predicted_per_second":272.4901708902643}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:30Z'
    seconds: 0.204
    first_call_seconds: 0.146
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㖣㢊㢆㑡㢋㢅㔄㢊㢆㑢㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"arguments": {"type": "string"}, "name": {"type":
      "string"}}, "required": ["arguments", "name"]}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"PUlPPH1ybGOare9pEB05LH3ILXj8fd6C","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"arguments\":"}}]}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"name\":"}}]}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906950,"id":"chatcmpl-UJAjv6XZXgjDC7VmOy1gXYNCN4ryCUVu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":822,"total_tokens":844,"prompt_tokens_details":{"cached_tokens":821}},"timings":{"cache_n":821,"prompt_n":1,"prompt_ms":12.822,"prompt_per_token_ms":12.822,"prompt_per_second":77.99095304944628,"predicted_n":22,"predicted_ms":87.777,"predicted_per_token_ms":4.179857142857143,"predicted_per_second":239.24262620048535}}

        data: [DONE]

toolconform:
  scenario: rt-keys-of-a-call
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
    d390dde2ece1f152:
      written: Fine.</think><tool_call>save<arg_key>arguments</arg_key><arg_value>a</arg_value><arg_key>name</arg_key><arg_value>b</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㖣㢊㢆㑡㢋㢅㔄㢊㢆㑢㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
