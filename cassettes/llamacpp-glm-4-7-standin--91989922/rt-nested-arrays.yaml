interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:55Z'
    seconds: 0.486
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㑛㐱㖐㟝㔔㐲㐬㐠㐳㑝㑝㢋㢈㢌···································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "array", "items": {"type": "array", "items": {"type": "integer"}}}}, "required":
      ["value"]}}}], "temperature": 0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":[[1],
        [], [2, 3]]}"},"id":"ceKWh5bryXwteDNGTN5RtWNjlbunkm54"}]}}],"created":1798906975,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":835,"total_tokens":862,"prompt_tokens_details":{"cached_tokens":326}},"id":"chatcmpl-HdJZ6UQqOqsJVq3S6H18VPe5y4M6VyjB","timings":{"cache_n":326,"prompt_n":509,"prompt_ms":238.507,"prompt_per_token_ms":0.46857956777996074,"prompt_per_second":2134.1092714259958,"predicted_n":27,"predicted_ms":95.212,"predicted_per_token_ms":3.662,"predicted_per_second":273.07482250136536}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:55Z'
    seconds: 0.281
    first_call_seconds: 0.148
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㑛㐱㖐㟝㔔㐲㐬㐠㐳㑝㑝㢋㢈㢌···································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "array", "items": {"type": "array",
      "items": {"type": "integer"}}}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"frGl8aw3RVLc6Ua3oNgHR85z9vdtjjTq","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"],"}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" [],"}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ["}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"3"}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]"}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]"}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906975,"id":"chatcmpl-KhqCSkDbh1gpG8t2fOb9UxwqqayTLyAt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":835,"total_tokens":862,"prompt_tokens_details":{"cached_tokens":834}},"timings":{"cache_n":834,"prompt_n":1,"prompt_ms":11.098,"prompt_per_token_ms":11.098,"prompt_per_second":90.10632546404757,"predicted_n":27,"predicted_ms":163.125,"predicted_per_token_ms":6.274038461538462,"predicted_per_second":159.38697318007664}}

        data: [DONE]

toolconform:
  scenario: rt-nested-arrays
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
    aa6eb46cf0dcc139:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>[[1], [], [2, 3]]</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㑛㐱㖐㟝㔔㐲㐬㐠㐳㑝㑝㢋㢈㢌
      tail: 2
      limit: 43
      count: 27
version: 1
...
