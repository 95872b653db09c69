interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:41Z'
    seconds: 0.38
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐰㐮㖥㙇㙈㙉㙊㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "number"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":0.123456789012345}"},"id":"noJm1nnmXSf5mGGSArJjIdGYS5k8Ut16"}]}}],"created":1798906961,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":778,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-vXihv2hOUvryYsvob1wOUhmTfIPK8GnD","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":123.929,"prompt_per_token_ms":0.5079057377049181,"prompt_per_second":1968.869271921826,"predicted_n":22,"predicted_ms":80.876,"predicted_per_token_ms":3.8512380952380956,"predicted_per_second":259.65675849448536}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:42Z'
    seconds: 0.249
    first_call_seconds: 0.182
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐰㐮㖥㙇㙈㙉㙊㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "number"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"cWx4RVcxGtq9FMcNunbe6FdWCiRYErIK","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"123"}}]}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"456"}}]}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"789"}}]}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"012"}}]}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"345"}}]}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906962,"id":"chatcmpl-XbiJLOSBkmOMIEuFIeyHQg2gYMFlCKzQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":778,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":13.311,"prompt_per_token_ms":13.311,"prompt_per_second":75.12583577492299,"predicted_n":22,"predicted_ms":98.431,"predicted_per_token_ms":4.687190476190476,"predicted_per_second":213.34742103605572}}

        data: [DONE]

toolconform:
  scenario: rt-many-digits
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
    76a30f64ba1da28b:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>0.123456789012345</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐰㐮㖥㙇㙈㙉㙊㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
