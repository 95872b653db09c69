interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:37Z'
    seconds: 0.281
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㖠㙖㐾㔶㔸㙖㞕㐾㕠㢋㢈㢌·····································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"a
        </function> b <function=x> c\"}"},"id":"fM2H2EkniBXx865j8UKfDP1LinYAzh83"}]}}],"created":1798906897,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":778,"total_tokens":803,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-JpLTRXQShGr6ECIk9k8bp07uknw2cgWO","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":101.563,"prompt_per_token_ms":0.41624180327868854,"prompt_per_second":2402.449711016807,"predicted_n":25,"predicted_ms":71.968,"predicted_per_token_ms":2.998666666666667,"predicted_per_second":333.4815473543797}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:37Z'
    seconds: 0.199
    first_call_seconds: 0.133
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㖠㙖㐾㔶㔸㙖㞕㐾㕠㢋㢈㢌·····································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"g1jIpwZfZq5VR6jiu46ecgL06GYx7usF","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</function"}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">"}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" b"}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<function"}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"=x"}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">"}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" c"}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906897,"id":"chatcmpl-Q2c77tuYYIQXo6RZR36luK6F5dtfiAak","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":778,"total_tokens":803,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":3.85,"prompt_per_token_ms":3.85,"prompt_per_second":259.7402597402597,"predicted_n":25,"predicted_ms":101.734,"predicted_per_token_ms":4.2389166666666664,"predicted_per_second":235.9093321799988}}

        data: [DONE]

toolconform:
  scenario: rt-function-tags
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
    6a355908f2dc9da7:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a </function> b <function=x> c</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㖠㙖㐾㔶㔸㙖㞕㐾㕠㢋㢈㢌
      tail: 2
      limit: 41
      count: 25
version: 1
...
