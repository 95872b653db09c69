interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:17Z'
    seconds: 0.173
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㘲㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"42\"}"},"id":"nX5HEXRYo4JbPC16aLMHLzgKWa5GDOyy"}]}}],"created":1798906877,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":778,"total_tokens":794,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-0seeLWu3GRFaVrYlliNeMPqYsoxsEbnU","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":60.349,"prompt_per_token_ms":0.24733196721311473,"prompt_per_second":4043.1490165537125,"predicted_n":16,"predicted_ms":32.239,"predicted_per_token_ms":2.1492666666666667,"predicted_per_second":465.2749775117095}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:18Z'
    seconds: 0.127
    first_call_seconds: 0.104
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㘲㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906877,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906877,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906877,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906877,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906877,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906877,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"LN7lakcfQcqurDn70GvgDAzzF3yud7IE","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906878,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906878,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906878,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"42"}}]}}],"created":1798906878,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906878,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906878,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906878,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906878,"id":"chatcmpl-wq7BjaS6F8OhKpsgz941MCfEWhK8rKyu","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":778,"total_tokens":794,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":7.714,"prompt_per_token_ms":7.714,"prompt_per_second":129.63443090484833,"predicted_n":16,"predicted_ms":48.953,"predicted_per_token_ms":3.2635333333333336,"predicted_per_second":306.416358547995}}

        data: [DONE]

toolconform:
  scenario: rt-string-integer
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
    a1b9f79148e9ded6:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>42</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㘲㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
