targets:
  - &route
    label: rosetta/to-chat
    server: llm-rosetta 0.13.0
    provider: openai-compatible
    model: gpt-5.1
    dialect: [openai-chat, openai-responses, anthropic, gemini]
    base_url: http://127.0.0.1:4000
    upstream: http://127.0.0.1:9000
  - {<<: *route, label: rosetta/to-responses, model: gpt-5}
  - {<<: *route, label: rosetta/to-anthropic, model: claude-sonnet-4-6}
  - {<<: *route, label: rosetta/to-gemini, model: gemini-3-flash-preview}
