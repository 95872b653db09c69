interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:50Z'
    seconds: 0.26
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·····································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save_the_text", "parameters": {"type":
      "object", "properties": {"first_value": {"type": "string"}}, "required": ["first_value"]}}}], "temperature":
      0, "max_tokens": 19}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save_the_text","arguments":"{\"first_value\":\"the
        first half and"},"id":"elvQTtY298sg5NWT7uQv9sPE72LspJh1"}]}}],"created":1798906910,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":799,"total_tokens":818,"prompt_tokens_details":{"cached_tokens":798}},"id":"chatcmpl-3AfKRGj1g6xUXmtHeMdU3DSQ6sYtCO5V","timings":{"cache_n":798,"prompt_n":1,"prompt_ms":21.201,"prompt_per_token_ms":21.201,"prompt_per_second":47.16758643460214,"predicted_n":19,"predicted_ms":116.72,"predicted_per_token_ms":6.484444444444445,"predicted_per_second":154.21521590130226}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:50Z'
    seconds: 0.284
    first_call_seconds: 0.222
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·····································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save_the_text", "parameters": {"type": "object", "properties": {"first_value": {"type": "string"}}, "required":
      ["first_value"]}}}], "temperature": 0, "max_tokens": 19}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"l9cNAHBj087MuPLHZPS8otEDSK0FcphA","type":"function","function":{"name":"save_the_text","arguments":"{"}}]}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"first_value\":"}}]}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"the"}}]}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" first"}}]}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" half"}}]}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906910,"id":"chatcmpl-Ge4YcUo86l4BrBlLXvH17FSy7Fz3Iv0r","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":799,"total_tokens":818,"prompt_tokens_details":{"cached_tokens":798}},"timings":{"cache_n":798,"prompt_n":1,"prompt_ms":13.009,"prompt_per_token_ms":13.009,"prompt_per_second":76.86985932815743,"predicted_n":19,"predicted_ms":143.244,"predicted_per_token_ms":7.958,"predicted_per_second":125.65971349585324}}

        data: [DONE]

toolconform:
  scenario: rt-cut-in-value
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
    d689dd10934131d0:
      written: Fine.</think><tool_call>save_the_text<arg_key>first_value</arg_key><arg_value>the first half and
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌
      tail: 2
      limit: 19
      count: 19
version: 1
...
