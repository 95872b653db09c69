description: Set an optional argument only when asked to, and spell an enum's value as the schema does.
# Descriptions repeat each default, because some servers keep the `default` keyword from the model.
tags: [either-mode]
tools:
  - name: get_forecast
    description: Get a city's weather forecast.
    parameters:
      type: object
      properties:
        city: {type: string}
        days: {type: integer, default: 3, description: Default 3.}
        unit: {type: string, enum: [celsius, fahrenheit], default: celsius, description: Default celsius.}
      required: [city]
  - name: list_tickets
    description: List tickets.
    parameters:
      type: object
      properties:
        statuses: {type: array, items: {type: string, enum: [OPEN, IN_PROGRESS, WONT_FIX, DONE]}}
        owner: {type: string, description: Leave out for everyone's tickets.}
      required: [statuses]
  - name: set_shipping
    description: Choose how an order is shipped.
    parameters:
      type: object
      properties:
        order_id: {type: integer}
        method: {type: string, enum: [economy, standard, overnight]}
      required: [order_id, method]
scenarios:
  - id: optional-left-out
    prompt: Get me the forecast for Oslo.
    expect:
      calls:
        - name: get_forecast
          args:
            city: {$label: Oslo, $regex: '(?i)^oslo(\W+(norway|norge|nor?))?\W*$'}
            days: {$optional: 3}
            unit: {$optional: celsius}

  - id: optional-given
    tags: [smoke]
    prompt: Get me the five-day forecast for Madrid, in °F.
    expect:
      calls:
        - name: get_forecast
          args:
            city: {$label: Madrid, $regex: '(?i)^madrid(\W+(spain|españa|esp?))?\W*$'}
            days: 5
            unit: fahrenheit

  - id: optional-not-invented
    description: The prompt holds a name, but not as a filter.
    prompt: Priya wants to know which tickets are marked done, whoever owns them.
    expect:
      calls:
        - {name: list_tickets, args: {statuses: [DONE], owner: {$absent: true}}}

  - id: enum-from-meaning
    prompt: Switch order 6120 to the fastest shipping there is, whatever it costs.
    expect:
      calls:
        - {name: set_shipping, args: {order_id: 6120, method: overnight}}

  - id: enum-array-spelling
    prompt: Give me a single list of the tickets that are in progress or that we won't fix. Use one tool call.
    expect:
      calls:
        - name: list_tickets
          args: {statuses: {$unordered: [IN_PROGRESS, WONT_FIX]}, owner: {$absent: true}}
