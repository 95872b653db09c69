interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:24Z'
    seconds: 0.367
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㠋㑭㑩㑤㑤㑬㑥㠋㢋㢈㢌·······································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"\\n\\nmiddle\\n\\n\"}"},"id":"93OiXzBHj4W5eanHJkxHQLmp7cwZzSFp"}]}}],"created":1798906884,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":778,"total_tokens":801,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-XbPzx8x5RVZQLN8nphL793MelE7c7886","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":139.041,"prompt_per_token_ms":0.5698401639344263,"prompt_per_second":1754.87805755137,"predicted_n":23,"predicted_ms":65.638,"predicted_per_token_ms":2.983545454545455,"predicted_per_second":335.17169932051553}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:24Z'
    seconds: 0.241
    first_call_seconds: 0.2
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㠋㑭㑩㑤㑤㑬㑥㠋㢋㢈㢌·······································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"9xtHCzk61WhK1TD3zXGVUvSIbKby2Y0n","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n\\n"}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"i"}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"l"}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n\\n"}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906884,"id":"chatcmpl-ylvB2b4aL8IFhDONxXSludDRnmHRejyi","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":778,"total_tokens":801,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":6.392,"prompt_per_token_ms":6.392,"prompt_per_second":156.44555694618273,"predicted_n":23,"predicted_ms":83.671,"predicted_per_token_ms":3.803227272727273,"predicted_per_second":262.9345890451889}}

        data: [DONE]

toolconform:
  scenario: rt-blank-lines-around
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
    493c5ac338089ac3:
      written: |-
        Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>

        middle

        </arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㠋㑭㑩㑤㑤㑬㑥㠋㢋㢈㢌
      tail: 2
      limit: 39
      count: 23
version: 1
