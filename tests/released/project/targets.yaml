targets:
  - {provider: ollama, model: "granite4:350m-q8", base_url: "http://127.0.0.1:22000", params: {seed: 1, max_tokens: 96}}
  - {provider: llamacpp, model: granite, base_url: "http://127.0.0.1:22001", params: {max_tokens: 96}}
