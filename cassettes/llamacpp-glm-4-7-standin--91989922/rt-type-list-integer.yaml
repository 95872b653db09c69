interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:57Z'
    seconds: 0.351
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": ["integer", "null"]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens":
      32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":5}"},"id":"JQCn892UctafP6djTufpwUSFVKgoCQ7A"}]}}],"created":1798906977,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":789,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":298}},"id":"chatcmpl-EmHhVy3NHGDpu2haD5F0zt0cZIJbNFS2","timings":{"cache_n":298,"prompt_n":491,"prompt_ms":198.233,"prompt_per_token_ms":0.40373319755600817,"prompt_per_second":2476.8832636342086,"predicted_n":16,"predicted_ms":49.066,"predicted_per_token_ms":3.271066666666667,"predicted_per_second":305.71067541678553}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:57Z'
    seconds: 0.168
    first_call_seconds: 0.146
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": ["integer", "null"]}}, "required":
      ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"DU97ZjD6Hols4Nomoyic3G8YU52nDmVb","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]}}],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906977,"id":"chatcmpl-OEWG4X7Z60mApPHwB5t192L2f7Psmgru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":789,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":788}},"timings":{"cache_n":788,"prompt_n":1,"prompt_ms":4.475,"prompt_per_token_ms":4.475,"prompt_per_second":223.463687150838,"predicted_n":16,"predicted_ms":56.854,"predicted_per_token_ms":3.7902666666666667,"predicted_per_second":263.8336792486017}}

        data: [DONE]

toolconform:
  scenario: rt-type-list-integer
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
    108c666b6b6e96dc:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>5</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
