interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:34Z'
    seconds: 0.297
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓰㒟㒎㒉㐠㓰㒟㒑㒩㓢㒀㒍㓰㒟㒒㒻㢋㢈㢌·······························································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 47}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: "{\"choices\":[{\"finish_reason\":\"tool_calls\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"\",\"reasoning_content\":\"Fine.\",\"tool_calls\":[{\"type\":\"function\",\"function\":{\"name\":\"save\",\"arguments\":\"{\\\"value\\\":\\\"\U0001F389
        \U0001F469‍\U0001F4BB\\\"}\"},\"id\":\"14RUPjPietYkiNQKZt6bwbOpWDPDzCYy\"}]}}],\"created\":1798906894,\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":31,\"prompt_tokens\":778,\"total_tokens\":809,\"prompt_tokens_details\":{\"cached_tokens\":534}},\"id\":\"chatcmpl-CF6Cdxgax4X79oawS5NV16IZw0ydAPbF\",\"timings\":{\"cache_n\":534,\"prompt_n\":244,\"prompt_ms\":81.327,\"prompt_per_token_ms\":0.33330737704918034,\"prompt_per_second\":3000.233624749468,\"predicted_n\":31,\"predicted_ms\":134.715,\"predicted_per_token_ms\":4.4905,\"predicted_per_second\":222.6923505177597}}"
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:34Z'
    seconds: 0.188
    first_call_seconds: 0.129
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓰㒟㒎㒉㐠㓰㒟㒑㒩㓢㒀㒍㓰㒟㒒㒻㢋㢈㢌·······························································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 47}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"F\"}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"i\"}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"n\"}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"e\"}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\".\"}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"id\":\"BRPvWBuRzr6SEM0NAgKU5krmdaWfY1CP\",\"type\":\"function\",\"function\":{\"name\":\"save\",\"arguments\":\"{\"}}]}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"value\\\":\"}}]}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"\"}}]}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\U0001F389\"}}]}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"
        \"}}]}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\U0001F469\"}}]}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"‍\"}}]}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\U0001F4BB\"}}]}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"\"}}]}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"}\"}}]}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":\"tool_calls\",\"index\":0,\"delta\":{}}],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[],\"created\":1798906894,\"id\":\"chatcmpl-sSLCup0XEmtEBxLF0PAKWfX1WlIozLDr\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":31,\"prompt_tokens\":778,\"total_tokens\":809,\"prompt_tokens_details\":{\"cached_tokens\":777}},\"timings\":{\"cache_n\":777,\"prompt_n\":1,\"prompt_ms\":1.696,\"prompt_per_token_ms\":1.696,\"prompt_per_second\":589.622641509434,\"predicted_n\":31,\"predicted_ms\":77.224,\"predicted_per_token_ms\":2.5741333333333336,\"predicted_per_second\":388.4802652025277}}\n\ndata:
        [DONE]\n\n"
toolconform:
  scenario: rt-emoji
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
    f8490b0412026408:
      written: "Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value>\U0001F389 \U0001F469‍\U0001F4BB</arg_value></tool_call><|endoftext|>"
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓰㒟㒎㒉㐠㓰㒟㒑㒩㓢㒀㒍㓰㒟㒒㒻㢋㢈㢌
      tail: 2
      limit: 47
      count: 31
version: 1
