interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:03Z'
    seconds: 0.483
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"oneOf": [{"type": "integer"}, {"type": "boolean"}]}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":5}"},"id":"F31hAta3L7ZaKVwkA2PRL6K9QV3c9iRG"}]}}],"created":1798906983,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":813,"total_tokens":829,"prompt_tokens_details":{"cached_tokens":291}},"id":"chatcmpl-Fo2YMEte59jF6Z4r70NvpV7uDzoVcmrI","timings":{"cache_n":291,"prompt_n":522,"prompt_ms":265.111,"prompt_per_token_ms":0.5078754789272031,"prompt_per_second":1968.9865754344407,"predicted_n":16,"predicted_ms":69.773,"predicted_per_token_ms":4.651533333333333,"predicted_per_second":214.98287303111522}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:03Z'
    seconds: 0.212
    first_call_seconds: 0.181
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"oneOf": [{"type": "integer"}, {"type":
      "boolean"}]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Yb6lXmkn1Q8yK3aN3RDqxJwkaIFsiBSB","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]}}],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906983,"id":"chatcmpl-4dT61swa8RMobFa8lwVOGgXM4ZupA1Cz","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":813,"total_tokens":829,"prompt_tokens_details":{"cached_tokens":812}},"timings":{"cache_n":812,"prompt_n":1,"prompt_ms":12.076,"prompt_per_token_ms":12.076,"prompt_per_second":82.80887711162636,"predicted_n":16,"predicted_ms":68.452,"predicted_per_token_ms":4.563466666666667,"predicted_per_second":219.13165429790217}}

        data: [DONE]

toolconform:
  scenario: rt-one-of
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
    44d56b007191b3ed:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>5</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐵㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
