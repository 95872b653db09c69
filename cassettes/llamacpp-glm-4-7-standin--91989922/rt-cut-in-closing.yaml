interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:51Z'
    seconds: 0.242
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·····································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save_the_text", "parameters": {"type":
      "object", "properties": {"first_value": {"type": "string"}}, "required": ["first_value"]}}}], "temperature":
      0, "max_tokens": 23}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save_the_text","arguments":"{\"first_value\":\"the
        first half and the second half\""},"id":"zQaaclFDEQk9AvA07Yd7V5rDP0U2HxRE"}]}}],"created":1798906911,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":799,"total_tokens":822,"prompt_tokens_details":{"cached_tokens":798}},"id":"chatcmpl-rGhKM3ymtlQ5gdCaw5DexDAWFH8e8MKC","timings":{"cache_n":798,"prompt_n":1,"prompt_ms":8.982,"prompt_per_token_ms":8.982,"prompt_per_second":111.33377866844802,"predicted_n":23,"predicted_ms":118.641,"predicted_per_token_ms":5.392772727272727,"predicted_per_second":185.4333662056119}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:51Z'
    seconds: 0.278
    first_call_seconds: 0.205
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·····································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save_the_text", "parameters": {"type": "object", "properties": {"first_value": {"type": "string"}}, "required":
      ["first_value"]}}}], "temperature": 0, "max_tokens": 23}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"bjNX6OuXoqNpsMhiKBfxGyZvWqDYn23W","type":"function","function":{"name":"save_the_text","arguments":"{"}}]}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"first_value\":"}}]}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"the"}}]}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" first"}}]}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" half"}}]}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" second"}}]}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" half"}}]}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906911,"id":"chatcmpl-jwr3B3daOan0LcVYH4kpVQ1t9qMk6onW","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":799,"total_tokens":822,"prompt_tokens_details":{"cached_tokens":798}},"timings":{"cache_n":798,"prompt_n":1,"prompt_ms":7.631,"prompt_per_token_ms":7.631,"prompt_per_second":131.04442405975627,"predicted_n":23,"predicted_ms":136.04,"predicted_per_token_ms":6.183636363636364,"predicted_per_second":161.71714201705382}}

        data: [DONE]

toolconform:
  scenario: rt-cut-in-closing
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
    02ae449e811b08a1:
      written: Fine.</think><tool_call>save_the_text<arg_key>first_value</arg_key><arg_value>the first half and
        the second half</arg_value>
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌
      tail: 2
      limit: 23
      count: 23
version: 1
...
