interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:45Z'
    seconds: 0.271
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㟀㘋㟁㟂㐮㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌··············································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"It
        must be saved.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a\"}"},"id":"20BkLoELrmgeT8Jciq2ljPdIPkEkZacW"}]}}],"created":1798906905,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":778,"total_tokens":794,"prompt_tokens_details":{"cached_tokens":522}},"id":"chatcmpl-bpcBNTbpcQNYxbqqrBkUuuvgJNQpOCdv","timings":{"cache_n":522,"prompt_n":256,"prompt_ms":103.734,"prompt_per_token_ms":0.4052109375,"prompt_per_second":2467.850463685966,"predicted_n":16,"predicted_ms":63.984,"predicted_per_token_ms":4.2656,"predicted_per_second":234.43360840210053}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:46Z'
    seconds: 0.25
    first_call_seconds: 0.203
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㟀㘋㟁㟂㐮㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌··············································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906905,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"It"}}],"created":1798906905,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" must"}}],"created":1798906905,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" be"}}],"created":1798906905,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" saved"}}],"created":1798906905,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906905,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"GhC76ac7EYAABernx6j2HfE8LzmRme8v","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906906,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906906,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906906,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906906,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906906,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906906,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906906,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906906,"id":"chatcmpl-yjWCn8zzPCMZ2um0qWnlsdKRgtlTYWrD","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":778,"total_tokens":794,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":8.236,"prompt_per_token_ms":8.236,"prompt_per_second":121.41816415735794,"predicted_n":16,"predicted_ms":94.237,"predicted_per_token_ms":6.282466666666666,"predicted_per_second":159.17314855099377}}

        data: [DONE]

toolconform:
  scenario: rt-reasoning-then-call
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
    193ff352eb473181:
      written: It must be saved.</think><tool_call>save<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: It must be saved.
      codes: 㟀㘋㟁㟂㐮㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
