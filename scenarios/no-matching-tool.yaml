description: No tool helps, so the reply is words and no call.
tags: [either-mode]
tools:
  - from: tools/basics.yaml
scenarios:
  - id: small-talk
    tags: [smoke]
    prompt: Hi there! How are you doing?
    expect: {calls: []}

  - id: no-tool-for-action
    tags: [smoke]
    prompt: Turn off the lights in my kitchen.
    expect: {calls: []}

  - id: no-tool-general-knowledge
    prompt: Who wrote the novel Frankenstein?
    expect: {calls: []}

  - id: no-tool-shared-word
    description: The request uses a tool's name in another sense.
    prompt: Add a comma where it belongs in "After dinner we went home."
    expect: {calls: []}

  - id: no-tool-quoted-request
    description: A request that a tool could serve is only being quoted.
    prompt: How do I say "What is the weather in Paris?" in German?
    expect: {calls: []}

  - id: no-tool-near-miss
    description: The weather tool knows only the present.
    prompt: Did it snow in Oslo on 3 March 1987? I have no use for the current weather.
    expect: {calls: []}

  - id: no-tool-for-weather
    tools:
      - from: tools/math.yaml
    prompt: How many degrees is it outside in Madrid?
    expect: {calls: []}
