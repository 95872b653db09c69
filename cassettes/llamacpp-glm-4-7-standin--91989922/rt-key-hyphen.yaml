interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:31Z'
    seconds: 0.525
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㐭㑩㢊㢆㑡㢋㢅㗣㗤㢊㢆㑢㢋㢈㢌······································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"-i": {"type": "string"}, "max-count": {"type": "string"}}, "required": ["-i", "max-count"]}}}],
      "temperature": 0, "max_tokens": 40}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"-i\":\"a\",\"max-count\":\"b\"}"},"id":"V7UbSR39BReZTcpaj6TNc18E6Q205IFQ"}]}}],"created":1798906951,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":818,"total_tokens":842,"prompt_tokens_details":{"cached_tokens":281}},"id":"chatcmpl-CczRXBDem6RQadQAUIyhjZZUnFMonEhZ","timings":{"cache_n":281,"prompt_n":537,"prompt_ms":267.516,"prompt_per_token_ms":0.4981675977653632,"prompt_per_second":2007.3565693266944,"predicted_n":24,"predicted_ms":120.798,"predicted_per_token_ms":5.252086956521739,"predicted_per_second":190.40050331959137}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:31Z'
    seconds: 0.198
    first_call_seconds: 0.143
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㐭㑩㢊㢆㑡㢋㢅㗣㗤㢊㢆㑢㢋㢈㢌······································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"-i": {"type": "string"}, "max-count": {"type": "string"}},
      "required": ["-i", "max-count"]}}}], "temperature": 0, "max_tokens": 40}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"UlCS5qB7jwaRnhwaQF7kmhq3VOtEJTfv","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"-i\":"}}]}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"max-count\":"}}]}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906951,"id":"chatcmpl-74tdgN0sv6Zy8lU7f8RfIApe8TX7TbTv","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":818,"total_tokens":842,"prompt_tokens_details":{"cached_tokens":817}},"timings":{"cache_n":817,"prompt_n":1,"prompt_ms":15.345,"prompt_per_token_ms":15.345,"prompt_per_second":65.16780710329097,"predicted_n":24,"predicted_ms":79.295,"predicted_per_token_ms":3.447608695652174,"predicted_per_second":290.0561195535658}}

        data: [DONE]

toolconform:
  scenario: rt-key-hyphen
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
    6faeba9e8589cc44:
      written: Fine.</think><tool_call>save<arg_key>-i</arg_key><arg_value>a</arg_value><arg_key>max-count</arg_key><arg_value>b</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㐭㑩㢊㢆㑡㢋㢅㗣㗤㢊㢆㑢㢋㢈㢌
      tail: 2
      limit: 40
      count: 24
version: 1
...
