interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:27Z'
    seconds: 0.336
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑃㔈㝢㑜㝣㕉㝤㐱㢋㢈㢌·······································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"C:\\\\new\\\\table\\\\u0041\"}"},"id":"4iNR4jFStb2Ud5X2krQGLcQ3sEyk1TVH"}]}}],"created":1798906887,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":778,"total_tokens":801,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-sPSQivVGDSv2i6QHb0Xy2prr9ss8Clw8","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":131.703,"prompt_per_token_ms":0.539766393442623,"prompt_per_second":1852.653318451364,"predicted_n":23,"predicted_ms":88.738,"predicted_per_token_ms":4.033545454545455,"predicted_per_second":247.9208456354662}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:27Z'
    seconds: 0.202
    first_call_seconds: 0.133
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑃㔈㝢㑜㝣㕉㝤㐱㢋㢈㢌·······································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"r2zbNEBavqO2GLpMcsjTqcqH6EjbrzKB","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"C"}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\\\"}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"new"}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\\"}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"table"}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\\u"}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"004"}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906887,"id":"chatcmpl-DkmqZIgUPvUX3Ia1oKHt7TWYiua5Lfwk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":778,"total_tokens":801,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":10.579,"prompt_per_token_ms":10.579,"prompt_per_second":94.52689290103034,"predicted_n":23,"predicted_ms":115.99,"predicted_per_token_ms":5.2722727272727274,"predicted_per_second":189.6715234071903}}

        data: [DONE]

toolconform:
  scenario: rt-backslashes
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
    2f21e0ce6b659c62:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>C:\new\table\u0041</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑃㔈㝢㑜㝣㕉㝤㐱㢋㢈㢌
      tail: 2
      limit: 39
      count: 23
version: 1
...
