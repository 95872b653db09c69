interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:27Z'
    seconds: 0.524
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘸㕟㕫㕟㕫㕟㕫㕟㕫㑟㢅㔅㢊㢆㑡㢋㢈㢌·····································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "get_customer_order_customer_order_customer_order_customer_order_",
      "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature":
      0, "max_tokens": 41}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"get_customer_order_customer_order_customer_order_customer_order_","arguments":"{\"value\":\"a\"}"},"id":"9KCc5imPMrRhx5TIp4TDAxp0J7515hky"}]}}],"created":1798906947,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":838,"total_tokens":863,"prompt_tokens_details":{"cached_tokens":209}},"id":"chatcmpl-3Zd9cBrnhUfOfOvFvuUoyqR6RJFu2RxN","timings":{"cache_n":209,"prompt_n":629,"prompt_ms":251.228,"prompt_per_token_ms":0.3994085850556439,"prompt_per_second":2503.7018166764847,"predicted_n":25,"predicted_ms":127.972,"predicted_per_token_ms":5.332166666666667,"predicted_per_second":187.54102459913108}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:27Z'
    seconds: 0.272
    first_call_seconds: 0.217
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘸㕟㕫㕟㕫㕟㕫㕟㕫㑟㢅㔅㢊㢆㑡㢋㢈㢌·····································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "get_customer_order_customer_order_customer_order_customer_order_", "parameters": {"type": "object", "properties":
      {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 41}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"A4gMgby0kYdvaNiOEGKMVAPqme7TbBJv","type":"function","function":{"name":"get_customer_order_customer_order_customer_order_customer_order_","arguments":"{"}}]}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906947,"id":"chatcmpl-W2OPGnxvrTqBjbGzZbKA8Rh3NvWw4Nhy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":838,"total_tokens":863,"prompt_tokens_details":{"cached_tokens":837}},"timings":{"cache_n":837,"prompt_n":1,"prompt_ms":11.162,"prompt_per_token_ms":11.162,"prompt_per_second":89.58967926894822,"predicted_n":25,"predicted_ms":153.228,"predicted_per_token_ms":6.3845,"predicted_per_second":156.62933667475917}}

        data: [DONE]

toolconform:
  scenario: rt-name-longest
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
    ff6eabd05861669e:
      written: Fine.</think><tool_call>get_customer_order_customer_order_customer_order_customer_order_<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘸㕟㕫㕟㕫㕟㕫㕟㕫㑟㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 41
      count: 25
version: 1
...
