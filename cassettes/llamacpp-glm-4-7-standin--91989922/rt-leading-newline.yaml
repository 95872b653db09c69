interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:23Z'
    seconds: 0.204
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐊㔿㢋㢈㢌·············································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"\\nfirst\"}"},"id":"Z9Z2AanX40NOApoqAOEpCO0dxw4q6kep"}]}}],"created":1798906883,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":778,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-3cnBCxpCuuHcudLSxM0mILx5nDMLMOev","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":71.728,"prompt_per_token_ms":0.2939672131147541,"prompt_per_second":3401.7399063127373,"predicted_n":17,"predicted_ms":47.923,"predicted_per_token_ms":2.9951875,"predicted_per_second":333.8689147173591}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:23Z'
    seconds: 0.167
    first_call_seconds: 0.136
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐊㔿㢋㢈㢌·············································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"zua4FLDq29USRLmY44kpg6qzdUqSyPaU","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n"}}]}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"first"}}]}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906883,"id":"chatcmpl-k3yUdjcTNn01rQ5KnBlYvQcCiT7eEAa1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":778,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":7.764,"prompt_per_token_ms":7.764,"prompt_per_second":128.7995878413189,"predicted_n":17,"predicted_ms":63.508,"predicted_per_token_ms":3.96925,"predicted_per_second":251.93676387226805}}

        data: [DONE]

toolconform:
  scenario: rt-leading-newline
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
    f7f9da91c04d3585:
      written: |-
        Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>
        first</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐊㔿㢋㢈㢌
      tail: 2
      limit: 33
      count: 17
version: 1
