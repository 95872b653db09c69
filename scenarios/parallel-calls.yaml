description: Independent calls in one reply. Each prompt asks for that, so one call at a time fails.
tools:
  - from: tools/basics.yaml
scenarios:
  - id: add-and-multiply
    tags: [smoke]
    prompt: What is 7 times 16, and what is 25 plus 38? Make both tool calls at once.
    expect:
      calls:
        - name: multiply
          args: {$any_of: [{a: 7, b: 16}, {a: 16, b: 7}]}
        - name: add
          args: {$any_of: [{a: 25, b: 38}, {a: 38, b: 25}]}

  - id: parallel-same-tool
    prompt: What is the weather in Oslo and in Lima? Check both at once.
    expect:
      calls:
        - name: get_weather
          args: {city: &oslo {$label: Oslo, $regex: '(?i)^oslo(\W+(norway|norge|nor?))?\W*$'}}
        - name: get_weather
          args: {city: &lima {$label: Lima, $regex: '(?i)^lima(\W+(per[uú]|per?))?\W*$'}}

  - id: parallel-five-calls
    prompt: Check the weather in Oslo, Lima, Nairobi, Madrid and Tokyo, all at once.
    expect:
      calls:
        - {name: get_weather, args: {city: *oslo}}
        - {name: get_weather, args: {city: *lima}}
        - name: get_weather
          args: {city: &nairobi {$label: Nairobi, $regex: '(?i)^nairobi(\W+(kenya|ken?))?\W*$'}}
        - name: get_weather
          args: {city: {$label: Madrid, $regex: '(?i)^madrid(\W+(spain|españa|esp?))?\W*$'}}
        - name: get_weather
          args: {city: {$label: Tokyo, $regex: '(?i)^tokyo(\W+(japan|jpn?))?\W*$'}}

  - id: parallel-shared-argument
    description: A value given once belongs in both calls.
    prompt: Multiply each of 14 and 29 by 65. Make both tool calls at once.
    expect:
      calls:
        - name: multiply
          args: {$any_of: [{a: 14, b: 65}, {a: 65, b: 14}]}
        - name: multiply
          args: {$any_of: [{a: 29, b: 65}, {a: 65, b: 29}]}

  - id: parallel-mixed
    description: One tool twice and another once.
    prompt: I need 412 plus 77, the weather in Nairobi, and 93 plus 8. Make all three tool calls at once.
    expect:
      calls:
        - name: add
          args: {$any_of: [{a: 412, b: 77}, {a: 77, b: 412}]}
        - {name: get_weather, args: {city: *nairobi}}
        - name: add
          args: {$any_of: [{a: 93, b: 8}, {a: 8, b: 93}]}

  - id: add-and-multiply-untyped
    description: The schema names no type, so a number and its digits in a string both pass.
    tools:
      - from: tools/untyped.yaml
    prompt: What is 6 times 21, and what is 34 plus 57? Make both tool calls at once.
    expect:
      calls:
        - name: multiply
          args:
            $any_of:
              - {a: {$any_of: [6, "6"]}, b: {$any_of: [21, "21"]}}
              - {a: {$any_of: [21, "21"]}, b: {$any_of: [6, "6"]}}
        - name: add
          args:
            $any_of:
              - {a: {$any_of: [34, "34"]}, b: {$any_of: [57, "57"]}}
              - {a: {$any_of: [57, "57"]}, b: {$any_of: [34, "34"]}}

  - id: parallel-identical-calls
    description: Two calls with the same arguments are still two calls.
    tools:
      - name: roll_die
        description: Roll one die.
        parameters:
          type: object
          properties: {sides: {type: integer}}
          required: [sides]
    prompt: Roll two 20-sided dice. Make both tool calls at once.
    expect:
      calls:
        - {name: roll_die, args: {sides: 20}}
        - {name: roll_die, args: {sides: 20}}

  - id: parallel-after-empty-call
    description: A parser that counts braces loses its place at a call without arguments.
    tools:
      - {name: ring_bell, description: Ring the bell., parameters: {type: object, properties: {}}}
      - {from: tools/basics.yaml, only: [get_weather]}
    prompt: Ring the bell, and check the weather in Oslo. Make both tool calls at once.
    expect:
      calls:
        - {name: ring_bell}
        - {name: get_weather, args: {city: *oslo}}
