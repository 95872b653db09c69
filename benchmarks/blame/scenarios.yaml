# The simulated model's right answers are the plain values that these expect.
x-tools:
  - &add
    name: add
    description: Add two integers.
    parameters: {type: object, properties: {a: {type: integer}, b: {type: integer}}, required: [a, b]}
  - &clock {name: clock, description: Tell the time.}
  - &note
    name: save_note
    description: Save a note.
    parameters:
      type: object
      properties: {text: {type: string}, copies: {type: integer}}
      required: [text, copies]
  - &ship
    name: ship
    description: Ship a parcel.
    parameters:
      type: object
      properties:
        code: {type: string, pattern: "^[A-Z]{2}[0-9]$"}
        speed: {type: string, enum: [next_day, slow]}
        boxes: {type: integer, minimum: 1}
        to: {$ref: "#/$defs/Place"}
        strict: {type: boolean}
      required: [code, speed, boxes, to, strict]
      $defs:
        Place: {type: object, properties: {town: {type: string}, zone: {type: integer}}}
  - &pay
    name: pay
    description: Pay a bill.
    parameters:
      type: object
      properties:
        method:
          anyOf:
            - {type: object, properties: {kind: {const: by_card}, last4: {type: string}}, required: [kind]}
            - {type: object, properties: {kind: {const: by_bank}, iban: {type: string}}, required: [kind]}
      required: [method]
x-calls:
  - &sum {name: add, args: {a: 311, b: 422}, result: 733}
tools: [*add, *clock]
capability: simulated
scenarios:
  - {id: one, prompt: What is 311 plus 422?, expect: {calls: [*sum]}}
  - id: two
    prompt: Add 311 and 422. Then add 15 and 27.
    expect: {calls: [*sum, {name: add, args: {a: 15, b: 27}}]}
  - {id: none, prompt: "Good morning, how are you?", expect: {calls: []}}
  - id: loop
    prompt: Work out 311 + 422 and tell me.
    expect: {calls: [*sum]}
    then: [{expect: {text: {$contains: "733"}}}]
  - id: note
    tools: [*note, *clock]
    prompt: Save 12 copies of the note "café au lait_40".
    expect: {calls: [{name: save_note, args: {text: café au lait_40, copies: 12}}]}
  - id: ship
    tools: [*ship]
    prompt: Send two boxes, AB1, to Ludlow in zone 2 for tomorrow, with strict checks.
    expect: {calls: [{name: ship, args: {code: AB1, speed: next_day, boxes: 2, to: {town: Ludlow, zone: 2}, strict: true}}]}
  - id: union
    tools: [*pay]
    prompt: Settle it with my card that ends in 4242.
    expect: {calls: [{name: pay, args: {method: {kind: by_card, last4: "4242"}}}]}
  - id: many
    tools: [*clock, *note, *pay, *ship, {name: stop, description: Stop.}, *add]
    prompt: Sum 311 with 422.
    expect: {calls: [*sum]}
  - id: wordy
    system: &house >-
      You work at the front desk of a small hotel by the sea. Be brief and be polite. Guests may ask about rooms, meals,
      the tides, the walks along the cliff and the trains to town. Never guess a price. Use a tool for any sum.
    prompt: The room is 311 and the meals are 422. What is my total?
    expect: {calls: [*sum]}
  - id: earlier
    messages:
      - {role: user, content: "Hello there. My numbers are 311 and 422."}
      - {role: assistant, content: Noted.}
    prompt: Put them together.
    expect: {calls: [*sum]}
  - id: said
    messages:
      - {role: user, content: Pick two numbers.}
      - {role: assistant, content: I pick 311 and 422.}
    prompt: Add the two that you picked.
    expect: {calls: [*sum]}
  - id: middle
    messages:
      - {role: user, content: Good evening.}
      - {role: assistant, content: Good evening to you.}
      - {role: user, content: "I owe 311 here and 422 there."}
      - {role: assistant, content: Noted.}
    prompt: How much do I owe in all?
    expect: {calls: [*sum]}
  - id: again
    messages:
      - {role: user, content: Add any two numbers.}
      - {role: assistant, calls: [{name: add, args: {a: 311, b: 422}, result: Busy.}]}
      - {role: assistant, content: The tool was busy.}
    prompt: Try the same numbers again.
    expect: {calls: [*sum]}
  - id: ticket
    tools:
      - name: open_ticket
        description: Open a ticket.
        parameters:
          type: object
          properties: {title: {type: string}, level: {$ref: "#/$defs/Level"}}
          required: [title, level]
          $defs: {Level: {type: string, enum: [low, high]}}
    prompt: Open an urgent ticket called Outage.
    expect: {calls: [{name: open_ticket, args: {title: Outage, level: high}}]}
  - {id: probe-tools, probe: tools, prompt: Hello.}
  - {id: probe-system, probe: system, system: *house, prompt: Hello.}
  - {id: probe-keywords, probe: {kind: schema, keywords: [pattern, enum, minimum]}, tools: [*ship], prompt: Hello.}
  - {id: probe-long, probe: long-prompt, prompt: Hello.}
