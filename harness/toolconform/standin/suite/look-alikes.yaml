description: Strings that look like values of another type, where the schema says string.
capability: round-trip-look-alikes
tools:
  - {name: save, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
scenarios:
  - id: rt-string-integer
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "42"}}
  - id: rt-string-leading-zeros
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "007"}}
  - id: rt-string-decimal
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "1.10"}}
  - id: rt-string-exponent
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "1e3"}}
  - id: rt-string-true
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "true"}}
  - id: rt-string-null
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "null"}}
  - id: rt-string-none
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: None}}
  - id: rt-string-null-capitals
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "NULL"}}
  - id: rt-string-array
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "[1, 2]"}}
  - id: rt-string-object
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "{\"a\": 1}"}}
  - id: rt-string-quoted
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "\"quoted\""}}
  - id: rt-string-call
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "{\"name\": \"save\", \"arguments\": {}}"}}
