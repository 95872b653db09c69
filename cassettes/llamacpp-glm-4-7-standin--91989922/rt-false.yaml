interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:45Z'
    seconds: 0.402
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑦㑡㑬㑳㑥㢋㢈㢌··········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "boolean"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 36}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":false}"},"id":"RpUQcC7O95hpL8mSLAOWyW8GhYXjF779"}]}}],"created":1798906965,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":779,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":535}},"id":"chatcmpl-vXkfAqGFcYGbwYPH24Y2UWomQcHjIRhP","timings":{"cache_n":535,"prompt_n":244,"prompt_ms":152.403,"prompt_per_token_ms":0.6246024590163934,"prompt_per_second":1601.0183526571,"predicted_n":20,"predicted_ms":96.803,"predicted_per_token_ms":5.094894736842105,"predicted_per_second":196.27490883546997}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:46Z'
    seconds: 0.256
    first_call_seconds: 0.212
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑦㑡㑬㑳㑥㢋㢈㢌··········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "boolean"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"UPKm9UpxxZQariw9wjirR33lfwUanLjx","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"l"}}]}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906966,"id":"chatcmpl-yofzGxuuvvrxqbsbQt6AdVU9tesRh2qY","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":779,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":778}},"timings":{"cache_n":778,"prompt_n":1,"prompt_ms":9.41,"prompt_per_token_ms":9.41,"prompt_per_second":106.26992561105207,"predicted_n":20,"predicted_ms":80.866,"predicted_per_token_ms":4.256105263157894,"predicted_per_second":234.95659486063363}}

        data: [DONE]

toolconform:
  scenario: rt-false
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
    8d2823cb949cef4b:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>false</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑦㑡㑬㑳㑥㢋㢈㢌
      tail: 2
      limit: 36
      count: 20
version: 1
...
