interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:37Z'
    seconds: 0.383
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐰㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":0}"},"id":"EQYMYcRdonO0p4kC0ck9qw6j5v4HWZ0x"}]}}],"created":1798906956,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":779,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-RMKOsCM8Juk1KojOcR8IoPyFteGF9IoM","timings":{"cache_n":535,"prompt_n":244,"prompt_ms":133.01,"prompt_per_token_ms":0.5451229508196721,"prompt_per_second":1834.448537703932,"predicted_n":16,"predicted_ms":45.879,"predicted_per_token_ms":3.0585999999999998,"predicted_per_second":326.94696920159555}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:37Z'
    seconds: 0.223
    first_call_seconds: 0.202
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐰㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"4k21QwWMRUtJ5fE6iIEhN5vcCrXTN6xz","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]}}],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906957,"id":"chatcmpl-QO6fI0UEhj6unSbisDq52nAOi7BAP5Ns","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":779,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":778}},"timings":{"cache_n":778,"prompt_n":1,"prompt_ms":8.18,"prompt_per_token_ms":8.18,"prompt_per_second":122.24938875305624,"predicted_n":16,"predicted_ms":70.412,"predicted_per_token_ms":4.694133333333334,"predicted_per_second":213.0318695676873}}

        data: [DONE]

toolconform:
  scenario: rt-zero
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
    777effe515e4c6e0:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>0</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐰㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
