interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:26Z'
    seconds: 0.555
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㙖㢅㔅㢊㢆㑡㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "function", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"function","arguments":"{\"value\":\"a\"}"},"id":"2axg2Xtclqpru5YCDnAKPLQTRJj0Tth9"}]}}],"created":1798906946,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":782,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":206}},"id":"chatcmpl-RQZYLgdKPalVgQKGHIJizyY9ZbhCvEv1","timings":{"cache_n":206,"prompt_n":576,"prompt_ms":249.479,"prompt_per_token_ms":0.4331232638888889,"prompt_per_second":2308.8115632979125,"predicted_n":16,"predicted_ms":102.564,"predicted_per_token_ms":6.837599999999999,"predicted_per_second":146.25014625014626}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:27Z'
    seconds: 0.208
    first_call_seconds: 0.167
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㙖㢅㔅㢊㢆㑡㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "function", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"UhY1fidoX0QaBKu5etvAoFtPakJiCZ37","type":"function","function":{"name":"function","arguments":"{"}}]}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906947,"id":"chatcmpl-nOKUKq03KlWbdEaMxkRhLYCiQFzvlBfr","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":782,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":781}},"timings":{"cache_n":781,"prompt_n":1,"prompt_ms":8.533,"prompt_per_token_ms":8.533,"prompt_per_second":117.19207781553968,"predicted_n":16,"predicted_ms":80.918,"predicted_per_token_ms":5.394533333333333,"predicted_per_second":185.37284658543214}}

        data: [DONE]

toolconform:
  scenario: rt-name-keyword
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
    f13090d5c02e50ce:
      written: Fine.</think><tool_call>function<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㙖㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
