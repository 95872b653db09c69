interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:42Z'
    seconds: 0.259
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㑉㞳㔇㙞㐮㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌·········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"I will
        save it.","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a\"}"},"id":"ooxDEoXATpnNpt9ShOjvKg6LoVSbOhCq"}]}}],"created":1798906902,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":528}},"id":"chatcmpl-byVmeCjNkY1FayqMo7pNXsFAjSbwBmRD","timings":{"cache_n":528,"prompt_n":250,"prompt_ms":89.228,"prompt_per_token_ms":0.35691199999999995,"prompt_per_second":2801.8110906890215,"predicted_n":21,"predicted_ms":55.74,"predicted_per_token_ms":2.787,"predicted_per_second":358.8087549336203}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:43Z'
    seconds: 0.31
    first_call_seconds: 0.236
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㑉㞳㔇㙞㐮㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌·········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" save"}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"QM9FEmunzoTUGr5GfapsOHO8JAq73QrR","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906903,"id":"chatcmpl-wcbLs0pwDhDJIfkkJyCJstK85ir7jOX9","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":778,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":8.125,"prompt_per_token_ms":8.125,"prompt_per_second":123.07692307692308,"predicted_n":21,"predicted_ms":178.729,"predicted_per_token_ms":8.93645,"predicted_per_second":111.90125832964992}}

        data: [DONE]

toolconform:
  scenario: rt-text-before-call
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
    61874fdf87c4f339:
      written: Fine.</think>I will save it.<tool_call>save<arg_key>value</arg_key><arg_value>a</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㑉㞳㔇㙞㐮㢃㘵㢅㔅㢊㢆㑡㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
...
