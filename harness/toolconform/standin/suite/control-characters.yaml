description: Characters that JSON escapes, XML forbids and C ends a string at.
capability: round-trip-control-characters
tools:
  - {name: save, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
scenarios:
  - id: rt-escape-character
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "\u001b[31mred\u001b[0m"}}
  - id: rt-nul-character
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a\u0000b"}}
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
