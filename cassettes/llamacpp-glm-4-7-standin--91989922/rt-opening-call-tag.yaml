interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:37Z'
    seconds: 0.249
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㞓㕈㐠㢃㗳㢋㢈㢌··········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 36}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"starts
        with <tool_call> here\"}"},"id":"ONBtUOsRzWa91VLZuZryN3AbRAIHejFC"}]}}],"created":1798906897,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":778,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-Wr5fac47yLbf3stQ7UVpiSh94sfjC2RU","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":97.792,"prompt_per_token_ms":0.40078688524590167,"prompt_per_second":2495.0916230366493,"predicted_n":20,"predicted_ms":47.415,"predicted_per_token_ms":2.4955263157894736,"predicted_per_second":400.7170726563324}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:37Z'
    seconds: 0.182
    first_call_seconds: 0.149
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㞓㕈㐠㢃㗳㢋㢈㢌··········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 36}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ADBZmpNrZJo6eyCNHrMsFGK3gNuMiUaI","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"starts"}}]}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" with"}}]}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<tool_call>"}}]}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" here"}}]}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906897,"id":"chatcmpl-yBJFw1svWxcZwy0rtNjO9xNfhwoKppRV","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":778,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":3.751,"prompt_per_token_ms":3.751,"prompt_per_second":266.5955745134631,"predicted_n":20,"predicted_ms":79.985,"predicted_per_token_ms":4.209736842105263,"predicted_per_second":237.54453960117522}}

        data: [DONE]

toolconform:
  scenario: rt-opening-call-tag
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
    ba508a71e41028b4:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>starts with <tool_call> here</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㞓㕈㐠㢃㗳㢋㢈㢌
      tail: 2
      limit: 36
      count: 20
version: 1
...
