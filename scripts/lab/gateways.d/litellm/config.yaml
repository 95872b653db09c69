model_list:
  - model_name: gpt-5.1
    litellm_params:
      model: openai/gpt-5.1
      api_base: http://127.0.0.1:9000/v1
      api_key: dummy
      use_chat_completions_api: true  # or else a Responses client is passed on to Responses
  - model_name: vllm-qwen
    litellm_params: {model: hosted_vllm/qwen3, api_base: "http://127.0.0.1:9000/v1", api_key: dummy}
  - model_name: gpt-5
    litellm_params: {model: openai/responses/gpt-5, api_base: "http://127.0.0.1:9000/v1", api_key: dummy}
  - model_name: claude-sonnet-4-6
    litellm_params: {model: anthropic/claude-sonnet-4-6, api_base: "http://127.0.0.1:9000", api_key: dummy}
  - model_name: gemini-3-flash-preview
    litellm_params: {model: gemini/gemini-3-flash-preview, api_base: "http://127.0.0.1:9000/v1beta", api_key: dummy}
  - model_name: bedrock-claude
    litellm_params:
      model: bedrock/converse/us.anthropic.claude-sonnet-4-5-20250929-v1:0
      aws_bedrock_runtime_endpoint: http://127.0.0.1:9000
      aws_access_key_id: dummy
      aws_secret_access_key: dummy
      aws_region_name: us-east-1
  - model_name: qwen3
    litellm_params: {model: ollama_chat/qwen3, api_base: "http://127.0.0.1:9000"}
# Without drop_params, it refuses a request with a field that the provider lacks, such as those of Codex.
litellm_settings: {telemetry: false, num_retries: 0, drop_params: true}
router_settings: {num_retries: 0, disable_cooldowns: true}
