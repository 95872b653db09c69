interactions:
- toolconform:
    label: unstreamed 1, turn 1
    recorded: '2027-01-02T16:21:45Z'
    seconds: 0.248
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㞻㙞㞼㐿㠋㟀㖲㞽㐮㢇㞾㞿㐮㢌················································································································································································································································"}],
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"No need.","reasoning_content":"Is
        it needed?\n\nIt is not."}}],"created":1798906905,"model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":778,"total_tokens":792,"prompt_tokens_details":{"cached_tokens":522}},"id":"chatcmpl-kxNduPfiKDqB3qFxbxzeyK9ZK1CC1Ehb","timings":{"cache_n":522,"prompt_n":256,"prompt_ms":106.896,"prompt_per_token_ms":0.4175625,"prompt_per_second":2394.851070199072,"predicted_n":14,"predicted_ms":43.742,"predicted_per_token_ms":3.3647692307692307,"predicted_per_second":297.1972017740387}}'
- toolconform:
    label: streamed 1, turn 1
    recorded: '2027-01-02T16:21:45Z'
    seconds: 0.153
  request:
    method: POST
    uri: http://127.0.0.1:23000/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "glm-4.7-standin", "messages": [{"role": "user", "content": "Go.\n㞻㙞㞼㐿㠋㟀㖲㞽㐮㢇㞾㞿㐮㢌················································································································································································································································"}],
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Is"}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" it"}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" needed"}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"?"}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n\n"}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"It"}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" is"}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" not"}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"No"}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" need"}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798906905,"id":"chatcmpl-7Kl2KeZYuXzv6ObZRnqZfF0wce4mupTf","model":"glm-4.7-standin","system_fingerprint":"b1-0c1e570","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":778,"total_tokens":792,"prompt_tokens_details":{"cached_tokens":777}},"timings":{"cache_n":777,"prompt_n":1,"prompt_ms":11.129,"prompt_per_token_ms":11.129,"prompt_per_second":89.85533291400844,"predicted_n":14,"predicted_ms":41.292,"predicted_per_token_ms":3.1763076923076925,"predicted_per_second":314.83095999225026}}

        data: [DONE]

toolconform:
  scenario: rt-reasoning-then-text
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
    c55fdb77aa8c5e8b:
      written: |-
        Is it needed?

        It is not.</think>No need.<|endoftext|>
      reasoning: |-
        Is it needed?

        It is not.
      codes: 㞻㙞㞼㐿㠋㟀㖲㞽㐮㢇㞾㞿㐮㢌
      tail: 2
      limit: 30
      count: 14
version: 1
