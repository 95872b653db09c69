# The published targets with real models. `make record` serves them from the lab: see docs/lab.md.
targets:
  - &ollama
    label: ollama/granite
    provider: ollama
    model: granite4:350m-q8
    base_url: http://127.0.0.1:22000
    params: &options {temperature: 0, max_tokens: 512}
  - {<<: *ollama, label: ollama/granite@chat, dialect: openai-chat, tags: &probes [server]}
  - {<<: *ollama, label: ollama/granite@responses, dialect: openai-responses, tags: *probes}
  - {<<: *ollama, label: ollama/granite@anthropic, dialect: anthropic, tags: *probes}

  - &llamacpp
    label: llamacpp/granite
    provider: llamacpp
    model: granite
    base_url: http://127.0.0.1:22001
    params: *options
  - {<<: *llamacpp, label: llamacpp/granite@responses, dialect: openai-responses, tags: *probes}
  - {<<: *llamacpp, label: llamacpp/granite@anthropic, dialect: anthropic, tags: *probes}

  - &vllm
    label: vllm/granite
    provider: vllm
    model: granite
    base_url: http://127.0.0.1:22002
    params: *options
    timeout: 1800  # one CPU thread answers many requests at once
  - {<<: *vllm, label: vllm/granite@responses, dialect: openai-responses, tags: *probes}
  - {<<: *vllm, label: vllm/granite@anthropic, dialect: anthropic, tags: *probes}

  - &litellm
    label: litellm/granite
    provider: litellm
    model: granite
    base_url: http://127.0.0.1:22003
    api_key_env: LITELLM_MASTER_KEY
    params: *options
    timeout: 1800
  - {<<: *litellm, label: litellm/granite@responses, dialect: openai-responses, tags: *probes}
  - {<<: *litellm, label: litellm/granite@anthropic, dialect: anthropic, tags: *probes}
  - {<<: *litellm, label: litellm/granite@gemini, dialect: gemini, tags: *probes}

  - label: ollama/smollm3
    provider: ollama
    model: smollm3:3b-q4
    base_url: http://127.0.0.1:22000
    params: {max_tokens: 1024}
    timeout: 1800
    tags: [smoke, server]
