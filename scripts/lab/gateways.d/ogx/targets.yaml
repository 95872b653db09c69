targets:
  - label: ogx/to-chat
    server: ogx 1.5.0
    provider: openai-compatible
    model: upstream/gpt-5.1  # it hides reasoning for a model that is not known to reason
    dialect: [openai-chat, openai-responses, anthropic]
    base_url: http://127.0.0.1:4000
    upstream: http://127.0.0.1:9000
