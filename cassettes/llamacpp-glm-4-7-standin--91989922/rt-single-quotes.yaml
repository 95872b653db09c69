interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:26Z'
    seconds: 0.411
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝞㝟㘔㝠㐧㢋㢈㢌··········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 36}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"it''s
        ''fine''\"}"},"id":"c4xrYddkjzmL8ho2Tw2ftaPBTtYCqSEW"}]}}],"created":1798906886,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":778,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-X8Qee4uuAwn2zqRpPkEBZcdBXbPiyp9B","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":126.281,"prompt_per_token_ms":0.5175450819672132,"prompt_per_second":1932.1988264267782,"predicted_n":20,"predicted_ms":130.588,"predicted_per_token_ms":6.873052631578947,"predicted_per_second":145.4957576500138}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:26Z'
    seconds: 0.328
    first_call_seconds: 0.198
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝞㝟㘔㝠㐧㢋㢈㢌··········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ENhQBcr91gwt99MNgKkkxJUgpeCe48FB","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"it"}}]}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"'s"}}]}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" '"}}]}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"fine"}}]}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"'"}}]}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906886,"id":"chatcmpl-hoUkzNmJkK45rdmHkPsgj7yJSKPo0wvQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":778,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":15.648,"prompt_per_token_ms":15.648,"prompt_per_second":63.90593047034765,"predicted_n":20,"predicted_ms":199.981,"predicted_per_token_ms":10.525315789473684,"predicted_per_second":95.00902585745646}}

        data: [DONE]

toolconform:
  scenario: rt-single-quotes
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
    cba56b98ea880341:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>it's 'fine'</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㝞㝟㘔㝠㐧㢋㢈㢌
      tail: 2
      limit: 36
      count: 20
version: 1
...
