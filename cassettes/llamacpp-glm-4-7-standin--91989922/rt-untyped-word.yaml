interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:23:09Z'
    seconds: 0.648
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑷㑯㑲㑤㢋㢈㢌···········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":{\"rd;8||&&&&&&&&&&&&&&&"},"id":"5eXm0XyYySWRwV75Rd3pac0EZA6sY5GN"}]}}],"created":1798906989,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":762,"total_tokens":797,"prompt_tokens_details":{"cached_tokens":290}},"id":"chatcmpl-bhZdFOOYgB6kCtqJ6Wme9ueiZFQnCQqM","timings":{"cache_n":290,"prompt_n":472,"prompt_ms":252.09,"prompt_per_token_ms":0.5340889830508475,"prompt_per_second":1872.3471775953033,"predicted_n":35,"predicted_ms":209.572,"predicted_per_token_ms":6.163882352941177,"predicted_per_second":162.2354131277079}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:23:10Z'
    seconds: 0.549
    first_call_seconds: 0.265
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑷㑯㑲㑤㢋㢈㢌···········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {}}, "required": ["value"]}}}], "temperature":
      0, "max_tokens": 35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"YVv0bVyPV8CIJagtMVmDdcKuCg9ZGguc","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":";"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"8"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"|"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"|"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906990,"id":"chatcmpl-4ZTaOZvCXI51g2qg9lhGUHtzYmXK2KYS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":762,"total_tokens":797,"prompt_tokens_details":{"cached_tokens":761}},"timings":{"cache_n":761,"prompt_n":1,"prompt_ms":31.573,"prompt_per_token_ms":31.573,"prompt_per_second":31.672631678966205,"predicted_n":35,"predicted_ms":367.548,"predicted_per_token_ms":10.810235294117646,"predicted_per_second":92.50492452686453}}

        data: [DONE]

toolconform:
  scenario: rt-untyped-word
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
    03f456eabea8efb8:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>word</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑷㑯㑲㑤㢋㢈㢌
      tail: 2
      limit: 35
      count: 19
version: 1
...
