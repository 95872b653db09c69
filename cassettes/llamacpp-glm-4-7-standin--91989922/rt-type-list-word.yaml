interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:59Z'
    seconds: 0.385
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑦㑩㑶㑥㢋㢈㢌···········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": ["integer", "string"]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens":
      35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"five\"}"},"id":"urZfMk1FSC648yUyFiiDM4aBdECyipbW"}]}}],"created":1798906979,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":791,"total_tokens":810,"prompt_tokens_details":{"cached_tokens":311}},"id":"chatcmpl-KIGQ8s1gOFkpmm4zQnbACU0jET5kZ2ca","timings":{"cache_n":311,"prompt_n":480,"prompt_ms":180.907,"prompt_per_token_ms":0.37688958333333333,"prompt_per_second":2653.2969979050004,"predicted_n":19,"predicted_ms":60.69,"predicted_per_token_ms":3.3716666666666666,"predicted_per_second":296.5892239248641}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:59Z'
    seconds: 0.188
    first_call_seconds: 0.144
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑦㑩㑶㑥㢋㢈㢌···········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": ["integer", "string"]}}, "required":
      ["value"]}}}], "temperature": 0, "max_tokens": 35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"C16g8w3HzGXYcSpWAIfKoaBWOVFFxzVR","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"i"}}]}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"v"}}]}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906979,"id":"chatcmpl-j862LPX7p5BcCAI3J2xILUMGNuLoL9U7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":791,"total_tokens":810,"prompt_tokens_details":{"cached_tokens":790}},"timings":{"cache_n":790,"prompt_n":1,"prompt_ms":8.015,"prompt_per_token_ms":8.015,"prompt_per_second":124.76606363069244,"predicted_n":19,"predicted_ms":71.114,"predicted_per_token_ms":3.950777777777778,"predicted_per_second":253.11471721461314}}

        data: [DONE]

toolconform:
  scenario: rt-type-list-word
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
    2e6ebcfae4dd2185:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>five</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑦㑩㑶㑥㢋㢈㢌
      tail: 2
      limit: 35
      count: 19
version: 1
...
