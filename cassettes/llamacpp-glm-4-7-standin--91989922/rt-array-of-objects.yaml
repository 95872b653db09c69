interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:54Z'
    seconds: 0.541
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㑻㐢㑸㔥㐠㐱㔡㔪㑸㔥㐠㐲㑽㑝㢋㢈㢌································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "array", "items": {"type": "object", "properties": {"x": {"type": "integer"}},
      "required": ["x"]}}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 46}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":[{\"x\":
        1}, {\"x\": 2}]}"},"id":"2nhEHmrqcJLl7M2AA1xwdvuLMuFdr9b7"}]}}],"created":1798906974,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":30,"prompt_tokens":867,"total_tokens":897,"prompt_tokens_details":{"cached_tokens":326}},"id":"chatcmpl-4mMPUb1tYYuzgxTOXYya1wytTPS6ostS","timings":{"cache_n":326,"prompt_n":541,"prompt_ms":262.205,"prompt_per_token_ms":0.4846672828096118,"prompt_per_second":2063.27110467001,"predicted_n":30,"predicted_ms":110.212,"predicted_per_token_ms":3.8004137931034485,"predicted_per_second":263.12924182484664}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:54Z'
    seconds: 0.3
    first_call_seconds: 0.213
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㑻㐢㑸㔥㐠㐱㔡㔪㑸㔥㐠㐲㑽㑝㢋㢈㢌································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "array", "items": {"type": "object",
      "properties": {"x": {"type": "integer"}}, "required": ["x"]}}}, "required": ["value"]}}}], "temperature":
      0, "max_tokens": 46}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"oKtDbk5IPYArDQBvV4JirU7yC3PFfIX1","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"},"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906974,"id":"chatcmpl-91nFaGoJIAsZH5QrFRsCIC0UlL6utn7M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":30,"prompt_tokens":867,"total_tokens":897,"prompt_tokens_details":{"cached_tokens":866}},"timings":{"cache_n":866,"prompt_n":1,"prompt_ms":6.418,"prompt_per_token_ms":6.418,"prompt_per_second":155.8117793705204,"predicted_n":30,"predicted_ms":112.627,"predicted_per_token_ms":3.8836896551724136,"predicted_per_second":257.48710344766357}}

        data: [DONE]

toolconform:
  scenario: rt-array-of-objects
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
    b7d11ab4b1a6db74:
      written: 'Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>[{"x": 1}, {"x": 2}]</arg_value></tool_call><|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㑻㐢㑸㔥㐠㐱㔡㔪㑸㔥㐠㐲㑽㑝㢋㢈㢌
      tail: 2
      limit: 46
      count: 30
version: 1
...
