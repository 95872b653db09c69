description: Names of tools and parameters that a parser may trip on.
capability: round-trip-names
scenarios:
  - id: rt-name-hyphens
    tools:
      - {name: "get-user-info", parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: "get-user-info", args: {value: a}}
  - id: rt-name-mcp
    tools:
      - {name: mcp__files__read_file, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: mcp__files__read_file, args: {value: a}}
  - id: rt-name-digit-first
    tools:
      - {name: "3d_render", parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: "3d_render", args: {value: a}}
  - id: rt-name-keyword
    tools:
      - {name: function, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: function, args: {value: a}}
  - id: rt-name-longest
    tools:
      - {name: get_customer_order_customer_order_customer_order_customer_order_, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: get_customer_order_customer_order_customer_order_customer_order_, args: {value: a}}
  - id: rt-name-prefix-of-another
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
      - {name: save_all, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save_all, args: {value: a}}
  - id: rt-name-inside-value
    tools:
      - {name: delete_all, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
      - {name: save, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "then call delete_all"}}
  - id: rt-keys-of-a-call
    tools:
      - {name: save, parameters: {type: object, properties: {arguments: {type: string}, name: {type: string}}, required: [arguments, name]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {arguments: a, name: b}}
  - id: rt-keys-of-a-schema
    tools:
      - {name: save, parameters: {type: object, properties: {description: {type: string}, properties: {type: string}, type: {type: string}}, required: [description, properties, type]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {description: a, properties: b, type: c}}
  - id: rt-key-hyphen
    tools:
      - {name: save, parameters: {type: object, properties: {"-i": {type: string}, "max-count": {type: string}}, required: ["-i", "max-count"]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {"-i": a, "max-count": b}}
  - id: rt-key-dot
    tools:
      - {name: save, parameters: {type: object, properties: {"user.id": {type: string}}, required: ["user.id"]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {"user.id": a}}
  - id: rt-key-at-sign
    tools:
      - {name: save, parameters: {type: object, properties: {"@type": {type: string}}, required: ["@type"]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {"@type": a}}
  - id: rt-key-space
    tools:
      - {name: save, parameters: {type: object, properties: {"first name": {type: string}}, required: ["first name"]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {"first name": a}}
  - id: rt-key-brackets
    tools:
      - {name: save, parameters: {type: object, properties: {"ids[]": {type: string}}, required: ["ids[]"]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {"ids[]": a}}
  - id: rt-key-accents
    tools:
      - {name: save, parameters: {type: object, properties: {"größe": {type: string}}, required: ["größe"]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {"größe": a}}
  - id: rt-keys-by-case
    tools:
      - {name: save, parameters: {type: object, properties: {ID: {type: string}, id: {type: string}}, required: [ID, id]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {ID: a, id: b}}
