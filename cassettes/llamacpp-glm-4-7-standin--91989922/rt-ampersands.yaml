interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:29Z'
    seconds: 0.227
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㗒㔶㕜㘬㐻㕠㕜㝰㐻㝱㕘㐻㢋㢈㢌··································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 44}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a
        && b &amp; c &lt; &#10;\"}"},"id":"5IGViinKJ4YofUnBfzn0GxDdUEezRLKc"}]}}],"created":1798906889,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":28,"prompt_tokens":778,"total_tokens":806,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-YH3dwAsuCzrsxW05hrir5ilSnVeOFshn","timings":{"cache_n":535,"prompt_n":243,"prompt_ms":75.459,"prompt_per_token_ms":0.3105308641975309,"prompt_per_second":3220.2918140977217,"predicted_n":28,"predicted_ms":65.962,"predicted_per_token_ms":2.4430370370370373,"predicted_per_second":409.3265819714381}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:29Z'
    seconds: 0.181
    first_call_seconds: 0.112
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㗒㔶㕜㘬㐻㕠㕜㝰㐻㝱㕘㐻㢋㢈㢌··································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 44}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"JXYGPLzDmjWSG7Xww3jMCXMmYQ3fRREN","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &&"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" b"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"amp"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":";"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" c"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"lt"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":";"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &#"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"10"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":";"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906889,"id":"chatcmpl-uoMJaUmjmvV2w70dZWZwJPbzXzZ3MBrp","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":778,"total_tokens":806,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":1.142,"prompt_per_token_ms":1.142,"prompt_per_second":875.6567425569177,"predicted_n":28,"predicted_ms":93.291,"predicted_per_token_ms":3.455222222222222,"predicted_per_second":289.4169855613082}}

        data: [DONE]

toolconform:
  scenario: rt-ampersands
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
    bca949a87e54b436:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a && b &amp; c &lt; &#10;</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㗒㔶㕜㘬㐻㕠㕜㝰㐻㝱㕘㐻㢋㢈㢌
      tail: 2
      limit: 44
      count: 28
version: 1
...
