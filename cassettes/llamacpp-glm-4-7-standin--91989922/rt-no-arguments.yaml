interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:12Z'
    seconds: 0.233
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑰㑩㑮㑧㢈㢌·················································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}, {"type": "function", "function": {"name":
      "count", "parameters": {"type": "object", "properties": {"limit": {"type": "integer"}, "note": {"type": "string"}},
      "required": ["limit"]}}}, {"type": "function", "function": {"name": "ping", "parameters": {"type": "object",
      "properties": {}}}}], "temperature": 0, "max_tokens": 29}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"ping","arguments":"{}"},"id":"Qqb9mD05iF0Y8en40jUCK9dG0ekmdEwH"}]}}],"created":1798906872,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":1102,"total_tokens":1115,"prompt_tokens_details":{"cached_tokens":853}},"id":"chatcmpl-YNux5d6wGpf9Jn9onbd1L0FMtSmMGYAJ","timings":{"cache_n":853,"prompt_n":249,"prompt_ms":92.026,"prompt_per_token_ms":0.3695823293172691,"prompt_per_second":2705.757068654511,"predicted_n":13,"predicted_ms":34.742,"predicted_per_token_ms":2.8951666666666664,"predicted_per_second":345.40325830407}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:12Z'
    seconds: 0.14
    first_call_seconds: 0.13
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑰㑩㑮㑧㢈㢌·················································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}},
      {"type": "function", "function": {"name": "count", "parameters": {"type": "object", "properties": {"limit":
      {"type": "integer"}, "note": {"type": "string"}}, "required": ["limit"]}}}, {"type": "function", "function":
      {"name": "ping", "parameters": {"type": "object", "properties": {}}}}], "temperature": 0, "max_tokens": 29}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906872,"id":"chatcmpl-Bx15igPCgVx88LJKfdWYqb5k662RNWaG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906872,"id":"chatcmpl-Bx15igPCgVx88LJKfdWYqb5k662RNWaG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906872,"id":"chatcmpl-Bx15igPCgVx88LJKfdWYqb5k662RNWaG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906872,"id":"chatcmpl-Bx15igPCgVx88LJKfdWYqb5k662RNWaG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906872,"id":"chatcmpl-Bx15igPCgVx88LJKfdWYqb5k662RNWaG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906872,"id":"chatcmpl-Bx15igPCgVx88LJKfdWYqb5k662RNWaG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"WMyJLzst8KhtjhmvDN2D0CIWaii4rZq6","type":"function","function":{"name":"ping","arguments":"{}"}}]}}],"created":1798906872,"id":"chatcmpl-Bx15igPCgVx88LJKfdWYqb5k662RNWaG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906872,"id":"chatcmpl-Bx15igPCgVx88LJKfdWYqb5k662RNWaG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906872,"id":"chatcmpl-Bx15igPCgVx88LJKfdWYqb5k662RNWaG","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":1102,"total_tokens":1115,"prompt_tokens_details":{"cached_tokens":1101}},"timings":{"cache_n":1101,"prompt_n":1,"prompt_ms":1.443,"prompt_per_token_ms":1.443,"prompt_per_second":693.000693000693,"predicted_n":13,"predicted_ms":46.219,"predicted_per_token_ms":3.8515833333333336,"predicted_per_second":259.63348406499495}}

        data: [DONE]

toolconform:
  scenario: rt-no-arguments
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
    4eb5794032efe7ea:
      written: Fine.</think><tool_call>ping</tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㑰㑩㑮㑧㢈㢌
      tail: 2
      limit: 29
      count: 13
version: 1
...
