interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:45Z'
    seconds: 0.574
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜄㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "boolean"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":true}"},"id":"9a6NsGEXDQJ0vWCna58W5R2XWC4NOkgN"}]}}],"created":1798906965,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":779,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":299}},"id":"chatcmpl-gbG9qRIeT81BVA6l4JrkkXsSmldC9gzv","timings":{"cache_n":299,"prompt_n":480,"prompt_ms":282.593,"prompt_per_token_ms":0.5887354166666667,"prompt_per_second":1698.5558736415976,"predicted_n":16,"predicted_ms":98.732,"predicted_per_token_ms":6.582133333333333,"predicted_per_second":151.92642709557185}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:45Z'
    seconds: 0.259
    first_call_seconds: 0.219
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜄㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "boolean"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"9Xoyz4aE7KBMYI6ryiitkF9xL4Lg5KV9","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"true"}}]}}],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906965,"id":"chatcmpl-t52vXpxSjcSVpf4Sd2Wd2SeERnovp77P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":779,"total_tokens":795,"prompt_tokens_details":{"cached_tokens":778}},"timings":{"cache_n":778,"prompt_n":1,"prompt_ms":3.733,"prompt_per_token_ms":3.733,"prompt_per_second":267.8810608090008,"predicted_n":16,"predicted_ms":90.894,"predicted_per_token_ms":6.0596000000000005,"predicted_per_second":165.02739454749488}}

        data: [DONE]

toolconform:
  scenario: rt-true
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
    6bf39e37f203a3d5:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>true</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㜄㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
