interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:40Z'
    seconds: 0.325
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㐠㢂㑢㢇㕠㢋㢈㢌·········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a
        <think>b</think> c\"}"},"id":"IFOOPxfYB4hHUk5vcLKzh4Zdcu5ou2Ow"}]}}],"created":1798906900,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-DPW0k3bMy5JmeWqqOCIcZdB3DcYFNOkT","timings":{"cache_n":535,"prompt_n":243,"prompt_ms":104.129,"prompt_per_token_ms":0.4285144032921811,"prompt_per_second":2333.6438456145743,"predicted_n":21,"predicted_ms":104.183,"predicted_per_token_ms":5.20915,"predicted_per_second":191.969899119818}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:40Z'
    seconds: 0.23
    first_call_seconds: 0.165
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㐠㢂㑢㢇㕠㢋㢈㢌·········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"nmHHq6s9yvwoNaPiTa7kaFPIDJr32s95","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<think>"}}]}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</think>"}}]}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" c"}}]}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906900,"id":"chatcmpl-ghLhwnH2v7gF6IqJBcn3xcOR6wewSORT","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":11.76,"prompt_per_token_ms":11.76,"prompt_per_second":85.03401360544218,"predicted_n":21,"predicted_ms":97.427,"predicted_per_token_ms":4.8713500000000005,"predicted_per_second":205.28190337380806}}

        data: [DONE]

toolconform:
  scenario: rt-thinking-tags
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
    4c087ee480c5e0c5:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a <think>b</think> c</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㐠㢂㑢㢇㕠㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
