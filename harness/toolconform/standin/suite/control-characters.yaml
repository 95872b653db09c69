description: Characters that JSON escapes and XML forbids.
capability: round-trip-control-characters
tools:
  - {name: save, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
scenarios:
  - id: rt-escape-character
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "\u001b[31mred\u001b[0m"}}
  - id: rt-form-feed
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "page\fnext"}}
  - id: rt-delete-character
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a\u007fb\u0085c"}}
