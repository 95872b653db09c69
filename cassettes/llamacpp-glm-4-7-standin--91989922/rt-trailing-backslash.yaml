interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:27Z'
    seconds: 0.269
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝦㑜㢋㢈㢌·············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"folder\\\\\"}"},"id":"86BZT5lREkYWovDH4gvnz2RsuVmq0rwK"}]}}],"created":1798906887,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":778,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-RDugnULVW811DUHwgN2NZZtSbnJlgeMf","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":125.565,"prompt_per_token_ms":0.5146106557377049,"prompt_per_second":1943.2166606936646,"predicted_n":17,"predicted_ms":36.986,"predicted_per_token_ms":2.311625,"predicted_per_second":432.5961174498459}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:27Z'
    seconds: 0.211
    first_call_seconds: 0.181
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝦㑜㢋㢈㢌·············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"E5EW8IPQZw0nzUQ3cBIyDRx2F2Etqv9o","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"folder"}}]}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\\"}}]}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906887,"id":"chatcmpl-BPvMErw3zkI6rCXHdGxb2QOYCrt8RZsK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":778,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":5.139,"prompt_per_token_ms":5.139,"prompt_per_second":194.59038723487058,"predicted_n":17,"predicted_ms":61.128,"predicted_per_token_ms":3.8205,"predicted_per_second":261.74584478471405}}

        data: [DONE]

toolconform:
  scenario: rt-trailing-backslash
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
    afb5d741313cbb25:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>folder\</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝦㑜㢋㢈㢌
      tail: 2
      limit: 33
      count: 17
version: 1
...
