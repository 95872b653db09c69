interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:01Z'
    seconds: 0.519
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"anyOf": [{"type": "object", "properties": {"x": {"type": "integer"}}, "required":
      ["x"]}, {"type": "null"}]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":{\"x\":
        1}}"},"id":"4fMgJuWy6VuyjqiEJfy4n0D4vyYwFrzi"}]}}],"created":1798906981,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":870,"total_tokens":892,"prompt_tokens_details":{"cached_tokens":310}},"id":"chatcmpl-qyVbeDpPOELB2hOaHOjXObr03sjqeEGe","timings":{"cache_n":310,"prompt_n":560,"prompt_ms":309.673,"prompt_per_token_ms":0.5529875,"prompt_per_second":1808.3591401252288,"predicted_n":22,"predicted_ms":80.42,"predicted_per_token_ms":3.8295238095238098,"predicted_per_second":261.1290723700572}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:01Z'
    seconds: 0.231
    first_call_seconds: 0.162
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"anyOf": [{"type": "object", "properties":
      {"x": {"type": "integer"}}, "required": ["x"]}, {"type": "null"}]}}, "required": ["value"]}}}], "temperature":
      0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"d8ye1nZ2m0ECC9sA5MDjRrDqtFyV0pnu","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906981,"id":"chatcmpl-BOcRksans1VU3CsnAmODqw0JD8MPm6pP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":870,"total_tokens":892,"prompt_tokens_details":{"cached_tokens":869}},"timings":{"cache_n":869,"prompt_n":1,"prompt_ms":13.006,"prompt_per_token_ms":13.006,"prompt_per_second":76.88759034291866,"predicted_n":22,"predicted_ms":102.755,"predicted_per_token_ms":4.8930952380952375,"predicted_per_second":204.36961705026522}}

        data: [DONE]

toolconform:
  scenario: rt-any-of-object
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
    7999919c1ae55c0b:
      written: 'Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>{"x": 1}</arg_value></tool_call><|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
