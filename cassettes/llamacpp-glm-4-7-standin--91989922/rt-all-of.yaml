interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:04Z'
    seconds: 0.556
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"allOf": [{"type": "object", "properties": {"x": {"type": "integer"}}, "required":
      ["x"]}]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":{\"x\":
        1}}"},"id":"K9B7wt31mhiF7qefgr86bsb7kcxaXb4Z"}]}}],"created":1798906984,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":852,"total_tokens":874,"prompt_tokens_details":{"cached_tokens":292}},"id":"chatcmpl-omTWbatmPCKGB83ciLd3GlRi0XYv9n6X","timings":{"cache_n":292,"prompt_n":560,"prompt_ms":348.766,"prompt_per_token_ms":0.6227964285714286,"prompt_per_second":1605.6611022863467,"predicted_n":22,"predicted_ms":78.179,"predicted_per_token_ms":3.722809523809524,"predicted_per_second":268.6143337724965}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:04Z'
    seconds: 0.24
    first_call_seconds: 0.175
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"allOf": [{"type": "object", "properties":
      {"x": {"type": "integer"}}, "required": ["x"]}]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens":
      38}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"gOhE1sLRc6Kef9A1ydEzeZ0S2UMa1jTp","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906984,"id":"chatcmpl-mjCNwrk0S2IlYPypQ6sWxIGdK7zzBE7Z","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":852,"total_tokens":874,"prompt_tokens_details":{"cached_tokens":851}},"timings":{"cache_n":851,"prompt_n":1,"prompt_ms":8.093,"prompt_per_token_ms":8.093,"prompt_per_second":123.56357345854443,"predicted_n":22,"predicted_ms":105.369,"predicted_per_token_ms":5.017571428571428,"predicted_per_second":199.29960424792873}}

        data: [DONE]

toolconform:
  scenario: rt-all-of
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
    aa0da99995401abd:
      written: 'Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>{"x": 1}</arg_value></tool_call><|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㑸㔥㐠㐱㑽㢋㢈㢌
      tail: 2
      limit: 38
      count: 22
version: 1
...
