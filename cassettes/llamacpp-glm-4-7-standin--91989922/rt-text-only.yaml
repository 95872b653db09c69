interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:11Z'
    seconds: 0.194
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㞥㞦㞧㐮㢌···················································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 27}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Nothing needs
        saving.","reasoning_content":"Fine."}}],"created":1798906871,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":778,"total_tokens":789,"prompt_tokens_details":{"cached_tokens":528}},"id":"chatcmpl-IxqjhximjZQecgK0fsjppV8WEuljr2hI","timings":{"cache_n":528,"prompt_n":250,"prompt_ms":70.515,"prompt_per_token_ms":0.28206,"prompt_per_second":3545.344962064809,"predicted_n":11,"predicted_ms":31.956,"predicted_per_token_ms":3.1955999999999998,"predicted_per_second":312.930279133809}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:11Z'
    seconds: 0.104
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㞥㞦㞧㐮㢌···················································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 27}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Nothing"}}],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" needs"}}],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" saving"}}],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906871,"id":"chatcmpl-27juCYxaH4nbqhVCo5pw49tRDqz29rkU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":778,"total_tokens":789,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":7.779,"prompt_per_token_ms":7.779,"prompt_per_second":128.5512276642242,"predicted_n":11,"predicted_ms":24.231,"predicted_per_token_ms":2.4231000000000003,"predicted_per_second":412.694482274772}}

        data: [DONE]

toolconform:
  scenario: rt-text-only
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
    32ca0c06de6a0fc2:
      written: Fine.</think>Nothing needs saving.<|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㞥㞦㞧㐮㢌
      tail: 2
      limit: 27
      count: 11
version: 1
...
