interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:47Z'
    seconds: 0.357
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㘌㖲㔃㚥㕢㘍㕛㕀㔃㘎㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·······························································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save_the_text", "parameters": {"type":
      "object", "properties": {"first_value": {"type": "string"}}, "required": ["first_value"]}}}], "temperature":
      0, "max_tokens": 5}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"This
        is a thought that"}}],"created":1798906907,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":799,"total_tokens":804,"prompt_tokens_details":{"cached_tokens":210}},"id":"chatcmpl-NbGkNYxRyMON5KvBsojXkmwodT44KJWY","timings":{"cache_n":210,"prompt_n":589,"prompt_ms":232.819,"prompt_per_token_ms":0.39527843803056023,"prompt_per_second":2529.862253510237,"predicted_n":5,"predicted_ms":19.021,"predicted_per_token_ms":4.75525,"predicted_per_second":210.2938857052731}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:48Z'
    seconds: 0.123
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㘌㖲㔃㚥㕢㘍㕛㕀㔃㘎㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·······························································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save_the_text", "parameters": {"type": "object", "properties": {"first_value": {"type": "string"}}, "required":
      ["first_value"]}}}], "temperature": 0, "max_tokens": 5}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906908,"id":"chatcmpl-fqTvfONgOpdTKdPWNuU7ct7TYDHanKlr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"This"}}],"created":1798906908,"id":"chatcmpl-fqTvfONgOpdTKdPWNuU7ct7TYDHanKlr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" is"}}],"created":1798906908,"id":"chatcmpl-fqTvfONgOpdTKdPWNuU7ct7TYDHanKlr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" a"}}],"created":1798906908,"id":"chatcmpl-fqTvfONgOpdTKdPWNuU7ct7TYDHanKlr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" thought"}}],"created":1798906908,"id":"chatcmpl-fqTvfONgOpdTKdPWNuU7ct7TYDHanKlr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" that"}}],"created":1798906908,"id":"chatcmpl-fqTvfONgOpdTKdPWNuU7ct7TYDHanKlr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906908,"id":"chatcmpl-fqTvfONgOpdTKdPWNuU7ct7TYDHanKlr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906908,"id":"chatcmpl-fqTvfONgOpdTKdPWNuU7ct7TYDHanKlr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":799,"total_tokens":804,"prompt_tokens_details":{"cached_tokens":798}},"timings":{"cache_n":798,"prompt_n":1,"prompt_ms":10.91,"prompt_per_token_ms":10.91,"prompt_per_second":91.6590284142988,"predicted_n":5,"predicted_ms":16.866,"predicted_per_token_ms":4.2165,"predicted_per_second":237.16352424997035}}

        data: [DONE]

toolconform:
  scenario: rt-cut-in-reasoning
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
    bb1da2bba1cefa21:
      written: This is a thought that
      codes: 㘌㖲㔃㚥㕢㘍㕛㕀㔃㘎㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌
      tail: 2
      limit: 5
      count: 5
version: 1
...
