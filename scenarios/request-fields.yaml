description: Whether the server takes the other fields that agent clients send, and requests of their size.
tags: [server]
tools:
  - from: tools/basics.yaml
    only: [get_weather]
scenarios:
  - id: tool-choice-auto
    probe: each-tool
    tool_choice: auto
    prompt: What is the weather in Oslo?

  - id: features-in-pairs
    description: Each pair of request features, such as a response format beside tools, in a few dozen requests.
    probe: features
    max_tokens: 100
    tools:
      - name: get_weather
        description: Get the weather.
        parameters: {type: object, properties: {city: {type: string}}, required: [city], additionalProperties: false}
    prompt: Call get_weather for Oslo. Use JSON.

  - id: high-output-limit
    probe: output-limit
    max_tokens: 32000
    prompt: Reply with only the word OK.

  - id: no-output-limit
    probe: output-limit
    max_tokens: none
    prompt: Reply with only the word OK.

  - id: reasoning-settings
    description: A model that cannot think may be refused these.
    probe: accepted
    prompt: What is the weather in Oslo?
    extra_body:
      ollama: {think: true}
      openai-chat: {reasoning_effort: low}
      openai-responses: {reasoning: {effort: low, summary: auto}}
      anthropic: {thinking: {type: adaptive, display: omitted}, output_config: {effort: low}, temperature: null}
      gemini: {generationConfig: {thinkingConfig: {includeThoughts: true}}}

  - id: codex-fields
    probe: each-tool
    parallel_tool_calls: true
    prompt: What is the weather in Oslo?
    extra_body:
      openai-responses:
        include: [reasoning.encrypted_content]
        prompt_cache_key: 5b0c1e52-7d1a-4c55-9f0e-2a6d3c8b7e41
        client_metadata: {origin: toolconform}

  - id: claude-code-fields
    probe: each-tool
    prompt: What is the weather in Oslo?
    betas: [interleaved-thinking-2025-05-14, context-management-2025-06-27]
    extra_body:
      anthropic:
        metadata: {user_id: 5b0c1e52-7d1a-4c55-9f0e-2a6d3c8b7e41}
        context_management: {edits: [{type: clear_tool_uses_20250919}]}

  - id: gemini-cli-fields
    probe: each-tool
    prompt: What is the weather in Oslo?
    extra_body:
      gemini: {generationConfig: {topK: 40}}

  - id: empty-include
    probe: each-tool
    prompt: What is the weather in Oslo?
    extra_body:
      openai-responses: {include: []}

  - id: long-system-prompt
    description: A coding agent's first request is about 40 kB.
    probe: long-system
    system: You work for a travel agency. These are its notes.
    prompt: What is the weather in Oslo?

  - id: long-result
    probe: long-result
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        calls: [{name: get_weather, args: {city: Oslo}, result: "4 degrees, cloudy."}]
