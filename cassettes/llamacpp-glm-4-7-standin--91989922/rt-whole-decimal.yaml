interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:41Z'
    seconds: 0.454
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐲㐮㐰㢋㢈㢌············································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "number"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":2.0}"},"id":"QzrjhMXnTj7gHmr9RNvWXcw37xkpyYLF"}]}}],"created":1798906961,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-BRttSRXPPXHq4PMCjNFLrjww0xMvIBQV","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":173.77,"prompt_per_token_ms":0.7121721311475411,"prompt_per_second":1404.1549174195775,"predicted_n":18,"predicted_ms":69.262,"predicted_per_token_ms":4.074235294117647,"predicted_per_second":245.44483266437584}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:41Z'
    seconds: 0.331
    first_call_seconds: 0.247
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐲㐮㐰㢋㢈㢌············································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "number"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 34}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"8ZJCKvC8hz6O6HDPtFtu3vmWdjjizjQC","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906961,"id":"chatcmpl-CoZJ4x6uPvU0ZHG9bCbD4HZAyqD9HKnt","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":778,"total_tokens":796,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":21.626,"prompt_per_token_ms":21.626,"prompt_per_second":46.24063627115509,"predicted_n":18,"predicted_ms":93.119,"predicted_per_token_ms":5.477588235294117,"predicted_per_second":182.56209796067398}}

        data: [DONE]

toolconform:
  scenario: rt-whole-decimal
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
    5f922124b90da414:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>2.0</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐲㐮㐰㢋㢈㢌
      tail: 2
      limit: 34
      count: 18
version: 1
...
