interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:19Z'
    seconds: 0.182
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㞾㑮㑥㢋㢈㢌············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"None\"}"},"id":"BVpeGS7FXrzzu0xd7rjffZFWaS6WGEJm"}]}}],"created":1798906879,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-QhxCA6eRu9pmA61OphDIQpObwAnFJUZL","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":72.026,"prompt_per_token_ms":0.2951885245901639,"prompt_per_second":3387.6655652125623,"predicted_n":18,"predicted_ms":43.242,"predicted_per_token_ms":2.543647058823529,"predicted_per_second":393.1363026687018}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:20Z'
    seconds: 0.124
    first_call_seconds: 0.09
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㞾㑮㑥㢋㢈㢌············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"cHX1qMqWK3slSHf2yCBtoTmq2Vgi9dPw","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"No"}}]}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906879,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906880,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906880,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906880,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906880,"id":"chatcmpl-rQm2ZSQYlpkKsDnH9BBLKKfNA7CSQKYb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":3.444,"prompt_per_token_ms":3.444,"prompt_per_second":290.36004645760744,"predicted_n":18,"predicted_ms":52.664,"predicted_per_token_ms":3.0978823529411765,"predicted_per_second":322.80115448883487}}

        data: [DONE]

toolconform:
  scenario: rt-string-none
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
    3c63c04d9e813546:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>None</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㞾㑮㑥㢋㢈㢌
      tail: 2
      limit: 34
      count: 18
version: 1
...
