interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:53Z'
    seconds: 0.451
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㑽㢋㢈㢌·············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "object"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":{}}"},"id":"7AGivaZaVbiZKA8NmQp5gbxevr7xPfVo"}]}}],"created":1798906973,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":778,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":306}},"id":"chatcmpl-iMZ8hRCBFnKXnxxYGB8WZAeUkpxpKHOW","timings":{"cache_n":306,"prompt_n":472,"prompt_ms":221.622,"prompt_per_token_ms":0.4695381355932204,"prompt_per_second":2129.7524613982364,"predicted_n":17,"predicted_ms":47.951,"predicted_per_token_ms":2.9969375,"predicted_per_second":333.6739588329753}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:53Z'
    seconds: 0.216
    first_call_seconds: 0.191
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㑽㢋㢈㢌·············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "object"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"R7mflRml559OsR1X4S4ZLqyD2r4fg6FH","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906973,"id":"chatcmpl-00Sy9djpsmOIYnSGQYZYIccQ9TreI8vz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":778,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":11.608,"prompt_per_token_ms":11.608,"prompt_per_second":86.1474844934528,"predicted_n":17,"predicted_ms":64.692,"predicted_per_token_ms":4.04325,"predicted_per_second":247.3257898967415}}

        data: [DONE]

toolconform:
  scenario: rt-empty-object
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
    8f0e34615d8dd86a:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>{}</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㑽㢋㢈㢌
      tail: 2
      limit: 33
      count: 17
version: 1
...
