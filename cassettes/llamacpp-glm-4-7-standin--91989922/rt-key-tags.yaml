interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:38Z'
    seconds: 0.268
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㐠㢅㑫㢊㔶㢋㢈㢌·········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a
        <arg_key>k</arg_key> b\"}"},"id":"4nzLQYC4JtmD7YaJ3YJG93g3z0TNTvlE"}]}}],"created":1798906898,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-b7hstxRq4QvMoJHysEKu3zKr3cdtwD0g","timings":{"cache_n":535,"prompt_n":243,"prompt_ms":101.64,"prompt_per_token_ms":0.4182716049382716,"prompt_per_second":2390.791027154664,"predicted_n":21,"predicted_ms":63.972,"predicted_per_token_ms":3.1986,"predicted_per_second":312.6367785906334}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:39Z'
    seconds: 0.215
    first_call_seconds: 0.152
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㐠㢅㑫㢊㔶㢋㢈㢌·········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"cI7dQhtCjsZzSp7Ir6ieLz3Ln5DQcZZx","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<arg_key>"}}]}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"k"}}]}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</arg_key>"}}]}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" b"}}]}}],"created":1798906898,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906899,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906899,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906899,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906899,"id":"chatcmpl-orW4dQ1srdE5rcmQvFsDxWrMAL8ejzH4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":1.438,"prompt_per_token_ms":1.438,"prompt_per_second":695.4102920723227,"predicted_n":21,"predicted_ms":93.299,"predicted_per_token_ms":4.66495,"predicted_per_second":214.3645698238995}}

        data: [DONE]

toolconform:
  scenario: rt-key-tags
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
    b40a30872d9b5324:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a <arg_key>k</arg_key> b</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㐠㢅㑫㢊㔶㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
