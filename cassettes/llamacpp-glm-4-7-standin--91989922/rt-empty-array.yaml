interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:48Z'
    seconds: 0.432
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㑝㢋㢈㢌·············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "array", "items": {"type": "integer"}}}, "required": ["value"]}}}], "temperature":
      0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":[]}"},"id":"MPtJwQBN3vawteXTgiWUQAIpSUBsIW4N"}]}}],"created":1798906968,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":807,"total_tokens":824,"prompt_tokens_details":{"cached_tokens":564}},"id":"chatcmpl-mE37imjrUyjCuBmfwBxPafcRrTpOrFJS","timings":{"cache_n":564,"prompt_n":243,"prompt_ms":169.828,"prompt_per_token_ms":0.698880658436214,"prompt_per_second":1430.8594578043667,"predicted_n":17,"predicted_ms":127.184,"predicted_per_token_ms":7.949,"predicted_per_second":125.80198767140521}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:48Z'
    seconds: 0.353
    first_call_seconds: 0.266
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㑝㢋㢈㢌·············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "array", "items": {"type": "integer"}}},
      "required": ["value"]}}}], "temperature": 0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"tZWgZQgElWPZ1RHSViOnKt6oux5wNYvq","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]"}}]}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906968,"id":"chatcmpl-rLAuosHQ50qBmAFxznvT7omEyy4XLt9b","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":807,"total_tokens":824,"prompt_tokens_details":{"cached_tokens":806}},"timings":{"cache_n":806,"prompt_n":1,"prompt_ms":19.684,"prompt_per_token_ms":19.684,"prompt_per_second":50.80268238162975,"predicted_n":17,"predicted_ms":168.018,"predicted_per_token_ms":10.501125,"predicted_per_second":95.22789224963992}}

        data: [DONE]

toolconform:
  scenario: rt-empty-array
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
    26b82c7a480b3245:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>[]</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㑝㢋㢈㢌
      tail: 2
      limit: 33
      count: 17
version: 1
...
