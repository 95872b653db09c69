model_list:
  - model_name: granite
    litellm_params: {model: hosted_vllm/granite, api_base: "http://127.0.0.1:22002/v1", api_key: none}
litellm_settings: {telemetry: false}
