interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:47Z'
    seconds: 0.408
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㟈㔪㔄㔥㔞㘵㔨㔞㖣㔥㔪㔅㔥㔞㑢㙢㘓㔃㔸㔶㖠㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌······························································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 48}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Not
        {\"name\": \"save\", \"arguments\": {\"value\": \"b\"}}, as a < b </","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a\"}"},"id":"UaKFySML8DEzBVjdpHwGcID3jReY4Azp"}]}}],"created":1798906907,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":778,"total_tokens":810,"prompt_tokens_details":{"cached_tokens":522}},"id":"chatcmpl-nzkxVLkNxdEhrgEkZtn4dKswHMmFFOBk","timings":{"cache_n":522,"prompt_n":256,"prompt_ms":181.475,"prompt_per_token_ms":0.70888671875,"prompt_per_second":1410.6626257060202,"predicted_n":32,"predicted_ms":115.488,"predicted_per_token_ms":3.7254193548387096,"predicted_per_second":268.42615683014685}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:47Z'
    seconds: 0.275
    first_call_seconds: 0.246
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㟈㔪㔄㔥㔞㘵㔨㔞㖣㔥㔪㔅㔥㔞㑢㙢㘓㔃㔸㔶㖠㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌······························································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 48}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Not"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" {\""}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"name"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\":"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" \""}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"save"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\","}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" \""}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"arguments"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\":"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" {\""}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"value"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\":"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" \""}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\"}},"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" as"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" a"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"< b"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"</"}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Tc9JOM28CKYUybHPpLeMS6698OxAoOaK","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906907,"id":"chatcmpl-aKIQy07TYNFNss5KLYBzOMedsk4E7Kuf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":778,"total_tokens":810,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":19.865,"prompt_per_token_ms":19.865,"prompt_per_second":50.339793606846214,"predicted_n":32,"predicted_ms":128.793,"predicted_per_token_ms":4.154612903225806,"predicted_per_second":240.6963111349219}}

        data: [DONE]

toolconform:
  scenario: rt-reasoning-with-json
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
    8f77fa8f85c5fad9:
      written: 'Not {"name": "save", "arguments": {"value": "b"}}, as a < b </</think><tool_call>save<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>'
      reasoning: 'Not {"name": "save", "arguments": {"value": "b"}}, as a < b </'
      codes: 㟈㔪㔄㔥㔞㘵㔨㔞㖣㔥㔪㔅㔥㔞㑢㙢㘓㔃㔸㔶㖠㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 48
      count: 32
version: 1
...
