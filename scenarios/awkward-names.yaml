description: Legal names of tools and parameters that a chat template or a parser may trip on.
scenarios:
  - id: name-with-hyphens
    description: MCP clients join the server's name to the tool's, and both often hold hyphens.
    tools:
      - name: mcp__post-office__track-parcel
        description: Find a parcel by its number.
        parameters:
          type: object
          properties: {number: {type: integer}}
          required: [number]
    prompt: Where is parcel 4471?
    expect:
      calls:
        - {name: mcp__post-office__track-parcel, args: {number: 4471}}

  - id: name-of-64-characters
    description: The longest name that providers allow, with capitals and digits.
    tools:
      - name: WarehouseInventoryApiV2_GetRemainingStockLevelForShelfLocation01
        description: Count the items on a shelf.
        parameters:
          type: object
          properties: {shelfNumber: {type: integer}}
          required: [shelfNumber]
    prompt: How many items are on shelf 58?
    expect:
      calls:
        - {name: WarehouseInventoryApiV2_GetRemainingStockLevelForShelfLocation01, args: {shelfNumber: 58}}

  - id: parameters-named-like-a-call
    description: A parser that looks for the keys of a call may find them among the arguments.
    tools:
      - name: start_job
        description: Start a batch job.
        parameters:
          type: object
          properties:
            name: {type: string}
            arguments:
              type: object
              properties: {retries: {type: integer}}
              required: [retries]
          required: [name, arguments]
    prompt: Start the job named "backup", with 3 retries.
    expect:
      calls:
        - {name: start_job, args: {name: backup, arguments: {retries: 3}}}

  - id: parameters-named-like-keywords
    description: Code that cleans a schema may take these parameters for JSON Schema's own keywords.
    tools:
      - name: add_field
        description: Add a field to the form.
        parameters:
          type: object
          properties:
            title: {type: string}
            description: {type: string}
            type: {type: string, enum: [text, date]}
            required: {type: boolean}
          required: [title, description, type, required]
    prompt: Add a required date field with the title "Born" and the description "Day of birth".
    expect:
      calls:
        - {name: add_field, args: {title: Born, description: Day of birth, type: date, required: true}}

  - id: parameters-named-like-flags
    description: Coding agents name parameters after command-line flags, and REST tools after dotted fields.
    tools:
      - name: grep
        description: Search files for a word.
        parameters:
          type: object
          properties:
            word: {type: string}
            -C: {type: integer, description: Lines of context to show.}
            max-count: {type: integer, description: The most matches to show.}
            filter.hidden: {type: boolean, description: Whether to search hidden files too.}
          required: [word, -C, max-count, filter.hidden]
    prompt: Search for "kettle", in hidden files too. Show at most 9 matches, with 2 lines of context.
    expect:
      calls:
        - {name: grep, args: {word: kettle, -C: 2, max-count: 9, filter.hidden: true}}

  - id: parameters-named-like-python-words
    description: Some models write calls as Python, in which these names are reserved.
    tools:
      - name: book_seat
        description: Book a train seat between two numbered stops.
        parameters:
          type: object
          properties:
            from: {type: integer}
            to: {type: integer}
            class: {type: string, enum: [first, second]}
          required: [from, to, class]
    prompt: Book a first-class seat from stop 14 to stop 27.
    expect:
      calls:
        - {name: book_seat, args: {from: 14, to: 27, class: first}}
