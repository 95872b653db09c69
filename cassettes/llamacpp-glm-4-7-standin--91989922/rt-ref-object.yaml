interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:11Z'
    seconds: 0.363
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"$ref": "#/$defs/Point"}}, "required": ["value"], "$defs": {"Point": {"type": "object",
      "properties": {"x": {"type": "integer"}}, "required": ["x"]}}}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":{\"x\":
        1}}"},"id":"IKCgK7UeAPGCThQ42XrPOaIrGRMAGu42"}]}}],"created":1798906871,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":886,"total_tokens":908,"prompt_tokens_details":{"cached_tokens":291}},"id":"chatcmpl-IwdjYwE0ONO9s7upzhWGWmjVmUJY9YSk","timings":{"cache_n":291,"prompt_n":595,"prompt_ms":186.506,"prompt_per_token_ms":0.31345546218487397,"prompt_per_second":3190.2458902126473,"predicted_n":22,"predicted_ms":87.941,"predicted_per_token_ms":4.187666666666667,"predicted_per_second":238.79646581230597}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:11Z'
    seconds: 0.156
    first_call_seconds: 0.115
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"$ref": "#/$defs/Point"}}, "required": ["value"],
      "$defs": {"Point": {"type": "object", "properties": {"x": {"type": "integer"}}, "required": ["x"]}}}}}], "temperature":
      0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"aBftyxMCdkJjQlRfnYiKtbXls2R6xmB5","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906871,"id":"chatcmpl-ZZDo0mW7CrsNCXHhvljQDn3doJXHLn4M","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":886,"total_tokens":908,"prompt_tokens_details":{"cached_tokens":885}},"timings":{"cache_n":885,"prompt_n":1,"prompt_ms":5.489,"prompt_per_token_ms":5.489,"prompt_per_second":182.18254691200585,"predicted_n":22,"predicted_ms":74.705,"predicted_per_token_ms":3.557380952380952,"predicted_per_second":281.10568235057895}}

        data: [DONE]

toolconform:
  scenario: rt-ref-object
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
    098787b8b6909cfe:
      written: 'Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>{"x": 1}</arg_value></tool_call><|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
