interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:48Z'
    seconds: 0.382
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㘌㖲㔃㚦㕢㘍㕛㕀㔃㘎㐮㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌··························································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save_the_text", "parameters": {"type":
      "object", "properties": {"first_value": {"type": "string"}}, "required": ["first_value"]}}}], "temperature":
      0, "max_tokens": 11}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"This is
        a sentence that","reasoning_content":"Fine."}}],"created":1798906908,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":799,"total_tokens":810,"prompt_tokens_details":{"cached_tokens":543}},"id":"chatcmpl-IDzEcQOeMcTKR1lLeaT8YXb23ETTrShQ","timings":{"cache_n":543,"prompt_n":256,"prompt_ms":155.86,"prompt_per_token_ms":0.608828125,"prompt_per_second":1642.4996791992812,"predicted_n":11,"predicted_ms":83.959,"predicted_per_token_ms":8.395900000000001,"predicted_per_second":119.10575399897569}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:48Z'
    seconds: 0.254
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㘌㖲㔃㚦㕢㘍㕛㕀㔃㘎㐮㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌··························································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save_the_text", "parameters": {"type": "object", "properties": {"first_value": {"type": "string"}}, "required":
      ["first_value"]}}}], "temperature": 0, "max_tokens": 11}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"This"}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sentence"}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906908,"id":"chatcmpl-L3VXc0pqZ3yy8haseatEk71vL1EaGi2B","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":799,"total_tokens":810,"prompt_tokens_details":{"cached_tokens":798}},"timings":{"cache_n":798,"prompt_n":1,"prompt_ms":20.802,"prompt_per_token_ms":20.802,"prompt_per_second":48.07230074031343,"predicted_n":11,"predicted_ms":93.922,"predicted_per_token_ms":9.392199999999999,"predicted_per_second":106.47132727156577}}

        data: [DONE]

toolconform:
  scenario: rt-cut-in-text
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
    b344a32df4b4e355:
      written: Fine.</think>This is a sentence that
      codes: 㑆㑩㑮㑥㐮㢇㘌㖲㔃㚦㕢㘍㕛㕀㔃㘎㐮㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌
      tail: 2
      limit: 11
      count: 11
version: 1
...
