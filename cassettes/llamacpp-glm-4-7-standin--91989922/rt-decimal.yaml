interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:40Z'
    seconds: 0.422
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐭㐳㐮㝀㢋㢈㢌···········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "number"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":-3.25}"},"id":"Hu8iqGLWPBHEDFiTNs0WD8XHfJ877WYn"}]}}],"created":1798906960,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":778,"total_tokens":797,"prompt_tokens_details":{"cached_tokens":299}},"id":"chatcmpl-fsB9aaLxZE5rPr4zlZKEZPGVuf4ZLc51","timings":{"cache_n":299,"prompt_n":479,"prompt_ms":208.051,"prompt_per_token_ms":0.43434446764091855,"prompt_per_second":2302.320104205219,"predicted_n":19,"predicted_ms":66.932,"predicted_per_token_ms":3.7184444444444447,"predicted_per_second":268.9296599533855}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:40Z'
    seconds: 0.253
    first_call_seconds: 0.186
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐭㐳㐮㝀㢋㢈㢌···········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "number"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"PoPrESTJ0BxOSyPclN6fWl3kK9kEfCEM","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-"}}]}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"3"}}]}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"25"}}]}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906960,"id":"chatcmpl-Z1UT1cBOR7NOYngvLoCzWsoUnhaQRwrM","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":778,"total_tokens":797,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":11.172,"prompt_per_token_ms":11.172,"prompt_per_second":89.5094880057286,"predicted_n":19,"predicted_ms":90.963,"predicted_per_token_ms":5.0535,"predicted_per_second":197.88265558523796}}

        data: [DONE]

toolconform:
  scenario: rt-decimal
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
    a7107e7fbc35c537:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>-3.25</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐭㐳㐮㝀㢋㢈㢌
      tail: 2
      limit: 35
      count: 19
version: 1
...
