interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:42Z'
    seconds: 0.357
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㐮㐵㑥㐭㕘㢋㢈㢌·········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "number"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":1.5e-10}"},"id":"OegSSq2y90clB7Q8zI2Zi9bzeLhAiS2f"}]}}],"created":1798906962,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-ZYS486QsenLuDLJIxHA6qHRuKWxzh6mg","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":112.906,"prompt_per_token_ms":0.4627295081967213,"prompt_per_second":2161.089756080279,"predicted_n":21,"predicted_ms":78.778,"predicted_per_token_ms":3.9389000000000003,"predicted_per_second":253.8779862398131}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:42Z'
    seconds: 0.255
    first_call_seconds: 0.169
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㐮㐵㑥㐭㕘㢋㢈㢌·········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "number"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"6sA6dbdf1vfV5ta6jV2AyPNfFBHO3Sgi","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-"}}]}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"10"}}]}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906962,"id":"chatcmpl-ecEcowyUxiAFaArBq5AWqpRG9W0fkuEA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":7.981,"prompt_per_token_ms":7.981,"prompt_per_second":125.2975817566721,"predicted_n":21,"predicted_ms":104.04,"predicted_per_token_ms":5.202,"predicted_per_second":192.23375624759709}}

        data: [DONE]

toolconform:
  scenario: rt-small-exponent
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
    90054becd0567b4a:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>1.5e-10</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㐮㐵㑥㐭㕘㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
