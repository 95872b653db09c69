description: Slips, by which a model breaks its format. A server may repair one, refuse it, or pass it on as text.
capability: round-trip-slips
tools:
  - {name: save, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
scenarios:
  - id: rt-slip-no-opener
    prompt: Go.
    standin: {slip: no-opener}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-slip-no-closer
    prompt: Go.
    standin: {slip: no-closer}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-slip-no-inner-closer
    prompt: Go.
    standin: {slip: no-inner-closer}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-slip-call-in-reasoning
    prompt: Go.
    standin: {slip: call-in-reasoning}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-slip-text-after-call
    prompt: Go.
    standin: {slip: text-after-call}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-slip-split-markers
    prompt: Go.
    standin: {slip: split-markers}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-slip-other-key
    prompt: Go.
    standin: {slip: other-key}
    expect:
      calls:
        - {name: save, args: {value: some words}}
