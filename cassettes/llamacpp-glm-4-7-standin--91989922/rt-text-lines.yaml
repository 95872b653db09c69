interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:40Z'
    seconds: 0.323
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㞨㔉㐊㝎㐭㔃㔸㔶㐊㝎㐭㔞㑣㐢㕜㐠㓦㒝㒱㓤㒺㒬㢌·································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 45}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"One:\n\n  -
        a < b\n  - \"c\" & 東京","reasoning_content":"Fine."}}],"created":1798906900,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":778,"total_tokens":807,"prompt_tokens_details":{"cached_tokens":528}},"id":"chatcmpl-kcO74LuTXmHKyhG49VICUw9O8FOgydQK","timings":{"cache_n":528,"prompt_n":250,"prompt_ms":110.868,"prompt_per_token_ms":0.443472,"prompt_per_second":2254.9337951437747,"predicted_n":29,"predicted_ms":108.72,"predicted_per_token_ms":3.882857142857143,"predicted_per_second":257.54231052244296}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:40Z'
    seconds: 0.221
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㞨㔉㐊㝎㐭㔃㔸㔶㐊㝎㐭㔞㑣㐢㕜㐠㓦㒝㒱㓤㒺㒬㢌·································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 45}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"One"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":\n"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"  "}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"< b"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"  "}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"c"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"東"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"京"}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906900,"id":"chatcmpl-AondyN7oX78ck1mjMssscI7UwiJp3WTF","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":29,"prompt_tokens":778,"total_tokens":807,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":5.632,"prompt_per_token_ms":5.632,"prompt_per_second":177.5568181818182,"predicted_n":29,"predicted_ms":85.965,"predicted_per_token_ms":3.0701785714285714,"predicted_per_second":325.7139533531088}}

        data: [DONE]

toolconform:
  scenario: rt-text-lines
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
    63024ac0349be350:
      written: |-
        Fine.</think>One:

          - a < b
          - "c" & 東京<|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㞨㔉㐊㝎㐭㔃㔸㔶㐊㝎㐭㔞㑣㐢㕜㐠㓦㒝㒱㓤㒺㒬㢌
      tail: 2
      limit: 45
      count: 29
version: 1
