interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:36Z'
    seconds: 0.407
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㘲㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":42}"},"id":"98d3vrT4qfHVzliyEYLd54DFDeIaeWZG"}]}}],"created":1798906956,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":779,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":281}},"id":"chatcmpl-U1YAlMrhJtSgJkwRAF9ygyPZGC3uLn6J","timings":{"cache_n":281,"prompt_n":498,"prompt_ms":210.284,"prompt_per_token_ms":0.4222570281124498,"prompt_per_second":2368.225827927945,"predicted_n":16,"predicted_ms":63.004,"predicted_per_token_ms":4.200266666666667,"predicted_per_second":238.08012189702242}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:36Z'
    seconds: 0.225
    first_call_seconds: 0.182
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㘲㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "integer"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"D3JOWYTFYh5rDcBVljgmPJAljWznz0wv","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"42"}}]}}],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906956,"id":"chatcmpl-XnUCH5XGrWe0z5qKp5D83AXmmtAh6Xy0","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":779,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":778}},"timings":{"cache_n":778,"prompt_n":1,"prompt_ms":9.991,"prompt_per_token_ms":9.991,"prompt_per_second":100.09008107296567,"predicted_n":16,"predicted_ms":72.671,"predicted_per_token_ms":4.844733333333334,"predicted_per_second":206.40970951273547}}

        data: [DONE]

toolconform:
  scenario: rt-integer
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
    e28b7c68b6dc2dcd:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>42</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㘲㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
