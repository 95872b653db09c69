description: Whether the server takes the kinds of tools and schemas that agent clients send, and shows them to the model.
tags: [server]
x-weather: &weather {from: tools/basics.yaml, only: [get_weather]}
x-string: &string {type: string}
x-patch: &patch
  type: custom
  name: patch_file
  description: Replace one line of a file.
  format: {type: grammar, syntax: lark, definition: "start: \"line \" /[0-9]+/ \": \" /.+/"}
x-files: &files
  type: namespace
  name: files
  description: Tools for the user's files.
  tools:
    - name: read_file
      description: Read a file.
      parameters: {type: object, properties: {path: *string}, required: [path], additionalProperties: false}
scenarios:
  - id: calls-come-through
    description: A server with no parser for the model's calls leaves them in the text.
    tags: [smoke]
    probe: parser
    max_tokens: 100
    tools: [*weather]
    prompt: What is the weather in Oslo? Call get_weather.

  - id: streams-overlap
    description: A parser whose state is shared mixes the streams that are open at one time.
    probe: overlap
    tools: &add [{from: tools/basics.yaml, only: [add]}]
    prompt: Use a tool to add 481736 and 12.

  - id: call-ids-differ
    description: A server that numbers calls from 0 in each reply gives every turn the same ids.
    probe: call-ids
    tools: *add
    prompt: Use a tool to add 295814 and 12.

  - id: parameters-named-as-keywords
    description: Coding agents have parameters of all these names.
    tags: [smoke]
    probe: properties
    prompt: File a ticket.
    tools:
      - name: file_ticket
        description: File a ticket.
        parameters:
          type: object
          properties:
            description: *string
            type: *string
            name: *string
            title: *string
            items: *string
            pattern: *string
            format: *string
            arguments: *string

  - id: parameters-named-as-options
    description: Gateways strip some of these keys from a schema, at every depth.
    probe: properties
    prompt: Add a rule.
    tools:
      - name: add_rule
        description: Add a rule.
        parameters:
          type: object
          properties:
            strict: {type: boolean}
            required: {type: boolean}
            default: *string
            properties: *string
            additionalProperties: *string
            enum: *string
            const: *string
            examples: *string
            id: *string

  - id: nested-parameters-named-as-keywords
    probe: properties
    prompt: Save my plan.
    tools:
      - name: save_plan
        description: Save a plan.
        parameters:
          type: object
          properties:
            steps: {type: array, items: {type: object, properties: {description: *string, type: *string, title: *string}}}

  - id: zod-schema
    probe: properties
    prompt: Read the first ten lines of notes.txt.
    tools:
      - name: read_lines
        description: Read lines of a file.
        parameters:
          $schema: https://json-schema.org/draft/2020-12/schema
          type: object
          properties:
            path: {type: string, minLength: 1}
            offset: {type: integer, minimum: -9007199254740991, maximum: 9007199254740991, default: 0}
            limit: {type: integer, exclusiveMinimum: 0, maximum: 9007199254740991}
            labels: {type: object, propertyNames: *string, additionalProperties: *string}
          required: [path]
          additionalProperties: false

  - id: pydantic-schema
    probe: properties
    prompt: Book a table for two.
    tools:
      - name: book_table
        description: Book a table.
        parameters:
          title: book_table_args
          type: object
          properties:
            guests: {title: Guests, type: integer}
            note: {title: Note, anyOf: [*string, {type: "null"}], default: null}
            contact: {anyOf: [{$ref: "#/$defs/Contact"}, {type: "null"}], default: null}
          required: [guests]
          $defs:
            Contact: {title: Contact, type: object, properties: {phone: {title: Phone, type: string}}}

  - id: schema-with-large-bounds
    description: Servers that compile a grammar from the schema have refused these.
    probe: properties
    prompt: Share the page.
    tools:
      - name: share_page
        description: Share a web page.
        parameters:
          type: object
          properties:
            url: {type: string, format: uri}
            summary: {type: string, allOf: [{pattern: '^[\s\S]{0,300}$'}]}
            version: {type: string, pattern: '\d+\.\d+'}
            body: {type: string, maxLength: 100000}
            readers: {type: array, items: *string, maxItems: 5000}

  - id: draft-7-schema
    description: MCP servers write enums that are not all strings, and references that lead back to themselves.
    probe: properties
    prompt: Draw the tree.
    tools:
      - name: draw_tree
        description: Draw a tree.
        parameters:
          $schema: http://json-schema.org/draft-07/schema#
          type: object
          properties:
            depth: {type: integer, enum: [1, 2, 3]}
            style: {type: [string, "null"], enum: [plain, bold, null]}
            marks: {type: array, items: {}}
            root: {$ref: "#/definitions/node"}
          additionalProperties: true
          definitions:
            node: {type: object, properties: {children: {type: array, items: {$ref: "#/definitions/node"}}}}

  - id: untyped-parameter
    probe: properties
    prompt: Set the volume to 7.
    tools:
      - name: set_option
        description: Set an option.
        parameters:
          type: object
          properties: {option: *string, value: {description: Any value.}, scope: {}}

  - id: boolean-schema
    description: Go and Rust generators write `true` for a parameter that takes any value.
    probe: each-tool
    prompt: Store the number 7.
    tools:
      - name: store_value
        description: Store a value.
        parameters:
          type: object
          properties: {key: *string, value: true, history: {type: array, items: true}}

  - id: tool-without-description
    description: A description is optional in every format.
    probe: properties
    prompt: Play the next song.
    tools:
      - {name: play_song, parameters: {type: object, properties: {song: *string}}}

  - id: tool-without-parameters
    probe: each-tool
    prompt: Ring the bell.
    tools:
      - {name: ring_bell, description: Ring the bell., parameters: {type: object, properties: {}}}
      - {name: open_door, description: Open the door., parameters: {type: object}}
      - {name: dim_lights, description: Dim the lights.}

  - id: strict-on-some-tools
    probe: each-tool
    prompt: What is the weather in Oslo?
    tools:
      - *weather
      - name: get_time
        description: Get the time in one city.
        strict: true
        parameters: {type: object, properties: {city: *string}, required: [city], additionalProperties: false}

  - id: tools-after-result
    description: Some templates show the tools only when the last message is the user's.
    tags: [smoke]
    probe: each-tool
    tools: [*weather]
    messages:
      - {role: user, content: "What is the weather in Oslo, and then in Lima?"}
      - role: assistant
        calls: [{name: get_weather, args: {city: Oslo}, result: 4 degrees}]

  - id: markup-in-description
    description: Some servers write these characters as escapes, which the model then reads and may copy.
    probe: each-tool
    prompt: Find the cheap lamps.
    tools:
      - {name: find_goods, description: "Find goods by a filter such as price < 20 && stock > 0.", parameters: {type: object, properties: {filter: *string}}}

  - id: long-description
    probe: long-description
    tools: [*weather]
    prompt: What is the weather in Oslo?

  - id: namespaced-tools
    probe: each-tool
    tools: [*weather, *files]
    prompt: Read notes.txt.

  - id: web-search-tool
    description: Codex always offers it. A server may ignore it, but must keep the other tools.
    probe: each-tool
    extra_body: {openai-responses: {}}
    tools: [{type: web_search}, *weather]
    prompt: Say hello.

  - id: custom-tool
    probe: each-tool
    extra_body: {openai-responses: {}}
    tools: [*weather, *patch]
    prompt: Make line 3 say hello.

  - id: custom-tool-call
    probe: calls
    extra_body: {openai-responses: {}}
    tools: [*weather, *patch]
    messages:
      - {role: user, content: Make line 3 say hello.}
      - role: assistant
        calls: [{name: patch_file, args: {input: "line 3: hello"}, result: The line was replaced.}]

  - id: deferred-tool-found
    description: A search has found a deferred tool, which the model must now see.
    probe: each-tool
    tools:
      - *weather
      - type: tool_search
        description: Find more tools.
        parameters: {type: object, properties: {query: *string}, required: [query], additionalProperties: false}
      - name: get_tides
        description: Get the times of the tides in one port.
        defer_loading: true
        parameters: {type: object, properties: {port: *string}, required: [port]}
    messages:
      - {role: user, content: "When is high tide in Oslo?"}
      - role: assistant
        calls: [{name: tool_search, args: {query: tides}}]
      - {role: tool, content: [{type: tool_reference, tool_name: get_tides}]}

  - id: additional-tools
    probe: each-tool
    history_style: additional-tools
    tools: [*files]
    prompt: Read notes.txt.
