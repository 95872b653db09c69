interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:14Z'
    seconds: 0.273
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐱㢋㢈㢃㑰㑩㑮㑧㢈㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌·······························································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}, {"type": "function", "function": {"name":
      "count", "parameters": {"type": "object", "properties": {"limit": {"type": "integer"}, "note": {"type": "string"}},
      "required": ["limit"]}}}, {"type": "function", "function": {"name": "ping", "parameters": {"type": "object",
      "properties": {}}}}], "temperature": 0, "max_tokens": 47}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"count","arguments":"{\"limit\":1}"},"id":"IPPUY8hAG3ktbiMgitTcHnrYCeTnpy5f"},{"type":"function","function":{"name":"ping","arguments":"{}"},"id":"i4J2LfATX4OhkysffiyrB4dpplMfEufp"},{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a\"}"},"id":"VU6JEshVc6Jnhme61ABCboFB7mJXDTkR"}]}}],"created":1798906874,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":1102,"total_tokens":1133,"prompt_tokens_details":{"cached_tokens":855}},"id":"chatcmpl-RVYGyD8H1MdJKfMIxz4zVERPehyT5VaW","timings":{"cache_n":855,"prompt_n":247,"prompt_ms":82.823,"prompt_per_token_ms":0.3353157894736842,"prompt_per_second":2982.263380944907,"predicted_n":31,"predicted_ms":106.15,"predicted_per_token_ms":3.5383333333333336,"predicted_per_second":282.6189354686764}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:14Z'
    seconds: 0.203
    first_call_seconds: 0.117
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐱㢋㢈㢃㑰㑩㑮㑧㢈㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌·······························································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}},
      {"type": "function", "function": {"name": "count", "parameters": {"type": "object", "properties": {"limit":
      {"type": "integer"}, "note": {"type": "string"}}, "required": ["limit"]}}}, {"type": "function", "function":
      {"name": "ping", "parameters": {"type": "object", "properties": {}}}}], "temperature": 0, "max_tokens": 47}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"JtP3rKvngPK4SsVyX5RXguN8t1rjpvgu","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"gZKAyF2NEtWrUl007WuGZYY20YREVY64","type":"function","function":{"name":"ping","arguments":"{}"}}]}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"id":"M8a5KtsopqLDDWu25slc5FEASlJSWJMe","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"\"value\":"}}]}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"\""}}]}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"a"}}]}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"\""}}]}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"}"}}]}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906874,"id":"chatcmpl-UBBveh9u0NKgPyubnJF488Nu7IcDKSKl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":1102,"total_tokens":1133,"prompt_tokens_details":{"cached_tokens":1101}},"timings":{"cache_n":1101,"prompt_n":1,"prompt_ms":6.251,"prompt_per_token_ms":6.251,"prompt_per_second":159.97440409534474,"predicted_n":31,"predicted_ms":109.505,"predicted_per_token_ms":3.6501666666666663,"predicted_per_second":273.9600931464317}}

        data: [DONE]

toolconform:
  scenario: rt-three-tools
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
    1d18ad0f722b97e6:
      written: Fine.</think><tool_call>count<arg_key>limit</arg_key><arg_value>1</arg_value></tool_call><tool_call>ping</tool_call><tool_call>save<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐱㢋㢈㢃㑰㑩㑮㑧㢈㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 47
      count: 31
version: 1
...
