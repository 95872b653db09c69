targets:
  - &route
    label: tensorzero/to-chat
    server: tensorzero 2026.6.0
    provider: openai-compatible
    model: "tensorzero::model_name::openai-chat"
    dialect: [openai-chat]
    base_url: http://127.0.0.1:4000/openai/v1
    upstream: http://127.0.0.1:9000
  - {<<: *route, label: tensorzero/to-responses, model: "tensorzero::model_name::openai-responses"}
  - {<<: *route, label: tensorzero/to-anthropic, model: "tensorzero::model_name::anthropic"}
  - {<<: *route, label: tensorzero/to-bedrock, model: "tensorzero::model_name::bedrock"}
