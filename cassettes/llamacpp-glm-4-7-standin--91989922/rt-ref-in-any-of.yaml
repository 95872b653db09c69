interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:06Z'
    seconds: 0.497
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"anyOf": [{"$ref": "#/$defs/Point"}, {"type": "null"}]}}, "required": ["value"],
      "$defs": {"Point": {"type": "object", "properties": {"x": {"type": "integer"}}, "required": ["x"]}}}}}], "temperature":
      0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":{\"x\":
        1}}"},"id":"R3rEicHFYdiI5p4rXUK9Elb8jtZRJwQ8"}]}}],"created":1798906986,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":917,"total_tokens":939,"prompt_tokens_details":{"cached_tokens":302}},"id":"chatcmpl-3RkQoAT5ZCmRhzdromRqWSPcPSdneC5G","timings":{"cache_n":302,"prompt_n":615,"prompt_ms":263.651,"prompt_per_token_ms":0.4287008130081301,"prompt_per_second":2332.629119555776,"predicted_n":22,"predicted_ms":79.937,"predicted_per_token_ms":3.806523809523809,"predicted_per_second":262.7068816693146}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:06Z'
    seconds: 0.363
    first_call_seconds: 0.259
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"anyOf": [{"$ref": "#/$defs/Point"}, {"type":
      "null"}]}}, "required": ["value"], "$defs": {"Point": {"type": "object", "properties": {"x": {"type": "integer"}},
      "required": ["x"]}}}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"pdQomBT6pqdW3RBoq7TrntZgZHdzVfj0","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906986,"id":"chatcmpl-UnFzpgS7QWj0yFUklSH9Cp923cUSmQR7","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":917,"total_tokens":939,"prompt_tokens_details":{"cached_tokens":916}},"timings":{"cache_n":916,"prompt_n":1,"prompt_ms":22.434,"prompt_per_token_ms":22.434,"prompt_per_second":44.5751983596327,"predicted_n":22,"predicted_ms":143.937,"predicted_per_token_ms":6.8541428571428575,"predicted_per_second":145.89716334229558}}

        data: [DONE]

toolconform:
  scenario: rt-ref-in-any-of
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
    8492faef2e5648d5:
      written: 'Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>{"x": 1}</arg_value></tool_call><|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
