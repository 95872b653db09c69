interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:34Z'
    seconds: 0.25
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓂㒠㑡㓢㒀㒨㑢㓣㒀㒀㢋㢈㢌·····································································································································································································································"}],
      "stream": false, "tools": [{"type": "function", "function": {"name": "save", "parameters": {"type": "object",
      "properties": {"value": {"type": "string"}}, "required": ["value"]}}}], "temperature": 0, "max_tokens": 41}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: "{\"choices\":[{\"finish_reason\":\"tool_calls\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"\",\"reasoning_content\":\"Fine.\",\"tool_calls\":[{\"type\":\"function\",\"function\":{\"name\":\"save\",\"arguments\":\"{\\\"value\\\":\\\" a\Lb　\\\"}\"},\"id\":\"txt0jLRsDV99t5bm3eI3e3cwk5aDPG64\"}]}}],\"created\":1798906894,\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":25,\"prompt_tokens\":778,\"total_tokens\":803,\"prompt_tokens_details\":{\"cached_tokens\":534}},\"id\":\"chatcmpl-78wzydw6M5UTZi9YcBPFywfJinvEJbgc\",\"timings\":{\"cache_n\":534,\"prompt_n\":244,\"prompt_ms\":70.777,\"prompt_per_token_ms\":0.29006967213114754,\"prompt_per_second\":3447.447617163768,\"predicted_n\":25,\"predicted_ms\":72.643,\"predicted_per_token_ms\":3.0267916666666665,\"predicted_per_second\":330.3828311055435}}"
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:35Z'
    seconds: 0.199
    first_call_seconds: 0.139
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓂㒠㑡㓢㒀㒨㑢㓣㒀㒀㢋㢈㢌·····································································································································································································································"}],
      "stream": true, "stream_options": {"include_usage": true}, "tools": [{"type": "function", "function": {"name":
      "save", "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]}}}],
      "temperature": 0, "max_tokens": 41}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"F\"}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"i\"}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"n\"}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\"e\"}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"reasoning_content\":\".\"}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"id\":\"VjAOonFJKnM1RvD9Rvqy2Fg0xRaZC6DX\",\"type\":\"function\",\"function\":{\"name\":\"save\",\"arguments\":\"{\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"value\\\":\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\" \"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"a\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\L\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"b\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"　\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"\\\"\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"tool_calls\":[{\"index\":0,\"function\":{\"arguments\":\"}\"}}]}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":\"tool_calls\",\"index\":0,\"delta\":{}}],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[],\"created\":1798906895,\"id\":\"chatcmpl-qfheXxGze3bLqCpmO5OvFekBlydncM9I\",\"model\":\"glm-4.7-standin\",\"system_fingerprint\":\"b1-0c1e570\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":25,\"prompt_tokens\":778,\"total_tokens\":803,\"prompt_tokens_details\":{\"cached_tokens\":777}},\"timings\":{\"cache_n\":777,\"prompt_n\":1,\"prompt_ms\":6.077,\"prompt_per_token_ms\":6.077,\"prompt_per_second\":164.5548790521639,\"predicted_n\":25,\"predicted_ms\":86.773,\"predicted_per_token_ms\":3.6155416666666667,\"predicted_per_second\":276.583729962085}}\n\ndata:
        [DONE]\n\n"
toolconform:
  scenario: rt-unicode-spaces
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
    672c7ffe9d399317:
      written: "Fine.</think><tool_call>save<arg_key>value</arg_key><arg_value> a\Lb　</arg_value></tool_call><|endoftext|>"
      reasoning: Fine.
      codes: 㑆㑩㑮㑥㐮㢇㢃㘵㢅㔅㢊㢆㓂㒠㑡㓢㒀㒨㑢㓣㒀㒀㢋㢈㢌
      tail: 2
      limit: 41
      count: 25
version: 1
