interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:36Z'
    seconds: 0.281
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㞒㕈㐠㢈㗳㢋㢈㢌··········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 36}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"ends
        with </tool_call> here\"}"},"id":"07vuBkazphHC60tstnvkMtkUhjnKhUi0"}]}}],"created":1798906896,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":778,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-9rLPe1aLAfP8qbHzh5LVo73NltVJnoXV","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":99.86,"prompt_per_token_ms":0.4092622950819672,"prompt_per_second":2443.4207891047467,"predicted_n":20,"predicted_ms":80.003,"predicted_per_token_ms":4.210684210526316,"predicted_per_second":237.49109408397183}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:36Z'
    seconds: 0.249
    first_call_seconds: 0.175
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㞒㕈㐠㢈㗳㢋㢈㢌··········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 36}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"UuF71SXYKrzRC0ezn6tmoGgIZLfpoiJe","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ends"}}]}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" with"}}]}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</tool_call>"}}]}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" here"}}]}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906896,"id":"chatcmpl-6oPZInciXDF7OP02lT4VPCtEhnLyrrru","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":778,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":3.697,"prompt_per_token_ms":3.697,"prompt_per_second":270.4895861509332,"predicted_n":20,"predicted_ms":96.841,"predicted_per_token_ms":5.096894736842105,"predicted_per_second":196.19789138897784}}

        data: [DONE]

toolconform:
  scenario: rt-closing-call-tag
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
    05344829129a8452:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>ends with </tool_call> here</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㞒㕈㐠㢈㗳㢋㢈㢌
      tail: 2
      limit: 36
      count: 20
version: 1
...
