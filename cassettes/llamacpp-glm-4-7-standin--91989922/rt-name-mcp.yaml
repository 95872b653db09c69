interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:25Z'
    seconds: 0.434
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑭㑣㑰㖸㘼㖸㘽㕩㢅㔅㢊㢆㑡㢋㢈㢌·······································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "mcp__files__read_file", "parameters":
      {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature":
      0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"mcp__files__read_file","arguments":"{\"value\":\"a\"}"},"id":"a9qgYwMkIxP5tjHLf705KoUtRBHOtwEX"}]}}],"created":1798906945,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":795,"total_tokens":818,"prompt_tokens_details":{"cached_tokens":206}},"id":"chatcmpl-RJBWnqDWhBX0iioDHtApTbpYioSpJoiA","timings":{"cache_n":206,"prompt_n":589,"prompt_ms":242.356,"prompt_per_token_ms":0.41147028862478774,"prompt_per_second":2430.309132020664,"predicted_n":23,"predicted_ms":71.135,"predicted_per_token_ms":3.2334090909090913,"predicted_per_second":309.27110423841987}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:25Z'
    seconds: 0.211
    first_call_seconds: 0.187
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑭㑣㑰㖸㘼㖸㘽㕩㢅㔅㢊㢆㑡㢋㢈㢌·······································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "mcp__files__read_file", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required":
      ["value"]}}}], "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"JcgNOJVlHtHgx3DqGyPySkfZpFUPly6R","type":"function","function":{"name":"mcp__files__read_file","arguments":"{"}}]}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906945,"id":"chatcmpl-D5jFzcSmGHvJqgeQmko1XT8fwutk5SIk","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":795,"total_tokens":818,"prompt_tokens_details":{"cached_tokens":794}},"timings":{"cache_n":794,"prompt_n":1,"prompt_ms":13.894,"prompt_per_token_ms":13.894,"prompt_per_second":71.97351374694112,"predicted_n":23,"predicted_ms":81.462,"predicted_per_token_ms":3.702818181818182,"predicted_per_second":270.0645699835506}}

        data: [DONE]

toolconform:
  scenario: rt-name-mcp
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
    3f5587c27a6984c1:
      written: Fine.</think><tool_call>mcp__files__read_file<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㑭㑣㑰㖸㘼㖸㘽㕩㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 39
      count: 23
version: 1
...
