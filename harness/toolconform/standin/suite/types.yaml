description: Each way in which a schema can declare a type. Formats that write no types leave them to the server.
capability: round-trip-types
scenarios:
  - id: rt-true
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: boolean}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: true}}
  - id: rt-false
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: boolean}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: false}}
  - id: rt-null
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: "null"}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: null}}
  - id: rt-array
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: array, items: {type: integer}}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: [1, 2]}}
  - id: rt-empty-array
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: array, items: {type: integer}}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: []}}
  - id: rt-array-of-strings
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: array, items: {type: string}}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: ["1", "a, b", "", "\"]"]}}
  - id: rt-many-strings
    tools:
      - {name: save, parameters: {type: object, properties: {list: {type: array, items: {type: string}}, value: {type: string}}, required: [list, value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {list: [a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a], value: b}}
  - id: rt-object
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: object, properties: {x: {type: integer}}, required: [x]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: {x: 1}}}
  - id: rt-empty-object
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: object}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: {}}}
  - id: rt-array-of-objects
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: array, items: {type: object, properties: {x: {type: integer}}, required: [x]}}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: [{x: 1}, {x: 2}]}}
  - id: rt-nested-arrays
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: array, items: {type: array, items: {type: integer}}}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: [[1], [], [2, 3]]}}
  - id: rt-deep-object
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: object, properties: {a: {type: object, properties: {b: {type: object, properties: {c: {type: boolean}, d: {type: "null"}, e: {type: string}}, required: [c, d, e]}}, required: [b]}}, required: [a]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: {a: {b: {c: false, d: null, e: "7"}}}}}
  - id: rt-free-object
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: object, additionalProperties: {type: string}}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: {"first key": a, "two-2": b}}}
  - id: rt-type-list-integer
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: [integer, "null"]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 5}}
  - id: rt-type-list-null
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: [integer, "null"]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: null}}
  - id: rt-type-list-string-or-null
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: [string, "null"]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: null}}
  - id: rt-type-list-digits
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: [string, "null"]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "123"}}
  - id: rt-type-list-word
    tools:
      - {name: save, parameters: {type: object, properties: {value: {type: [integer, string]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: five}}
  - id: rt-any-of-array
    tools:
      - {name: save, parameters: {type: object, properties: {value: {anyOf: [{type: array, items: {type: integer}}, {type: "null"}]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: [1, 2]}}
  - id: rt-any-of-object
    tools:
      - {name: save, parameters: {type: object, properties: {value: {anyOf: [{type: object, properties: {x: {type: integer}}, required: [x]}, {type: "null"}]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: {x: 1}}}
  - id: rt-any-of-integer
    tools:
      - {name: save, parameters: {type: object, properties: {value: {anyOf: [{type: integer}, {type: "null"}]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 5}}
  - id: rt-any-of-digits
    tools:
      - {name: save, parameters: {type: object, properties: {value: {anyOf: [{type: string}, {type: "null"}]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "123"}}
  - id: rt-one-of
    tools:
      - {name: save, parameters: {type: object, properties: {value: {oneOf: [{type: integer}, {type: boolean}]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 5}}
  - id: rt-all-of
    tools:
      - {name: save, parameters: {type: object, properties: {value: {allOf: [{type: object, properties: {x: {type: integer}}, required: [x]}]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: {x: 1}}}
  - id: rt-ref-object
    tags: [smoke]
    tools:
      - {name: save, parameters: {type: object, properties: {value: {$ref: "#/$defs/Point"}}, required: [value], $defs: {Point: {type: object, properties: {x: {type: integer}}, required: [x]}}}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: {x: 1}}}
  - id: rt-ref-integer
    tools:
      - {name: save, parameters: {type: object, properties: {value: {$ref: "#/$defs/Count"}}, required: [value], $defs: {Count: {type: integer}}}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 5}}
  - id: rt-ref-digits
    tools:
      - {name: save, parameters: {type: object, properties: {value: {$ref: "#/$defs/Code"}}, required: [value], $defs: {Code: {type: string}}}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "123"}}
  - id: rt-ref-in-any-of
    tools:
      - {name: save, parameters: {type: object, properties: {value: {anyOf: [{$ref: "#/$defs/Point"}, {type: "null"}]}}, required: [value], $defs: {Point: {type: object, properties: {x: {type: integer}}, required: [x]}}}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: {x: 1}}}
  - id: rt-enum-integer
    tools:
      - {name: save, parameters: {type: object, properties: {value: {enum: [1, 2]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 2}}
  - id: rt-enum-digits
    tools:
      - {name: save, parameters: {type: object, properties: {value: {enum: ["1", "2"]}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "2"}}
  - id: rt-const-integer
    tools:
      - {name: save, parameters: {type: object, properties: {value: {const: 3}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 3}}
  - id: rt-untyped-word
    tools:
      - {name: save, parameters: {type: object, properties: {value: {}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: word}}
  - id: rt-untyped-number
    tools:
      - {name: save, parameters: {type: object, properties: {value: {}}, required: [value]}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: 5}}
  - id: rt-additional-integer
    tools:
      - {name: save, parameters: {type: object, additionalProperties: {type: integer}}}
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {count: 5}}
