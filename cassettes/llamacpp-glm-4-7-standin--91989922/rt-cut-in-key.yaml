interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:50Z'
    seconds: 0.186
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·····································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save_the_text", "parameters": {"type":
      "object", "properties": {"first_value": {"type": "string"}}, "required": ["first_value"]}}}], "temperature":
      0, "max_tokens": 12}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save_the_text","arguments":"{"},"id":"VKZtPJgDRsso4otXNqorFRwHdCMgHEyR"}]}}],"created":1798906910,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":799,"total_tokens":811,"prompt_tokens_details":{"cached_tokens":798}},"id":"chatcmpl-fjNvvpJqx9zLDEtdpKblDlKYwS70rpe0","timings":{"cache_n":798,"prompt_n":1,"prompt_ms":5.983,"prompt_per_token_ms":5.983,"prompt_per_second":167.1402306535183,"predicted_n":12,"predicted_ms":75.203,"predicted_per_token_ms":6.836636363636364,"predicted_per_second":146.27076047498105}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:50Z'
    seconds: 0.191
    first_call_seconds: 0.189
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌·····································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save_the_text", "parameters": {"type": "object", "properties": {"first_value": {"type": "string"}}, "required":
      ["first_value"]}}}], "temperature": 0, "max_tokens": 12}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906910,"id":"chatcmpl-8cdmQSdop7pNYW0zO5GLR4V0FebBsQIN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906910,"id":"chatcmpl-8cdmQSdop7pNYW0zO5GLR4V0FebBsQIN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906910,"id":"chatcmpl-8cdmQSdop7pNYW0zO5GLR4V0FebBsQIN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906910,"id":"chatcmpl-8cdmQSdop7pNYW0zO5GLR4V0FebBsQIN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906910,"id":"chatcmpl-8cdmQSdop7pNYW0zO5GLR4V0FebBsQIN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906910,"id":"chatcmpl-8cdmQSdop7pNYW0zO5GLR4V0FebBsQIN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"FD5V2NDVDvWgVARoNUdnOVYMEVTb1QLM","type":"function","function":{"name":"save_the_text","arguments":"{"}}]}}],"created":1798906910,"id":"chatcmpl-8cdmQSdop7pNYW0zO5GLR4V0FebBsQIN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906910,"id":"chatcmpl-8cdmQSdop7pNYW0zO5GLR4V0FebBsQIN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906910,"id":"chatcmpl-8cdmQSdop7pNYW0zO5GLR4V0FebBsQIN","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":799,"total_tokens":811,"prompt_tokens_details":{"cached_tokens":798}},"timings":{"cache_n":798,"prompt_n":1,"prompt_ms":4.447,"prompt_per_token_ms":4.447,"prompt_per_second":224.87069934787496,"predicted_n":12,"predicted_ms":58.027,"predicted_per_token_ms":5.275181818181818,"predicted_per_second":189.56692574146516}}

        data: [DONE]

toolconform:
  scenario: rt-cut-in-key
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
    b7583b86cd1f2e8c:
      written: Fine.</think><tool_call>save_the_text<arg_key>first
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㕙㕚㢅㔿㕒㢊㢆㕥㕦㔽㔫㔼㕧㔽㢋㢈㢌
      tail: 2
      limit: 12
      count: 12
version: 1
...
