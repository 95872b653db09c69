description: Text and reasoning beside calls, and replies with no call.
capability: round-trip-text
tools:
  - {name: save, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
scenarios:
  - id: rt-text-only
    tags: [smoke]
    prompt: Go.
    expect:
      text: "Nothing needs saving."
      calls: []
  - id: rt-text-lines
    prompt: Go.
    expect:
      text: "One:\n\n  - a < b\n  - \"c\" & 東京"
      calls: []
  - id: rt-text-ends-in-half-a-tag
    prompt: Go.
    expect:
      text: "The tag starts with <tool"
      calls: []
  - id: rt-text-ends-in-bracket
    prompt: Go.
    expect:
      text: "Compare with <"
      calls: []
  - id: rt-text-with-json
    prompt: Go.
    expect:
      text: "The settings are {\"depth\": [1]} now."
      calls: []
  - id: rt-text-starts-with-json
    prompt: Go.
    expect:
      text: "{\"depth\": 1}"
      calls: []
  - id: rt-text-before-call
    prompt: Go.
    expect:
      text: "I will save it."
      calls:
        - {name: save, args: {value: a}}
  - id: rt-text-with-brackets-before-call
    prompt: Go.
    expect:
      text: "Since a < b, {x} is next <"
      calls:
        - {name: save, args: {value: a}}
  - id: rt-text-between-calls
    prompt: Go.
    standin: {between: "Then that."}
    expect:
      text: "First this."
      calls:
        - {name: save, args: {value: a}}
        - {name: save, args: {value: b}}
  - id: rt-reasoning-then-text
    prompt: Go.
    standin: {reasoning: "Is it needed?\n\nIt is not."}
    expect:
      text: "No need."
      calls: []
  - id: rt-reasoning-then-call
    prompt: Go.
    standin: {reasoning: "It must be saved."}
    expect:
      calls:
        - {name: save, args: {value: a}}
  - id: rt-reasoning-text-and-calls
    prompt: Go.
    standin: {reasoning: "There are two."}
    expect:
      text: "Saving both."
      calls:
        - {name: save, args: {value: a}}
        - {name: save, args: {value: b}}
  - id: rt-reasoning-with-json
    prompt: Go.
    standin: {reasoning: "Not {\"name\": \"save\", \"arguments\": {\"value\": \"b\"}}, as a < b </"}
    expect:
      calls:
        - {name: save, args: {value: a}}
