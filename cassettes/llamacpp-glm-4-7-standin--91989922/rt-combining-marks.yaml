interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:34Z'
    seconds: 0.224
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑥㓌㒁㐠㓢㒄㒫㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"é
        Å\"}"},"id":"y8uICsXeSL3tmxcT7niV0DoraP0qouwE"}]}}],"created":1798906894,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":778,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-BOQgn7VX6cvxEZt7wd87KY8bk6CRvSeT","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":89.303,"prompt_per_token_ms":0.36599590163934426,"prompt_per_second":2732.2710323281412,"predicted_n":22,"predicted_ms":45.82,"predicted_per_token_ms":2.181904761904762,"predicted_per_second":458.31514622435617}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:34Z'
    seconds: 0.174
    first_call_seconds: 0.144
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑥㓌㒁㐠㓢㒄㒫㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"2n9ssmj8vk80RIMxBVveWXV1rml31sPy","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"́"}}]}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Å"}}]}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906894,"id":"chatcmpl-rIwCB3H9zbFB9cJAdWhD7wRJnAUHJ8zO","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":778,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":4.458,"prompt_per_token_ms":4.458,"prompt_per_second":224.31583669807088,"predicted_n":22,"predicted_ms":70.55,"predicted_per_token_ms":3.3595238095238096,"predicted_per_second":297.661233167966}}

        data: [DONE]

toolconform:
  scenario: rt-combining-marks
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
    a2b87ec775debf8d:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>é Å</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑥㓌㒁㐠㓢㒄㒫㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
