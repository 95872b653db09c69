interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:21Z'
    seconds: 0.224
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㔄㔥㔞㘵㔨㔞㖣㔥㔀㔲㢋㢈㢌···································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"{\\\"name\\\":
        \\\"save\\\", \\\"arguments\\\": {}}\"}"},"id":"gbNo5tMfmrmRuoWhWHuZet8CAEXld1nD"}]}}],"created":1798906881,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":778,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-h4ChvwdvkGWKf4Qc9WZu8FoMChV4OaTB","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":87.863,"prompt_per_token_ms":0.36009426229508196,"prompt_per_second":2777.0506356486803,"predicted_n":27,"predicted_ms":52.989,"predicted_per_token_ms":2.0380384615384615,"predicted_per_second":490.66787446451156}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:21Z'
    seconds: 0.162
    first_call_seconds: 0.104
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㔄㔥㔞㘵㔨㔞㖣㔥㔀㔲㢋㢈㢌···································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"wJ3kNrFI3LCZ1wDx5LVvFJKK5IE2dieR","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\":"}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\""}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"save"}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\","}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\""}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"arguments"}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\":"}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}}"}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906881,"id":"chatcmpl-UAxJLJf23Phet9yhDHZ7ajRD6qxSCEqe","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":778,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":8.156,"prompt_per_token_ms":8.156,"prompt_per_second":122.60912211868562,"predicted_n":27,"predicted_ms":68.813,"predicted_per_token_ms":2.6466538461538462,"predicted_per_second":377.8355833926729}}

        data: [DONE]

toolconform:
  scenario: rt-string-call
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
    267f1e46e323429e:
      written: 'Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>{"name": "save", "arguments": {}}</arg_value></tool_call><|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㔄㔥㔞㘵㔨㔞㖣㔥㔀㔲㢋㢈㢌
      tail: 2
      limit: 43
      count: 27
version: 1
...
