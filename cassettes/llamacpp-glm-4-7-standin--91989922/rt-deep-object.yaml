interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:56Z'
    seconds: 0.688
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑡㔥㔪㑢㔥㔪㑣㔥㙡㐬㔞㑤㔥㖾㐬㔞㑥㔥㔞㐷㔰㑽㢋㢈㢌·······················································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "object", "properties": {"a": {"type": "object", "properties": {"b": {"type":
      "object", "properties": {"c": {"type": "boolean"}, "d": {"type": "null"}, "e": {"type": "string"}}, "required":
      ["c", "d", "e"]}}, "required": ["b"]}}, "required": ["a"]}}, "required": ["value"]}}}], "temperature": 0,
      "max_tokens": 55}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":{\"a\":
        {\"b\": {\"c\": false, \"d\": null, \"e\": \"7\"}}}}"},"id":"cBDDhzwDQwXktSPDI13LC6AFTJhXI4pO"}]}}],"created":1798906976,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":39,"prompt_tokens":1017,"total_tokens":1056,"prompt_tokens_details":{"cached_tokens":324}},"id":"chatcmpl-ylbFmtf00s5u62zWp1a2r3gEDEPoNw7a","timings":{"cache_n":324,"prompt_n":693,"prompt_ms":348.059,"prompt_per_token_ms":0.5022496392496393,"prompt_per_second":1991.0417486690474,"predicted_n":39,"predicted_ms":178.414,"predicted_per_token_ms":4.6951052631578944,"predicted_per_second":212.98777001804794}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:56Z'
    seconds: 0.408
    first_call_seconds: 0.188
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑡㔥㔪㑢㔥㔪㑣㔥㙡㐬㔞㑤㔥㖾㐬㔞㑥㔥㔞㐷㔰㑽㢋㢈㢌·······················································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "object", "properties": {"a": {"type":
      "object", "properties": {"b": {"type": "object", "properties": {"c": {"type": "boolean"}, "d": {"type": "null"},
      "e": {"type": "string"}}, "required": ["c", "d", "e"]}}, "required": ["b"]}}, "required": ["a"]}}, "required":
      ["value"]}}}], "temperature": 0, "max_tokens": 55}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"LOU0HFNxnmuqrS0dZAQixvaGv1Xco8mZ","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" false"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" null"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"7"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}}"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906976,"id":"chatcmpl-dQ3AsVff7GXAski0uvJcrP70ZFrFsbiA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":39,"prompt_tokens":1017,"total_tokens":1056,"prompt_tokens_details":{"cached_tokens":1016}},"timings":{"cache_n":1016,"prompt_n":1,"prompt_ms":11.813,"prompt_per_token_ms":11.813,"prompt_per_second":84.65250148141877,"predicted_n":39,"predicted_ms":267.863,"predicted_per_token_ms":7.049026315789473,"predicted_per_second":141.86356458338778}}

        data: [DONE]

toolconform:
  scenario: rt-deep-object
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
    7f105ee54d44b314:
      written: 'Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>{"a": {"b": {"c": false, "d": null,
        "e": "7"}}}</arg_value></tool_call><|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑡㔥㔪㑢㔥㔪㑣㔥㙡㐬㔞㑤㔥㖾㐬㔞㑥㔥㔞㐷㔰㑽㢋㢈㢌
      tail: 2
      limit: 55
      count: 39
version: 1
...
