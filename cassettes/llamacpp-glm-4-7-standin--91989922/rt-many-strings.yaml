interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:51Z'
    seconds: 1.136
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㗵㢊㢆㗔㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㗕㢋㢅㔅㢊㢆㑢㢋㢈㢌·······························································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"list": {"type": "array", "items": {"type": "string"}}, "value": {"type": "string"}}, "required":
      ["list", "value"]}}}], "temperature": 0, "max_tokens": 175}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"list\":[\"a\",
        \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\",
        \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\",
        \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\", \"a\"],\"value\":\"b\"}"},"id":"Q8LK6XlzzY7ucFsCf8N1FNCSEYkoPs4m"}]}}],"created":1798906971,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":159,"prompt_tokens":842,"total_tokens":1001,"prompt_tokens_details":{"cached_tokens":281}},"id":"chatcmpl-d0UsGaCJGSQ0rhiA4vBX5mEJfCewG2cS","timings":{"cache_n":281,"prompt_n":561,"prompt_ms":302.678,"prompt_per_token_ms":0.5395329768270944,"prompt_per_second":1853.4548265813835,"predicted_n":159,"predicted_ms":675.911,"predicted_per_token_ms":4.277917721518987,"predicted_per_second":233.7585865594731}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:52Z'
    seconds: 0.829
    first_call_seconds: 0.171
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㗵㢊㢆㗔㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㗕㢋㢅㔅㢊㢆㑢㢋㢈㢌·······························································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"list": {"type": "array", "items": {"type": "string"}},
      "value": {"type": "string"}}, "required": ["list", "value"]}}}], "temperature": 0, "max_tokens": 175}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Jt5PdItFe2Jk5VxunbKxpq1Yq0xSyWTH","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"list\":"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[\""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906971,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"]"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"value\":"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906972,"id":"chatcmpl-QZ5PSHmPj0ft7n18y4UdfjuGiiuJrRO4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":159,"prompt_tokens":842,"total_tokens":1001,"prompt_tokens_details":{"cached_tokens":841}},"timings":{"cache_n":841,"prompt_n":1,"prompt_ms":3.469,"prompt_per_token_ms":3.469,"prompt_per_second":288.2675122513693,"predicted_n":159,"predicted_ms":686.534,"predicted_per_token_ms":4.345151898734177,"predicted_per_second":230.14155162016738}}

        data: [DONE]

toolconform:
  scenario: rt-many-strings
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
    9389c30e4adc2bea:
      written: Fine.</think><tool_call>save<arg_key>list</arg_key><arg_value>["a", "a", "a", "a", "a", "a", "a",
        "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a",
        "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a"]</arg_value><arg_key>value</arg_key><arg_value>b</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㗵㢊㢆㗔㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㔨㔞㑡㗕㢋㢅㔅㢊㢆㑢㢋㢈㢌
      tail: 2
      limit: 175
      count: 159
version: 1
...
