interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:42Z'
    seconds: 0.255
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㑻㐢㙜㔥㐠㐱㑽㢌················································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 30}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"depth\":
        1}","reasoning_content":"Fine."}}],"created":1798906902,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":778,"total_tokens":792,"prompt_tokens_details":{"cached_tokens":528}},"id":"chatcmpl-pbBXaV9TCduM4neI3bgrPAkE4XEVJmzf","timings":{"cache_n":528,"prompt_n":250,"prompt_ms":107.79,"prompt_per_token_ms":0.43116000000000004,"prompt_per_second":2319.3246126727895,"predicted_n":14,"predicted_ms":32.875,"predicted_per_token_ms":2.5288461538461537,"predicted_per_second":395.43726235741445}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:42Z'
    seconds: 0.152
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㑻㐢㙜㔥㐠㐱㑽㢌················································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 30}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"depth"}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906902,"id":"chatcmpl-W7HicV05DZfuZlYV86pSIEidqFpwI8qA","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":778,"total_tokens":792,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":6.606,"prompt_per_token_ms":6.606,"prompt_per_second":151.37753557372085,"predicted_n":14,"predicted_ms":44.711,"predicted_per_token_ms":3.4393076923076924,"predicted_per_second":290.7561897519626}}

        data: [DONE]

toolconform:
  scenario: rt-text-starts-with-json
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
    ab0497b0d8169576:
      written: 'Fine.</think>{"depth": 1}<|endoftext|>'
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㑻㐢㙜㔥㐠㐱㑽㢌
      tail: 2
      limit: 30
      count: 14
version: 1
...
