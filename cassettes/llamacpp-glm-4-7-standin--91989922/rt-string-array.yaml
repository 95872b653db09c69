interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:20Z'
    seconds: 0.175
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㐱㐬㐠㐲㑝㢋㢈㢌·········································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"[1,
        2]\"}"},"id":"sMUsSuUfNzhYTANsiaqch2FUCqWFYDzX"}]}}],"created":1798906880,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-cmN1xiJ9JFI0bY4Ck5I4Nia8R2eDBBZ1","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":63.942,"prompt_per_token_ms":0.2620573770491803,"prompt_per_second":3815.9582121297426,"predicted_n":21,"predicted_ms":42.359,"predicted_per_token_ms":2.11795,"predicted_per_second":472.154677872471}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:20Z'
    seconds: 0.146
    first_call_seconds: 0.116
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㐱㐬㐠㐲㑝㢋㢈㢌·········································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"4KYZrbbxz3CiITHhuppqPvsIuetnehYj","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]"}}]}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906880,"id":"chatcmpl-aB9Ki62WJqI5R18FW2EYi2ZDw92gsOTY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":4.744,"prompt_per_token_ms":4.744,"prompt_per_second":210.79258010118045,"predicted_n":21,"predicted_ms":55.469,"predicted_per_token_ms":2.77345,"predicted_per_second":360.5617552146243}}

        data: [DONE]

toolconform:
  scenario: rt-string-array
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
    148b929259adccca:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>[1, 2]</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㐱㐬㐠㐲㑝㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
