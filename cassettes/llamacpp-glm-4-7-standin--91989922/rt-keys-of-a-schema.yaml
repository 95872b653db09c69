interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:30Z'
    seconds: 0.667
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㕡㢊㢆㑡㢋㢅㑰㑲㑯㑰㑥㑲㑴㑩㑥㑳㢊㢆㑢㢋㢅㔊㢊㢆㑣㢋㢈㢌·························································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"description": {"type": "string"}, "properties": {"type": "string"}, "type": {"type": "string"}},
      "required": ["description", "properties", "type"]}}}], "temperature": 0, "max_tokens": 53}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"description\":\"a\",\"properties\":\"b\",\"type\":\"c\"}"},"id":"9faQSo81k3uPmTPIx7zyIoPQ2vPFZw0x"}]}}],"created":1798906950,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":37,"prompt_tokens":874,"total_tokens":911,"prompt_tokens_details":{"cached_tokens":281}},"id":"chatcmpl-FQBdHfibjL36yZ6HlOCATwaYabYivAfD","timings":{"cache_n":281,"prompt_n":593,"prompt_ms":321.35,"prompt_per_token_ms":0.5419055649241147,"prompt_per_second":1845.3399719931538,"predicted_n":37,"predicted_ms":153.196,"predicted_per_token_ms":4.255444444444445,"predicted_per_second":234.99308075928877}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:31Z'
    seconds: 0.297
    first_call_seconds: 0.18
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㕡㢊㢆㑡㢋㢅㑰㑲㑯㑰㑥㑲㑴㑩㑥㑳㢊㢆㑢㢋㢅㔊㢊㢆㑣㢋㢈㢌·························································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"description": {"type": "string"}, "properties": {"type":
      "string"}, "type": {"type": "string"}}, "required": ["description", "properties", "type"]}}}], "temperature":
      0, "max_tokens": 53}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"MUqvGgkGMfdWFjUtiPoXNKHkRjxfVsMq","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"description\":"}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"properties\":"}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"type\":"}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906951,"id":"chatcmpl-hsaxRgMlC0Kg70znaAwAmrhS8m6HXVoU","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":874,"total_tokens":911,"prompt_tokens_details":{"cached_tokens":873}},"timings":{"cache_n":873,"prompt_n":1,"prompt_ms":11.441,"prompt_per_token_ms":11.441,"prompt_per_second":87.40494712000698,"predicted_n":37,"predicted_ms":154.181,"predicted_per_token_ms":4.282805555555556,"predicted_per_second":233.49180508622982}}

        data: [DONE]

toolconform:
  scenario: rt-keys-of-a-schema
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
    cebf76d8daf61220:
      written: Fine.</think><tool_call>save<arg_key>description</arg_key><arg_value>a</arg_value><arg_key>properties</arg_key><arg_value>b</arg_value><arg_key>type</arg_key><arg_value>c</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㕡㢊㢆㑡㢋㢅㑰㑲㑯㑰㑥㑲㑴㑩㑥㑳㢊㢆㑢㢋㢅㔊㢊㢆㑣㢋㢈㢌
      tail: 2
      limit: 53
      count: 37
version: 1
...
