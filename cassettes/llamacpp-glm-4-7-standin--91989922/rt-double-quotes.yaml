interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:25Z'
    seconds: 0.332
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝚㝛㔞㝜㐢㢋㢈㢌··········································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"she
        said \\\"hi\\\"\"}"},"id":"VemkOFizhGJz9NnsRHH8UiPfFFHdf3Ms"}]}}],"created":1798906885,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":778,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-NktUNUY4jV7t9YzeqWmmi1KfRFwm6wwD","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":143.926,"prompt_per_token_ms":0.5898606557377049,"prompt_per_second":1695.3156483192754,"predicted_n":20,"predicted_ms":43.635,"predicted_per_token_ms":2.296578947368421,"predicted_per_second":435.4302738627249}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:25Z'
    seconds: 0.226
    first_call_seconds: 0.187
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝚㝛㔞㝜㐢㢋㢈㢌··········································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"JIdd6raKWc6o06CwKmt6Z54rTK9Z8QqH","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"she"}}]}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" said"}}]}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\""}}]}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"hi"}}]}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906885,"id":"chatcmpl-3Nswpv3nyHFaLra9i6kDmUrH4KIFCpjP","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":778,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":6.884,"prompt_per_token_ms":6.884,"prompt_per_second":145.26438117373618,"predicted_n":20,"predicted_ms":51.994,"predicted_per_token_ms":2.7365263157894737,"predicted_per_second":365.4267800130784}}

        data: [DONE]

toolconform:
  scenario: rt-double-quotes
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
    35709c79e38c9882:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>she said "hi"</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝚㝛㔞㝜㐢㢋㢈㢌
      tail: 2
      limit: 36
      count: 20
version: 1
...
