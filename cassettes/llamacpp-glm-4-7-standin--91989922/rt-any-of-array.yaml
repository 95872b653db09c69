interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:00Z'
    seconds: 0.421
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㐱㐬㐠㐲㑝㢋㢈㢌·········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"anyOf": [{"type": "array", "items": {"type": "integer"}}, {"type": "null"}]}}, "required":
      ["value"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":[1,
        2]}"},"id":"azW4CwNrqqGPbkb9KhYXtxmyZHRyeMbN"}]}}],"created":1798906980,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":838,"total_tokens":859,"prompt_tokens_details":{"cached_tokens":291}},"id":"chatcmpl-D3ITii0ThMVTLRyXpx9CUVEsJwq5rTdS","timings":{"cache_n":291,"prompt_n":547,"prompt_ms":231.885,"prompt_per_token_ms":0.4239213893967093,"prompt_per_second":2358.9279168553376,"predicted_n":21,"predicted_ms":78.049,"predicted_per_token_ms":3.9024500000000004,"predicted_per_second":256.24927929890197}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:00Z'
    seconds: 0.223
    first_call_seconds: 0.173
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㐱㐬㐠㐲㑝㢋㢈㢌·········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"anyOf": [{"type": "array", "items": {"type":
      "integer"}}, {"type": "null"}]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"XrF9a1THWzkjZXmnpxXpiMIjhTQqr2Pp","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]"}}]}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906980,"id":"chatcmpl-uAosg9IHukNBaooGG2MBnHz0NxAyPuiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":838,"total_tokens":859,"prompt_tokens_details":{"cached_tokens":837}},"timings":{"cache_n":837,"prompt_n":1,"prompt_ms":9.508,"prompt_per_token_ms":9.508,"prompt_per_second":105.17458981909971,"predicted_n":21,"predicted_ms":88.389,"predicted_per_token_ms":4.419449999999999,"predicted_per_second":226.27249997171594}}

        data: [DONE]

toolconform:
  scenario: rt-any-of-array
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
    bdcfcb41f3084e47:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>[1, 2]</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑛㐱㐬㐠㐲㑝㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
