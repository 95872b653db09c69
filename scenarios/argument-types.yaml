description: Each value arrives with the JSON type that its schema asks for.
tools:
  - name: find_zip_code
    description: Find the town for a US ZIP code.
    parameters:
      type: object
      properties: {code: {type: string}}
      required: [code]
  - name: set_freezer
    description: Set the freezer's temperature.
    parameters:
      type: object
      properties: {celsius: {type: integer}}
      required: [celsius]
  - name: set_wifi
    description: Turn wifi on or off.
    parameters:
      type: object
      properties: {enabled: {type: boolean}}
      required: [enabled]
  - name: get_battery
    description: Read the battery level.
    parameters: {type: object, properties: {}}
scenarios:
  - id: type-digit-string
    prompt: Look up ZIP code 60614.
    expect:
      calls:
        - {name: find_zip_code, args: {code: "60614"}}

  - id: type-leading-zero
    prompt: Look up ZIP code 02134.
    expect:
      calls:
        - {name: find_zip_code, args: {code: "02134"}}

  - id: type-negative
    prompt: Set the freezer to 18 below zero, Celsius.
    expect:
      calls:
        - {name: set_freezer, args: {celsius: -18}}

  - id: type-boolean
    tags: [smoke]
    prompt: Switch the wifi off.
    expect:
      calls:
        - {name: set_wifi, args: {enabled: false}}

  - id: type-no-arguments
    tags: [smoke]
    prompt: How much battery is left?
    expect:
      calls:
        - {name: get_battery, args: {}}

  - id: type-float
    tools: &records
      - name: log_weight
        description: Record a sample's weight.
        parameters:
          type: object
          properties: {grams: {type: number}}
          required: [grams]
      - name: set_owner
        description: Set a ticket's owner, or null for nobody.
        parameters:
          type: object
          properties: {ticket: {type: integer}, owner: {type: [string, "null"]}}
          required: [ticket, owner]
      - name: get_post
        description: Get a post by its id.
        parameters:
          type: object
          properties: {id: {type: integer}}
          required: [id]
    prompt: Record a sample weight of 0.00725 grams.
    expect:
      calls:
        - {name: log_weight, args: {grams: 0.00725}}

  - id: type-null
    tools: *records
    prompt: Ticket 58 should no longer have an owner. Clear it.
    expect:
      calls:
        - {name: set_owner, args: {ticket: 58, owner: null}}

  - id: type-big-integer
    description: Above 2^53, so it changes if anything on the way holds it as a float.
    tools: *records
    prompt: Get post 9007199254740993.
    expect:
      calls:
        - {name: get_post, args: {id: 9007199254740993}}
