interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:35Z'
    seconds: 0.486
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㗫㢊㢆㑡㢋㢅㑩㑤㢊㢆㑢㢋㢈㢌·······································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"ID": {"type": "string"}, "id": {"type": "string"}}, "required": ["ID", "id"]}}}], "temperature":
      0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"ID\":\"a\",\"id\":\"b\"}"},"id":"IeXdzuJphcFadAI8gLxUezR3IdeC1ubL"}]}}],"created":1798906955,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":804,"total_tokens":827,"prompt_tokens_details":{"cached_tokens":281}},"id":"chatcmpl-fQ2annRHN8NLB4XpkUf9fcF53f6zRL67","timings":{"cache_n":281,"prompt_n":523,"prompt_ms":250.606,"prompt_per_token_ms":0.47917017208413,"prompt_per_second":2086.9412543993362,"predicted_n":23,"predicted_ms":88.052,"predicted_per_token_ms":4.002363636363636,"predicted_per_second":249.85235996910913}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:35Z'
    seconds: 0.239
    first_call_seconds: 0.173
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㗫㢊㢆㑡㢋㢅㑩㑤㢊㢆㑢㢋㢈㢌·······································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"ID": {"type": "string"}, "id": {"type": "string"}},
      "required": ["ID", "id"]}}}], "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"bNfGbTRIJvdcSxDd9K83lpn4MZO4U0NZ","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"ID\":"}}]}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"id\":"}}]}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906955,"id":"chatcmpl-5kxfctHaNARzzcSjq7g1w2hoMeke5nV3","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":804,"total_tokens":827,"prompt_tokens_details":{"cached_tokens":803}},"timings":{"cache_n":803,"prompt_n":1,"prompt_ms":15.778,"prompt_per_token_ms":15.778,"prompt_per_second":63.37938902268982,"predicted_n":23,"predicted_ms":99.749,"predicted_per_token_ms":4.5340454545454545,"predicted_per_second":220.55358950966928}}

        data: [DONE]

toolconform:
  scenario: rt-keys-by-case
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
    35909a44d1fc5e8f:
      written: Fine.</think><tool_call>save<arg_key>ID</arg_key><arg_value>a</arg_value><arg_key>id</arg_key><arg_value>b</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㗫㢊㢆㑡㢋㢅㑩㑤㢊㢆㑢㢋㢈㢌
      tail: 2
      limit: 39
      count: 23
version: 1
...
