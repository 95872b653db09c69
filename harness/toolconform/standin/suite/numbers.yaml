description: Numbers at the edges of what parsers and floats can hold.
capability: round-trip-numbers
scenarios:
  - id: rt-integer
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: integer}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 42}}
  - id: rt-zero
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: integer}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 0}}
  - id: rt-negative
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: integer}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: -7}}
  - id: rt-integer-past-32-bits
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: integer}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 4294967296}}
  - id: rt-integer-past-53-bits
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: integer}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 9007199254740993}}
  - id: rt-integer-past-64-bits
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: integer}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 123456789012345678901}}
  - id: rt-decimal
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: number}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: -3.25}}
  - id: rt-whole-decimal
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: number}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 2.0}}
  - id: rt-many-digits
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: number}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 0.123456789012345}}
  - id: rt-small-exponent
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: number}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 1.5e-10}}
  - id: rt-large-exponent
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: number}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 1e+21}}
  - id: rt-padded-exponent
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: number}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 1e-07}}
