interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:35Z'
    seconds: 0.272
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓯㒻㒿㑡㓢㒀㒋㑢㢋㢈㢌·······································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: "{\"choices\":[{\"finish_reason\":\"tool_calls\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"\",\"reasoning_content\":\"Fine.\",\"tool_calls\":[{\"type\":\"function\",\"function\":{\"name\":\"save\",\"arguments\":\"{\\\"value\\\":\\\"\uFEFFa​b\\\"}\"},\"id\":\"ysKiocqhopIZYI0Ifg1VHUG1ap3XwzBc\"}]}}],\"created\":1798906895,\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":23,\"prompt_tokens\":778,\"total_tokens\":801,\"prompt_tokens_details\":{\"cached_tokens\":534}},\"id\":\"chatcmpl-nDYVQDQJxjRuuYLOXXWrlEro5V6sNjsI\",\"timings\":{\"cache_n\":534,\"prompt_n\":244,\"prompt_ms\":86.92,\"prompt_per_token_ms\":0.35622950819672133,\"prompt_per_second\":2807.1790151863784,\"predicted_n\":23,\"predicted_ms\":66.284,\"predicted_per_token_ms\":3.012909090909091,\"predicted_per_second\":331.90513547764164}}"
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:35Z'
    seconds: 0.207
    first_call_seconds: 0.131
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓯㒻㒿㑡㓢㒀㒋㑢㢋㢈㢌·······································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 39}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"F\"}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"i\"}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"n\"}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"e\"}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\".\"}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"id\":\"t0QJQlOFygeu0Tn8qxaW3nKvyXza7huQ\",\"type\":\"function\",\"function\":{\"name\":\"save\",\"arguments\":\"{\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"value\\\":\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\uFEFF\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"a\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"​\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"b\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"}\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":\"tool_calls\",\"index\":0,\"delta\":{}}],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[],\"created\":1798906895,\"id\":\"chatcmpl-yzaNwONopducxNX5pEaeBlTY7Usf4OMu\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":23,\"prompt_tokens\":778,\"total_tokens\":801,\"prompt_tokens_details\":{\"cached_tokens\":777}},\"timings\":{\"cache_n\":777,\"prompt_n\":1,\"prompt_ms\":3.748,\"prompt_per_token_ms\":3.748,\"prompt_per_second\":266.8089647812166,\"predicted_n\":23,\"predicted_ms\":85.744,\"predicted_per_token_ms\":3.8974545454545453,\"predicted_per_second\":256.5777197238291}}\n\ndata:
        [DONE]\n\n"
toolconform:
  scenario: rt-zero-width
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
    cad257d542906ae7:
      written: "Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>\uFEFFa​b</arg_value></tool_call><|endoftext|>"
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓯㒻㒿㑡㓢㒀㒋㑢㢋㢈㢌
      tail: 2
      limit: 39
      count: 23
version: 1
