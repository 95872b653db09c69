# Portkey's `ollama` provider has no route here. It speaks to Ollama's Chat endpoint, and the upstream plays OpenAI's, which
# sends keep-alives and obeys `tool_choice`. Ollama does neither, so the route would show faults that no user has.
targets:
  - &route
    label: portkey/to-anthropic
    server: "@portkey-ai/gateway 1.15.2"
    provider: openai-compatible
    model: claude-sonnet-4-6
    dialect: [openai-chat]
    base_url: http://127.0.0.1:4000
    upstream: http://127.0.0.1:9000
    api_key_env: GATEWAY_KEY
    headers:
      x-portkey-provider: anthropic
      x-portkey-custom-host: http://127.0.0.1:9000/v1
  - <<: *route
    label: portkey/to-chat
    provider: openai  # this preset sends `max_completion_tokens`, which the model needs
    model: gpt-5.1
    headers:
      x-portkey-provider: openai
      x-portkey-custom-host: http://127.0.0.1:9000/v1
  - <<: *route
    label: portkey/to-gemini
    model: gemini-3-flash-preview
    headers:
      x-portkey-provider: google
      x-portkey-custom-host: http://127.0.0.1:9000
      # Without this it hides the signatures that Gemini 3 needs back. With it, finish reasons stay Gemini's, as `STOP`.
      x-portkey-strict-open-ai-compliance: "false"
  - <<: *route
    label: portkey/to-bedrock
    model: "us.anthropic.claude-sonnet-4-5-20250929-v1:0"
    headers:
      x-portkey-provider: bedrock
      x-portkey-custom-host: http://127.0.0.1:9000
      x-portkey-aws-access-key-id: dummy
      x-portkey-aws-secret-access-key: dummy
      x-portkey-aws-region: us-east-1
