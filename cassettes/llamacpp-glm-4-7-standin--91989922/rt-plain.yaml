interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:10Z'
    seconds: 0.362
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝌㝍㢋㢈㢌·············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"hello
        world\"}"},"id":"4VnxXmCanjd3DTLzKFN6tKFhZzQiUrCP"}]}}],"created":1798906870,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":778,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":335}},"id":"chatcmpl-ELkJYiQmRMgaHaNWM45TEQSwGaWcf3CS","timings":{"cache_n":335,"prompt_n":443,"prompt_ms":170.326,"prompt_per_token_ms":0.3844830699774266,"prompt_per_second":2600.8947547643934,"predicted_n":17,"predicted_ms":70.593,"predicted_per_token_ms":4.4120625,"predicted_per_second":226.65136769934696}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:10Z'
    seconds: 0.192
    first_call_seconds: 0.156
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝌㝍㢋㢈㢌·············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"AFVUJCcd4qOOJTsQKJYgEd19EhNw1l0y","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"hello"}}]}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" world"}}]}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906870,"id":"chatcmpl-vhwCE4VxxolQUONeAaORs7wDd9cEADFt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":778,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":3.92,"prompt_per_token_ms":3.92,"prompt_per_second":255.10204081632654,"predicted_n":17,"predicted_ms":78.049,"predicted_per_token_ms":4.8780625,"predicted_per_second":204.99942343912156}}

        data: [DONE]

toolconform:
  scenario: rt-plain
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
    c07fe45e899c7aca:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>hello world</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝌㝍㢋㢈㢌
      tail: 2
      limit: 33
      count: 17
version: 1
...
