targets:
  - &route
    label: switchyard/to-responses
    server: nemo-switchyard 0.3.0
    provider: openai-compatible
    model: gpt-5
    dialect: [openai-chat, openai-responses, anthropic]
    base_url: http://127.0.0.1:4000
    upstream: http://127.0.0.1:9000
  - &chat {<<: *route, label: switchyard/to-chat, model: gpt-5.1, dialect: [openai-responses, anthropic]}
  # The preset `openai` sends `max_completion_tokens`, which this model needs.
  - {<<: *chat, provider: openai, dialect: [openai-chat], api_key_env: GATEWAY_KEY}
  - {<<: *route, label: switchyard/to-anthropic, model: claude-sonnet-4-6}
