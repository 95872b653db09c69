interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:49Z'
    seconds: 0.177
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·····································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save_the_text", "parameters": {"type":
      "object", "properties": {"first_value": {"type": "string"}}, "required": ["first_value"]}}}], "temperature":
      0, "max_tokens": 9}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine."}}],"created":1798906909,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":799,"total_tokens":808,"prompt_tokens_details":{"cached_tokens":798}},"id":"chatcmpl-eo71WoazQYeccOyOkebsTkCF61oiitmw","timings":{"cache_n":798,"prompt_n":1,"prompt_ms":5.425,"prompt_per_token_ms":5.425,"prompt_per_second":184.33179723502306,"predicted_n":9,"predicted_ms":44.259,"predicted_per_token_ms":5.532375,"predicted_per_second":180.75419688650896}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:49Z'
    seconds: 0.199
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·····································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save_the_text", "parameters": {"type": "object", "properties": {"first_value": {"type": "string"}}, "required":
      ["first_value"]}}}], "temperature": 0, "max_tokens": 9}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906909,"id":"chatcmpl-lEMOdg46ydkwT0zcCSp3dgdLGitmHjvi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906909,"id":"chatcmpl-lEMOdg46ydkwT0zcCSp3dgdLGitmHjvi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906909,"id":"chatcmpl-lEMOdg46ydkwT0zcCSp3dgdLGitmHjvi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906909,"id":"chatcmpl-lEMOdg46ydkwT0zcCSp3dgdLGitmHjvi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906909,"id":"chatcmpl-lEMOdg46ydkwT0zcCSp3dgdLGitmHjvi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906909,"id":"chatcmpl-lEMOdg46ydkwT0zcCSp3dgdLGitmHjvi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906909,"id":"chatcmpl-lEMOdg46ydkwT0zcCSp3dgdLGitmHjvi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906909,"id":"chatcmpl-lEMOdg46ydkwT0zcCSp3dgdLGitmHjvi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":799,"total_tokens":808,"prompt_tokens_details":{"cached_tokens":798}},"timings":{"cache_n":798,"prompt_n":1,"prompt_ms":2.641,"prompt_per_token_ms":2.641,"prompt_per_second":378.6444528587656,"predicted_n":9,"predicted_ms":68.065,"predicted_per_token_ms":8.508125,"predicted_per_second":117.53470946889003}}

        data: [DONE]

toolconform:
  scenario: rt-cut-in-name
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
    b781a649c670fa96:
      written: Fine.</think><tool_call>save_the
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌
      tail: 2
      limit: 9
      count: 9
version: 1
...
