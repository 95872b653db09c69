interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:22Z'
    seconds: 0.197
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㢋㢈㢌···············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 31}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"\"}"},"id":"soxYv8hiVeWgFMnaaHKQoK44dVzyqak3"}]}}],"created":1798906882,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":778,"total_tokens":793,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-ntIiwwYiPEfPBYAzU5th4MGjXgChz4Wb","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":82.412,"prompt_per_token_ms":0.3377540983606558,"prompt_per_second":2960.7338737077125,"predicted_n":15,"predicted_ms":40.453,"predicted_per_token_ms":2.8895000000000004,"predicted_per_second":346.0806367883717}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:22Z'
    seconds: 0.227
    first_call_seconds: 0.186
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㢋㢈㢌···············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 31}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"FsdbZgrqyGYVxweHOMDDSoiiQpKCzmUV","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906882,"id":"chatcmpl-aeKyW0n7cB8hsw65X0kLvUxyAP685cel","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":778,"total_tokens":793,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":10.342,"prompt_per_token_ms":10.342,"prompt_per_second":96.69309611293752,"predicted_n":15,"predicted_ms":73.252,"predicted_per_token_ms":5.232285714285714,"predicted_per_second":191.12106154098183}}

        data: [DONE]

toolconform:
  scenario: rt-empty-string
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
    6f323607db9f7d88:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value></arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㢋㢈㢌
      tail: 2
      limit: 31
      count: 15
version: 1
...
