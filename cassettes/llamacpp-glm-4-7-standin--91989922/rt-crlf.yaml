interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:10Z'
    seconds: 0.28
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙑㐍㐊㟡㢋㢈㢌···········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"one\\r\\ntwo\"}"},"id":"SwpH9Hmcy8Kp0uzpMC7vrbvfG98tnzfQ"}]}}],"created":1798906870,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":778,"total_tokens":797,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-079QCRSjb0pDdkjxZsnbxgnYD0OPExiy","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":93.885,"prompt_per_token_ms":0.38477459016393445,"prompt_per_second":2598.9242157959206,"predicted_n":19,"predicted_ms":71.91,"predicted_per_token_ms":3.9949999999999997,"predicted_per_second":250.31289111389236}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:11Z'
    seconds: 0.236
    first_call_seconds: 0.176
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙑㐍㐊㟡㢋㢈㢌···········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"siP9h00hQyFRuD8mcAWu4nh07dLMBbi7","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\r"}}]}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n"}}]}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"two"}}]}}],"created":1798906870,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906871,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906871,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906871,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906871,"id":"chatcmpl-oBhFJaY2KrL74L70lhpXEUmPEUJJFvCt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":778,"total_tokens":797,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":5.279,"prompt_per_token_ms":5.279,"prompt_per_second":189.42981625307823,"predicted_n":19,"predicted_ms":106.673,"predicted_per_token_ms":5.926277777777778,"predicted_per_second":168.73998106362433}}

        data: [DONE]

toolconform:
  scenario: rt-crlf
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
    4c0efb9fd6d1f553:
      written: "Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>one\r\ntwo</arg_value></tool_call><|endoftext|>"
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙑㐍㐊㟡㢋㢈㢌
      tail: 2
      limit: 35
      count: 19
version: 1
...
