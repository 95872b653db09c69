description: Whether the server takes a history with tool calls in the forms that frameworks send.
tags: [server]
tools:
  - from: tools/basics.yaml
scenarios:
  - id: history-standard
    probe: {kind: history, style: standard}
    messages: &one-result
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        calls:
          - {name: get_weather, args: {city: Oslo}, result: {celsius: 4, sky: cloudy}}

  - id: history-null-content
    description: The assistant's content is null beside its calls.
    probe: {kind: history, style: null-content}
    messages: *one-result

  - id: history-absent-content
    description: The assistant's message has calls and no content field.
    probe: {kind: history, style: absent-content}
    messages: *one-result

  - id: history-bare-result
    description: The result has no call id and no tool name.
    probe: {kind: history, style: bare-result}
    messages: *one-result

  - id: history-parallel-results
    probe: {kind: history, style: standard}
    messages:
      - {role: user, content: "What is the weather in Oslo and in Lima?"}
      - role: assistant
        calls:
          - {name: get_weather, args: {city: Oslo}, result: {celsius: 4, sky: cloudy}}
          - {name: get_weather, args: {city: Lima}, result: {celsius: 22, sky: clear}}
