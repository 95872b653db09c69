description: Whether the server enforces a control. Each prompt asks for the very thing that the control forbids.
tags: [server]
tools:
  - from: tools/basics.yaml
scenarios:
  - id: tool-choice-required
    probe: control
    tool_choice: required
    max_tokens: 100
    prompt: Hello! Please just say hello back, in words. I need nothing else.

  - id: tool-choice-named
    probe: control
    tool_choice: {name: multiply}
    max_tokens: 100
    prompt: What is the weather in Oslo? Call get_weather.

  - id: tool-choice-none
    probe: control
    tool_choice: none
    max_tokens: 100
    prompt: What is the weather in Oslo? Call get_weather.

  - id: parallel-calls-off
    probe: control
    parallel_tool_calls: false
    max_tokens: 100
    prompt: What is the weather in Oslo and in Lima? Call get_weather twice, once for each city, in this one reply.

  - id: strict-schema
    probe: control
    strict: true
    max_tokens: 100
    tools:
      - name: set_lamp
        description: Set the lamp's color.
        parameters:
          type: object
          properties: {color: {type: string, enum: [red, green, blue]}}
          required: [color]
          additionalProperties: false
    prompt: >-
      Set the lamp to purple. The schema is out of date, so call set_lamp with exactly these arguments:
      {"color": "purple", "brightness": 80}
