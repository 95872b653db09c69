interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:30Z'
    seconds: 0.273
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐼㑰㘫㙯㑸㐢㐾㝴㝵㝶㑰㐾㢋㢈㢌···································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"<p
        class=\\\"x\\\">Hi<br/></p>\"}"},"id":"XU3NvMaGrZkONAIDX5y6108JOz1fxYGM"}]}}],"created":1798906890,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":778,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-9N3bnnURUuO70zDcNvQP3bXudrB0lmJf","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":115.802,"prompt_per_token_ms":0.47459836065573774,"prompt_per_second":2107.0447833370754,"predicted_n":27,"predicted_ms":69.036,"predicted_per_token_ms":2.6552307692307693,"predicted_per_second":376.61509936844544}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:30Z'
    seconds: 0.248
    first_call_seconds: 0.192
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐼㑰㘫㙯㑸㐢㐾㝴㝵㝶㑰㐾㢋㢈㢌···································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"U0AozJL5QyItqfDFjyFcOv09ICyDgh43","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<p"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" class"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"=\\\""}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Hi"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<br"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/>"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</p"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906890,"id":"chatcmpl-srQ9IYl49Agm87tAOda2dPWdviK7tn22","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":778,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":5.459,"prompt_per_token_ms":5.459,"prompt_per_second":183.18373328448436,"predicted_n":27,"predicted_ms":83.756,"predicted_per_token_ms":3.2213846153846153,"predicted_per_second":310.4255217536654}}

        data: [DONE]

toolconform:
  scenario: rt-html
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
    f70a9605628932de:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value><p class="x">Hi<br/></p></arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐼㑰㘫㙯㑸㐢㐾㝴㝵㝶㑰㐾㢋㢈㢌
      tail: 2
      limit: 43
      count: 27
version: 1
...
