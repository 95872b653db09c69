interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:16Z'
    seconds: 0.227
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐛㑛㚓㚔㐛㑛㐰㑭㢋㢈㢌·······································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"\\u001b[31mred\\u001b[0m\"}"},"id":"HCOZF2MUu4zDjNhdQilk4Ic7ury2GsT0"}]}}],"created":1798906876,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":778,"total_tokens":801,"prompt_tokens_details":{"cached_tokens":528}},"id":"chatcmpl-pDKqkFPiwWuajjYnFDWxELu1A8Y56T77","timings":{"cache_n":528,"prompt_n":250,"prompt_ms":83.164,"prompt_per_token_ms":0.332656,"prompt_per_second":3006.108412293781,"predicted_n":23,"predicted_ms":48.018,"predicted_per_token_ms":2.1826363636363637,"predicted_per_second":458.1615227622974}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:16Z'
    seconds: 0.173
    first_call_seconds: 0.136
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐛㑛㚓㚔㐛㑛㐰㑭㢋㢈㢌·······································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"z5ynOgUF96sROsWZbTPT9JZqQdkLKyiB","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\u001b"}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"31"}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"mred"}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\u001b"}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906876,"id":"chatcmpl-8dEUKR4pfUTjbBWiN9pfPV65togNI7yd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":778,"total_tokens":801,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":3.297,"prompt_per_token_ms":3.297,"prompt_per_second":303.3060357901122,"predicted_n":23,"predicted_ms":62.165,"predicted_per_token_ms":2.825681818181818,"predicted_per_second":353.8968873160139}}

        data: [DONE]

toolconform:
  scenario: rt-escape-character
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
    d9d7df93493a76bc:
      written: "Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>\e[31mred\e[0m</arg_value></tool_call><|endoftext|>"
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐛㑛㚓㚔㐛㑛㐰㑭㢋㢈㢌
      tail: 2
      limit: 39
      count: 23
version: 1
...
