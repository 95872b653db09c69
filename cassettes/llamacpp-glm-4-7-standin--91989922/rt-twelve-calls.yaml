interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:15Z'
    seconds: 0.416
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐰㢋㢈㢃㟷㢅㔻㢊㢆㐱㢋㢈㢃㟷㢅㔻㢊㢆㐲㢋㢈㢃㟷㢅㔻㢊㢆㐳㢋㢈㢃㟷㢅㔻㢊㢆㐴㢋㢈㢃㟷㢅㔻㢊㢆㐵㢋㢈㢃㟷㢅㔻㢊㢆㐶㢋㢈㢃㟷㢅㔻㢊㢆㐷㢋㢈㢃㟷㢅㔻㢊㢆㐸㢋㢈㢃㟷㢅㔻㢊㢆㐹㢋㢈㢃㟷㢅㔻㢊㢆㕘㢋㢈㢃㟷㢅㔻㢊㢆㚈㢋㢈㢌···········································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}, {"type": "function", "function": {"name":
      "count", "parameters": {"type": "object", "properties": {"limit": {"type": "integer"}, "note": {"type": "string"}},
      "required": ["limit"]}}}, {"type": "function", "function": {"name": "ping", "parameters": {"type": "object",
      "properties": {}}}}], "temperature": 0, "max_tokens": 131}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"count","arguments":"{\"limit\":0}"},"id":"Euag69mmVpaiChe9Lm2fCpNeXkV8sW9j"},{"type":"function","function":{"name":"count","arguments":"{\"limit\":1}"},"id":"NXf0QR9UIl9H7MMJdsvQRGqL4WdewT0j"},{"type":"function","function":{"name":"count","arguments":"{\"limit\":2}"},"id":"SDpjGReZez8Po0B653dce1gWANotdmcd"},{"type":"function","function":{"name":"count","arguments":"{\"limit\":3}"},"id":"gG7W5QwVC64bAZBH5kssY99buODvinao"},{"type":"function","function":{"name":"count","arguments":"{\"limit\":4}"},"id":"vXhQU9LUIRlITXO12sTzqHAJRYTSoRPm"},{"type":"function","function":{"name":"count","arguments":"{\"limit\":5}"},"id":"5VDcnf7Qef729gW2hhn60T4hHIiKnQyz"},{"type":"function","function":{"name":"count","arguments":"{\"limit\":6}"},"id":"gQf7GPitwI5ThY1rvr2X2MPu1Lp4WJLr"},{"type":"function","function":{"name":"count","arguments":"{\"limit\":7}"},"id":"jXXhwCGOiBhxjvrQhtljmYVDiU9NLlAU"},{"type":"function","function":{"name":"count","arguments":"{\"limit\":8}"},"id":"SROZ0nF4XoyBckvGf7u5s7v7ErEV4iwr"},{"type":"function","function":{"name":"count","arguments":"{\"limit\":9}"},"id":"gIwQHwp5c621VdtvHs6cVXOgXDBmOaqt"},{"type":"function","function":{"name":"count","arguments":"{\"limit\":10}"},"id":"hHTrP8ht2uWUG5q03EsYiUIlURqcpQFA"},{"type":"function","function":{"name":"count","arguments":"{\"limit\":11}"},"id":"MtpJwKLlAKQ07pXHMYQOCDVhI5rth4jc"}]}}],"created":1798906875,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":115,"prompt_tokens":1102,"total_tokens":1217,"prompt_tokens_details":{"cached_tokens":853}},"id":"chatcmpl-Hb6pjrFqVzCqYfo0zOa37IhiBdInSlVG","timings":{"cache_n":853,"prompt_n":249,"prompt_ms":75.749,"prompt_per_token_ms":0.3042128514056225,"prompt_per_second":3287.1721078826126,"predicted_n":115,"predicted_ms":247.942,"predicted_per_token_ms":2.1749298245614037,"predicted_per_second":459.7849497059796}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:15Z'
    seconds: 0.496
    first_call_seconds: 0.132
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐰㢋㢈㢃㟷㢅㔻㢊㢆㐱㢋㢈㢃㟷㢅㔻㢊㢆㐲㢋㢈㢃㟷㢅㔻㢊㢆㐳㢋㢈㢃㟷㢅㔻㢊㢆㐴㢋㢈㢃㟷㢅㔻㢊㢆㐵㢋㢈㢃㟷㢅㔻㢊㢆㐶㢋㢈㢃㟷㢅㔻㢊㢆㐷㢋㢈㢃㟷㢅㔻㢊㢆㐸㢋㢈㢃㟷㢅㔻㢊㢆㐹㢋㢈㢃㟷㢅㔻㢊㢆㕘㢋㢈㢃㟷㢅㔻㢊㢆㚈㢋㢈㢌···········································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}},
      {"type": "function", "function": {"name": "count", "parameters": {"type": "object", "properties": {"limit":
      {"type": "integer"}, "note": {"type": "string"}}, "required": ["limit"]}}}, {"type": "function", "function":
      {"name": "ping", "parameters": {"type": "object", "properties": {}}}}], "temperature": 0, "max_tokens": 131}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"RX81wV4Gdd6PWnEtwLfV6dH184hMvh1X","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"yyYY7qhPqJP7ZluQaPetL5O9XD7lLKuM","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"1"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"id":"70J8LSCHz6ijUNQJlV8nQa7eQObKPvrg","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"2"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"id":"HCkrSGrCoEvIyZJzhUzFAp6YcPHNbRpM","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"function":{"arguments":"3"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"id":"ZSwxZLiiJUD68wQxShMTxVwgo3hKxEar","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"function":{"arguments":"4"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":5,"id":"EdkEZFYfOtUM5ZLwpx27dB8kYr6EgVNj","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":5,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":5,"function":{"arguments":"5"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":5,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":6,"id":"ZsM0rzlgzhAezRsdfWncDn6Z9H8jnvPV","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":6,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":6,"function":{"arguments":"6"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":6,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":7,"id":"5oiJ8qv39Qpjffit0q6cpyEpJRmmcC8X","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":7,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":7,"function":{"arguments":"7"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":7,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":8,"id":"ewX4RTeXxtNwfpjEyMCfqoVLXISCKbmN","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":8,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":8,"function":{"arguments":"8"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":8,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":9,"id":"uuiY16XsTqU6ehwhJmmJeso0f8YMsYda","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":9,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":9,"function":{"arguments":"9"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":9,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":10,"id":"3hsXG3MmZdCxRoxw5C24T8HfGCAsYZ0I","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":10,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":10,"function":{"arguments":"10"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":10,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":11,"id":"wzbzNEvp6XcrFACaqhPwZrvq62fv5eZ9","type":"function","function":{"name":"count","arguments":"{"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":11,"function":{"arguments":"\"limit\":"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":11,"function":{"arguments":"11"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":11,"function":{"arguments":"}"}}]}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906875,"id":"chatcmpl-p6YAl673wfZ1Nezzh5rS7EniA4qKitHd","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":115,"prompt_tokens":1102,"total_tokens":1217,"prompt_tokens_details":{"cached_tokens":1101}},"timings":{"cache_n":1101,"prompt_n":1,"prompt_ms":5.681,"prompt_per_token_ms":5.681,"prompt_per_second":176.0253476500616,"predicted_n":115,"predicted_ms":396.447,"predicted_per_token_ms":3.4776052631578946,"predicted_per_second":287.5542001831266}}

        data: [DONE]

toolconform:
  scenario: rt-twelve-calls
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
    c1b641aff1676dd6:
      written: Fine.</think><tool_call>count<arg_key>limit</arg_key><arg_value>0</arg_value></tool_call><tool_call>count<arg_key>limit</arg_key><arg_value>1</arg_value></tool_call><tool_call>count<arg_key>limit</arg_key><arg_value>2</arg_value></tool_call><tool_call>count<arg_key>limit</arg_key><arg_value>3</arg_value></tool_call><tool_call>count<arg_key>limit</arg_key><arg_value>4</arg_value></tool_call><tool_call>count<arg_key>limit</arg_key><arg_value>5</arg_value></tool_call><tool_call>count<arg_key>limit</arg_key><arg_value>6</arg_value></tool_call><tool_call>count<arg_key>limit</arg_key><arg_value>7</arg_value></tool_call><tool_call>count<arg_key>limit</arg_key><arg_value>8</arg_value></tool_call><tool_call>count<arg_key>limit</arg_key><arg_value>9</arg_value></tool_call><tool_call>count<arg_key>limit</arg_key><arg_value>10</arg_value></tool_call><tool_call>count<arg_key>limit</arg_key><arg_value>11</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㟷㢅㔻㢊㢆㐰㢋㢈㢃㟷㢅㔻㢊㢆㐱㢋㢈㢃㟷㢅㔻㢊㢆㐲㢋㢈㢃㟷㢅㔻㢊㢆㐳㢋㢈㢃㟷㢅㔻㢊㢆㐴㢋㢈㢃㟷㢅㔻㢊㢆㐵㢋㢈㢃㟷㢅㔻㢊㢆㐶㢋㢈㢃㟷㢅㔻㢊㢆㐷㢋㢈㢃㟷㢅㔻㢊㢆㐸㢋㢈㢃㟷㢅㔻㢊㢆㐹㢋㢈㢃㟷㢅㔻㢊㢆㕘㢋㢈㢃㟷㢅㔻㢊㢆㚈㢋㢈㢌
      tail: 2
      limit: 131
      count: 115
version: 1
...
