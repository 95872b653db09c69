interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:31Z'
    seconds: 0.227
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐼㐡㑛㝻㝼㝽㝾㕠㝿㞀㑸㐿㐾㢋㢈㢌··································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 44}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"save","arguments":"{\"value\":\"<![CDATA[x]]>
        <!-- c --> <?x?>\"}"},"id":"VvC8NvdiV7T8C9QrAshdm5QbTeWskQMl"}]}}],"created":1798906891,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":28,"prompt_tokens":778,"total_tokens":806,"prompt_tokens_details":{"cached_tokens":534}},"id":"chatcmpl-1Gncs3D2wZB6sOjuBaq8SuTGHwNmak2l","timings":{"cache_n":534,"prompt_n":244,"prompt_ms":73.403,"prompt_per_token_ms":0.3008319672131148,"prompt_per_second":3324.1148181954413,"predicted_n":28,"predicted_ms":65.621,"predicted_per_token_ms":2.430407407407407,"predicted_per_second":411.4536505082215}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:31Z'
    seconds: 0.195
    first_call_seconds: 0.131
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐼㐡㑛㝻㝼㝽㝾㕠㝿㞀㑸㐿㐾㢋㢈㢌··································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 44}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Y3Kx7AVekEHPYNMB8Ym7tK0QyUA51DXt","type":"function","function":{"name":"save","arguments":"{"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"value\":"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<!"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"CDATA"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[x"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]]>"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" <!--"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" c"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" -->"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" <?"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"?"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906891,"id":"chatcmpl-m0wQevBPIABA7YafPu7hrmhTVBTrzYsQ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":778,"total_tokens":806,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":2.42,"prompt_per_token_ms":2.42,"prompt_per_second":413.22314049586777,"predicted_n":28,"predicted_ms":82.524,"predicted_per_token_ms":3.0564444444444443,"predicted_per_second":327.17754834957105}}

        data: [DONE]

toolconform:
  scenario: rt-cdata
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
    dbb6c5370f03aaf3:
      written: Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value><![CDATA[x]]> <!-- c --> <?x?></arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㐼㐡㑛㝻㝼㝽㝾㕠㝿㞀㑸㐿㐾㢋㢈㢌
      tail: 2
      limit: 44
      count: 28
version: 1
...
