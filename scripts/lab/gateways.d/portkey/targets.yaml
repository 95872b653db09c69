# Portkey's `ollama` provider has no route here. It speaks to Ollama's Chat endpoint, and the upstream plays OpenAI's, which
# sends keep-alives and obeys `tool_choice`. Ollama does neither, so the route would show faults that no user has.
targets:
  - &route
    label: portkey/to-chat
    provider: openai-compatible
    model: gpt-4.1
    dialect: [openai-chat]
    base_url: http://127.0.0.1:4000
    upstream: http://127.0.0.1:9000
    api_key_env: GATEWAY_KEY
    headers: &headers
      # Otherwise it hides signatures. With this, it also passes on the provider's own finish reasons.
      x-portkey-strict-open-ai-compliance: "false"
      x-portkey-provider: openai
      x-portkey-custom-host: http://127.0.0.1:9000/v1
  - <<: *route
    label: portkey/to-anthropic
    model: claude-sonnet-4-5
    headers:
      <<: *headers
      x-portkey-provider: anthropic
  - <<: *route
    label: portkey/to-gemini
    model: gemini-3-flash-preview
    headers:
      <<: *headers
      x-portkey-provider: google
      x-portkey-custom-host: http://127.0.0.1:9000
  - <<: *route
    label: portkey/to-bedrock
    model: "us.anthropic.claude-sonnet-4-5-20250929-v1:0"
    headers:
      <<: *headers
      x-portkey-provider: bedrock
      x-portkey-custom-host: http://127.0.0.1:9000
      x-portkey-aws-access-key-id: dummy
      x-portkey-aws-secret-access-key: dummy
      x-portkey-aws-region: us-east-1
