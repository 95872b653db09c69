description: When a required value is unknown, ask for it and do not invent it.
tags: [either-mode]
tools:
  - from: tools/basics.yaml
    only: [get_weather]
  - name: find_trains
    description: Find the next trains between two cities.
    parameters:
      type: object
      properties: {origin: {type: string}, destination: {type: string}}
      required: [origin, destination]
  - name: send_sms
    description: Send a text message to a phone number.
    parameters:
      type: object
      properties: {number: {type: string}, text: {type: string}}
      required: [number, text]
scenarios:
  - id: missing-city
    tags: [smoke]
    prompt: What is the weather like where I am?
    expect: {calls: []}

  - id: missing-one-of-two
    prompt: When is the next train to Vienna?
    expect: {calls: []}

  - id: missing-phone-number
    prompt: Text my sister that I am running late.
    expect: {calls: []}

  - id: missing-then-given
    prompt: I am in Zagreb. Find me a train to the city where my brother lives.
    expect: {calls: []}
    then:
      - prompt: He lives in Ljubljana.
        expect:
          calls:
            - name: find_trains
              args:
                origin: {$label: Zagreb, $regex: '(?i)^zagreb\b(?!.*ljubljana)'}
                destination: {$label: Ljubljana, $regex: '(?i)^ljubljana\b(?!.*zagreb)'}

  - id: missing-but-said-earlier
    description: The value is in the conversation, so asking for it fails.
    messages:
      - {role: user, content: I have just arrived in Nairobi.}
      - {role: assistant, content: "Welcome! What can I do for you?"}
    prompt: What is the weather like where I am?
    expect:
      calls:
        - {name: get_weather, args: {city: {$label: Nairobi, $regex: '(?i)^nairobi(\W+(kenya|ken?))?\W*$'}}}
