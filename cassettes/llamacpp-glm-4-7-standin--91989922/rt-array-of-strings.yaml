interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:49Z'
    seconds: 0.603
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㗔㐱㔨㔞㑡㐬㔶㔨㡱㠪㑝㗕㢋㢈㢌···································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "array", "items": {"type": "string"}}}, "required": ["value"]}}}], "temperature":
      0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":[\"1\",
        \"a, b\", \"\", \"\\\"]\"]}"},"id":"CpnfQj9J0G1i9QmysHFo0XOoDBxbExc9"}]}}],"created":1798906969,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":806,"total_tokens":833,"prompt_tokens_details":{"cached_tokens":326}},"id":"chatcmpl-We9dnYrKxHzFFiLXoSc5rJhyvaFwyaUu","timings":{"cache_n":326,"prompt_n":480,"prompt_ms":270.101,"prompt_per_token_ms":0.5627104166666667,"prompt_per_second":1777.1130058755798,"predicted_n":27,"predicted_ms":173.83,"predicted_per_token_ms":6.685769230769231,"predicted_per_second":149.57142035321863}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:49Z'
    seconds: 0.364
    first_call_seconds: 0.23
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㗔㐱㔨㔞㑡㐬㔶㔨㡱㠪㑝㗕㢋㢈㢌···································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "array", "items": {"type": "string"}}},
      "required": ["value"]}}}], "temperature": 0, "max_tokens": 43}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"7xNSfY86lOSCVy2HAurKvsbsJliMCvMh","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[\""}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" b"}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"\","}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"\\\""}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]"}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"]"}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906969,"id":"chatcmpl-UC1twZso8kj9NrExeWMUXBSqPNnFdX1f","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":806,"total_tokens":833,"prompt_tokens_details":{"cached_tokens":805}},"timings":{"cache_n":805,"prompt_n":1,"prompt_ms":25.473,"prompt_per_token_ms":25.473,"prompt_per_second":39.25725277745064,"predicted_n":27,"predicted_ms":190.025,"predicted_per_token_ms":7.308653846153846,"predicted_per_second":136.82410209183}}

        data: [DONE]

toolconform:
  scenario: rt-array-of-strings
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
    813525a833e9462e:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>["1", "a, b", "", "\"]"]</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㗔㐱㔨㔞㑡㐬㔶㔨㡱㠪㑝㗕㢋㢈㢌
      tail: 2
      limit: 43
      count: 27
version: 1
...
