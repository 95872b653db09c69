interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:39Z'
    seconds: 0.376
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㔸㙗㞘㞙㔶㔸㓯㒽㒜㙗㓢㒖㒁㡥㓢㒖㒁㙶㓯㒽㒜㐾㕠㢋㢈㢌·······················································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 55}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a
        <tool_call|> b <｜tool▁call▁end｜> c\"}"},"id":"IOzBG7LTI3DefFIBPHn05tzbwDmY8bWL"}]}}],"created":1798906899,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":39,"prompt_tokens":778,"total_tokens":817,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-IceReyzVghbiw2FxEZtHfrMx4SFIFmyl","timings":{"cache_n":535,"prompt_n":243,"prompt_ms":114.588,"prompt_per_token_ms":0.4715555555555555,"prompt_per_second":2120.6409048067862,"predicted_n":39,"predicted_ms":138.249,"predicted_per_token_ms":3.6381315789473683,"predicted_per_second":274.86636431366594}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:39Z'
    seconds: 0.287
    first_call_seconds: 0.151
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㔸㙗㞘㞙㔶㔸㓯㒽㒜㙗㓢㒖㒁㡥㓢㒖㒁㙶㓯㒽㒜㐾㕠㢋㢈㢌·······················································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 55}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Fc3YGdxz7PZaIwFkXT0f2zNw2T0CcVwL","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<tool"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"_call"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"|>"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" b"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<｜"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tool"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"▁"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"call"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"▁"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"end"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"｜"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" c"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906899,"id":"chatcmpl-lc6BbP8TRI325Ns6eHQNnroOVH05ISKH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":39,"prompt_tokens":778,"total_tokens":817,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":13.76,"prompt_per_token_ms":13.76,"prompt_per_second":72.67441860465117,"predicted_n":39,"predicted_ms":167.319,"predicted_per_token_ms":4.403131578947368,"predicted_per_second":227.1110872046809}}

        data: [DONE]

toolconform:
  scenario: rt-other-call-tags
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
    57b30dbe6009c6ef:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a <tool_call|> b <｜tool▁call▁end｜>
        c</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㔸㙗㞘㞙㔶㔸㓯㒽㒜㙗㓢㒖㒁㡥㓢㒖㒁㙶㓯㒽㒜㐾㕠㢋㢈㢌
      tail: 2
      limit: 55
      count: 39
version: 1
...
