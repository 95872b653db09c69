interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:44Z'
    seconds: 0.37
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㞹㞺㐮㢃㘵㢅㔅㢊㢆㑡㢋㢈㐊㞸㕢㔗㢃㘵㢅㔅㢊㢆㑢㢋㢈㢌······························································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 48}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"First this.","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a\"}"},"id":"w99fsJF5LE85dvqxe6yMn3FMglWqfGFd"},{"type":"function","function":{"name":"save","arguments":"{"},"id":"qOgZcPgpy5qGxJLVJTRzxdOs5R17F2FA"}]}}],"created":1798906904,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":48,"prompt_tokens":778,"total_tokens":826,"prompt_tokens_details":{"cached_tokens":528}},"id":"chatcmpl-0C3iBqtiHI11N3H3PNjnJBCE0Rb8eQXL","timings":{"cache_n":528,"prompt_n":250,"prompt_ms":101.594,"prompt_per_token_ms":0.40637599999999996,"prompt_per_second":2460.775242632439,"predicted_n":48,"predicted_ms":161.571,"predicted_per_token_ms":3.43768085106383,"predicted_per_second":290.89378663250216}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:45Z'
    seconds: 0.359
    first_call_seconds: 0.168
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㞹㞺㐮㢃㘵㢅㔅㢊㢆㑡㢋㢈㐊㞸㕢㔗㢃㘵㢅㔅㢊㢆㑢㢋㢈㢌······························································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 48}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"HUT018JnSWjwhUV6oWIW90DmRVI47Ns6","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906904,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"w5Ep7xp0ChniM5HDQmPQ4g64IYIinYJu","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906905,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906905,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906905,"id":"chatcmpl-wJw6eDbQOm0H3yxOuX7iXnyRCVmHSLKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":48,"prompt_tokens":778,"total_tokens":826,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":11.743,"prompt_per_token_ms":11.743,"prompt_per_second":85.15711487694797,"predicted_n":48,"predicted_ms":218.605,"predicted_per_token_ms":4.651170212765957,"predicted_per_second":214.9996569154411}}

        data: [DONE]

toolconform:
  scenario: rt-text-between-calls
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
    07c6ee28574c2754:
      written: |-
        Fine.</think>First this.<tool_call>save<arg_key>value</arg_key><arg_value>a</arg_value></tool_call>
        Then that.
        <tool_call>save<arg_key>value</arg_key><arg_value>b</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㞹㞺㐮㢃㘵㢅㔅㢊㢆㑡㢋㢈㐊㞸㕢㔗㢃㘵㢅㔅㢊㢆㑢㢋㢈㢌
      tail: 2
      limit: 48
      count: 32
version: 1
