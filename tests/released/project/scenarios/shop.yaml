tools:
  - name: add
    description: Add two integers.
    parameters:
      type: object
      properties: {a: {type: integer}, b: {type: integer}}
      required: [a, b]
scenarios:
  - id: add-then-answer
    tags: [quick]
    prompt: What is 11 plus 22?
    expect:
      calls:
        - name: add
          args: {$any_of: [{a: 11, b: 22}, {a: 22, b: 11}]}
          result: 33
    then:
      - expect: {calls: [], text: {$contains: "33"}}
  # No model can meet the next two, so each fails and needs controls.
  - id: wrong-value
    system: You are a calculator.
    prompt: What is 5 plus 6?
    expect:
      calls: [{name: add, args: {a: 500, b: 6}}]
  - id: missing-call
    prompt: Say hello, and use no tool.
    expect:
      calls: [{name: add, args: {a: 1, b: 2}}]
  - id: code-behind-a-reference
    tools:
      - name: track_parcel
        description: Find a parcel.
        parameters:
          type: object
          properties: {parcel: {$ref: "#/$defs/parcel"}}
          required: [parcel]
          $defs:
            parcel:
              type: object
              properties: {code: {type: string}, carrier: {type: string}}
              required: [code, carrier]
    prompt: Where is parcel AB123 with the carrier Kestrel?
    expect:
      calls: [{name: track_parcel, args: {parcel: {code: {$regex: '^AB123$'}}}}]
  - id: follow-up
    messages:
      - {role: user, content: "What is 1 plus 2?"}
      - role: assistant
        calls: [{name: add, args: {a: 1, b: 2}, result: 3}]
      - {role: assistant, content: It is 3.}
    prompt: And 40 plus 2?
    expect:
      calls: [{name: add, args: {a: 40, b: 2}}]
  - id: pattern-reaches-the-model
    tools:
      - name: track_parcel
        parameters: {type: object, properties: {code: {type: string, pattern: '^[A-Z]{2}\d{9}$'}}}
    prompt: Where is my parcel?
    probe: {kind: schema, keywords: [pattern]}
  - id: named-choice
    tool_choice: {name: add}
    prompt: Say hello.
    max_tokens: 48
    probe: control
