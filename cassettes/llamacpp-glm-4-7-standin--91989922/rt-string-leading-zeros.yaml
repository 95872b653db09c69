interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:18Z'
    seconds: 0.195
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㘉㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"007\"}"},"id":"pDwZXlmOBRPmEyyFTuZ7F2vBaNJuqw01"}]}}],"created":1798906878,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":778,"total_tokens":794,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-k66F4rFLD6vy3jt7paApq8ttV7XMqPzW","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":76.726,"prompt_per_token_ms":0.3144508196721311,"prompt_per_second":3180.1475379923363,"predicted_n":16,"predicted_ms":43.164,"predicted_per_token_ms":2.8776,"predicted_per_second":347.51181540172365}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:18Z'
    seconds: 0.145
    first_call_seconds: 0.121
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㘉㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"7bU0eEDp4Vc70kjcQGivyLSdtzBNRqmq","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"007"}}]}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906878,"id":"chatcmpl-T7NhRsx8m9qFjz1rr5zlcAKFDrRmmhe1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":778,"total_tokens":794,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":7.463,"prompt_per_token_ms":7.463,"prompt_per_second":133.99437223636608,"predicted_n":16,"predicted_ms":52.155,"predicted_per_token_ms":3.477,"predicted_per_second":287.60425654299684}}

        data: [DONE]

toolconform:
  scenario: rt-string-leading-zeros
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
    d4f622e3efebcb6e:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>007</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㘉㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
