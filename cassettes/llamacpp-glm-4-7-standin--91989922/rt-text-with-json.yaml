interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:42Z'
    seconds: 0.265
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㙚㞯㙛㔪㙜㔥㔔㐱㞰㞱㐮㢌············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The settings
        are {\"depth\": [1]} now.","reasoning_content":"Fine."}}],"created":1798906902,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":528}},"id":"chatcmpl-JmzE5WP6GHqfD1QxuyL9kdg6BP7VRLvB","timings":{"cache_n":528,"prompt_n":250,"prompt_ms":97.72,"prompt_per_token_ms":0.39088,"prompt_per_second":2558.3299222267706,"predicted_n":18,"predicted_ms":48.353,"predicted_per_token_ms":2.844294117647059,"predicted_per_second":351.58108080160486}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:42Z'
    seconds: 0.202
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㙚㞯㙛㔪㙜㔥㔔㐱㞰㞱㐮㢌············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" settings"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" {\""}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"depth"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ["}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"]}"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906902,"id":"chatcmpl-JPaYZVjMtL47SxhhqIz8tx9hG24N6PpR","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":6.946,"prompt_per_token_ms":6.946,"prompt_per_second":143.96775122372588,"predicted_n":18,"predicted_ms":58.189,"predicted_per_token_ms":3.4228823529411763,"predicted_per_second":292.15143755692657}}

        data: [DONE]

toolconform:
  scenario: rt-text-with-json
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
    70ee0f1f46a0df91:
      written: 'Fine.</think>The settings are {"depth": [1]} now.<|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㙚㞯㙛㔪㙜㔥㔔㐱㞰㞱㐮㢌
      tail: 2
      limit: 34
      count: 18
version: 1
...
