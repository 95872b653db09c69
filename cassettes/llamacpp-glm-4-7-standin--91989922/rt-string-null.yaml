interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:19Z'
    seconds: 0.184
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㕏㢋㢈㢌··············································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"null\"}"},"id":"ZjCWIFijtNnqya6QbTWWaN7mtB8ShhET"}]}}],"created":1798906879,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":778,"total_tokens":794,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-udeQEAY5zLW286e6DEVNC4p4HgtSjfHS","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":63.99,"prompt_per_token_ms":0.2622540983606557,"prompt_per_second":3813.0957962181587,"predicted_n":16,"predicted_ms":30.893,"predicted_per_token_ms":2.0595333333333334,"predicted_per_second":485.5468876444501}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:19Z'
    seconds: 0.109
    first_call_seconds: 0.094
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㕏㢋㢈㢌··············································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"4zZLqBuBxV5PAhHKu7YRjNdqNEONS20e","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"null"}}]}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906879,"id":"chatcmpl-BNCkWxDxFZVyxTb5o5e88uYu1RjStGxb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":778,"total_tokens":794,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":7.426,"prompt_per_token_ms":7.426,"prompt_per_second":134.661998384056,"predicted_n":16,"predicted_ms":36.986,"predicted_per_token_ms":2.465733333333333,"predicted_per_second":405.5588601092305}}

        data: [DONE]

toolconform:
  scenario: rt-string-null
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
    1c98ef162bb9ae0a:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>null</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㕏㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
