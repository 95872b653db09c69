interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:34Z'
    seconds: 0.405
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㗪㓃㒶㓃㒟㑥㢊㢆㑡㢋㢈㢌·········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"größe": {"type": "string"}}, "required": ["größe"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"größe\":\"a\"}"},"id":"5Tb2TN24KAX5ncsbM0IvltpNGgPED7i3"}]}}],"created":1798906954,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":782,"total_tokens":803,"prompt_tokens_details":{"cached_tokens":281}},"id":"chatcmpl-FV1R1KdSpumxuUG7tXfBEEQeOqU5NWHV","timings":{"cache_n":281,"prompt_n":501,"prompt_ms":202.711,"prompt_per_token_ms":0.40461277445109783,"prompt_per_second":2471.498833314423,"predicted_n":21,"predicted_ms":69.908,"predicted_per_token_ms":3.4954,"predicted_per_second":286.0902900955541}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:35Z'
    seconds: 0.2
    first_call_seconds: 0.154
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㗪㓃㒶㓃㒟㑥㢊㢆㑡㢋㢈㢌·········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"größe": {"type": "string"}}, "required": ["größe"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"7vXC254alKWwCRHUTJmEpmUHOF9EDCpb","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"größe\":"}}]}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906955,"id":"chatcmpl-1rpalShzk5N3BtRo6eDqGBYs5x8AYo4K","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":782,"total_tokens":803,"prompt_tokens_details":{"cached_tokens":781}},"timings":{"cache_n":781,"prompt_n":1,"prompt_ms":7.069,"prompt_per_token_ms":7.069,"prompt_per_second":141.46272457207525,"predicted_n":21,"predicted_ms":92.618,"predicted_per_token_ms":4.6309,"predicted_per_second":215.94074585933623}}

        data: [DONE]

toolconform:
  scenario: rt-key-accents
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
    f2579fe0b61c4b65:
      written: Fine.</think><tool_call>save<arg_key>größe</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㗪㓃㒶㓃㒟㑥㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
