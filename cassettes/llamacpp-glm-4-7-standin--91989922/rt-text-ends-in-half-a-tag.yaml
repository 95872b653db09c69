interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:41Z'
    seconds: 0.254
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㙚㞪㞫㕈㔸㙗㢌·················································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 29}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The tag starts
        with ","reasoning_content":"Fine."}}],"created":1798906901,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":778,"total_tokens":791,"prompt_tokens_details":{"cached_tokens":528}},"id":"chatcmpl-bWF2khsfGYmWSneOgE689LKeisKD4pN3","timings":{"cache_n":528,"prompt_n":250,"prompt_ms":99.757,"prompt_per_token_ms":0.399028,"prompt_per_second":2506.0897982096494,"predicted_n":13,"predicted_ms":28.403,"predicted_per_token_ms":2.3669166666666666,"predicted_per_second":422.4905819807767}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:41Z'
    seconds: 0.165
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㙚㞪㞫㕈㔸㙗㢌·················································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 29}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tag"}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" starts"}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906901,"id":"chatcmpl-a7JlDgpJyBeE9UGhDCuwmLDwjPlUl3Fl","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":778,"total_tokens":791,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":11.695,"prompt_per_token_ms":11.695,"prompt_per_second":85.50662676357418,"predicted_n":13,"predicted_ms":44.92,"predicted_per_token_ms":3.7433333333333336,"predicted_per_second":267.1415850400713}}

        data: [DONE]

toolconform:
  scenario: rt-text-ends-in-half-a-tag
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
    d5482cf7b4293e80:
      written: Fine.</think>The tag starts with <tool<|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㙚㞪㞫㕈㔸㙗㢌
      tail: 2
      limit: 29
      count: 13
version: 1
...
