targets:
  - &route
    label: llms/to-chat
    server: "@musistudio/llms 1.0.53"
    provider: openai-compatible
    model: "openai-chat,gpt-4.1"
    dialect: [anthropic]
    base_url: http://127.0.0.1:4000
    upstream: http://127.0.0.1:9000
  - {<<: *route, label: llms/to-responses, model: "openai-responses,gpt-5"}
  - {<<: *route, label: llms/to-gemini, model: "gemini,gemini-3-flash-preview"}
