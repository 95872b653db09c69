interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:13Z'
    seconds: 0.343
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㟷㢅㚁㢊㢆㑡㢋㢅㔻㢊㢆㐱㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}, {"type": "function", "function": {"name":
      "count", "parameters": {"type": "object", "properties": {"limit": {"type": "integer"}, "note": {"type": "string"}},
      "required": ["limit"]}}}, {"type": "function", "function": {"name": "ping", "parameters": {"type": "object",
      "properties": {}}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"count","arguments":"{\"limit\":0"},"id":"YnNVf8ACfamnorJUoYvcpB8E1F5CcLmh"}]}}],"created":1798906873,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":38,"prompt_tokens":1102,"total_tokens":1140,"prompt_tokens_details":{"cached_tokens":855}},"id":"chatcmpl-3qUgbMwQQZa5tvWJ0Q9tlu3eZvR0YYs9","timings":{"cache_n":855,"prompt_n":247,"prompt_ms":87.413,"prompt_per_token_ms":0.3538987854251012,"prompt_per_second":2825.666662853351,"predicted_n":38,"predicted_ms":176.788,"predicted_per_token_ms":4.778054054054055,"predicted_per_second":209.29022331832476}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:13Z'
    seconds: 0.332
    first_call_seconds: 0.154
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㟷㢅㚁㢊㢆㑡㢋㢅㔻㢊㢆㐱㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}},
      {"type": "function", "function": {"name": "count", "parameters": {"type": "object", "properties": {"limit":
      {"type": "integer"}, "note": {"type": "string"}}, "required": ["limit"]}}}, {"type": "function", "function":
      {"name": "ping", "parameters": {"type": "object", "properties": {}}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906873,"id":"chatcmpl-eaBjxzsaPG0jJcKeiZ4ok1koWhzT8gzW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906873,"id":"chatcmpl-eaBjxzsaPG0jJcKeiZ4ok1koWhzT8gzW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906873,"id":"chatcmpl-eaBjxzsaPG0jJcKeiZ4ok1koWhzT8gzW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906873,"id":"chatcmpl-eaBjxzsaPG0jJcKeiZ4ok1koWhzT8gzW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906873,"id":"chatcmpl-eaBjxzsaPG0jJcKeiZ4ok1koWhzT8gzW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906873,"id":"chatcmpl-eaBjxzsaPG0jJcKeiZ4ok1koWhzT8gzW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"UZeixpYregP3FMMGoO8q9Ymv0GLpaPyO","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906873,"id":"chatcmpl-eaBjxzsaPG0jJcKeiZ4ok1koWhzT8gzW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906873,"id":"chatcmpl-eaBjxzsaPG0jJcKeiZ4ok1koWhzT8gzW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]}}],"created":1798906873,"id":"chatcmpl-eaBjxzsaPG0jJcKeiZ4ok1koWhzT8gzW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906873,"id":"chatcmpl-eaBjxzsaPG0jJcKeiZ4ok1koWhzT8gzW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906873,"id":"chatcmpl-eaBjxzsaPG0jJcKeiZ4ok1koWhzT8gzW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":38,"prompt_tokens":1102,"total_tokens":1140,"prompt_tokens_details":{"cached_tokens":1101}},"timings":{"cache_n":1101,"prompt_n":1,"prompt_ms":7.575,"prompt_per_token_ms":7.575,"prompt_per_second":132.013201320132,"predicted_n":38,"predicted_ms":220.188,"predicted_per_token_ms":5.951027027027027,"predicted_per_second":168.03822188311807}}

        data: [DONE]

toolconform:
  scenario: rt-arguments-reordered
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
    49f619b470cebc84:
      written: Fine.</think><tool_call>count<arg_key>note</arg_key><arg_value>a</arg_value><arg_key>limit</arg_key><arg_value>1</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㟷㢅㚁㢊㢆㑡㢋㢅㔻㢊㢆㐱㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
