interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:17Z'
    seconds: 0.178
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㚘㐌㑮㑥㑸㑴㢋㢈㢌·········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"page\\fnext\"}"},"id":"lJK2fAeWSWrgylAXwzlEuRJQrWjXagWu"}]}}],"created":1798906877,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-SwQJFbrO0wgGWyrvD2U4VjLXf7FFj7oG","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":71.369,"prompt_per_token_ms":0.29249590163934425,"prompt_per_second":3418.85132200255,"predicted_n":21,"predicted_ms":38.536,"predicted_per_token_ms":1.9268,"predicted_per_second":518.9952252439277}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:17Z'
    seconds: 0.131
    first_call_seconds: 0.095
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㚘㐌㑮㑥㑸㑴㢋㢈㢌·········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"eg6AR7eGgqBNc7HhvzHhsnOdxfV0769c","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"page"}}]}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\f"}}]}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906877,"id":"chatcmpl-rQeoQpORPVVgz7MtCtWUGnxMGtGxsjnn","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":7.085,"prompt_per_token_ms":7.085,"prompt_per_second":141.14326040931545,"predicted_n":21,"predicted_ms":56.784,"predicted_per_token_ms":2.8392,"predicted_per_second":352.21189067342914}}

        data: [DONE]

toolconform:
  scenario: rt-form-feed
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
    baa49aa0fa4592e5:
      written: "Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>page\fnext</arg_value></tool_call><|endoftext|>"
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㚘㐌㑮㑥㑸㑴㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
