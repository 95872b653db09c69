interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:08Z'
    seconds: 0.576
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐲㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"enum": ["1", "2"]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens":
      32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"2\"}"},"id":"RSw2QRrmRBwaIHiM4kEGtrARR8pps8j6"}]}}],"created":1798906988,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":780,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":299}},"id":"chatcmpl-fM8uVnYOFuf8DwoXGCr10MYptWbdNmAA","timings":{"cache_n":299,"prompt_n":481,"prompt_ms":293.937,"prompt_per_token_ms":0.6110956340956342,"prompt_per_second":1636.405080000136,"predicted_n":16,"predicted_ms":131.968,"predicted_per_token_ms":8.797866666666666,"predicted_per_second":113.66391852570321}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:08Z'
    seconds: 0.321
    first_call_seconds: 0.253
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐲㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"enum": ["1", "2"]}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Rsu9Juo0EAUHFYuoLuhHNYFk4tjqKzbg","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906988,"id":"chatcmpl-R45eHaz6ZvWGbpsKp04eHHx1lo47oe5E","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":780,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":779}},"timings":{"cache_n":779,"prompt_n":1,"prompt_ms":13.727,"prompt_per_token_ms":13.727,"prompt_per_second":72.84912945290304,"predicted_n":16,"predicted_ms":164.316,"predicted_per_token_ms":10.9544,"predicted_per_second":91.28751917037901}}

        data: [DONE]

toolconform:
  scenario: rt-enum-digits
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
    7ed449aee5fafb30:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>2</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐲㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
