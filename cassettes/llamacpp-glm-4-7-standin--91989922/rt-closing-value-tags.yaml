interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:38Z'
    seconds: 0.358
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㖠㞖㐾㔶㢋㢈㢌··········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 36}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a
        </parameter> b\"}"},"id":"Tp3KvRNuO6BCpv1LVqDkVGtKNSpa0kzy"}]}}],"created":1798906898,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":778,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":536}},"id":"chatcmpl-ZG8y88aTqRJVgh3fN0cIoAkuTba1KEst","timings":{"cache_n":536,"prompt_n":242,"prompt_ms":167.757,"prompt_per_token_ms":0.6932107438016529,"prompt_per_second":1442.5627544603205,"predicted_n":20,"predicted_ms":49.113,"predicted_per_token_ms":2.5848947368421054,"predicted_per_second":386.8629487101175}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:38Z'
    seconds: 0.193
    first_call_seconds: 0.147
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㖠㞖㐾㔶㢋㢈㢌··········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 36}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"kX3ZHYFdxHYFkbKSeVQ84iUw0eJRIJtI","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</parameter"}}]}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">"}}]}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" b"}}]}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906898,"id":"chatcmpl-wVhYS7SqG9uynjeRhl3PQdon8zfoggxJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":778,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":16.855,"prompt_per_token_ms":16.855,"prompt_per_second":59.329575793533074,"predicted_n":20,"predicted_ms":73.316,"predicted_per_token_ms":3.8587368421052632,"predicted_per_second":259.1521632385837}}

        data: [DONE]

toolconform:
  scenario: rt-closing-value-tags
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
    3a9099624fd50496:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a </parameter> b</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㖠㞖㐾㔶㢋㢈㢌
      tail: 2
      limit: 36
      count: 20
version: 1
...
