interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:32Z'
    seconds: 0.412
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙔㐥㞂㑳㔀㐰㑽㞃㑸㑽㖨㐱㞄㙐㝨㑽㢋㢈㢌·······························································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 47}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"100%
        %s {0} ${x} $1 {{ y }}\"}"},"id":"MyOSCQUyCHMWx3JDtPt8rJV4UJdoZgZt"}]}}],"created":1798906892,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":778,"total_tokens":809,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-etv3K5Xs8JJRTHjl8ZldUahMQ4uKer6L","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":131.244,"prompt_per_token_ms":0.5378852459016393,"prompt_per_second":1859.1326079668404,"predicted_n":31,"predicted_ms":142.461,"predicted_per_token_ms":4.7487,"predicted_per_second":210.583949291385}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:32Z'
    seconds: 0.288
    first_call_seconds: 0.215
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙔㐥㞂㑳㔀㐰㑽㞃㑸㑽㖨㐱㞄㙐㝨㑽㢋㢈㢌·······························································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 47}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"O98bLkbtJ6sazzfWtJJqVLnkLPOLIM9E","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"100"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"%"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" %"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ${"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" $"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {{"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" y"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" }"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906892,"id":"chatcmpl-tuusEATDH8aseC5axKRWzxzdDfXDvm6R","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":778,"total_tokens":809,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":11.643,"prompt_per_token_ms":11.643,"prompt_per_second":85.88851670531649,"predicted_n":31,"predicted_ms":105.057,"predicted_per_token_ms":3.5019,"predicted_per_second":285.5592678260373}}

        data: [DONE]

toolconform:
  scenario: rt-format-strings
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
    cd00ce666ccd7dc0:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>100% %s {0} ${x} $1 {{ y }}</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㙔㐥㞂㑳㔀㐰㑽㞃㑸㑽㖨㐱㞄㙐㝨㑽㢋㢈㢌
      tail: 2
      limit: 47
      count: 31
version: 1
...
