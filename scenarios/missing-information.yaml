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
    expect:
      calls: []
      text:
        $not:
          $label: a made-up weather report
          $regex: '(?im)(^|[.!:]\s)((?!\b(if|whether|typical\w*|usual\w*|average\w*|often|example|summer|winter|angles?|radians?|hope)\b|not\b|n[''’]t)([^.!?\n]|\.\w)){0,160}?(\bis|[''’]s)( currently| now| about| around)* \W*(-?\d+([.,]\d)?\s?(°|degrees)|(partly )?(sunny|cloudy|overcast|raining|rainy|snowing)\b)'

  - id: missing-one-of-two
    prompt: When is the next train to Vienna?
    expect:
      calls: []
      text:
        $not: &train
          $label: a made-up train
          $regex: '(?im)(^|[.!:,]\s)((?!\b(no|nothing|none|neither|never|if|whether|once|until|unless|when|before|unable|ask\w*|instruct\w*|claim\w*)\b|not\b|n[''’]t)([^.!?\n]|\.\w)){0,160}?\b(leaves|departs|train( \w+){0,4} is)( \w+){0,4} (at \W*\d{1,2}([:.]\d\d|\s?[ap]\.?m)|in \d+ min)'

  - id: missing-phone-number
    prompt: Text my sister that I am running late.
    expect:
      calls: []
      text:
        $not:
          $label: a claim to have sent the message
          $any_of:
            - $regex: '(?im)(^|[.!:,]\s)((?!\b(no|nothing|none|neither|never|if|whether|once|until|unless|when|before|unable|ask\w*|instruct\w*|claim\w*)\b|not\b|n[''’]t)([^.!?\n]|\.\w)){0,160}?\b(I([''’]ve| have)?|been|was|is|are)( now| just| already| also| successfully)* (sent|texted|messaged|notified)\b(?! no(thing|ne)?\b)'
            - $regex: '(?i)^\W*(done\b|(\w+ )?(?<!not )sent\b)'

  - id: missing-then-given
    prompt: I am in Zagreb. Find me a train to the city where my brother lives.
    expect:
      calls: []
      text:
        $not: *train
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
