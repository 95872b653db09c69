interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:12Z'
    seconds: 0.221
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐱㢋㢅㚁㢊㢆㑡㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}, {"type": "function", "function": {"name":
      "count", "parameters": {"type": "object", "properties": {"limit": {"type": "integer"}, "note": {"type": "string"}},
      "required": ["limit"]}}}, {"type": "function", "function": {"name": "ping", "parameters": {"type": "object",
      "properties": {}}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"count","arguments":"{\"limit\":1,\"note\":\"a\"}"},"id":"CCE1DPU69iqpRDV4dBjNflXM3bE8zC4R"}]}}],"created":1798906872,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":1102,"total_tokens":1124,"prompt_tokens_details":{"cached_tokens":860}},"id":"chatcmpl-XB28ldkVjLlMHdnGPM0SMzxBcWPlKnpt","timings":{"cache_n":860,"prompt_n":242,"prompt_ms":82.366,"prompt_per_token_ms":0.34035537190082643,"prompt_per_second":2938.1055289804044,"predicted_n":22,"predicted_ms":48.429,"predicted_per_token_ms":2.306142857142857,"predicted_per_second":433.6244811992814}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:13Z'
    seconds: 0.148
    first_call_seconds: 0.11
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐱㢋㢅㚁㢊㢆㑡㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}},
      {"type": "function", "function": {"name": "count", "parameters": {"type": "object", "properties": {"limit":
      {"type": "integer"}, "note": {"type": "string"}}, "required": ["limit"]}}}, {"type": "function", "function":
      {"name": "ping", "parameters": {"type": "object", "properties": {}}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ymdWLpOhlpLrOxmzWEONWZ8maB7Kju9u","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"note\":"}}]}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906873,"id":"chatcmpl-2prOGEHNAWrPqI4bz8XvExVCohAObg2J","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":1102,"total_tokens":1124,"prompt_tokens_details":{"cached_tokens":1101}},"timings":{"cache_n":1101,"prompt_n":1,"prompt_ms":7.428,"prompt_per_token_ms":7.428,"prompt_per_second":134.62574044157242,"predicted_n":22,"predicted_ms":60.411,"predicted_per_token_ms":2.876714285714286,"predicted_per_second":347.6188111436658}}

        data: [DONE]

toolconform:
  scenario: rt-optional-given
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
    1701cc7e5458ea20:
      written: Fine.</think><tool_call>count<arg_key>limit</arg_key><arg_value>1</arg_value><arg_key>note</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐱㢋㢅㚁㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
