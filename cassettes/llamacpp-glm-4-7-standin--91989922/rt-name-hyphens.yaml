interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:24Z'
    seconds: 0.414
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘸㘹㘺㢅㔅㢊㢆㑡㢋㢈㢌············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "get-user-info", "parameters": {"type":
      "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens":
      34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"get-user-info","arguments":"{\"value\":\"a\"}"},"id":"SUF5VnPx7TIJVU0WWZfD4cWIh9F6OjTR"}]}}],"created":1798906944,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":787,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":206}},"id":"chatcmpl-jYNaqMSUTOiro1n3Lx9YoCHtAkfdoRhA","timings":{"cache_n":206,"prompt_n":581,"prompt_ms":207.094,"prompt_per_token_ms":0.35644406196213424,"prompt_per_second":2805.4892947164094,"predicted_n":18,"predicted_ms":76.223,"predicted_per_token_ms":4.483705882352941,"predicted_per_second":223.0297941566194}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:24Z'
    seconds: 0.234
    first_call_seconds: 0.19
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘸㘹㘺㢅㔅㢊㢆㑡㢋㢈㢌············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "get-user-info", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required":
      ["value"]}}}], "temperature": 0, "max_tokens": 34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"YMbXrTr2f3WQZW8jZTuopTJgsCXrGksl","type":"function","function":{"name":"get-user-info","arguments":"{"}}]}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906944,"id":"chatcmpl-bb4bb7Jvztqk0Zs3gNLo5QB0yKHqDn5h","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":787,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":786}},"timings":{"cache_n":786,"prompt_n":1,"prompt_ms":8.428,"prompt_per_token_ms":8.428,"prompt_per_second":118.65211200759373,"predicted_n":18,"predicted_ms":84.195,"predicted_per_token_ms":4.952647058823529,"predicted_per_second":201.91222756695765}}

        data: [DONE]

toolconform:
  scenario: rt-name-hyphens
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
    bbd30b8af461a98c:
      written: Fine.</think><tool_call>get-user-info<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘸㘹㘺㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 34
      count: 18
version: 1
...
