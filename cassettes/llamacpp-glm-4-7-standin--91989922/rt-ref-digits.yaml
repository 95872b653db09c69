interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:05Z'
    seconds: 0.412
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"$ref": "#/$defs/Code"}}, "required": ["value"], "$defs": {"Code": {"type": "string"}}}}}],
      "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"123\"}"},"id":"jRtPye5W9L5C51gYpULV75SpGQp0Mxl1"}]}}],"created":1798906985,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":823,"total_tokens":839,"prompt_tokens_details":{"cached_tokens":309}},"id":"chatcmpl-937ndhnmemDmYFbn0WLHoQ0Ug9y594kn","timings":{"cache_n":309,"prompt_n":514,"prompt_ms":209.02,"prompt_per_token_ms":0.4066536964980545,"prompt_per_second":2459.0948234618695,"predicted_n":16,"predicted_ms":67.114,"predicted_per_token_ms":4.474266666666667,"predicted_per_second":223.50031290043805}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:05Z'
    seconds: 0.207
    first_call_seconds: 0.17
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"$ref": "#/$defs/Code"}}, "required": ["value"],
      "$defs": {"Code": {"type": "string"}}}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"H5b8qNpok84BpFj9bYgbdG3aOD8dFUPy","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"123"}}]}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906985,"id":"chatcmpl-6tSLh5gvva16TzmeuHsBsxJpHNFAhHrr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":823,"total_tokens":839,"prompt_tokens_details":{"cached_tokens":822}},"timings":{"cache_n":822,"prompt_n":1,"prompt_ms":13.74,"prompt_per_token_ms":13.74,"prompt_per_second":72.7802037845706,"predicted_n":16,"predicted_ms":80.503,"predicted_per_token_ms":5.366866666666667,"predicted_per_second":186.32845980895124}}

        data: [DONE]

toolconform:
  scenario: rt-ref-digits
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
    537b813638f042f1:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>123</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㖥㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
