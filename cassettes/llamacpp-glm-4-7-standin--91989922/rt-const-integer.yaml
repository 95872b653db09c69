interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:08Z'
    seconds: 0.53
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐳㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"const": 3}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":3}"},"id":"vNXd23F6Kb3c0sYgqanTPJX088usDEPy"}]}}],"created":1798906988,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":772,"total_tokens":788,"prompt_tokens_details":{"cached_tokens":291}},"id":"chatcmpl-60yT4AmcQmLrEDCrkyVLTb1nlLj1xCF3","timings":{"cache_n":291,"prompt_n":481,"prompt_ms":225.917,"prompt_per_token_ms":0.46968191268191267,"prompt_per_second":2129.1005103644256,"predicted_n":16,"predicted_ms":120.331,"predicted_per_token_ms":8.022066666666667,"predicted_per_second":124.65615676758274}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:09Z'
    seconds: 0.241
    first_call_seconds: 0.186
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐳㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"const": 3}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"XL3FaF8sJxQk2YKTigcrD1IhujkkHh4s","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"3"}}]}}],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906989,"id":"chatcmpl-T8pvJBqsLs3HhDvJUI71JosvgP72gIKp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":772,"total_tokens":788,"prompt_tokens_details":{"cached_tokens":771}},"timings":{"cache_n":771,"prompt_n":1,"prompt_ms":11.868,"prompt_per_token_ms":11.868,"prompt_per_second":84.26019548365352,"predicted_n":16,"predicted_ms":112.128,"predicted_per_token_ms":7.4752,"predicted_per_second":133.77568493150685}}

        data: [DONE]

toolconform:
  scenario: rt-const-integer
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
    3cb49fba5c57263a:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>3</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐳㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
