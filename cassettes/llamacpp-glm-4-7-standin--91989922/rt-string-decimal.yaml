interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:18Z'
    seconds: 0.167
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㐮㕘㢋㢈㢌············································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"1.10\"}"},"id":"wPhgarE2iQI7o8EL2piZ0W7z8GwDWs1r"}]}}],"created":1798906878,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-v5qQvZ8MPy36yW9jifhXCBUxktbd2Gtc","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":69.761,"prompt_per_token_ms":0.285905737704918,"prompt_per_second":3497.656283596852,"predicted_n":18,"predicted_ms":33.362,"predicted_per_token_ms":1.9624705882352942,"predicted_per_second":509.5617768718902}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:18Z'
    seconds: 0.128
    first_call_seconds: 0.097
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㐮㕘㢋㢈㢌············································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"I7Mz5dThx11qZ9gmLQjVKfBapOJFbHP1","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"10"}}]}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906878,"id":"chatcmpl-AFexLfvAaxB3ZZJW8B4WYVp4wbm08iiE","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":6.326,"prompt_per_token_ms":6.326,"prompt_per_second":158.07777426493837,"predicted_n":18,"predicted_ms":51.631,"predicted_per_token_ms":3.0371176470588237,"predicted_per_second":329.2595533691}}

        data: [DONE]

toolconform:
  scenario: rt-string-decimal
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
    8e0a718ec92a794d:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>1.10</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㐮㕘㢋㢈㢌
      tail: 2
      limit: 34
      count: 18
version: 1
...
