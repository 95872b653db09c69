targets:
  - &route
    label: switchyard/to-chat
    provider: openai-compatible
    model: gpt-4.1
    dialect: [openai-chat, openai-responses, anthropic]
    base_url: http://127.0.0.1:4000
    upstream: http://127.0.0.1:9000
  - {<<: *route, label: switchyard/to-responses, model: gpt-5}
  - {<<: *route, label: switchyard/to-anthropic, model: claude-sonnet-4-5}
