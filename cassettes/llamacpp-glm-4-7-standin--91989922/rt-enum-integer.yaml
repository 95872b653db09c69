interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:07Z'
    seconds: 0.539
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐲㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"enum": [1, 2]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":2}"},"id":"FhCSh6QyCT6G6ZcJ5enr70p6QxIfy5oH"}]}}],"created":1798906987,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":776,"total_tokens":792,"prompt_tokens_details":{"cached_tokens":291}},"id":"chatcmpl-iieiG5u2dNa79tAyFknDFXUuScd3N9V7","timings":{"cache_n":291,"prompt_n":485,"prompt_ms":267.728,"prompt_per_token_ms":0.5520164948453609,"prompt_per_second":1811.5400705193329,"predicted_n":16,"predicted_ms":100.486,"predicted_per_token_ms":6.699066666666667,"predicted_per_second":149.2745258045897}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:07Z'
    seconds: 0.339
    first_call_seconds: 0.281
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐲㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"enum": [1, 2]}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"baKQ6Kg4I6PgR7I7CEDNG44uKntxvIca","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906987,"id":"chatcmpl-70aLNbbuwyFjUsjuyJLRGan8AgOmEbt2","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":776,"total_tokens":792,"prompt_tokens_details":{"cached_tokens":775}},"timings":{"cache_n":775,"prompt_n":1,"prompt_ms":27.996,"prompt_per_token_ms":27.996,"prompt_per_second":35.71938848406916,"predicted_n":16,"predicted_ms":147.953,"predicted_per_token_ms":9.863533333333333,"predicted_per_second":101.38354747791529}}

        data: [DONE]

toolconform:
  scenario: rt-enum-integer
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
    22244f34ef603ae7:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>2</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐲㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
