interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:30Z'
    seconds: 0.232
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㔸㔶㘕㕠㝳㖻㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a
        < b > c <= d\"}"},"id":"C3ACHnOJHaeTPLamZxSYlPm6TvZcu7kg"}]}}],"created":1798906890,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":778,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-2PYQA5wSYMICH1cAFspd5Aj1NV5x27Wx","timings":{"cache_n":535,"prompt_n":243,"prompt_ms":86.987,"prompt_per_token_ms":0.3579711934156378,"prompt_per_second":2793.5208709347376,"predicted_n":22,"predicted_ms":54.081,"predicted_per_token_ms":2.5752857142857146,"predicted_per_second":388.3064292450213}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:30Z'
    seconds: 0.172
    first_call_seconds: 0.134
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㔸㔶㘕㕠㝳㖻㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"MEOcaZMJ7KWoVByI7C5WBURkTWM4ClNC","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"< b"}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" >"}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" c"}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" <="}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" d"}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906890,"id":"chatcmpl-FyJvkTBuP3dNtTEuMyXNWZZVrvpVBUBY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":778,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":12.962,"prompt_per_token_ms":12.962,"prompt_per_second":77.1485881808363,"predicted_n":22,"predicted_ms":60.246,"predicted_per_token_ms":2.8688571428571428,"predicted_per_second":348.5708594761478}}

        data: [DONE]

toolconform:
  scenario: rt-angle-brackets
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
    3a4fe3ac423e03bd:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a < b > c <= d</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㔸㔶㘕㕠㝳㖻㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
