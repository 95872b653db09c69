interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:52Z'
    seconds: 0.736
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㚰㔁㑅㚱㑡㚲㚳㔞㐤㑦㐢㐠㐲㚴㐱㚵㚶㘔㑳㐯㑜㑴㐯㚷㑧㐧㘕㚸㗒㚹㚺㚻㑠㢋㢅㑰㑡㑴㑨㢊㢆㚼㚽㢋㢈㢌································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "write_file", "parameters": {"type":
      "object", "properties": {"content": {"type": "string"}, "path": {"type": "string"}}, "required": ["content",
      "path"]}}}], "temperature": 0, "max_tokens": 78}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"write_file","arguments":"{\"content\":\"grep
        -E ''^a|b$'' \\\"$f\\\" 2>&1 | sed ''s/\\\\t/ /g'' > out && echo `date`\",\"path\":\"run.sh\"}"},"id":"wM8LEQmZYCgnLSKCzFAzWjRzlI7MEp08"}]}}],"created":1798906912,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":62,"prompt_tokens":824,"total_tokens":886,"prompt_tokens_details":{"cached_tokens":206}},"id":"chatcmpl-8bzBME2dIsPkBNsOIJVMixGOt2KwXTrG","timings":{"cache_n":206,"prompt_n":618,"prompt_ms":229.093,"prompt_per_token_ms":0.37070064724919094,"prompt_per_second":2697.594426717534,"predicted_n":62,"predicted_ms":379.962,"predicted_per_token_ms":6.2288852459016395,"predicted_per_second":160.54237002647633}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:53Z'
    seconds: 0.537
    first_call_seconds: 0.209
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㚰㔁㑅㚱㑡㚲㚳㔞㐤㑦㐢㐠㐲㚴㐱㚵㚶㘔㑳㐯㑜㑴㐯㚷㑧㐧㘕㚸㗒㚹㚺㚻㑠㢋㢅㑰㑡㑴㑨㢊㢆㚼㚽㢋㢈㢌································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "write_file", "parameters": {"type": "object", "properties": {"content": {"type": "string"}, "path": {"type":
      "string"}}, "required": ["content", "path"]}}}], "temperature": 0, "max_tokens": 78}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"1voUXX9FyT0CHfZHPXF3U7KfcRVHgoiX","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"content\":"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"grep"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" -"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"E"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" '^"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"|b"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"$'"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\""}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"$"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">&"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" |"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" sed"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" '"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\\"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" /"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"g"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"'"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" >"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" out"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" &&"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" echo"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" `"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"date"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"`"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"path\":"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"run"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".sh"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906913,"id":"chatcmpl-hsVxSa5RI0WrsgPjd2pufaDDMyzW2uat","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":62,"prompt_tokens":824,"total_tokens":886,"prompt_tokens_details":{"cached_tokens":823}},"timings":{"cache_n":823,"prompt_n":1,"prompt_ms":7.104,"prompt_per_token_ms":7.104,"prompt_per_second":140.76576576576576,"predicted_n":62,"predicted_ms":395.229,"predicted_per_token_ms":6.4791639344262295,"predicted_per_second":154.34090109784452}}

        data: [DONE]

toolconform:
  scenario: rt-shell-command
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
    36170e594f301fc2:
      written: Fine.</think><tool_call>write_file<arg_key>content</arg_key><arg_value>grep -E '^a|b$' "$f" 2>&1
        | sed 's/\t/ /g' > out && echo `date`</arg_value><arg_key>path</arg_key><arg_value>run.sh</arg_value></tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㑷㑲㝞㑥㕩㢅㖟㢊㢆㚰㔁㑅㚱㑡㚲㚳㔞㐤㑦㐢㐠㐲㚴㐱㚵㚶㘔㑳㐯㑜㑴㐯㚷㑧㐧㘕㚸㗒㚹㚺㚻㑠㢋㢅㑰㑡㑴㑨㢊㢆㚼㚽㢋㢈㢌
      tail: 2
      limit: 78
      count: 62
version: 1
...
