interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:25Z'
    seconds: 0.227
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙑㐍㟡㢋㢈㢌············································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"one\\rtwo\"}"},"id":"gFZvcR1UvLbe5BFNzwS3s4lSbQIdeG29"}]}}],"created":1798906885,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-1XCrnxrFHvBxRriY8eZVW5z20YYIEKJe","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":76.881,"prompt_per_token_ms":0.3150860655737705,"prompt_per_second":3173.7360336103848,"predicted_n":18,"predicted_ms":42.627,"predicted_per_token_ms":2.5074705882352943,"predicted_per_second":398.80826706078307}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:25Z'
    seconds: 0.133
    first_call_seconds: 0.111
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙑㐍㟡㢋㢈㢌············································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"WjsuYqzCl9cokwZvnuScEaQFIua5OffI","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\r"}}]}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"two"}}]}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906885,"id":"chatcmpl-LLTn3kCAh6fUUhn35wUvPAaQmtxLS2Ei","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":7.128,"prompt_per_token_ms":7.128,"prompt_per_second":140.29180695847361,"predicted_n":18,"predicted_ms":42.798,"predicted_per_token_ms":2.517529411764706,"predicted_per_second":397.2148231225758}}

        data: [DONE]

toolconform:
  scenario: rt-lone-cr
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
    5fa90688d9ff7595:
      written: "Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>one\rtwo</arg_value></tool_call><|endoftext|>"
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙑㐍㟡㢋㢈㢌
      tail: 2
      limit: 34
      count: 18
version: 1
...
