interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:16Z'
    seconds: 0.298
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑰㑩㑮㑧㢈㢌·················································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "ping"}}], "temperature": 0, "max_tokens":
      29}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Fine.","tool_calls":[{"type":"function","function":{"name":"ping","arguments":"{}"},"id":"O5ISTFdm2zdeDc3LojpflySDoVKwRiq2"}]}}],"created":1798906876,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":694,"total_tokens":707,"prompt_tokens_details":{"cached_tokens":206}},"id":"chatcmpl-XvzLMxs3tqCl2zKT9ubqcnNh2ecNCfxn","timings":{"cache_n":206,"prompt_n":488,"prompt_ms":174.132,"prompt_per_token_ms":0.35682786885245904,"prompt_per_second":2802.471688144626,"predicted_n":13,"predicted_ms":33.344,"predicted_per_token_ms":2.7786666666666666,"predicted_per_second":359.8848368522073}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:16Z'
    seconds: 0.156
    first_call_seconds: 0.154
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㑰㑩㑮㑧㢈㢌·················································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "ping"}}], "temperature": 0, "max_tokens": 29}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906876,"id":"chatcmpl-aijoHn0svqgEAbHqozT7LOc2M3tpNJpH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"F"}}],"created":1798906876,"id":"chatcmpl-aijoHn0svqgEAbHqozT7LOc2M3tpNJpH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1798906876,"id":"chatcmpl-aijoHn0svqgEAbHqozT7LOc2M3tpNJpH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"n"}}],"created":1798906876,"id":"chatcmpl-aijoHn0svqgEAbHqozT7LOc2M3tpNJpH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1798906876,"id":"chatcmpl-aijoHn0svqgEAbHqozT7LOc2M3tpNJpH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906876,"id":"chatcmpl-aijoHn0svqgEAbHqozT7LOc2M3tpNJpH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"r63p9Acq8E62H0hClp8W319XtP9uwZe5","type":"function","function":{"name":"ping","arguments":"{}"}}]}}],"created":1798906876,"id":"chatcmpl-aijoHn0svqgEAbHqozT7LOc2M3tpNJpH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798906876,"id":"chatcmpl-aijoHn0svqgEAbHqozT7LOc2M3tpNJpH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906876,"id":"chatcmpl-aijoHn0svqgEAbHqozT7LOc2M3tpNJpH","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":694,"total_tokens":707,"prompt_tokens_details":{"cached_tokens":693}},"timings":{"cache_n":693,"prompt_n":1,"prompt_ms":1.795,"prompt_per_token_ms":1.795,"prompt_per_second":557.1030640668524,"predicted_n":13,"predicted_ms":28.847,"predicted_per_token_ms":2.403916666666667,"predicted_per_second":415.9877976912677}}

        data: [DONE]

toolconform:
  scenario: rt-no-parameters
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
    b5ca92fc200f63fc:
      written: Fine.</think><tool_call>ping</tool_call><|endoftext|>
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㑰㑩㑮㑧㢈㢌
      tail: 2
      limit: 29
      count: 13
version: 1
...
