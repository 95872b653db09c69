interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:22:23Z'
    seconds: 0.664
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐼㐡㛥㛦㗉㐼㘧㛧㙯㛨㛩㐼㘨㗉㝎㐼㘪㔍㙯㖶㐢㘫㙯㘤㛩㔂㔸㑨㐲㛪㕃㕛㘞㕜㘬㐻㛫㕪㛬㑨㐲㗉㔂㔸㘭㛭㛮㛯㛰㔸㔾㗒㛱㐩㔀㛲㠓㖶㔨㛳㑢㛴㛵㘭㗉㝎㛬㘪㗉㛬㘨㗉㛬㘧㐾㢋㢅㑰㑡㑴㑨㢊㢆㛶㛷㢋㢈㢌······················································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "write_file", "parameters": {"type":
      "object", "properties": {"content": {"type": "string"}, "path": {"type": "string"}}, "required": ["content",
      "path"]}}}], "temperature": 0, "max_tokens": 120}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"write_file","arguments":"{\"content\":\"<!DOCTYPE
        html>\\n<html lang=\\\"en\\\">\\n<body>\\n  <section id=\\\"price\\\" class=\\\"report\\\">\\n    <h2>The
        report on price &amp; its orders</h2>\\n    <script>if (orders.length < limit && ready) { show(\\\"price\\\",
        ''</b>''); }</script>\\n  </section>\\n</body>\\n</html>\",\"path\":\"index.html\"}"},"id":"UyWJJdhJWu7yFN7GylmkRC4DZPVgj4KQ"}]}}],"created":1798906943,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":104,"prompt_tokens":824,"total_tokens":928,"prompt_tokens_details":{"cached_tokens":584}},"id":"chatcmpl-SzsZbZfyBnx0wNg3lqdmePDGlrfodn52","timings":{"cache_n":584,"prompt_n":240,"prompt_ms":118.087,"prompt_per_token_ms":0.4920291666666667,"prompt_per_second":2032.3998407953459,"predicted_n":104,"predicted_ms":371.808,"predicted_per_token_ms":3.60978640776699,"predicted_per_second":277.02470092090545}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:22:24Z'
    seconds: 0.628
    first_call_seconds: 0.168
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐼㐡㛥㛦㗉㐼㘧㛧㙯㛨㛩㐼㘨㗉㝎㐼㘪㔍㙯㖶㐢㘫㙯㘤㛩㔂㔸㑨㐲㛪㕃㕛㘞㕜㘬㐻㛫㕪㛬㑨㐲㗉㔂㔸㘭㛭㛮㛯㛰㔸㔾㗒㛱㐩㔀㛲㠓㖶㔨㛳㑢㛴㛵㘭㗉㝎㛬㘪㗉㛬㘨㗉㛬㘧㐾㢋㢅㑰㑡㑴㑨㢊㢆㛶㛷㢋㢈㢌······················································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "write_file", "parameters": {"type": "object", "properties": {"content": {"type": "string"}, "path": {"type":
      "string"}}, "required": ["content", "path"]}}}], "temperature": 0, "max_tokens": 120}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"cRFlVVU2tyeAD48oBNLsi6n7oOgypujM","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"content\":"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<!"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"DOCTYPE"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" html"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\n"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<html"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lang"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"=\\\""}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"en"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\">\\n"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<body"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\n"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"  "}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<section"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" id"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"=\\\""}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"price"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" class"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"=\\\""}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"report"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\">\\n"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<h"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">The"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" report"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" on"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" price"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"amp"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":";"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" its"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" orders"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</h"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\n"}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"   "}}]}}],"created":1798906943,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"<script"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">if"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ("}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"orders"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".length"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"< limit"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &&"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ready"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":")"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" show"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"(\\\""}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"price"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\","}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" '"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</b"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">');"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" }"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</script"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\n"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"  "}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</section"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\n"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</body"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">\\n"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</html"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"path\":"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"index"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".html"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906944,"id":"chatcmpl-RjafAMGVzcU3zEFCAwp5UYJNOer4dHaJ","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":104,"prompt_tokens":824,"total_tokens":928,"prompt_tokens_details":{"cached_tokens":823}},"timings":{"cache_n":823,"prompt_n":1,"prompt_ms":7.821,"prompt_per_token_ms":7.821,"prompt_per_second":127.86088735455824,"predicted_n":104,"predicted_ms":509.179,"predicted_per_token_ms":4.943485436893203,"predicted_per_second":202.28642579525078}}

        data: [DONE]

toolconform:
  scenario: rt-html-file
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
    b89f27056375f1cd:
      written: |-
        Fine.</think><tool_call>write_file<arg_key>content</arg_key><arg_value><!DOCTYPE html>
        <html lang="en">
        <body>
          <section id="price" class="report">
            <h2>The report on price &amp; its orders</h2>
            <script>if (orders.length < limit && ready) { show("price", '</b>'); }</script>
          </section>
        </body>
        </html></arg_value><arg_key>path</arg_key><arg_value>index.html</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㐼㐡㛥㛦㗉㐼㘧㛧㙯㛨㛩㐼㘨㗉㝎㐼㘪㔍㙯㖶㐢㘫㙯㘤㛩㔂㔸㑨㐲㛪㕃㕛㘞㕜㘬㐻㛫㕪㛬㑨㐲㗉㔂㔸㘭㛭㛮㛯㛰㔸㔾㗒㛱㐩㔀㛲㠓㖶㔨㛳㑢㛴㛵㘭㗉㝎㛬㘪㗉㛬㘨㗉㛬㘧㐾㢋㢅㑰㑡㑴㑨㢊㢆㛶㛷㢋㢈㢌
      tail: 2
      limit: 120
      count: 104
version: 1
