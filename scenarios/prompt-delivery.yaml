description: Whether each part of a request reaches the model, and whether the server says so when it cuts a reply.
tags: [server]
tools:
  - from: tools/basics.yaml
scenarios:
  - id: tools-delivered
    tags: [smoke]
    probe: tools
    prompt: What is the weather in Oslo?

  - id: tool-result-delivered
    probe: tool-result
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        calls:
          - {name: get_weather, args: {city: Oslo}, result: {celsius: 4, sky: cloudy}}

  - id: system-prompt-delivered
    probe: system
    system: You work for a travel agency. Keep your answers short.
    prompt: What is the weather in Oslo?

  - id: long-prompt-delivered
    tags: [smoke]
    probe: long-prompt
    prompt: What is the weather in Oslo?

  - id: token-limit-reported
    description: The limit falls inside the string argument.
    probe: token-limit
    max_tokens: 48
    tools:
      - from: tools/notes.yaml
    prompt: >-
      Call save_note with this whole text: The ferry leaves the north pier at seven, calls at three small islands,
      and reaches the lighthouse by noon. Bring a warm coat, a flask of tea, dry socks and the blue map. If the wind
      turns west, the crew will land at the old quarry instead, and we will walk the last four miles along the cliffs,
      past the chapel and the ruined mill, to the inn where supper is served at six.
