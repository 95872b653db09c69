interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:09Z'
    seconds: 0.652
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢃㘵㢅㔅㢊㢆㑢㢋㢈㢌·····································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}, {"type": "function", "function": {"name":
      "count", "parameters": {"type": "object", "properties": {"limit": {"type": "integer"}, "note": {"type": "string"}},
      "required": ["limit"]}}}, {"type": "function", "function": {"name": "ping", "parameters": {"type": "object",
      "properties": {}}}}], "temperature": 0, "max_tokens": 41}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a\"}"},"id":"9qOZ24LUyS9uXTDj8bKcogrDyxozGFpB"},{"type":"function","function":{"name":"save","arguments":"{\"value\":\"b\"}"},"id":"ozES2AF5UQuv05F1dfAPdcutrZm018wu"}]}}],"created":1798906869,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":1102,"total_tokens":1127,"prompt_tokens_details":{"cached_tokens":206}},"id":"chatcmpl-0Co8aZFyc9Dr2x7Ilx84UBEzTIEON43Z","timings":{"cache_n":206,"prompt_n":896,"prompt_ms":349.888,"prompt_per_token_ms":0.39049999999999996,"prompt_per_second":2560.8194622279134,"predicted_n":25,"predicted_ms":153.131,"predicted_per_token_ms":6.380458333333333,"predicted_per_second":156.72855267711958}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:09Z'
    seconds: 0.265
    first_call_seconds: 0.181
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢃㘵㢅㔅㢊㢆㑢㢋㢈㢌·····································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}},
      {"type": "function", "function": {"name": "count", "parameters": {"type": "object", "properties": {"limit":
      {"type": "integer"}, "note": {"type": "string"}}, "required": ["limit"]}}}, {"type": "function", "function":
      {"name": "ping", "parameters": {"type": "object", "properties": {}}}}], "temperature": 0, "max_tokens": 41}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"gj9wE2YgXeLfCrlNPeA8pmEdMQ7ibb31","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"x4xtUtP13NZawFDD3ehWZei2pg6RO4gt","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"value\":"}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"b"}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}}]}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906869,"id":"chatcmpl-v9aoMoL3WVhqFjQTrhtgeiNtcvrDBRPJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":1102,"total_tokens":1127,"prompt_tokens_details":{"cached_tokens":1101}},"timings":{"cache_n":1101,"prompt_n":1,"prompt_ms":17.769,"prompt_per_token_ms":17.769,"prompt_per_second":56.27778715740897,"predicted_n":25,"predicted_ms":123.447,"predicted_per_token_ms":5.143625,"predicted_per_second":194.4154171425794}}

        data: [DONE]

toolconform:
  scenario: rt-two-calls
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
    2b745c5b65244eb9:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><tool_call>save<arg_key>value</arg_key><arg_value>b</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢃㘵㢅㔅㢊㢆㑢㢋㢈㢌
      tail: 2
      limit: 41
      count: 25
version: 1
...
