interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:54Z'
    seconds: 0.483
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐣㛀㠋㛁㛂㐊㑻㐢㑡㔥㔔㐱㞰㐊㛁㐊㢋㢅㑰㑡㑴㑨㢊㢆㑡㛃㢋㢈㢌·················································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "write_file", "parameters": {"type":
      "object", "properties": {"content": {"type": "string"}, "path": {"type": "string"}}, "required": ["content",
      "path"]}}}], "temperature": 0, "max_tokens": 61}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"write_file","arguments":"{\"content\":\"#
        Title\\n\\n```json\\n{\\\"a\\\": [1]}\\n```\\n\",\"path\":\"a.md\"}"},"id":"FxVLALUvb1YJ3HWYkgtpNpxnjV70ktx5"}]}}],"created":1798906914,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":45,"prompt_tokens":824,"total_tokens":869,"prompt_tokens_details":{"cached_tokens":584}},"id":"chatcmpl-ZOeDA6hhmMGAba1k2ZBjiOPlnmbPHtJ3","timings":{"cache_n":584,"prompt_n":240,"prompt_ms":102.926,"prompt_per_token_ms":0.42885833333333334,"prompt_per_second":2331.772341293745,"predicted_n":45,"predicted_ms":265.378,"predicted_per_token_ms":6.031318181818182,"predicted_per_second":165.8012344655548}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:54Z'
    seconds: 0.417
    first_call_seconds: 0.189
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐣㛀㠋㛁㛂㐊㑻㐢㑡㔥㔔㐱㞰㐊㛁㐊㢋㢅㑰㑡㑴㑨㢊㢆㑡㛃㢋㢈㢌·················································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "write_file", "parameters": {"type": "object", "properties": {"content": {"type": "string"}, "path": {"type":
      "string"}}, "required": ["content", "path"]}}}], "temperature": 0, "max_tokens": 61}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"dLtVI3OEn8YxdNlc9Sq6Y3hFwLm4C9fz","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"content\":"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"#"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Title"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n\\n"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"```"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"json"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\":"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ["}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]}"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"```"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"path\":"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".md"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906914,"id":"chatcmpl-UDJnTnSArtZSTXQwH1UhJMxB7nQtHgK6","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":45,"prompt_tokens":824,"total_tokens":869,"prompt_tokens_details":{"cached_tokens":823}},"timings":{"cache_n":823,"prompt_n":1,"prompt_ms":14.833,"prompt_per_token_ms":14.833,"prompt_per_second":67.41724533135576,"predicted_n":45,"predicted_ms":301.366,"predicted_per_token_ms":6.849227272727273,"predicted_per_second":146.0018714785344}}

        data: [DONE]

toolconform:
  scenario: rt-markdown-fence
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
    4756ef695e83fe90:
      written: |-
        Fine.</think><tool_call>write_file<arg_key>content</arg_key><arg_value># Title

        ```json
        {"a": [1]}
        ```
        </arg_value><arg_key>path</arg_key><arg_value>a.md</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐣㛀㠋㛁㛂㐊㑻㐢㑡㔥㔔㐱㞰㐊㛁㐊㢋㢅㑰㑡㑴㑨㢊㢆㑡㛃㢋㢈㢌
      tail: 2
      limit: 61
      count: 45
version: 1
