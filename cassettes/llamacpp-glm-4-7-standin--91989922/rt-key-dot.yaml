interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:32Z'
    seconds: 0.418
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㗥㗦㢊㢆㑡㢋㢈㢌·············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"user.id": {"type": "string"}}, "required": ["user.id"]}}}], "temperature": 0, "max_tokens":
      33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"user.id\":\"a\"}"},"id":"BZtSMG3dTCaCVD2LHY57MBy8qex9X8vB"}]}}],"created":1798906952,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":782,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":281}},"id":"chatcmpl-k2DiKLOUagqerk87R1zjBwcGZfgUAmvn","timings":{"cache_n":281,"prompt_n":501,"prompt_ms":195.113,"prompt_per_token_ms":0.3894471057884232,"prompt_per_second":2567.7427952007297,"predicted_n":17,"predicted_ms":57.815,"predicted_per_token_ms":3.6134375,"predicted_per_second":276.74478941451184}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:32Z'
    seconds: 0.18
    first_call_seconds: 0.14
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㗥㗦㢊㢆㑡㢋㢈㢌·············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"user.id": {"type": "string"}}, "required": ["user.id"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"BFS6YXV4YzoNbkIlVQut7G6EJZxSbov4","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"user.id\":"}}]}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906952,"id":"chatcmpl-r1hlB68aAz9K11QSQgds4PWdPTljnXe4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":782,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":781}},"timings":{"cache_n":781,"prompt_n":1,"prompt_ms":4.209,"prompt_per_token_ms":4.209,"prompt_per_second":237.58612497030177,"predicted_n":17,"predicted_ms":61.169,"predicted_per_token_ms":3.8230625,"predicted_per_second":261.5704033088656}}

        data: [DONE]

toolconform:
  scenario: rt-key-dot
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
    b45542a0cd7e23a1:
      written: Fine.</think><tool_call>save<arg_key>user.id</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㗥㗦㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 33
      count: 17
version: 1
...
