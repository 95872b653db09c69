interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:28Z'
    seconds: 0.248
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㝨㔶㝩㕠㝨㑽㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a
        } b ] c }}\"}"},"id":"HRXs5malouKERcNGAGbWGBZcmNr02ET2"}]}}],"created":1798906888,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":778,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-mszAzRUUGmslgtJbySUl6JojOiGGyer5","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":87.831,"prompt_per_token_ms":0.35996311475409837,"prompt_per_second":2778.062415320331,"predicted_n":22,"predicted_ms":47.846,"predicted_per_token_ms":2.278380952380952,"predicted_per_second":438.9081636918447}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:28Z'
    seconds: 0.163
    first_call_seconds: 0.122
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㝨㔶㝩㕠㝨㑽㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"wR2fERdA8qKSov8XgsUsICYGmhX8wanM","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" }"}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" b"}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ]"}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" c"}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" }"}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906888,"id":"chatcmpl-j87vDCLDx7h0pwIJiSTcGrcykzT9Fbqi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":778,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":5.738,"prompt_per_token_ms":5.738,"prompt_per_second":174.27675148135236,"predicted_n":22,"predicted_ms":67.992,"predicted_per_token_ms":3.237714285714286,"predicted_per_second":308.85986586657253}}

        data: [DONE]

toolconform:
  scenario: rt-unbalanced-closers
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
    25e38e2bba64f693:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a } b ] c }}</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㝨㔶㝩㕠㝨㑽㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
