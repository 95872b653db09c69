interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:28Z'
    seconds: 0.237
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㔀㔶㔔㕠㞄㢋㢈㢌·········································································································································································································································"}],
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
        { b [ c {{\"}"},"id":"rcP0MDF8tVGwRpLPjhUCbMpKmDtmF2Db"}]}}],"created":1798906888,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-OdRrI2UlWJPnGdx0YwpK20vBns4y5nLK","timings":{"cache_n":535,"prompt_n":243,"prompt_ms":102.886,"prompt_per_token_ms":0.4233991769547325,"prompt_per_second":2361.837373403573,"predicted_n":21,"predicted_ms":43.942,"predicted_per_token_ms":2.1971,"predicted_per_second":455.1454189613582}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:28Z'
    seconds: 0.174
    first_call_seconds: 0.164
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㔀㔶㔔㕠㞄㢋㢈㢌·········································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"oaPtoz2FW5BEofJjdzqrLVKBeMqLLYDy","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" b"}}]}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ["}}]}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" c"}}]}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {{"}}]}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906888,"id":"chatcmpl-JYGybqlkjwzvLQWcbYAF2HROc09jZ2bL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":3.247,"prompt_per_token_ms":3.247,"prompt_per_second":307.9765937788728,"predicted_n":21,"predicted_ms":68.466,"predicted_per_token_ms":3.4233,"predicted_per_second":292.1157947010195}}

        data: [DONE]

toolconform:
  scenario: rt-unbalanced-openers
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
    47ccc8bfdb74e217:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a { b [ c {{</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㔀㔶㔔㕠㞄㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
