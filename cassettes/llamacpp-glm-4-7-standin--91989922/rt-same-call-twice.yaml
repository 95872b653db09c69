interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:14Z'
    seconds: 0.24
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌·····································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}, {"type": "function", "function": {"name":
      "count", "parameters": {"type": "object", "properties": {"limit": {"type": "integer"}, "note": {"type": "string"}},
      "required": ["limit"]}}}, {"type": "function", "function": {"name": "ping", "parameters": {"type": "object",
      "properties": {}}}}], "temperature": 0, "max_tokens": 41}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a\"}"},"id":"TXDOL56H5mxIY56EveM24V2l0FcSzxJt"},{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a\"}"},"id":"45OJRqtRXFZTaWtBVn6gpDVIfjo7nev1"}]}}],"created":1798906874,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":1102,"total_tokens":1127,"prompt_tokens_details":{"cached_tokens":853}},"id":"chatcmpl-ivCdNMiekesRqbBYlAGsIm2GYPToZc2G","timings":{"cache_n":853,"prompt_n":249,"prompt_ms":103.479,"prompt_per_token_ms":0.41557831325301203,"prompt_per_second":2406.285333256023,"predicted_n":25,"predicted_ms":51.978,"predicted_per_token_ms":2.16575,"predicted_per_second":461.7338104582708}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:14Z'
    seconds: 0.17
    first_call_seconds: 0.11
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌·····································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}},
      {"type": "function", "function": {"name": "count", "parameters": {"type": "object", "properties": {"limit":
      {"type": "integer"}, "note": {"type": "string"}}, "required": ["limit"]}}}, {"type": "function", "function":
      {"name": "ping", "parameters": {"type": "object", "properties": {}}}}], "temperature": 0, "max_tokens": 41}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"q0wDSLPAUIUnYw2Nu082nb4FPNFRx6kp","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"BdRo9src9sopCdhWiBd94mSwoCbFUhju","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"value\":"}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"a"}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}}]}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906874,"id":"chatcmpl-1lrjo1Z670OwXnQ9JtNEG9pUfnotYBHC","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":1102,"total_tokens":1127,"prompt_tokens_details":{"cached_tokens":1101}},"timings":{"cache_n":1101,"prompt_n":1,"prompt_ms":5.507,"prompt_per_token_ms":5.507,"prompt_per_second":181.58707100054477,"predicted_n":25,"predicted_ms":78.907,"predicted_per_token_ms":3.2877916666666667,"predicted_per_second":304.1555248583776}}

        data: [DONE]

toolconform:
  scenario: rt-same-call-twice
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
    c7351a378182f601:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><tool_call>save<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㢋㢈㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 41
      count: 25
version: 1
...
