interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:04Z'
    seconds: 0.428
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"$ref": "#/$defs/Count"}}, "required": ["value"], "$defs": {"Count": {"type": "integer"}}}}}],
      "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":5}"},"id":"fvLb1lG2IgV043wEAxehboMCQjsrmYZu"}]}}],"created":1798906984,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":826,"total_tokens":842,"prompt_tokens_details":{"cached_tokens":291}},"id":"chatcmpl-rMvhoWcBjgDq6Sz1FSJYvdWHxo2BTcmP","timings":{"cache_n":291,"prompt_n":535,"prompt_ms":250.811,"prompt_per_token_ms":0.4688056074766355,"prompt_per_second":2133.080287547197,"predicted_n":16,"predicted_ms":57.203,"predicted_per_token_ms":3.8135333333333334,"predicted_per_second":262.2240092302851}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:04Z'
    seconds: 0.215
    first_call_seconds: 0.188
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"$ref": "#/$defs/Count"}}, "required": ["value"],
      "$defs": {"Count": {"type": "integer"}}}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"eMCv5hX26ZmYSUtRUiszcXxe9uevuq8k","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]}}],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906984,"id":"chatcmpl-yPqkgYtGnPSlaW56j1Lm8Z4g94KsEqpL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":826,"total_tokens":842,"prompt_tokens_details":{"cached_tokens":825}},"timings":{"cache_n":825,"prompt_n":1,"prompt_ms":19.496,"prompt_per_token_ms":19.496,"prompt_per_second":51.29257283545343,"predicted_n":16,"predicted_ms":68.212,"predicted_per_token_ms":4.547466666666667,"predicted_per_second":219.90265642408957}}

        data: [DONE]

toolconform:
  scenario: rt-ref-integer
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
    f90b5e81ab321cf0:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>5</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
