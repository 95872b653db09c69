interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:43Z'
    seconds: 0.283
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㑥㐫㝄㢋㢈㢌···········································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":1e+21}"},"id":"wimQVYm3zznPCbUe6B9c0NfRTDMqF7wH"}]}}],"created":1798906963,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":778,"total_tokens":797,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-6WGebZ7Rbi6pDjte529ShbKEUi80Ob1g","timings":{"cache_n":535,"prompt_n":243,"prompt_ms":90.439,"prompt_per_token_ms":0.3721769547325103,"prompt_per_second":2686.8939285042957,"predicted_n":19,"predicted_ms":83.032,"predicted_per_token_ms":4.612888888888889,"predicted_per_second":216.7838905482224}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:43Z'
    seconds: 0.295
    first_call_seconds: 0.231
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㑥㐫㝄㢋㢈㢌···········································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"29H77vNk7q9pkCWHjsuMwZJv5gUWjQ7l","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"+"}}]}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"21"}}]}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906963,"id":"chatcmpl-fXemcZyxJf8ObiRUoQyBwz5ENyoSwOc1","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":778,"total_tokens":797,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":7.454,"prompt_per_token_ms":7.454,"prompt_per_second":134.15615776764153,"predicted_n":19,"predicted_ms":122.206,"predicted_per_token_ms":6.7892222222222225,"predicted_per_second":147.29227697494395}}

        data: [DONE]

toolconform:
  scenario: rt-large-exponent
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
    9cec8aa80193724e:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>1e+21</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㑥㐫㝄㢋㢈㢌
      tail: 2
      limit: 35
      count: 19
version: 1
...
