tools:
  - name: add
    description: Add two numbers.
    parameters:
      type: object
      properties: {a: {type: number}, b: {type: number}}
      required: [a, b]
  - name: multiply
    description: Multiply two numbers.
    parameters:
      type: object
      properties: {a: {type: number}, b: {type: number}}
      required: [a, b]
  - name: get_weather
    description: Get the weather in one city right now.
    parameters:
      type: object
      properties: {city: {type: string}}
      required: [city]
