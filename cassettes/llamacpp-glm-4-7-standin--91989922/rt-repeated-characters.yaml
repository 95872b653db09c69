interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:36Z'
    seconds: 0.374
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙔㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㗐㢋㢈㢌·············································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 65}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001\"}"},"id":"lnMcAAueiZVETn8ByRnYnKAtk4X1mECT"}]}}],"created":1798906896,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":49,"prompt_tokens":778,"total_tokens":827,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-EFObkEUnCPFANgeWHq1tOC5DVEZJG9EB","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":105.553,"prompt_per_token_ms":0.43259426229508197,"prompt_per_second":2311.6349132663213,"predicted_n":49,"predicted_ms":137.001,"predicted_per_token_ms":2.8541875,"predicted_per_second":350.36240611382397}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:36Z'
    seconds: 0.257
    first_call_seconds: 0.13
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙔㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㗐㢋㢈㢌·············································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 65}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"FI6retuBicuqsIECe0N4i76U5s17QvI6","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"100"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"000"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"001"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906896,"id":"chatcmpl-nbFUVsviDSVDprj60bJki5t5HqIEpJVB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":49,"prompt_tokens":778,"total_tokens":827,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":7.566,"prompt_per_token_ms":7.566,"prompt_per_second":132.17023526301878,"predicted_n":49,"predicted_ms":157.483,"predicted_per_token_ms":3.2808958333333336,"predicted_per_second":304.7948032486046}}

        data: [DONE]

toolconform:
  scenario: rt-repeated-characters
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
    cf3350515425bea6:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙔㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㔤㗐㢋㢈㢌
      tail: 2
      limit: 65
      count: 49
version: 1
...
