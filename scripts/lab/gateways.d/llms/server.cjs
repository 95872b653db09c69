const Server = require("@musistudio/llms").default;

function provider(name, path, model, transformers) {
  const api_base_url = `http://127.0.0.1:9000${path}`;
  return { name, api_base_url, api_key: "dummy", models: [model], transformer: { use: transformers } };
}

const providers = [
  provider("openai-chat", "/v1/chat/completions", "gpt-4.1", []),
  provider("openai-responses", "/v1/responses", "gpt-5", ["openai-responses"]),
  provider("gemini", "/v1beta/models/", "gemini-3-flash-preview", ["gemini"]),
];
new Server({ logger: false, initialConfig: { HOST: "127.0.0.1", PORT: 4000, providers } }).start();
