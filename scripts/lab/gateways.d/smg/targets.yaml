targets:
  - &route
    label: smg/to-openai
    server: smg 1.13.0
    provider: openai-compatible
    model: gpt-5.1
    dialect: [openai-responses]
    base_url: http://127.0.0.1:4000
    upstream: http://127.0.0.1:9000
    api_key_env: GATEWAY_KEY
  # The preset `openai` sends `max_completion_tokens`, which this model needs.
  - {<<: *route, provider: openai, dialect: [openai-chat]}
