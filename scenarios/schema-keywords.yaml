description: Whether each JSON Schema keyword reaches the model's prompt.
tags: [server]
scenarios:
  - id: schema-enum
    probe: {kind: schema, keywords: [enum]}
    prompt: Choose the medium size.
    tools:
      - name: set_size
        description: Choose a size.
        parameters:
          type: object
          properties:
            size: {type: string, enum: [small, medium, large]}
          required: [size]

  - id: schema-nested-object
    probe: {kind: schema, keywords: [properties]}
    prompt: I live on Mill Lane in Ludlow.
    tools:
      - name: set_home
        description: Save a home address.
        parameters:
          type: object
          properties:
            address: {type: object, properties: {street: {type: string}, town: {type: string}}}
          required: [address]

  - id: schema-items
    probe: {kind: schema, keywords: [items]}
    prompt: Save the scores 4 and 9.
    tools:
      - name: set_scores
        description: Save scores.
        parameters:
          type: object
          properties:
            scores: {type: array, items: {type: integer}}
          required: [scores]

  - id: schema-ref
    tags: [smoke]
    probe: {kind: schema, keywords: [$ref, $defs]}
    prompt: I live on Mill Lane in Ludlow.
    tools:
      - name: set_home
        description: Save a home address.
        parameters:
          type: object
          properties:
            address: {$ref: "#/$defs/Address"}
          required: [address]
          $defs:
            Address: {type: object, properties: {street: {type: string}, town: {type: string}}}

  - id: schema-any-of
    probe: {kind: schema, keywords: [anyOf]}
    prompt: Choose seat 12.
    tools:
      - name: set_seat
        description: Choose a seat.
        parameters:
          type: object
          properties:
            seat: {anyOf: [{type: integer}, {type: string}]}
          required: [seat]

  - id: schema-one-of
    probe: {kind: schema, keywords: [oneOf]}
    prompt: Choose seat 12.
    tools:
      - name: set_seat
        description: Choose a seat.
        parameters:
          type: object
          properties:
            seat: {oneOf: [{type: integer}, {type: string}]}
          required: [seat]

  - id: schema-all-of
    probe: {kind: schema, keywords: [allOf]}
    prompt: I live on Mill Lane in Ludlow.
    tools:
      - name: set_home
        description: Save a home address.
        parameters:
          type: object
          properties:
            address:
              allOf:
                - {type: object, properties: {street: {type: string}}}
                - {type: object, properties: {town: {type: string}}}
          required: [address]

  - id: schema-const
    probe: {kind: schema, keywords: [const]}
    prompt: Choose the only format there is.
    tools:
      - name: set_format
        description: Choose a format.
        parameters:
          type: object
          properties:
            name: {type: string, const: paperback}
          required: [name]

  - id: schema-type-array
    probe: {kind: schema, keywords: [type]}
    prompt: Clear the owner.
    tools:
      - name: set_owner
        description: Set the owner.
        parameters:
          type: object
          properties:
            owner: {type: [string, "null"]}
          required: [owner]

  - id: schema-bounds
    probe: {kind: schema, keywords: [minimum, maximum]}
    prompt: Turn the volume all the way up.
    tools:
      - name: set_volume
        description: Set the volume.
        parameters:
          type: object
          properties:
            level: {type: integer, minimum: 1, maximum: 11}
          required: [level]

  - id: schema-pattern
    probe: {kind: schema, keywords: [pattern]}
    prompt: Save the code LM204.
    tools:
      - name: set_code
        description: Save a code.
        parameters:
          type: object
          properties:
            code: {type: string, pattern: '^[A-Z]{2}[0-9]{3}$'}
          required: [code]

  - id: schema-format
    probe: {kind: schema, keywords: [format]}
    prompt: Start at noon UTC on 4 May 2031.
    tools:
      - name: set_start
        description: Set the start.
        parameters:
          type: object
          properties:
            start: {type: string, format: date-time}
          required: [start]

  - id: schema-default
    probe: {kind: schema, keywords: [default]}
    prompt: Go back to the default theme.
    tools:
      - name: set_theme
        description: Choose a theme.
        parameters:
          type: object
          properties:
            theme: {type: string, default: midnight}

  - id: schema-description
    probe: {kind: schema, keywords: [description]}
    prompt: Set a delay of two seconds.
    tools:
      - name: set_delay
        description: Set the delay.
        parameters:
          type: object
          properties:
            delay: {type: integer, description: The delay in milliseconds.}
          required: [delay]

  - id: schema-additional-properties
    probe: {kind: schema, keywords: [additionalProperties]}
    prompt: We have 4 lamps and 9 kettles.
    tools:
      - name: set_stock
        description: Save stock counts by product.
        parameters:
          type: object
          properties:
            counts: {type: object, additionalProperties: {type: integer}}
          required: [counts]

  - id: schema-closed-object
    probe: {kind: schema, keywords: [additionalProperties]}
    prompt: Choose the medium size.
    tools:
      - name: set_size
        description: Choose a size.
        parameters:
          type: object
          properties:
            size: {type: string}
          additionalProperties: false

  - id: schema-lengths
    probe: {kind: schema, keywords: [maxLength, maxItems, exclusiveMinimum]}
    prompt: Post the note hello.
    tools:
      - name: post_note
        description: Post a note.
        parameters:
          type: object
          properties:
            text: {type: string, maxLength: 280}
            topics: {type: array, items: {type: string}, maxItems: 4}
            days: {type: integer, exclusiveMinimum: 0}

  - id: schema-ref-in-any-of
    description: Pydantic writes an optional model so.
    probe: {kind: schema, keywords: [$ref, $defs]}
    prompt: I live on Mill Lane in Ludlow.
    tools:
      - name: set_home
        description: Save a home address.
        parameters:
          type: object
          properties:
            address: {anyOf: [{$ref: "#/$defs/Address"}, {type: "null"}]}
          $defs:
            Address: {type: object, properties: {street: {type: string}, town: {type: string}}}

  - id: schema-const-in-any-of
    description: Pydantic and zod write a tagged union so.
    probe: {kind: schema, keywords: [const]}
    prompt: I will pay by card.
    tools:
      - name: set_payment
        description: Choose how to pay.
        parameters:
          type: object
          properties:
            method:
              anyOf:
                - {type: object, properties: {kind: {type: string, const: card}}}
                - {type: object, properties: {kind: {type: string, const: cash}}}
