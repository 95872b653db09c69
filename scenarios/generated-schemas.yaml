description: Schemas as Pydantic, zod and MCP servers emit them, where a parameter's type is not stated plainly.
scenarios:
  - id: pydantic-optional-list
    description: Pydantic's form of `list[str] | None = None`.
    tools:
      - name: find_recipes
        description: Find recipes.
        parameters:
          title: FindRecipes
          type: object
          properties:
            ingredients:
              anyOf: [{items: {type: string}, type: array}, {type: "null"}]
              default: null
              title: Ingredients
    prompt: Find recipes with the ingredients "rice" and "tofu".
    expect:
      calls:
        - {name: find_recipes, args: {ingredients: {$unordered: [rice, tofu]}}}

  - id: pydantic-optional-scalars
    description: Pydantic's forms of `int | None`, `bool | None` and `str | None`.
    tools:
      - name: list_shops
        description: List shops.
        parameters:
          title: ListShops
          type: object
          properties:
            limit: {anyOf: [{type: integer}, {type: "null"}], default: null, title: Limit}
            only_open: {anyOf: [{type: boolean}, {type: "null"}], default: null, title: Only Open}
            zip_code: {anyOf: [{type: string}, {type: "null"}], default: null, title: Zip Code}
    prompt: List at most 6 shops in ZIP code 94110, only those that are open.
    expect:
      calls:
        - {name: list_shops, args: {limit: 6, only_open: true, zip_code: "94110"}}

  - id: pydantic-tagged-union
    description: A union of two models that a constant field tells apart.
    tools:
      - name: draw
        description: Draw a shape.
        parameters:
          $defs:
            Circle:
              properties: {kind: {const: disc, title: Kind, type: string}, radius: {title: Radius, type: integer}}
              required: [kind, radius]
              title: Circle
              type: object
            Square:
              properties: {kind: {const: box, title: Kind, type: string}, side: {title: Side, type: integer}}
              required: [kind, side]
              title: Square
              type: object
          properties:
            shape:
              discriminator: {mapping: {box: "#/$defs/Square", disc: "#/$defs/Circle"}, propertyName: kind}
              oneOf: [{$ref: "#/$defs/Circle"}, {$ref: "#/$defs/Square"}]
              title: Shape
          required: [shape]
          title: Draw
          type: object
    prompt: Draw a square whose side is 8.
    expect:
      calls:
        - {name: draw, args: {shape: {kind: box, side: 8}}}

  - id: pydantic-enum-and-tuple
    description: An integer enum behind `$ref`, and a tuple of floats.
    tools:
      - name: set_sensor
        description: Set a sensor's gain and range.
        parameters:
          $defs:
            Gain: {enum: [1, 4, 16], title: Gain, type: integer}
          properties:
            gain: {$ref: "#/$defs/Gain"}
            range:
              description: The lowest and the highest reading.
              maxItems: 2
              minItems: 2
              prefixItems: [{type: number}, {type: number}]
              title: Range
              type: array
          required: [gain, range]
          title: SetSensor
          type: object
    prompt: Set the sensor's gain to 4, and its range from -2.5e-7 to 1500.
    expect:
      calls:
        - {name: set_sensor, args: {gain: 4, range: [-2.5e-7, 1500]}}

  - id: pydantic-recursive-model
    description: A model that refers to itself, which cannot be inlined to the end.
    tools:
      - name: make_folders
        description: Create a tree of folders.
        parameters:
          $defs:
            Folder:
              properties:
                label: {title: Label, type: string}
                children: {items: {$ref: "#/$defs/Folder"}, title: Children, type: array}
              required: [label, children]
              title: Folder
              type: object
          properties: {root: {$ref: "#/$defs/Folder"}}
          required: [root]
          title: MakeFolders
          type: object
    prompt: With one tool call, create a folder "trips" that holds one empty folder, "peru".
    expect:
      calls:
        - {name: make_folders, args: {root: {label: trips, children: [{label: peru, children: []}]}}}

  - id: zod-nullable
    description: What zod-to-json-schema makes of `.nullable()`.
    tools:
      - name: update_task
        description: Update a task.
        parameters:
          type: object
          properties:
            hours: {type: [number, "null"], description: "The estimate, or null for none."}
            owner: {type: [string, "null"], description: "The owner, or null for nobody."}
          required: [hours, owner]
          additionalProperties: false
          $schema: http://json-schema.org/draft-07/schema#
    prompt: Update the task so that its estimate is 2.5 hours and nobody owns it.
    expect:
      calls:
        - {name: update_task, args: {hours: 2.5, owner: null}}

  - id: zod-record
    description: An object whose keys the schema does not list.
    tools:
      - name: set_limits
        description: Set limits by their names.
        parameters:
          type: object
          properties:
            limits: {type: object, propertyNames: {type: string}, additionalProperties: {type: integer}}
          required: [limits]
          additionalProperties: false
          $schema: https://json-schema.org/draft/2020-12/schema
    prompt: With one tool call, set the limit "maxUsers" to 40 and the limit "disk-gb" to 12.
    expect:
      calls:
        - {name: set_limits, args: {limits: {$literal: {maxUsers: 40, disk-gb: 12}}}}

  - id: mcp-list-of-records
    description: Booleans and null inside a list, which a parser that reads values as Python cannot read.
    tools:
      - name: write_todos
        description: Replace the to-do list.
        parameters:
          type: object
          properties:
            todos:
              type: array
              items:
                type: object
                properties:
                  task: {type: string}
                  done: {type: boolean}
                  minutes: {type: [integer, "null"], description: Null if unknown.}
                required: [task, done, minutes]
                additionalProperties: false
          required: [todos]
          additionalProperties: false
          $schema: http://json-schema.org/draft-07/schema#
    prompt: 'Make my to-do list two tasks: "sweep", done, 15 minutes, and "paint", not done, minutes unknown.'
    expect:
      calls:
        - name: write_todos
          args:
            todos: {$unordered: [{task: sweep, done: true, minutes: 15}, {task: paint, done: false, minutes: null}]}
