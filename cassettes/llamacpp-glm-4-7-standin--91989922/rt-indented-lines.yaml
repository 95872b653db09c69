interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:24Z'
    seconds: 0.253
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㔂㕳㝕㔉㐉㑲㑥㑴㑵㑲㑮㙐㢋㢈㢌···································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"    if
        x:\\n\\treturn y\"}"},"id":"nFjwqbwPkIYQwkmAH6srf2ZQxu4FxmwM"}]}}],"created":1798906884,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":778,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-GAER7FXkj2aYNUSoR5Z4mkSzobuCUAkW","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":76.267,"prompt_per_token_ms":0.3125696721311475,"prompt_per_second":3199.2867164042113,"predicted_n":27,"predicted_ms":52.945,"predicted_per_token_ms":2.036346153846154,"predicted_per_second":491.0756445367835}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:25Z'
    seconds: 0.159
    first_call_seconds: 0.108
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㔂㕳㝕㔉㐉㑲㑥㑴㑵㑲㑮㙐㢋㢈㢌···································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"w31UhbeOO001mHQjCl0hVVqFALwdbOvW","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" if"}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" x"}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\n"}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\t"}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"u"}}]}}],"created":1798906884,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1798906885,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1798906885,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" y"}}]}}],"created":1798906885,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906885,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906885,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906885,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906885,"id":"chatcmpl-xgbuRgJxxWhcyqOa960nyftLmfr4Iw5P","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":778,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":9.264,"prompt_per_token_ms":9.264,"prompt_per_second":107.94473229706391,"predicted_n":27,"predicted_ms":68.573,"predicted_per_token_ms":2.637423076923077,"predicted_per_second":379.15797762967935}}

        data: [DONE]

toolconform:
  scenario: rt-indented-lines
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
    b7cb886e902c3716:
      written: "Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>    if x:\n\treturn y</arg_value></tool_call><|endoftext|>"
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㔂㕳㝕㔉㐉㑲㑥㑴㑵㑲㑮㙐㢋㢈㢌
      tail: 2
      limit: 43
      count: 27
version: 1
...
