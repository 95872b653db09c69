interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:46Z'
    seconds: 0.413
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㕏㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "null"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":null}"},"id":"FXvSW1OvgRIYKaofZklfAl2NJaUAmagC"}]}}],"created":1798906966,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":776,"total_tokens":792,"prompt_tokens_details":{"cached_tokens":299}},"id":"chatcmpl-7dMJaFGB7jWoTIizx1k0nGlRwbWPeojX","timings":{"cache_n":299,"prompt_n":477,"prompt_ms":200.759,"prompt_per_token_ms":0.42087840670859533,"prompt_per_second":2375.983143968639,"predicted_n":16,"predicted_ms":53.136,"predicted_per_token_ms":3.5424,"predicted_per_second":282.29448961156277}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:46Z'
    seconds: 0.211
    first_call_seconds: 0.175
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㕏㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "null"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"SDlaaI2hPU73MkuX1AHdhc6CWh1BnARS","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"null"}}]}}],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906966,"id":"chatcmpl-Ivb4FeEAYPtDDavUFbVDqBX8dEIUr1ez","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":776,"total_tokens":792,"prompt_tokens_details":{"cached_tokens":775}},"timings":{"cache_n":775,"prompt_n":1,"prompt_ms":4.268,"prompt_per_token_ms":4.268,"prompt_per_second":234.3017806935333,"predicted_n":16,"predicted_ms":84.21,"predicted_per_token_ms":5.614,"predicted_per_second":178.12611328820807}}

        data: [DONE]

toolconform:
  scenario: rt-null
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
    49d017103cb8eabe:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>null</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㕏㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
