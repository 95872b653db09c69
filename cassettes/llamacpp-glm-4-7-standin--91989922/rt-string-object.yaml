interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:20Z'
    seconds: 0.207
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑡㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"{\\\"a\\\":
        1}\"}"},"id":"1fIfJT6DfVP3gLmEKiO4uHPnTrU5VYBo"}]}}],"created":1798906880,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":778,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-2b46PCEJAgkzCO4sn4OjSfSzD8N7guDr","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":77.645,"prompt_per_token_ms":0.3182172131147541,"prompt_per_second":3142.5075664885053,"predicted_n":22,"predicted_ms":58.123,"predicted_per_token_ms":2.7677619047619046,"predicted_per_second":361.30275450338075}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:21Z'
    seconds: 0.285
    first_call_seconds: 0.153
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑡㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906880,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906880,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906880,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906880,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906880,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906880,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"4vFsMnL2lSXY81pFKrcRItpGt0QyWvHy","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\":"}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906881,"id":"chatcmpl-kx0hlxWNRdIPD7ggNG1i6YOX8ps2fqDp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":778,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":1.309,"prompt_per_token_ms":1.309,"prompt_per_second":763.9419404125287,"predicted_n":22,"predicted_ms":190.399,"predicted_per_token_ms":9.066619047619048,"predicted_per_second":110.29469692592924}}

        data: [DONE]

toolconform:
  scenario: rt-string-object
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
    0228d376c63a3cf1:
      written: 'Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>{"a": 1}</arg_value></tool_call><|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑡㔥㐠㐱㑽㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
