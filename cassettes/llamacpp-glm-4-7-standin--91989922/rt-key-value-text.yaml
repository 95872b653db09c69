interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:29Z'
    seconds: 0.236
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㐺㐠㐱㐬㔶㐺㐠㐲㐬㔀㑣㐺㐳㑽㢋㢈㢌································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 46}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a:
        1, b: 2, {c:3}\"}"},"id":"qjZc1T8vyM789XuW6SzpevbplHq8QRkw"}]}}],"created":1798906889,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":30,"prompt_tokens":778,"total_tokens":808,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-NSuNJ2FmwKvVVRI09oJDJMyvTqH7hY6X","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":74.493,"prompt_per_token_ms":0.30529918032786885,"prompt_per_second":3275.475548038071,"predicted_n":30,"predicted_ms":67.956,"predicted_per_token_ms":2.3433103448275863,"predicted_per_second":426.746718464889}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:29Z'
    seconds: 0.163
    first_call_seconds: 0.101
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㐺㐠㐱㐬㔶㐺㐠㐲㐬㔀㑣㐺㐳㑽㢋㢈㢌································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 46}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"UffKUaV58b0VMOfp4Ft4zDim3qHQLY1T","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" b"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"3"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906889,"id":"chatcmpl-nIjoKWvNxMeYhYpjSPaMxKga1ulFBkSC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":30,"prompt_tokens":778,"total_tokens":808,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":11.308,"prompt_per_token_ms":11.308,"prompt_per_second":88.43296781039972,"predicted_n":30,"predicted_ms":79.941,"predicted_per_token_ms":2.756586206896552,"predicted_per_second":362.7675410615329}}

        data: [DONE]

toolconform:
  scenario: rt-key-value-text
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
    93e6c8e2d37e210f:
      written: 'Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a: 1, b: 2, {c:3}</arg_value></tool_call><|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㐺㐠㐱㐬㔶㐺㐠㐲㐬㔀㑣㐺㐳㑽㢋㢈㢌
      tail: 2
      limit: 46
      count: 30
version: 1
...
