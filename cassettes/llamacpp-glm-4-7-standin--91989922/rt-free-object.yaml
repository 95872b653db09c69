interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:57Z'
    seconds: 0.53
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㔿㘒㔥㔞㑡㔨㔞㟡㐭㐲㔥㔞㑢㔯㢋㢈㢌·······························································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "object", "additionalProperties": {"type": "string"}}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 47}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":{\"first
        key\": \"a\", \"two-2\": \"b\"}}"},"id":"CorU2FibNIir4C0BUmVc45YP5GgjHGQ2"}]}}],"created":1798906977,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":822,"total_tokens":853,"prompt_tokens_details":{"cached_tokens":309}},"id":"chatcmpl-uQKo3YukAIpEOzjash7ZyYVzfcmIkp7i","timings":{"cache_n":309,"prompt_n":513,"prompt_ms":251.765,"prompt_per_token_ms":0.4907699805068226,"prompt_per_second":2037.6144420392031,"predicted_n":31,"predicted_ms":91.767,"predicted_per_token_ms":3.0589,"predicted_per_second":326.9149040504757}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:57Z'
    seconds: 0.249
    first_call_seconds: 0.168
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㔿㘒㔥㔞㑡㔨㔞㟡㐭㐲㔥㔞㑢㔯㢋㢈㢌·······························································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "object", "additionalProperties":
      {"type": "string"}}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 47}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"x2Y8AxDR0ZQKwfGf8UWkLmHq0t7e3iR0","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"first"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" key"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"two"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906977,"id":"chatcmpl-xzx3GRdjYlMuet5ZDt2n6Djw0Jn0GhrS","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":822,"total_tokens":853,"prompt_tokens_details":{"cached_tokens":821}},"timings":{"cache_n":821,"prompt_n":1,"prompt_ms":1.685,"prompt_per_token_ms":1.685,"prompt_per_second":593.4718100890208,"predicted_n":31,"predicted_ms":115.857,"predicted_per_token_ms":3.8619,"predicted_per_second":258.93990004919857}}

        data: [DONE]

toolconform:
  scenario: rt-free-object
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
    dc5911cdbf04a0ab:
      written: 'Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>{"first key": "a", "two-2": "b"}</arg_value></tool_call><|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑻㐢㔿㘒㔥㔞㑡㔨㔞㟡㐭㐲㔥㔞㑢㔯㢋㢈㢌
      tail: 2
      limit: 47
      count: 31
version: 1
...
