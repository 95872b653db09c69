description: Functions whose names a gateway may take for a vendor's own tools, or mend for one client's sake.
capability: upstream-tool-names
x-string: &string {type: string}
scenarios:
  - id: function-named-as-hosted-tool
    tools:
      - {name: web_search, description: Search our wiki., parameters: {type: object, properties: {query: *string}}}
      - {name: code_execution, description: Run a query., parameters: {type: object, properties: {code: *string}}}
      - {name: computer, description: Find a computer., parameters: {type: object, properties: {owner: *string}}}
    prompt: Go.
    expect:
      calls: [{name: web_search, args: {query: holidays}}]

  - id: functions-named-as-claude-codes
    tools:
      - name: Edit
        description: Edit a note.
        parameters: {type: object, properties: {note: *string, text: *string}, required: [note]}
      - name: WebSearch
        description: Search the web.
        parameters: {type: object, properties: {query: *string, allowed_domains: {type: array, items: *string}}}
    prompt: Go.
    expect:
      calls: [{name: Edit, args: {note: shopping}}]
