# The published targets. `make record` serves them from the lab; see docs/lab.md.
targets:
  - label: ollama/smollm2-1.7b
    provider: ollama
    model: smollm2:1.7b-q4
    params: &short {max_tokens: 192}  # small models ramble, and a CPU is slow
  - label: ollama/smollm2-1.7b@chat
    provider: ollama
    model: smollm2:1.7b-q4
    dialect: openai-chat
    params: *short
    tags: &quick [smoke, server]
  - label: ollama/smollm2-1.7b@responses
    provider: ollama
    model: smollm2:1.7b-q4
    dialect: openai-responses
    params: *short
    tags: *quick
  - label: ollama/smollm2-1.7b@anthropic
    provider: ollama
    model: smollm2:1.7b-q4
    dialect: anthropic
    params: *short
    tags: *quick
  - label: ollama/smollm2-360m
    provider: ollama
    model: smollm2:360m-q8
    base_url: http://127.0.0.1:11435
    params: {max_tokens: 128}
  - label: ollama/smollm2-135m
    provider: ollama
    model: smollm2:135m-q8
    base_url: http://127.0.0.1:11435
    params: {max_tokens: 128}
    tags: [smoke]
  - label: llamacpp/smollm2-1.7b
    provider: llamacpp
    model: smollm2:1.7b-q4
    params: *short
  - label: llamacpp/smollm2-1.7b@responses
    provider: llamacpp
    model: smollm2:1.7b-q4
    dialect: openai-responses
    params: *short
    tags: *quick
  - label: llamacpp/smollm2-1.7b@anthropic
    provider: llamacpp
    model: smollm2:1.7b-q4
    dialect: anthropic
    params: *short
    tags: *quick
  - label: llamacpp-stock/smollm2-135m
    provider: llamacpp
    model: smollm2:135m-q8
    base_url: http://127.0.0.1:8081
    params: {max_tokens: 128}
    tags: *quick
