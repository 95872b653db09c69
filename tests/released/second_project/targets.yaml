targets:
  - provider: ollama
    model: "granite4:350m-q8"
    base_url: "http://127.0.0.1:24710"
    params: {seed: 1, max_tokens: 96, options.num_thread: 1}
    tags: [shop]
  - provider: llamacpp
    model: granite
    base_url: "http://127.0.0.1:24711"
    params: {max_tokens: 96}
    headers: {X-Title: app}
    tags: [shop]
  - {provider: llamacpp, model: tagged, base_url: "http://127.0.0.1:24712", standin: standin, tags: [carried]}
