interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:58Z'
    seconds: 0.422
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㕏㢋㢈㢌··············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": ["integer", "null"]}}, "required": ["value"]}}}], "temperature": 0, "max_tokens":
      32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":null}"},"id":"iDDL9BVj4BSZb8I80YSJ2ja39e99uujW"}]}}],"created":1798906978,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":789,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":545}},"id":"chatcmpl-vaYpzxNg7a0t1PHMmd2ENq1el5qq4lYN","timings":{"cache_n":545,"prompt_n":244,"prompt_ms":157.27,"prompt_per_token_ms":0.6445491803278689,"prompt_per_second":1551.4719908437717,"predicted_n":16,"predicted_ms":41.635,"predicted_per_token_ms":2.7756666666666665,"predicted_per_second":360.2738080941516}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:58Z'
    seconds: 0.26
    first_call_seconds: 0.227
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㕏㢋㢈㢌··············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": ["integer", "null"]}}, "required":
      ["value"]}}}], "temperature": 0, "max_tokens": 32}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"xFkdxWSPvml2GMG8yVSEEGtR738PhObZ","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"null"}}]}}],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906978,"id":"chatcmpl-S0cwTrdDiB8TDkW8FYlLykUoC4LNSzys","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":789,"total_tokens":805,"prompt_tokens_details":{"cached_tokens":788}},"timings":{"cache_n":788,"prompt_n":1,"prompt_ms":11.656,"prompt_per_token_ms":11.656,"prompt_per_second":85.79272477693891,"predicted_n":16,"predicted_ms":68.016,"predicted_per_token_ms":4.534400000000001,"predicted_per_second":220.53634438955538}}

        data: [DONE]

toolconform:
  scenario: rt-type-list-null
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
    318af5428768f452:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>null</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㕏㢋㢈㢌
      tail: 2
      limit: 32
      count: 16
version: 1
...
