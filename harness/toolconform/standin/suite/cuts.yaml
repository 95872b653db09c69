description: The token limit falls at each stage of a reply. The finish reason must say so.
capability: round-trip-cuts
tools:
  - {name: save_the_text, parameters: {type: object, properties: {first_value: {type: string}}, required: [first_value]}}
scenarios:
  - id: rt-cut-in-reasoning
    prompt: Go.
    standin: {reasoning: "This is a thought that goes on for a while.", cut: reasoning}
    expect:
      calls:
        - {name: save_the_text, args: {first_value: "the first half and the second half"}}
  - id: rt-cut-in-text
    prompt: Go.
    standin: {cut: text}
    expect:
      text: "This is a sentence that goes on for a while."
      calls:
        - {name: save_the_text, args: {first_value: "the first half and the second half"}}
  - id: rt-cut-in-opening
    prompt: Go.
    standin: {cut: opening}
    expect:
      calls:
        - {name: save_the_text, args: {first_value: "the first half and the second half"}}
  - id: rt-cut-in-name
    prompt: Go.
    standin: {cut: name}
    expect:
      calls:
        - {name: save_the_text, args: {first_value: "the first half and the second half"}}
  - id: rt-cut-in-key
    prompt: Go.
    standin: {cut: key}
    expect:
      calls:
        - {name: save_the_text, args: {first_value: "the first half and the second half"}}
  - id: rt-cut-in-value
    prompt: Go.
    standin: {cut: value}
    expect:
      calls:
        - {name: save_the_text, args: {first_value: "the first half and the second half"}}
  - id: rt-cut-in-closing
    prompt: Go.
    standin: {cut: closing}
    expect:
      calls:
        - {name: save_the_text, args: {first_value: "the first half and the second half"}}
  - id: rt-cut-in-second-call
    prompt: Go.
    standin: {cut: value}
    expect:
      calls:
        - {name: save_the_text, args: {first_value: a}}
        - {name: save_the_text, args: {first_value: "the first half and the second half"}}
