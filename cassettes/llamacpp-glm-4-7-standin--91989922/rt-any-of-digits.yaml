interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:02Z'
    seconds: 0.421
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"anyOf": [{"type": "string"}, {"type": "null"}]}}, "required": ["value"]}}}], "temperature":
      0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"123\"}"},"id":"g1C39jfhhICVUxMJsUoUIIjsdJ319qBH"}]}}],"created":1798906982,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":809,"total_tokens":825,"prompt_tokens_details":{"cached_tokens":310}},"id":"chatcmpl-erNKtkBKYaF1khYpfSYx5Dhpaq1pAX87","timings":{"cache_n":310,"prompt_n":499,"prompt_ms":203.314,"prompt_per_token_ms":0.4074428857715431,"prompt_per_second":2454.3317233441867,"predicted_n":16,"predicted_ms":70.869,"predicted_per_token_ms":4.7246,"predicted_per_second":211.6581297887652}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:02Z'
    seconds: 0.246
    first_call_seconds: 0.199
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"anyOf": [{"type": "string"}, {"type": "null"}]}},
      "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"7tKi1cK6ftQdFg8OKt8bxg0r83biBips","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"123"}}]}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906982,"id":"chatcmpl-Qg0mPo5rINXQkDb6yqdQbVhZw0ZhwrIs","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":809,"total_tokens":825,"prompt_tokens_details":{"cached_tokens":808}},"timings":{"cache_n":808,"prompt_n":1,"prompt_ms":9.148,"prompt_per_token_ms":9.148,"prompt_per_second":109.31351114997814,"predicted_n":16,"predicted_ms":101.506,"predicted_per_token_ms":6.767066666666667,"predicted_per_second":147.77451579216992}}

        data: [DONE]

toolconform:
  scenario: rt-any-of-digits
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
    28e6f534809d4987:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>123</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
