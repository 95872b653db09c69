interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:54Z'
    seconds: 0.448
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐭㐭㐭㔃㘖㐊㛅㔶㘖㐊㛆㔁㐱㛇㐱㐠㛆㐊㐭㐉㑯㑬㑤㐠㐊㐫㐉㝢㐊㑜㛊㛋㖱㛌㖛㘘㢋㢅㑰㑡㑴㑨㢊㢆㑸㛍㢋㢈㢌·····························································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "write_file", "parameters": {"type":
      "object", "properties": {"content": {"type": "string"}, "path": {"type": "string"}}, "required": ["content",
      "path"]}}}], "temperature": 0, "max_tokens": 81}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"write_file","arguments":"{\"content\":\"---
        a/x\\n+++ b/x\\n@@ -1 +1 @@\\n-\\told \\n+\\tnew\\n\\\\ No newline at end of file\",\"path\":\"x.diff\"}"},"id":"IQh2CONOnJL4Se1eExxGog249zVJCjij"}]}}],"created":1798906914,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":65,"prompt_tokens":824,"total_tokens":889,"prompt_tokens_details":{"cached_tokens":584}},"id":"chatcmpl-nyguGfESkICOEYOLwD76WOJ9EhbQF2Yo","timings":{"cache_n":584,"prompt_n":240,"prompt_ms":104.816,"prompt_per_token_ms":0.43673333333333336,"prompt_per_second":2289.7267592733933,"predicted_n":65,"predicted_ms":228.214,"predicted_per_token_ms":3.56584375,"predicted_per_second":280.43853576029517}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:55Z'
    seconds: 0.36
    first_call_seconds: 0.163
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐭㐭㐭㔃㘖㐊㛅㔶㘖㐊㛆㔁㐱㛇㐱㐠㛆㐊㐭㐉㑯㑬㑤㐠㐊㐫㐉㝢㐊㑜㛊㛋㖱㛌㖛㘘㢋㢅㑰㑡㑴㑨㢊㢆㑸㛍㢋㢈㢌·····························································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "write_file", "parameters": {"type": "object", "properties": {"content": {"type": "string"}, "path": {"type":
      "string"}}, "required": ["content", "path"]}}}], "temperature": 0, "max_tokens": 81}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"PksBallW5pKf7p7Hggdz2zQcwD8nsrqE","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"content\":"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" a"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/x"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"+++"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" b"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/x"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"@@"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" -"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" +"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"@@"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\t"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"l"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"+"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\t"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"new"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\\"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" No"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" newline"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" at"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" end"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" of"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" file"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"path\":"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".diff"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906915,"id":"chatcmpl-uNamGcIdTgD1YLzmxEBb5wwFePPHbpZ4","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":65,"prompt_tokens":824,"total_tokens":889,"prompt_tokens_details":{"cached_tokens":823}},"timings":{"cache_n":823,"prompt_n":1,"prompt_ms":15.75,"prompt_per_token_ms":15.75,"prompt_per_second":63.492063492063494,"predicted_n":65,"predicted_ms":236.014,"predicted_per_token_ms":3.68771875,"predicted_per_second":271.170354301016}}

        data: [DONE]

toolconform:
  scenario: rt-patch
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
    22ba29653fd038a3:
      written: "Fine.</think><tool_call>write_file<arg_key>content</arg_key><arg_value>--- a/x\n+++ b/x\n@@ -1 +1
        @@\n-\told \n+\tnew\n\\ No newline at end of file</arg_value><arg_key>path</arg_key><arg_value>x.diff</arg_value></tool_call><|endoftext|>"
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐭㐭㐭㔃㘖㐊㛅㔶㘖㐊㛆㔁㐱㛇㐱㐠㛆㐊㐭㐉㑯㑬㑤㐠㐊㐫㐉㝢㐊㑜㛊㛋㖱㛌㖛㘘㢋㢅㑰㑡㑴㑨㢊㢆㑸㛍㢋㢈㢌
      tail: 2
      limit: 81
      count: 65
version: 1
...
