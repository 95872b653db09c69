interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:39Z'
    seconds: 0.433
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㙇㙈㙉㙊㜾㜿㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":1234567890123459"},"id":"N7mXLibeeA70wd2CZwb5CZWI73gYHDZA"}]}}],"created":1798906959,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":38,"prompt_tokens":779,"total_tokens":817,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-bGIWT250Q6vdEkxn8BE1PZhZKUTM58Pg","timings":{"cache_n":535,"prompt_n":244,"prompt_ms":110.739,"prompt_per_token_ms":0.45384836065573775,"prompt_per_second":2203.3791166617,"predicted_n":38,"predicted_ms":171.066,"predicted_per_token_ms":4.623405405405405,"predicted_per_second":216.29078835069504}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:39Z'
    seconds: 0.347
    first_call_seconds: 0.177
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㙇㙈㙉㙊㜾㜿㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"haiBsXgQb3SQi9YC97T8NghAKDDd9FeC","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"123"}}]}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"456"}}]}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"789"}}]}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"012"}}]}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"345"}}]}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906959,"id":"chatcmpl-j48jrn8vsHGKwxsbnrTSo4u3O9B4OQiN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":38,"prompt_tokens":779,"total_tokens":817,"prompt_tokens_details":{"cached_tokens":778}},"timings":{"cache_n":778,"prompt_n":1,"prompt_ms":16.046,"prompt_per_token_ms":16.046,"prompt_per_second":62.320827620590805,"predicted_n":38,"predicted_ms":204.774,"predicted_per_token_ms":5.534432432432433,"predicted_per_second":180.6870012794593}}

        data: [DONE]

toolconform:
  scenario: rt-integer-past-64-bits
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
    8c591b1d4a47fb25:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>123456789012345678901</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㙇㙈㙉㙊㜾㜿㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
