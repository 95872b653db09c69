interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:28Z'
    seconds: 0.505
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㖹㢅㔅㢊㢆㑡㢋㢈㢌·············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}, {"type": "function", "function": {"name":
      "save_all", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save_all","arguments":"{\"value\":\"a\"}"},"id":"11n9RJJ2a5B4P7pjWlVvw7GjKVGsREVO"}]}}],"created":1798906948,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":954,"total_tokens":971,"prompt_tokens_details":{"cached_tokens":335}},"id":"chatcmpl-W67zrF3acrc99K5UEbRLek4cOfezCxqg","timings":{"cache_n":335,"prompt_n":619,"prompt_ms":281.805,"prompt_per_token_ms":0.4552584814216478,"prompt_per_second":2196.554354961764,"predicted_n":17,"predicted_ms":92.289,"predicted_per_token_ms":5.7680625,"predicted_per_second":173.36844044252294}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:28Z'
    seconds: 0.237
    first_call_seconds: 0.198
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㖹㢅㔅㢊㢆㑡㢋㢈㢌·············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}},
      {"type": "function", "function": {"name": "save_all", "parameters": {"type": "object", "properties": {"value":
      {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"FnczrbOvKSLz0wttNsL5YopCr9KnpoUm","type":"function","function":{"name":"save_all","arguments":"{"}}]}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906948,"id":"chatcmpl-KcxBBKHwCF2aOsBknSVs3Icyow7gQPfy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":954,"total_tokens":971,"prompt_tokens_details":{"cached_tokens":953}},"timings":{"cache_n":953,"prompt_n":1,"prompt_ms":12.337,"prompt_per_token_ms":12.337,"prompt_per_second":81.05698305909054,"predicted_n":17,"predicted_ms":86.788,"predicted_per_token_ms":5.42425,"predicted_per_second":184.35728441720053}}

        data: [DONE]

toolconform:
  scenario: rt-name-prefix-of-another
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
    5c7e4f7f340531bc:
      written: Fine.</think><tool_call>save_all<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㖹㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 33
      count: 17
version: 1
...
