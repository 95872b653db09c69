tools:
  - name: add
    description: Add two integers.
    parameters:
      type: object
      properties: {a: {type: integer}, b: {type: integer}}
      required: [a, b]
scenarios:
  - id: add-then-answer
    tags: [shop, carried]
    prompt: What is 11 plus 22?
    expect:
      calls: [{name: add, args: {a: 11, b: 22}, result: 33}]
    then:
      - expect: {calls: [], text: {$contains: "33"}}
  - id: in-either-mode
    tags: [shop, carried, either-mode]
    prompt: What is 40 plus 2?
    expect:
      calls: [{name: add, args: {a: 40, b: 2}}]
  # No model can meet the next two, so each fails and needs controls.
  - id: wrong-value
    tags: [shop]
    system: You are a calculator.
    prompt: What is 5 plus 6?
    expect:
      calls: [{name: add, args: {a: 500, b: 6}}]
  - id: missing-call
    tags: [shop]
    prompt: What is the capital of France?
    expect:
      calls: [{name: add, args: {a: 1, b: 2}}]
  - id: enum-behind-a-reference
    tags: [shop, carried]
    tools:
      - name: ship
        description: Ship an order.
        parameters:
          type: object
          properties: {order: {type: integer}, speed: {$ref: "#/$defs/Speed"}}
          required: [order, speed]
          $defs:
            Speed: {type: string, enum: [overnight_air, slow_boat]}
    prompt: Ship order 7 as fast as you can.
    expect:
      calls: [{name: ship, args: {order: 7, speed: overnight_air}}]
  - id: pattern-reaches-the-model
    tags: [shop]
    tools:
      - name: track_parcel
        parameters: {type: object, properties: {code: {type: string, pattern: '^[A-Z]{2}\d{9}$'}}}
    prompt: Where is my parcel?
    probe: {kind: schema, keywords: [pattern]}
  - id: named-choice
    tags: [shop]
    tool_choice: {name: add}
    prompt: Say hello.
    max_tokens: 48
    probe: control
  - id: text-ends-in-bracket
    tags: [carried]
    prompt: Go.
    expect: {calls: [], text: "Compare with <"}
