description: Several calls, and calls with few arguments.
capability: round-trip-calls
tools:
  - {name: save, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
  - {name: count, parameters: {type: object, properties: {limit: {type: integer}, note: {type: string}}, required: [limit]}}
  - {name: ping, parameters: {type: object, properties: {}}}
scenarios:
  - id: rt-no-arguments
    prompt: Go.
    expect:
      calls:
        - {name: ping, args: {}}
  - id: rt-no-parameters
    tools:
      - {name: ping}
    prompt: Go.
    expect:
      calls:
        - {name: ping, args: {}}
  - id: rt-optional-left-out
    prompt: Go.
    expect:
      calls:
        - {name: count, args: {limit: 1}}
  - id: rt-optional-given
    prompt: Go.
    expect:
      calls:
        - {name: count, args: {limit: 1, note: a}}
  - id: rt-arguments-reordered
    prompt: Go.
    expect:
      calls:
        - {name: count, args: {note: a, limit: 1}}
  - id: rt-two-calls
    tags: [smoke]
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: a}}
        - {name: save, args: {value: b}}
  - id: rt-three-tools
    prompt: Go.
    expect:
      calls:
        - {name: count, args: {limit: 1}}
        - {name: ping, args: {}}
        - {name: save, args: {value: a}}
  - id: rt-same-call-twice
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: a}}
        - {name: save, args: {value: a}}
  - id: rt-twelve-calls
    prompt: Go.
    expect:
      calls:
        - {name: count, args: {limit: 0}}
        - {name: count, args: {limit: 1}}
        - {name: count, args: {limit: 2}}
        - {name: count, args: {limit: 3}}
        - {name: count, args: {limit: 4}}
        - {name: count, args: {limit: 5}}
        - {name: count, args: {limit: 6}}
        - {name: count, args: {limit: 7}}
        - {name: count, args: {limit: 8}}
        - {name: count, args: {limit: 9}}
        - {name: count, args: {limit: 10}}
        - {name: count, args: {limit: 11}}
