interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:34Z'
    seconds: 0.402
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㗩㑛㑝㢊㢆㑡㢋㢈㢌············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"ids[]": {"type": "string"}}, "required": ["ids[]"]}}}], "temperature": 0, "max_tokens": 34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"ids[]\":\"a\"}"},"id":"C2dpRwU3E6q9VgCoO0osmPYyFdrOwx2B"}]}}],"created":1798906954,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":281}},"id":"chatcmpl-jNes7IITj6wKl0E39jDRtTl71zVz2FYS","timings":{"cache_n":281,"prompt_n":497,"prompt_ms":210.55,"prompt_per_token_ms":0.4236418511066399,"prompt_per_second":2360.484445499881,"predicted_n":18,"predicted_ms":62.802,"predicted_per_token_ms":3.694235294117647,"predicted_per_second":270.69201617782875}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:34Z'
    seconds: 0.204
    first_call_seconds: 0.174
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㗩㑛㑝㢊㢆㑡㢋㢈㢌············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"ids[]": {"type": "string"}}, "required": ["ids[]"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"4IjGyUcTqEUaZkDAbdoz5Y2ZeK41iNJw","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"ids[]\":"}}]}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906954,"id":"chatcmpl-z6Zj0KsNOcClW0uLRwPRthrWcH7Ps5ct","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":11.881,"prompt_per_token_ms":11.881,"prompt_per_second":84.167999326656,"predicted_n":18,"predicted_ms":63.929,"predicted_per_token_ms":3.760529411764706,"predicted_per_second":265.92000500555304}}

        data: [DONE]

toolconform:
  scenario: rt-key-brackets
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
    3367abf8a33f99fc:
      written: Fine.</think><tool_call>save<arg_key>ids[]</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㗩㑛㑝㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 34
      count: 18
version: 1
...
