interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:32Z'
    seconds: 0.403
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑚㓃㒼㑲㑩㑣㑨㞅㓃㒩㢋㢈㢌·····································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 41}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"Zürich
        café\"}"},"id":"Mf2aXWjeveouukCAmugFqSarOExKPzCP"}]}}],"created":1798906892,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":778,"total_tokens":803,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-qfjTOdGO1qt6UhGL6daNLHfl9gCKdhk7","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":136.68,"prompt_per_token_ms":0.5601639344262296,"prompt_per_second":1785.1916886157449,"predicted_n":25,"predicted_ms":118.922,"predicted_per_token_ms":4.9550833333333335,"predicted_per_second":201.81295302803517}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:33Z'
    seconds: 0.223
    first_call_seconds: 0.139
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑚㓃㒼㑲㑩㑣㑨㞅㓃㒩㢋㢈㢌·····································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 41}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"D5gI4J1wpFSW3nh8c0aiWzlX2YDjsJcc","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ü"}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"i"}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"h"}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" caf"}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"é"}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906893,"id":"chatcmpl-TcOyEghUBstwiVgsR0UQP4koNJKBKGTB","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":778,"total_tokens":803,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":10.011,"prompt_per_token_ms":10.011,"prompt_per_second":99.89012086704626,"predicted_n":25,"predicted_ms":117.183,"predicted_per_token_ms":4.882625,"predicted_per_second":204.8078646220015}}

        data: [DONE]

toolconform:
  scenario: rt-accents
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
    1f53014dd109e102:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>Zürich café</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑚㓃㒼㑲㑩㑣㑨㞅㓃㒩㢋㢈㢌
      tail: 2
      limit: 41
      count: 25
version: 1
...
