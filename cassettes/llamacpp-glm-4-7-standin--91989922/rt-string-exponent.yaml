interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:18Z'
    seconds: 0.212
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㑥㐳㢋㢈㢌············································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"1e3\"}"},"id":"1ZDnqxHnLBgRLnfH66exyWYoA5WFdbT0"}]}}],"created":1798906878,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-6DR1AhMH1PwPKlaJMYchzkVE9ft9zOy9","timings":{"cache_n":535,"prompt_n":243,"prompt_ms":69.431,"prompt_per_token_ms":0.28572427983539095,"prompt_per_second":3499.8775762987716,"predicted_n":18,"predicted_ms":68.019,"predicted_per_token_ms":4.001117647058824,"predicted_per_second":249.9301665711051}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:19Z'
    seconds: 0.123
    first_call_seconds: 0.101
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㑥㐳㢋㢈㢌············································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"FTBFmqgmXmVvUV4LM6jdxKNFAVY9O6SW","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"3"}}]}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906879,"id":"chatcmpl-Vu87oVdoDQnXhpWQLFfktui7MdntAe5d","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":6.791,"prompt_per_token_ms":6.791,"prompt_per_second":147.25371815638343,"predicted_n":18,"predicted_ms":41.289,"predicted_per_token_ms":2.428764705882353,"predicted_per_second":411.7319382886483}}

        data: [DONE]

toolconform:
  scenario: rt-string-exponent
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
    f3257690a32d0b0d:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>1e3</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㑥㐳㢋㢈㢌
      tail: 2
      limit: 34
      count: 18
version: 1
...
