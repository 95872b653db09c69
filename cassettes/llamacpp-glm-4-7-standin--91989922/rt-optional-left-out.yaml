interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:12Z'
    seconds: 0.296
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐱㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}, {"type": "function", "function": {"name":
      "count", "parameters": {"type": "object", "properties": {"limit": {"type": "integer"}, "note": {"type": "string"}},
      "required": ["limit"]}}}, {"type": "function", "function": {"name": "ping", "parameters": {"type": "object",
      "properties": {}}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"count","arguments":"{\"limit\":1}"},"id":"rZBumTgPyaLDWZs8ESm9DoPz7PSqlrQ2"}]}}],"created":1798906872,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":1102,"total_tokens":1118,"prompt_tokens_details":{"cached_tokens":853}},"id":"chatcmpl-qZftipBYAmL6SSlRI7u9PC5FTXU5L1Hy","timings":{"cache_n":853,"prompt_n":249,"prompt_ms":131.182,"prompt_per_token_ms":0.5268353413654618,"prompt_per_second":1898.126267323261,"predicted_n":16,"predicted_ms":43.654,"predicted_per_token_ms":2.910266666666667,"predicted_per_second":343.61112383744904}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:12Z'
    seconds: 0.135
    first_call_seconds: 0.116
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐱㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}},
      {"type": "function", "function": {"name": "count", "parameters": {"type": "object", "properties": {"limit":
      {"type": "integer"}, "note": {"type": "string"}}, "required": ["limit"]}}}, {"type": "function", "function":
      {"name": "ping", "parameters": {"type": "object", "properties": {}}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"2GFuG2ivYDnDc085EMpBy14kdLCxuIiI","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906872,"id":"chatcmpl-CSkf33nPd7v6EoSGC0erQ9BVJzjkMZcx","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":1102,"total_tokens":1118,"prompt_tokens_details":{"cached_tokens":1101}},"timings":{"cache_n":1101,"prompt_n":1,"prompt_ms":6.107,"prompt_per_token_ms":6.107,"prompt_per_second":163.74652038644177,"predicted_n":16,"predicted_ms":45.373,"predicted_per_token_ms":3.0248666666666666,"predicted_per_second":330.5930839926829}}

        data: [DONE]

toolconform:
  scenario: rt-optional-left-out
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
    938bde439a45a2e0:
      written: Fine.</think><tool_call>count<arg_key>limit</arg_key><arg_value>1</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐱㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
