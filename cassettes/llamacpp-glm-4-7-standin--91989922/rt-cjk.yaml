interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:33Z'
    seconds: 0.318
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓦㒝㒱㓤㒺㒬㓣㒁㒮㓥㒤㒩㓦㒰㒗㢋㢈㢌································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 46}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"東京の天気\"}"},"id":"BR2L7TN3ebsNTGm2Od662m0juZflgHYW"}]}}],"created":1798906893,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":30,"prompt_tokens":778,"total_tokens":808,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-3fSG76ZNyThZDNAnyImpIIye0nz2UMeB","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":91.518,"prompt_per_token_ms":0.3750737704918033,"prompt_per_second":2666.1421796805,"predicted_n":30,"predicted_ms":127.337,"predicted_per_token_ms":4.390931034482759,"predicted_per_second":227.74213307993747}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:33Z'
    seconds: 0.22
    first_call_seconds: 0.137
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓦㒝㒱㓤㒺㒬㓣㒁㒮㓥㒤㒩㓦㒰㒗㢋㢈㢌································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 46}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"2B1oW2nVTTEf1zUFVm9Xo2XtPZ3qHByx","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"東"}}]}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"京"}}]}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"の"}}]}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"天"}}]}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"気"}}]}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906893,"id":"chatcmpl-ROClZdQFw0ZdgdVRqHX0hHtS8McalQeQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":30,"prompt_tokens":778,"total_tokens":808,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":6.161,"prompt_per_token_ms":6.161,"prompt_per_second":162.311313098523,"predicted_n":30,"predicted_ms":114.843,"predicted_per_token_ms":3.9601034482758624,"predicted_per_second":252.51865590414738}}

        data: [DONE]

toolconform:
  scenario: rt-cjk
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
    5df2b98727604e27:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>東京の天気</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓦㒝㒱㓤㒺㒬㓣㒁㒮㓥㒤㒩㓦㒰㒗㢋㢈㢌
      tail: 2
      limit: 46
      count: 30
version: 1
...
