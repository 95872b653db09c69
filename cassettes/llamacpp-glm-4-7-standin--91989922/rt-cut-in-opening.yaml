interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:49Z'
    seconds: 0.262
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·····································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save_the_text", "parameters": {"type":
      "object", "properties": {"first_value": {"type": "string"}}, "required": ["first_value"]}}}], "temperature":
      0, "max_tokens": 7}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine."}}],"created":1798906909,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":799,"total_tokens":806,"prompt_tokens_details":{"cached_tokens":549}},"id":"chatcmpl-7m2Oo3iDH4GMAhgVbk8NrjXQW4V1VhmZ","timings":{"cache_n":549,"prompt_n":250,"prompt_ms":125.749,"prompt_per_token_ms":0.502996,"prompt_per_second":1988.0873804165442,"predicted_n":7,"predicted_ms":39.978,"predicted_per_token_ms":6.663,"predicted_per_second":150.08254539996997}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:49Z'
    seconds: 0.185
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·····································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save_the_text", "parameters": {"type": "object", "properties": {"first_value": {"type": "string"}}, "required":
      ["first_value"]}}}], "temperature": 0, "max_tokens": 7}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906909,"id":"chatcmpl-kkNVROwYUOcPQLqwHlggokryTMiMCDcB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906909,"id":"chatcmpl-kkNVROwYUOcPQLqwHlggokryTMiMCDcB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906909,"id":"chatcmpl-kkNVROwYUOcPQLqwHlggokryTMiMCDcB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906909,"id":"chatcmpl-kkNVROwYUOcPQLqwHlggokryTMiMCDcB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906909,"id":"chatcmpl-kkNVROwYUOcPQLqwHlggokryTMiMCDcB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906909,"id":"chatcmpl-kkNVROwYUOcPQLqwHlggokryTMiMCDcB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906909,"id":"chatcmpl-kkNVROwYUOcPQLqwHlggokryTMiMCDcB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906909,"id":"chatcmpl-kkNVROwYUOcPQLqwHlggokryTMiMCDcB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":799,"total_tokens":806,"prompt_tokens_details":{"cached_tokens":798}},"timings":{"cache_n":798,"prompt_n":1,"prompt_ms":19.681,"prompt_per_token_ms":19.681,"prompt_per_second":50.81042629947665,"predicted_n":7,"predicted_ms":36.589,"predicted_per_token_ms":6.098166666666667,"predicted_per_second":163.98371095137884}}

        data: [DONE]

toolconform:
  scenario: rt-cut-in-opening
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
    e5bc479e24d16ce1:
      written: Fine.</think><tool_call>
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌
      tail: 2
      limit: 7
      count: 7
version: 1
...
