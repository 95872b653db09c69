interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:23Z'
    seconds: 0.237
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝎㑰㑡㑤㑤㑥㑤㝎㢋㢈㢌·······································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"  padded  \"}"},"id":"69UPnPyQRKYEctClsI83oVPn8KSjM2Tp"}]}}],"created":1798906883,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":778,"total_tokens":801,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-nta91XVHWFLG6GhcL8yy6nXNcwvOXXDt","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":81.199,"prompt_per_token_ms":0.3327827868852459,"prompt_per_second":3004.963115309302,"predicted_n":23,"predicted_ms":50.518,"predicted_per_token_ms":2.2962727272727275,"predicted_per_second":435.48834078942156}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:23Z'
    seconds: 0.139
    first_call_seconds: 0.104
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝎㑰㑡㑤㑤㑥㑤㝎㢋㢈㢌·······································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"A6bfSTDsLm3BP5ONhJNjd5sMDAfSG3Ds","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"  "}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"  "}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906883,"id":"chatcmpl-EVfWk7XSdTTs8JjPrmy5XEU0z6hB0CqF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":778,"total_tokens":801,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":6.174,"prompt_per_token_ms":6.174,"prompt_per_second":161.96954972465176,"predicted_n":23,"predicted_ms":57.568,"predicted_per_token_ms":2.616727272727273,"predicted_per_second":382.15675375208457}}

        data: [DONE]

toolconform:
  scenario: rt-spaces-around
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
    398c6d08601066d1:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>  padded  </arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝎㑰㑡㑤㑤㑥㑤㝎㢋㢈㢌
      tail: 2
      limit: 39
      count: 23
version: 1
...
