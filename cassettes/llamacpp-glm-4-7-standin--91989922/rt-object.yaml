interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:52Z'
    seconds: 0.422
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "object", "properties": {"x": {"type": "integer"}}, "required": ["x"]}},
      "required": ["value"]}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":{\"x\":
        1}}"},"id":"JQ8Agl4B9aPLlM0BiQaHrMAjnlW3eu5r"}]}}],"created":1798906972,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":839,"total_tokens":861,"prompt_tokens_details":{"cached_tokens":299}},"id":"chatcmpl-fYBjjZlWr9rTFMSldCh0lYVH2Nrh4RpZ","timings":{"cache_n":299,"prompt_n":540,"prompt_ms":195.982,"prompt_per_token_ms":0.3629296296296296,"prompt_per_second":2755.3550836301297,"predicted_n":22,"predicted_ms":52.472,"predicted_per_token_ms":2.498666666666667,"predicted_per_second":400.21344717182495}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:52Z'
    seconds: 0.173
    first_call_seconds: 0.142
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "object", "properties": {"x": {"type":
      "integer"}}, "required": ["x"]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"vOwOkh6rRJYPL9mXQkHVTjSLdrAq3ikI","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906972,"id":"chatcmpl-z3cO1rZ8KAniBSiND20kmwOPPOt2pL71","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":839,"total_tokens":861,"prompt_tokens_details":{"cached_tokens":838}},"timings":{"cache_n":838,"prompt_n":1,"prompt_ms":9.936,"prompt_per_token_ms":9.936,"prompt_per_second":100.64412238325282,"predicted_n":22,"predicted_ms":64.441,"predicted_per_token_ms":3.068619047619048,"predicted_per_second":325.87948666221814}}

        data: [DONE]

toolconform:
  scenario: rt-object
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
    5daf7fd5769cf354:
      written: 'Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>{"x": 1}</arg_value></tool_call><|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
