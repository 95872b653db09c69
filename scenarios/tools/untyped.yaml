# What a framework makes of functions that have no type hints.
tools:
  - name: add
    description: Add a and b.
    parameters:
      type: object
      properties: {a: {}, b: {}}
      required: [a, b]
  - name: multiply
    description: Multiply a and b.
    parameters:
      type: object
      properties: {a: {}, b: {}}
      required: [a, b]
