description: What a provider writes and must get back in the next request.
capability: upstream-state
tools:
  - {name: get_weather, description: Get the weather., parameters: {type: object, properties: {city: {type: string}}, required: [city]}}
x-thinking: &thinking
  ollama: {think: true}
  openai-chat: {reasoning_effort: low}
  openai-responses: {reasoning: {effort: low, summary: auto}, include: [reasoning.encrypted_content]}
  anthropic: {thinking: {type: enabled, budget_tokens: 1024}}
  gemini: {generationConfig: {thinkingConfig: {includeThoughts: true, thinkingBudget: 1024}}}
  bedrock: {additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 1024}}}
x-two: &two
  calls:
    - {name: get_weather, args: {city: Oslo}, result: 4 degrees}
    - {name: get_weather, args: {city: Lima}, result: 22 degrees}
x-one: &one
  calls: [{name: get_weather, args: {city: Oslo}, result: 4 degrees}]
x-answer: &answer [{expect: {calls: []}}]
scenarios:
  - {id: results-find-their-calls, tags: [smoke], prompt: Go., expect: {<<: *two, text: I will look.}, then: *answer}
  - {id: calls-without-ids, prompt: Go., upstream: {omits_ids: true}, expect: *two, then: *answer}
  - id: reasoning-comes-back
    tags: [smoke]
    prompt: Go.
    extra_body: *thinking
    upstream: {reasoning: I need both cities., signature: signed+by/the+vendor}
    expect: *two
    then: *answer
  - id: signature-without-reasoning
    description: Vendors sign a turn even where they show none of its reasoning.
    prompt: Go.
    extra_body: *thinking
    upstream: {signature: signed+by/the+vendor}
    expect: *one
    then: *answer
  - id: redacted-reasoning-comes-back
    prompt: Go.
    extra_body: *thinking
    upstream: {redacted_reasoning: hidden+by/the+vendor}
    expect: *one
    then: *answer
