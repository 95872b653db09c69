interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:11Z'
    seconds: 0.604
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㟷㢊㢆㐵㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "additionalProperties": {"type": "integer"}}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{}"},"id":"gIVhTXwyW3k49W6jQFOeKxFnBUPGd3sa"}]}}],"created":1798906991,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":755,"total_tokens":787,"prompt_tokens_details":{"cached_tokens":266}},"id":"chatcmpl-a3JBeCNrhd8Tv0sqQjlQZEIyxVxtZrSI","timings":{"cache_n":266,"prompt_n":489,"prompt_ms":240.015,"prompt_per_token_ms":0.49082822085889566,"prompt_per_second":2037.372664208487,"predicted_n":32,"predicted_ms":218.622,"predicted_per_token_ms":7.0523225806451615,"predicted_per_second":141.7972573665962}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:11Z'
    seconds: 0.441
    first_call_seconds: 0.209
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㟷㢊㢆㐵㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "additionalProperties": {"type": "integer"}}}}], "temperature": 0,
      "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906991,"id":"chatcmpl-m0ztQbkq1bYlSoHHwLUOlcNQe2hoZwTK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906991,"id":"chatcmpl-m0ztQbkq1bYlSoHHwLUOlcNQe2hoZwTK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906991,"id":"chatcmpl-m0ztQbkq1bYlSoHHwLUOlcNQe2hoZwTK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906991,"id":"chatcmpl-m0ztQbkq1bYlSoHHwLUOlcNQe2hoZwTK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906991,"id":"chatcmpl-m0ztQbkq1bYlSoHHwLUOlcNQe2hoZwTK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906991,"id":"chatcmpl-m0ztQbkq1bYlSoHHwLUOlcNQe2hoZwTK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"F6g6HxpIUWjWkkRVAXj5qagQMjWgHjfW","type":"function","function":{"name":"save","arguments":"{}"}}]}}],"created":1798906991,"id":"chatcmpl-m0ztQbkq1bYlSoHHwLUOlcNQe2hoZwTK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906991,"id":"chatcmpl-m0ztQbkq1bYlSoHHwLUOlcNQe2hoZwTK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906991,"id":"chatcmpl-m0ztQbkq1bYlSoHHwLUOlcNQe2hoZwTK","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":755,"total_tokens":787,"prompt_tokens_details":{"cached_tokens":754}},"timings":{"cache_n":754,"prompt_n":1,"prompt_ms":23.352,"prompt_per_token_ms":23.352,"prompt_per_second":42.82288454950326,"predicted_n":32,"predicted_ms":306.152,"predicted_per_token_ms":9.875870967741935,"predicted_per_second":101.2568920013588}}

        data: [DONE]

toolconform:
  scenario: rt-additional-integer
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
    5fdc9def8aa96f7e:
      written: Fine.</think><tool_call>save<arg_key>count</arg_key><arg_value>5</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㟷㢊㢆㐵㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
