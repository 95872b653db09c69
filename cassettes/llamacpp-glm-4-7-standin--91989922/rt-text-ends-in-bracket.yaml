interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:41Z'
    seconds: 0.215
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㞭㕈㔸㢌····················································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 26}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Compare with
        ","reasoning_content":"Fine."}}],"created":1798906901,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":778,"total_tokens":788,"prompt_tokens_details":{"cached_tokens":528}},"id":"chatcmpl-vVldXKEJtU6ERGEXNOEflcUkDQK1r1Ua","timings":{"cache_n":528,"prompt_n":250,"prompt_ms":99.813,"prompt_per_token_ms":0.399252,"prompt_per_second":2504.6837586286356,"predicted_n":10,"predicted_ms":24.228,"predicted_per_token_ms":2.692,"predicted_per_second":371.4710252600297}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:41Z'
    seconds: 0.151
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㞭㕈㔸㢌····················································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 26}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906901,"id":"chatcmpl-Kjr4o0hnWmLlJUvlRZaKPmJNKKugG4yr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906901,"id":"chatcmpl-Kjr4o0hnWmLlJUvlRZaKPmJNKKugG4yr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906901,"id":"chatcmpl-Kjr4o0hnWmLlJUvlRZaKPmJNKKugG4yr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906901,"id":"chatcmpl-Kjr4o0hnWmLlJUvlRZaKPmJNKKugG4yr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906901,"id":"chatcmpl-Kjr4o0hnWmLlJUvlRZaKPmJNKKugG4yr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906901,"id":"chatcmpl-Kjr4o0hnWmLlJUvlRZaKPmJNKKugG4yr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Compare"}}],"created":1798906901,"id":"chatcmpl-Kjr4o0hnWmLlJUvlRZaKPmJNKKugG4yr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798906901,"id":"chatcmpl-Kjr4o0hnWmLlJUvlRZaKPmJNKKugG4yr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798906901,"id":"chatcmpl-Kjr4o0hnWmLlJUvlRZaKPmJNKKugG4yr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798906901,"id":"chatcmpl-Kjr4o0hnWmLlJUvlRZaKPmJNKKugG4yr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906901,"id":"chatcmpl-Kjr4o0hnWmLlJUvlRZaKPmJNKKugG4yr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":778,"total_tokens":788,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":9.892,"prompt_per_token_ms":9.892,"prompt_per_second":101.09179134654266,"predicted_n":10,"predicted_ms":22.183,"predicted_per_token_ms":2.464777777777778,"predicted_per_second":405.71608889690305}}

        data: [DONE]

toolconform:
  scenario: rt-text-ends-in-bracket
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
    3afb04f7c0924102:
      written: Fine.</think>Compare with <<|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㞭㕈㔸㢌
      tail: 2
      limit: 26
      count: 10
version: 1
...
