interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:59Z'
    seconds: 0.424
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": ["string", "null"]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens":
      32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"123\"}"},"id":"tmS92eIOxjO267e1a13P49Mv1zisKmX7"}]}}],"created":1798906979,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":788,"total_tokens":804,"prompt_tokens_details":{"cached_tokens":300}},"id":"chatcmpl-oQiN6DUZmS1WcKktmOzeJCUp17w44TJW","timings":{"cache_n":300,"prompt_n":488,"prompt_ms":231.951,"prompt_per_token_ms":0.47530942622950817,"prompt_per_second":2103.8926324956565,"predicted_n":16,"predicted_ms":41.588,"predicted_per_token_ms":2.7725333333333335,"predicted_per_second":360.68096566317206}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:59Z'
    seconds: 0.153
    first_call_seconds: 0.122
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": ["string", "null"]}}, "required":
      ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"tV7C5kf5fVHipS40gi18FKoN3mZS7RPd","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"123"}}]}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906979,"id":"chatcmpl-oFGciMMYje750Tw7ck1xrvRGSq9F365n","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":788,"total_tokens":804,"prompt_tokens_details":{"cached_tokens":787}},"timings":{"cache_n":787,"prompt_n":1,"prompt_ms":9.35,"prompt_per_token_ms":9.35,"prompt_per_second":106.95187165775401,"predicted_n":16,"predicted_ms":55.978,"predicted_per_token_ms":3.731866666666667,"predicted_per_second":267.9624138054236}}

        data: [DONE]

toolconform:
  scenario: rt-type-list-digits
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
    90004bb248559dc3:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>123</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
