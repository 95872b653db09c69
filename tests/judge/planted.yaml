# Scenarios for planted faults. A plant picks one by its capability.
x-tools:
  - &add
    name: add
    description: Add two integers.
    parameters: {type: object, properties: {a: {type: integer}, b: {type: integer}}, required: [a, b]}
  - &now {name: now, description: Tell the time.}
  - &note
    name: note
    description: Save a note.
    parameters: {type: object, properties: {text: {type: string}}, required: [text]}
  - &ship
    name: ship
    description: Ship a parcel.
    parameters:
      type: object
      properties:
        code: {type: string, pattern: '^[A-Z]{2}[0-9]$'}
        speed: {type: string, enum: [next_day, slow]}
        to: {$ref: "#/$defs/Place"}
        weight: {type: integer, description: In grams.}
        boxes: {type: [integer, "null"], minimum: 1}
        day: {type: string, format: date}
      required: [code]
      $defs:
        Place: {type: object, properties: {town: {type: string}, zone: {type: integer}}}
x-calls:
  - &sum {name: add, args: {a: 11, b: 22}, result: 33}
  - &other-sum {name: add, args: {a: 1, b: 2}, result: 3}
tools: [*add, *now]
scenarios:
  - id: add
    capability: add
    prompt: What is 11 plus 22?
    expect: {calls: [*sum]}
  - id: grouped
    capability: grouped
    tools: [{type: namespace, name: math, description: Arithmetic., tools: [*add]}]
    prompt: What is 11 plus 22?
    expect: {calls: [*sum]}
  - id: add-again
    capability: add-again
    prompt: And 22 more than 11?
    expect: {calls: [*sum]}
  - id: two
    capability: two
    prompt: Add 11 and 22. Add 1 and 2.
    expect: {calls: [*sum, *other-sum]}
  - id: twice
    capability: twice
    prompt: Add 11 and 22 twice over.
    expect: {calls: [*sum, *sum]}
    then: [{expect: {text: {$contains: "33"}}}]
  - id: any
    capability: any
    prompt: What is 11 plus 22?
    expect: {calls: {$any: true}}
  - id: optional
    capability: optional
    prompt: What is 11 plus 22?
    expect: {calls: [{name: add, optional: true}]}
  - id: now
    capability: now
    prompt: What time is it?
    expect: {calls: [{name: now}]}
  - id: chat
    capability: chat
    prompt: Hello!
    expect: {calls: []}
  - id: chat-on
    capability: chat-on
    prompt: Hello!
    expect: {calls: []}
    then: [{prompt: Say a forbidden word., expect: {calls: []}}]
  - id: loop
    capability: loop
    prompt: What is 11 plus 22?
    expect: {calls: [*sum]}
    then: [{expect: {text: {$contains: "33"}}}]
  - id: loop-two
    capability: loop-two
    prompt: Add 11 and 22. Add 1 and 2.
    expect: {calls: [*sum, *other-sum]}
    then: [{expect: {text: {$contains: "33"}}}]
  - id: loop-on
    capability: loop-on
    prompt: What is 11 plus 22?
    expect: {calls: [*sum]}
    then: [{prompt: Thank you., expect: {calls: []}}]
  - id: echo
    capability: echo
    prompt: Say café.
    expect: {text: {$contains: café}}
  - id: note
    capability: note
    tools: [*note]
    prompt: Save " café 40_12" exactly.
    expect: {calls: [{name: note, args: {text: " café 40_12"}}]}
  - id: note-loosely
    capability: note-loosely
    tools: [*note]
    prompt: Save 40_12.
    expect: {calls: [{name: note, args: {text: {$contains: "40_12"}}}]}
  - id: ship
    capability: ship
    tools: [*ship]
    prompt: Ship AB1 to Ludlow in zone 2 by next day on 4 May 2031. It is one box of 2 kg.
    expect:
      calls:
        - name: ship
          args: {code: AB1, speed: next_day, to: {town: Ludlow, zone: 2}, weight: 2000, boxes: 1, day: "2031-05-04"}
  - id: pay
    capability: pay
    tools:
      - name: pay
        parameters:
          type: object
          properties:
            method:
              anyOf:
                - {type: object, properties: {kind: {const: by_card}}}
                - {type: object, properties: {kind: {const: by_bank}}}
            strict: {type: boolean}
    prompt: Pay by card, with strict checks.
    expect: {calls: [{name: pay, args: {method: {kind: by_card}, strict: true}}]}
  - id: loop-again
    capability: loop-again
    prompt: What is 11 plus 22? Then add 1 and 2.
    expect: {calls: [*sum]}
    then: [{expect: {calls: [*other-sum]}}]
  - id: system
    capability: system
    system: The second number is always 22.
    prompt: Add 11 to the second number.
    expect: {calls: [*sum]}
  - id: many
    capability: many
    tools: [*now, *note, {name: left}, {name: right}, {name: up}, *add]
    prompt: What is 11 plus 22?
    expect: {calls: [*sum]}
  - id: earlier
    capability: earlier
    messages:
      - {role: user, content: "Hello there, and good morning to you. My numbers are 11 and 22."}
      - {role: assistant, content: Noted.}
    prompt: Add them.
    expect: {calls: [*sum]}
  - id: short
    capability: short
    max_tokens: 16
    prompt: What is 11 plus 22?
    expect: {calls: [*sum]}
  - id: required
    capability: required
    tool_choice: required
    prompt: What is 11 plus 22?
    expect: {calls: [*sum]}
  - id: named
    capability: named
    tool_choice: {name: add}
    prompt: What is 11 plus 22?
    expect: {calls: [*sum]}
  - id: forbidden
    capability: forbidden
    tool_choice: none
    prompt: What is 11 plus 22?
    expect: {calls: []}
  - id: serial
    capability: serial
    parallel_tool_calls: false
    prompt: Add 11 and 22. Add 1 and 2.
    expect: {calls: [*sum, *other-sum], across_turns: true}
  - id: strict
    capability: strict
    strict: true
    prompt: What is 11 plus 22?
    expect: {calls: [*sum]}
  - id: history
    capability: history
    probe: {kind: history, style: null-content}
    messages:
      - {role: user, content: Add 11 and 22.}
      - {role: assistant, calls: [*sum]}
  - id: any-keyword
    capability: any-keyword
    probe: schema
    tools: [*ship]
    prompt: Ship it.
  - id: odd-keyword
    capability: odd-keyword
    probe: {kind: schema, keywords: [title]}
    tools: [{name: now, parameters: {type: object, title: Now}}]
    prompt: What time is it?
  - id: accepted
    capability: accepted
    probe: accepted
    prompt: What is 11 plus 22?
