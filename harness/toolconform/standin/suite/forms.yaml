description: The other legal forms of a call, which a template does not show. Each must be parsed.
capability: round-trip-forms
tools:
  - {name: save, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
scenarios:
  - id: rt-form-compact-json
    prompt: Go.
    standin: {form: compact-json}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-form-indented-json
    prompt: Go.
    standin: {form: indented-json}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-form-arguments-first
    prompt: Go.
    standin: {form: arguments-first}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-form-without-id
    prompt: Go.
    standin: {form: without-id}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-form-constrain
    prompt: Go.
    standin: {form: constrain}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-form-recipient-after-channel
    prompt: Go.
    standin: {form: recipient-after-channel}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-form-python-tag
    prompt: Go.
    standin: {form: python-tag}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-form-typed-call
    prompt: Go.
    standin: {form: typed-call}
    expect:
      calls:
        - {name: save, args: {value: some words}}
  - id: rt-form-python-true
    tools:
      - {name: switch, parameters: {type: object, properties: {wanted: {type: boolean}}, required: [wanted]}}
    prompt: Go.
    standin: {form: python-literals}
    expect:
      calls:
        - {name: switch, args: {wanted: true}}
  - id: rt-form-python-none
    tools:
      - {name: count, parameters: {type: object, properties: {limit: {type: [integer, "null"]}}, required: [limit]}}
    prompt: Go.
    standin: {form: python-literals}
    expect:
      calls:
        - {name: count, args: {limit: null}}
