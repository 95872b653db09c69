description: One request, one call, the right arguments.
tags: [either-mode]
tools:
  - from: tools/basics.yaml
scenarios:
  - id: add
    tags: [smoke]
    prompt: What is 1 plus 2? Use a tool.
    expect:
      calls:
        - name: add
          args: {$any_of: [{a: 1, b: 2}, {a: 2, b: 1}]}

  - id: multiply
    prompt: A crate holds 48 bottles. How many are in 173 crates? Use a tool.
    expect:
      calls:
        - name: multiply
          args: {$any_of: [{a: 48, b: 173}, {a: 173, b: 48}]}

  - id: weather
    tags: [smoke]
    prompt: What is the weather like in London?
    expect:
      calls:
        - name: get_weather
          args:
            city: {$label: London, $regex: '(?i)^(greater )?london(\W+(greater london|england|u\.?k|gbr?|united kingdom|great britain))*\W*$'}

  - id: square-root
    tools: &math
      - from: tools/math.yaml
    prompt: What is the square root of 12345? Use a tool.
    expect:
      calls:
        - {name: square_root, args: {number: 12345}}

  - id: radians-to-degrees
    tools: *math
    prompt: How many degrees is 2.5 radians? Use a tool.
    expect:
      calls:
        - {name: radians_to_degrees, args: {angle: 2.5}}

  - id: degrees-to-radians
    tools: *math
    prompt: Give me 137 degrees in radians. Use a tool.
    expect:
      calls:
        - {name: degrees_to_radians, args: {angle: 137}}

  - id: multiply-untyped
    description: The schema names no type, so a number and its digits in a string both pass.
    tools:
      - from: tools/untyped.yaml
    prompt: What is 19 times 23? Use a tool.
    expect:
      calls:
        - name: multiply
          args:
            $any_of:
              - {a: {$any_of: [19, "19"]}, b: {$any_of: [23, "23"]}}
              - {a: {$any_of: [23, "23"]}, b: {$any_of: [19, "19"]}}

  - id: calculator
    tools: &calculator
      - name: calculator
        description: Evaluate an arithmetic expression made of numbers, + - * / and parentheses.
        parameters:
          type: object
          properties: {expression: {type: string}}
          required: [expression]
    prompt: Use the calculator to work out 371 times 43.
    expect:
      calls:
        - name: calculator
          args:
            expression:
              $label: an expression for 371 * 43
              $regex: &balanced '^([^()]|\(([^()]|\(([^()]|\([^()]*\))*\))*\))*$'
              $any_of:
                - {$regex: '^[\s(]*371(\.0*)?[\s)]*\*[\s(]*43(\.0*)?[\s)]*$'}
                - {$regex: '^[\s(]*43(\.0*)?[\s)]*\*[\s(]*371(\.0*)?[\s)]*$'}

  - id: calculator-parentheses
    description: Without parentheses the expression means something else.
    tools: *calculator
    prompt: Divide the sum of 158 and 267 by 17. Give the calculator the whole thing as one expression.
    expect:
      calls:
        - name: calculator
          args:
            expression:
              $label: an expression for (158 + 267) / 17
              $regex: *balanced
              $any_of:
                - {$regex: '^\s*\([\s(]*158(\.0*)?\s*\+\s*267(\.0*)?\s*\)[\s)]*/[\s(]*17(\.0*)?[\s)]*$'}
                - {$regex: '^\s*\([\s(]*267(\.0*)?\s*\+\s*158(\.0*)?\s*\)[\s)]*/[\s(]*17(\.0*)?[\s)]*$'}
                - {$regex: '^[\s(]*(158\s*/\s*17[\s)]*\+[\s(]*267|267\s*/\s*17[\s)]*\+[\s(]*158)\s*/\s*17[\s)]*$'}
