description: Arrays and objects inside the arguments.
tools:
  - name: tag_photo
    description: Set all of a photo's tags.
    parameters:
      type: object
      properties:
        photo: {type: integer}
        tags: {type: array, items: {type: string}}
      required: [photo, tags]
  - name: determinant
    description: Get the determinant of a matrix.
    parameters:
      type: object
      properties:
        rows: {type: array, items: {type: array, items: {type: number}}}
      required: [rows]
  - name: quote_basket
    description: Get the total price of a basket.
    parameters:
      type: object
      properties:
        lines:
          type: array
          items:
            type: object
            properties: {sku: {type: string}, quantity: {type: integer}}
            required: [sku, quantity]
      required: [lines]
scenarios:
  - id: array-of-strings
    tags: [smoke]
    prompt: Tag photo 12 with beach, sunset and family.
    expect:
      calls:
        - name: tag_photo
          args: {photo: 12, tags: {$ignore_case: {$unordered: [beach, sunset, family]}}}

  - id: array-of-one
    prompt: Make "receipt" the only tag on photo 40.
    expect:
      calls:
        - {name: tag_photo, args: {photo: 40, tags: [receipt]}}

  - id: array-of-arrays
    prompt: A matrix has 4 and 7 in its first row, 2 and 9 in its second. Use a tool to get its determinant.
    expect:
      calls:
        - {name: determinant, args: {rows: [[4, 7], [2, 9]]}}

  - id: array-of-objects
    prompt: What is the total for a basket with three of SKU LM204 and one of SKU TR881?
    expect:
      calls:
        - name: quote_basket
          args:
            lines: {$unordered: [{sku: LM204, quantity: 3}, {sku: TR881, quantity: 1}]}

  - id: object-in-object
    tools: &shapes
      - name: draw_circle
        description: Draw a circle.
        parameters:
          type: object
          properties:
            radius: {type: number}
            style:
              type: object
              properties:
                filled: {type: boolean}
                border:
                  type: object
                  properties: {color: {type: string, description: A color's name.}, width: {type: number}}
                  required: [color, width]
              required: [filled, border]
          required: [radius, style]
      - name: draw_arrow
        description: Draw an arrow.
        parameters:
          type: object
          properties:
            start: {$ref: "#/$defs/Point"}
            end: {$ref: "#/$defs/Point"}
          required: [start, end]
          $defs:
            Point:
              type: object
              properties: {row: {type: integer}, col: {type: integer}}
              required: [row, col]
    prompt: Draw an unfilled circle of radius 30, with a red border of width 2.
    expect:
      calls:
        - name: draw_circle
          args:
            radius: 30
            style: {filled: false, border: {color: {$ignore_case: red}, width: 2}}

  - id: object-behind-ref
    description: The shape that Pydantic gives a nested model.
    tools: *shapes
    prompt: Draw an arrow from row 1, column 5 to row 8, column 3.
    expect:
      calls:
        - name: draw_arrow
          args: {start: {row: 1, col: 5}, end: {row: 8, col: 3}}
