interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:47Z'
    seconds: 0.464
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㐱㐬㐠㐲㑝㢋㢈㢌·········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "array", "items": {"type": "integer"}}}, "required": ["value"]}}}], "temperature":
      0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":[1,
        2]}"},"id":"JF36Jx0LIZOMUWlEocDwubqe7CHE44Vt"}]}}],"created":1798906967,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":807,"total_tokens":828,"prompt_tokens_details":{"cached_tokens":299}},"id":"chatcmpl-1ka5xIUI6Uv363Q5CoJPivndwc3lr0Z5","timings":{"cache_n":299,"prompt_n":508,"prompt_ms":226.332,"prompt_per_token_ms":0.4455354330708661,"prompt_per_second":2244.4903946415,"predicted_n":21,"predicted_ms":79.346,"predicted_per_token_ms":3.9673000000000003,"predicted_per_second":252.06059536712627}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:47Z'
    seconds: 0.375
    first_call_seconds: 0.23
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㐱㐬㐠㐲㑝㢋㢈㢌·········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "array", "items": {"type": "integer"}}},
      "required": ["value"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ElfsqQkSkYYz2RFytiCUU9Ch0T4RUmNM","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]"}}]}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906967,"id":"chatcmpl-V2MX7uNJuQU2RguvBLPOx2jCvd6bAqS1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":807,"total_tokens":828,"prompt_tokens_details":{"cached_tokens":806}},"timings":{"cache_n":806,"prompt_n":1,"prompt_ms":9.073,"prompt_per_token_ms":9.073,"prompt_per_second":110.21712774165104,"predicted_n":21,"predicted_ms":195.209,"predicted_per_token_ms":9.76045,"predicted_per_second":102.45429257872331}}

        data: [DONE]

toolconform:
  scenario: rt-array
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
    911b26dfde773628:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>[1, 2]</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㐱㐬㐠㐲㑝㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
