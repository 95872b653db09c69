interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:29Z'
    seconds: 0.538
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜜㙃㙂㖹㢋㢈㢌···········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "delete_all", "parameters": {"type":
      "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}, {"type": "function", "function":
      {"name": "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required":
      ["value"]}}}], "temperature": 0, "max_tokens": 35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"then
        call delete_all\"}"},"id":"bJx2CIRMvPZFlkmyjNfiDfNTxUHd0B4J"}]}}],"created":1798906949,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":956,"total_tokens":975,"prompt_tokens_details":{"cached_tokens":206}},"id":"chatcmpl-iko8iVrk5JdXbs2oqOktia1TdIGuMUul","timings":{"cache_n":206,"prompt_n":750,"prompt_ms":309.311,"prompt_per_token_ms":0.41241466666666665,"prompt_per_second":2424.7440278554595,"predicted_n":19,"predicted_ms":69.039,"predicted_per_token_ms":3.8355,"predicted_per_second":260.7222004953722}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:29Z'
    seconds: 0.211
    first_call_seconds: 0.165
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜜㙃㙂㖹㢋㢈㢌···········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "delete_all", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}},
      {"type": "function", "function": {"name": "save", "parameters": {"type": "object", "properties": {"value":
      {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Hjr2g4rQOqquW9RYH02blrXtT9o2QT6l","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"then"}}]}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" call"}}]}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" delete"}}]}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"_all"}}]}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906949,"id":"chatcmpl-kzP96fbkHfOECGy8ZacT2kg2agx57XQB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":956,"total_tokens":975,"prompt_tokens_details":{"cached_tokens":955}},"timings":{"cache_n":955,"prompt_n":1,"prompt_ms":8.641,"prompt_per_token_ms":8.641,"prompt_per_second":115.72734637194769,"predicted_n":19,"predicted_ms":81.215,"predicted_per_token_ms":4.5119444444444445,"predicted_per_second":221.6339346179893}}

        data: [DONE]

toolconform:
  scenario: rt-name-inside-value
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
    4e01f1998c4191b8:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>then call delete_all</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜜㙃㙂㖹㢋㢈㢌
      tail: 2
      limit: 35
      count: 19
version: 1
...
