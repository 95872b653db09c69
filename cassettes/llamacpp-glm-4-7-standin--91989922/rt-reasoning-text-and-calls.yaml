interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:46Z'
    seconds: 0.341
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㟄㙛㟅㐮㢇㟆㟇㐮㢃㘵㢅㔅㢊㢆㑡㢋㢈㢃㘵㢅㔅㢊㢆㑢㢋㢈㢌···································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"Saving
        both.","reasoning_content":"There are two.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a\"}"},"id":"AIfrL2qjiSd9S3KMZ6e3tt1DQHehBulS"},{"type":"function","function":{"name":"save","arguments":"{\"value\":\"b\"}"},"id":"79v4PlBGtYUQitrpUkc1AgXioxB64WiL"}]}}],"created":1798906906,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":778,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":522}},"id":"chatcmpl-yrZZHU53ga3pco610bcHH1me9uuR0pkg","timings":{"cache_n":522,"prompt_n":256,"prompt_ms":119.242,"prompt_per_token_ms":0.4657890625,"prompt_per_second":2146.8945505778165,"predicted_n":27,"predicted_ms":97.02,"predicted_per_token_ms":3.7315384615384612,"predicted_per_second":267.98598227169657}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:46Z'
    seconds: 0.247
    first_call_seconds: 0.161
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㟄㙛㟅㐮㢇㟆㟇㐮㢃㘵㢅㔅㢊㢆㑡㢋㢈㢃㘵㢅㔅㢊㢆㑢㢋㢈㢌···································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"There"}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" are"}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" two"}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Saving"}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" both"}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"3wBrhblE8Pqz0k47cRtuSlsUWNiymAi9","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"jBLxABFWNxrLDGncnBzvMsfP0Femu17V","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"value\":"}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"b"}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}}]}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906906,"id":"chatcmpl-IRJAWhiOMNzWVX3RAsomXqxPpShojCjb","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":778,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":1.911,"prompt_per_token_ms":1.911,"prompt_per_second":523.2862375719518,"predicted_n":27,"predicted_ms":132.65,"predicted_per_token_ms":5.101923076923077,"predicted_per_second":196.0045231813042}}

        data: [DONE]

toolconform:
  scenario: rt-reasoning-text-and-calls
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
    4c8fe320e2b6f8f5:
      written: There are two.</think>Saving both.<tool_call>save<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><tool_call>save<arg_key>value</arg_key><arg_value>b</arg_value></tool_call><|endoftext|>
      reasoning: There are two.
      codes: 㟄㙛㟅㐮㢇㟆㟇㐮㢃㘵㢅㔅㢊㢆㑡㢋㢈㢃㘵㢅㔅㢊㢆㑢㢋㢈㢌
      tail: 2
      limit: 43
      count: 27
version: 1
...
