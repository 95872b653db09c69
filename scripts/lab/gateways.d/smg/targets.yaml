targets:
  - label: smg/to-openai
    provider: openai-compatible
    model: gpt-5
    dialect: [openai-chat, openai-responses]
    base_url: http://127.0.0.1:4000
    upstream: http://127.0.0.1:9000
    api_key_env: GATEWAY_KEY
