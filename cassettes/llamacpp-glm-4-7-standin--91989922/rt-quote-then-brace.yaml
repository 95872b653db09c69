interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:28Z'
    seconds: 0.249
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙶㔰㝮㢋㢈㢌············································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"end\\\"}}
        more\"}"},"id":"MuTFBxZ3qdVX1egwDcJureg9Qhxhc3bv"}]}}],"created":1798906888,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-hRSGoeb5xjx3ZENyIF1e6ki6EyufaF8K","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":86.565,"prompt_per_token_ms":0.3547745901639344,"prompt_per_second":2818.6911569340955,"predicted_n":18,"predicted_ms":51.014,"predicted_per_token_ms":3.0008235294117647,"predicted_per_second":333.2418551770102}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:29Z'
    seconds: 0.154
    first_call_seconds: 0.141
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙶㔰㝮㢋㢈㢌············································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"DwhPhEBgkcnmN1vy2KdXb0HBtQcS4dEd","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"end"}}]}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"}}"}}]}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" more"}}]}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906889,"id":"chatcmpl-LXzM0HCno3NH1hsmsv6CyoWol1b5qj8v","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":12.696,"prompt_per_token_ms":12.696,"prompt_per_second":78.76496534341526,"predicted_n":18,"predicted_ms":46.876,"predicted_per_token_ms":2.757411764705882,"predicted_per_second":362.6589299428279}}

        data: [DONE]

toolconform:
  scenario: rt-quote-then-brace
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
    ad55679b669daf28:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>end"}} more</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙶㔰㝮㢋㢈㢌
      tail: 2
      limit: 34
      count: 18
version: 1
...
