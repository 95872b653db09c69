interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:44Z'
    seconds: 0.601
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㑥㐭㝆㢋㢈㢌···········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "number"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":1e-729"},"id":"AQCl7P6a6rxksIVE8DOSePnUgeiKWOuZ"}]}}],"created":1798906964,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":778,"total_tokens":813,"prompt_tokens_details":{"cached_tokens":536}},"id":"chatcmpl-O0JAlgKkz3TsKuOIH1LivsJsTx6fOW7m","timings":{"cache_n":536,"prompt_n":242,"prompt_ms":147.798,"prompt_per_token_ms":0.6107355371900827,"prompt_per_second":1637.3699238149366,"predicted_n":35,"predicted_ms":268.129,"predicted_per_token_ms":7.88614705882353,"predicted_per_second":126.80463508236707}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:44Z'
    seconds: 0.482
    first_call_seconds: 0.257
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㑥㐭㝆㢋㢈㢌···········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "number"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 35}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"bI2qRNw8GxFAF39mKVOnX75GfFDBGN8G","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-"}}]}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"729"}}]}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906964,"id":"chatcmpl-DaDG5ncWDrWdmSg10aijyZ9gMx3Vj9lL","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":778,"total_tokens":813,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":10.849,"prompt_per_token_ms":10.849,"prompt_per_second":92.17439395335975,"predicted_n":35,"predicted_ms":313.078,"predicted_per_token_ms":9.208176470588235,"predicted_per_second":108.59913503983034}}

        data: [DONE]

toolconform:
  scenario: rt-padded-exponent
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
    6694f209913ddd08:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>1e-07</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐱㑥㐭㝆㢋㢈㢌
      tail: 2
      limit: 35
      count: 19
version: 1
...
