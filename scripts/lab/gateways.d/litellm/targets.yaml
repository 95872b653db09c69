targets:
  - &route
    label: litellm/to-responses
    server: LiteLLM 1.108.22  # in case it is too busy to tell
    provider: litellm
    model: gpt-5
    dialect: [openai-chat, openai-responses, anthropic, gemini]
    base_url: http://127.0.0.1:4000
    upstream: http://127.0.0.1:9000
    api_key_env: GATEWAY_KEY
  - {<<: *route, label: litellm/to-chat, model: gpt-5.1, dialect: [openai-chat, openai-responses, gemini]}
  # It sends an Anthropic client of any OpenAI model to Responses. For vLLM, it uses Chat, and strips some keywords.
  - {<<: *route, label: litellm/to-vllm, model: vllm-qwen, dialect: [anthropic]}
  - {<<: *route, label: litellm/to-anthropic, model: claude-sonnet-4-6}
  - {<<: *route, label: litellm/to-gemini, model: gemini-3-flash-preview}
  - {<<: *route, label: litellm/to-bedrock, model: bedrock-claude}
  - {<<: *route, label: litellm/to-ollama, model: qwen3}
