interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:17Z'
    seconds: 0.177
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㑿㑢㓂㒅㑣㢋㢈㢌·········································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: "{\"choices\":[{\"finish_reason\":\"tool_calls\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"\",\"reasoning_content\":\"Fine.\",\"tool_calls\":[{\"type\":\"function\",\"function\":{\"name\":\"save\",\"arguments\":\"{\\\"value\\\":\\\"a\x7Fb\Nc\\\"}\"},\"id\":\"OjQZGX3HuhK6FpVbEeu0Zm3z1O2YCy32\"}]}}],\"created\":1798906877,\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":778,\"total_tokens\":799,\"prompt_tokens_details\":{\"cached_tokens\":534}},\"id\":\"chatcmpl-W18cMqC6KBoFAgtSEf6n4XRls8FIXj4z\",\"timings\":{\"cache_n\":534,\"prompt_n\":244,\"prompt_ms\":67.236,\"prompt_per_token_ms\":0.2755573770491803,\"prompt_per_second\":3629.008269379499,\"predicted_n\":21,\"predicted_ms\":42.013,\"predicted_per_token_ms\":2.10065,\"predicted_per_second\":476.0431295075334}}"
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:17Z'
    seconds: 0.127
    first_call_seconds: 0.095
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㑿㑢㓂㒅㑣㢋㢈㢌·········································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 37}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"F\"}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"i\"}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"n\"}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"e\"}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\".\"}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"id\":\"rnoifvOHqTVzbXIseAPPFNRZFSmAcSvO\",\"type\":\"function\",\"function\":{\"name\":\"save\",\"arguments\":\"{\"}}]}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"value\\\":\"}}]}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"\"}}]}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"a\"}}]}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\x7F\"}}]}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"b\"}}]}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\N\"}}]}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"c\"}}]}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"\"}}]}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"}\"}}]}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":\"tool_calls\",\"index\":0,\"delta\":{}}],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[],\"created\":1798906877,\"id\":\"chatcmpl-tgc2NZSYFCGsUZ5rTq22joEhdekoegYn\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":778,\"total_tokens\":799,\"prompt_tokens_details\":{\"cached_tokens\":777}},\"timings\":{\"cache_n\":777,\"prompt_n\":1,\"prompt_ms\":7.767,\"prompt_per_token_ms\":7.767,\"prompt_per_second\":128.74983906270117,\"predicted_n\":21,\"predicted_ms\":52.609,\"predicted_per_token_ms\":2.63045,\"predicted_per_second\":380.16308996559525}}\n\ndata:
        [DONE]\n\n"
toolconform:
  scenario: rt-delete-character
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
    14c40c702e289ac9:
      written: "Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>a\x7Fb\Nc</arg_value></tool_call><|endoftext|>"
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㑡㑿㑢㓂㒅㑣㢋㢈㢌
      tail: 2
      limit: 37
      count: 21
version: 1
