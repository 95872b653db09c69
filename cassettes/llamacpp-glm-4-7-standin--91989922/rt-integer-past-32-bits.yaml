interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:38Z'
    seconds: 0.372
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜴㜵㜶㐶㢋㢈㢌···········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":4294967296}"},"id":"IvqFczptMSPNC4Bj9k0EaUgPUTAxFWpd"}]}}],"created":1798906958,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":779,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-3VlIfhLxIjzKF1JDcdOr3lp5cpOAbY3u","timings":{"cache_n":535,"prompt_n":244,"prompt_ms":116.753,"prompt_per_token_ms":0.47849590163934425,"prompt_per_second":2089.8820587051296,"predicted_n":19,"predicted_ms":80.23,"predicted_per_token_ms":4.457222222222223,"predicted_per_second":224.35497943412688}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:38Z'
    seconds: 0.224
    first_call_seconds: 0.181
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜴㜵㜶㐶㢋㢈㢌···········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"nNTbQd3wPB8SVL1zSnRoSwUJNvYwtL7X","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"429"}}]}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"496"}}]}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"729"}}]}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"6"}}]}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906958,"id":"chatcmpl-mimqVEELNINzOKMNVwH5gudUPVU5cwgy","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":779,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":778}},"timings":{"cache_n":778,"prompt_n":1,"prompt_ms":6.41,"prompt_per_token_ms":6.41,"prompt_per_second":156.00624024961,"predicted_n":19,"predicted_ms":84.987,"predicted_per_token_ms":4.7215,"predicted_per_second":211.79709837975219}}

        data: [DONE]

toolconform:
  scenario: rt-integer-past-32-bits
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
    b00ae92c31004431:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>4294967296</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜴㜵㜶㐶㢋㢈㢌
      tail: 2
      limit: 35
      count: 19
version: 1
...
