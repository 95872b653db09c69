interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:37Z'
    seconds: 0.328
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐭㐷㢋㢈㢌·············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 33}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":-7}"},"id":"QFec8ELPOFWNNzM4qbMtZAErQjbO0LkT"}]}}],"created":1798906957,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":779,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-iXha5kuK7UgQw9q2IqFjDTZ0hxscIK5t","timings":{"cache_n":535,"prompt_n":244,"prompt_ms":121.049,"prompt_per_token_ms":0.4961024590163935,"prompt_per_second":2015.7126452924022,"predicted_n":17,"predicted_ms":62.864,"predicted_per_token_ms":3.929,"predicted_per_second":254.51768897938408}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:37Z'
    seconds: 0.264
    first_call_seconds: 0.198
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐭㐷㢋㢈㢌·············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"g3oUm5wYYCLoZ9zvMqMPHY33PRrYZFso","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-"}}]}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"7"}}]}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906957,"id":"chatcmpl-5CPQ4FuvmeLEB3kFsqREZuIVF3q2sxyh","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":779,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":778}},"timings":{"cache_n":778,"prompt_n":1,"prompt_ms":7.487,"prompt_per_token_ms":7.487,"prompt_per_second":133.56484573260317,"predicted_n":17,"predicted_ms":97.932,"predicted_per_token_ms":6.12075,"predicted_per_second":163.3786709145121}}

        data: [DONE]

toolconform:
  scenario: rt-negative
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
    47292a661de41865:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>-7</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐭㐷㢋㢈㢌
      tail: 2
      limit: 33
      count: 17
version: 1
...
