interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:43Z'
    seconds: 0.479
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㞴㔃㔸㔶㐬㔀㑸㑽㖲㞵㔸㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌···································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"Since
        a < b, {x} is next <","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a\"}"},"id":"le1sLkj5E6dqs6oUAiMO5UN1CxkRsPb5"}]}}],"created":1798906903,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":778,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":528}},"id":"chatcmpl-BYWFFY3h2BiIBHFnccnZvfLKQgDfto9h","timings":{"cache_n":528,"prompt_n":250,"prompt_ms":144.082,"prompt_per_token_ms":0.576328,"prompt_per_second":1735.1230549270556,"predicted_n":27,"predicted_ms":218.636,"predicted_per_token_ms":8.409076923076922,"predicted_per_second":118.9191167053916}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:44Z'
    seconds: 0.359
    first_call_seconds: 0.319
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㞴㔃㔸㔶㐬㔀㑸㑽㖲㞵㔸㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌···································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906903,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906903,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906903,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906903,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906903,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906903,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Since"}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"< b"}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" {"}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" next"}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"cfhWiplMStrrkTK9QF01FEikDM7dNKim","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906904,"id":"chatcmpl-zg2dSGrCO8TAjpVx6oqc5UrN60YaAV0F","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":778,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":19.731,"prompt_per_token_ms":19.731,"prompt_per_second":50.68166844052506,"predicted_n":27,"predicted_ms":211.575,"predicted_per_token_ms":8.1375,"predicted_per_second":122.88786482334869}}

        data: [DONE]

toolconform:
  scenario: rt-text-with-brackets-before-call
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
    1ad1cdf51f746a95:
      written: Fine.</think>Since a < b, {x} is next <<tool_call>save<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㞴㔃㔸㔶㐬㔀㑸㑽㖲㞵㔸㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 43
      count: 27
version: 1
...
