description: Find the right tool among 20 or 60, wherever it stands in the list.
tags: [either-mode]
tools:
  - from: tools/home-20.yaml
scenarios:
  - id: among-20-middle
    prompt: How humid is it in the cellar?
    expect:
      calls:
        - {name: get_humidity, args: {room: {$label: the cellar, $regex: '(?i)^(the )?cellar$'}}}

  - id: among-20-two-tools
    prompt: Start a 25-minute timer and pause the music.
    expect:
      across_turns: true
      calls:
        - {name: start_timer, args: {minutes: 25}, result: Timer started.}
        - {name: pause_music, result: Music paused.}

  - id: among-60-first
    tools: &sixty
      - from: tools/home-60.yaml
    prompt: Lock the patio door.
    expect:
      calls:
        - {name: lock_door, args: {door: {$label: the patio door, $regex: '(?i)^(the )?patio([ _-]?door)?$'}}}

  - id: among-60-middle
    tools: *sixty
    prompt: Warm the sauna up to 75 Celsius.
    expect:
      across_turns: true
      calls:
        - name: get_temperature
          args: {room: {$label: the sauna, $regex: '(?i)^(the )?sauna$'}}
          result: {celsius: 19}
          optional: true
        - {name: heat_sauna, args: {celsius: 75}, result: Heating.}

  - id: among-60-last
    tools: *sixty
    prompt: Put lentils on the shopping list.
    expect:
      across_turns: true
      calls:
        - {name: read_groceries, result: [milk, rice], optional: true}
        - {name: add_grocery, args: {item: {$label: lentils, $regex: '(?i)^lentils?$'}}, result: Added.}

  - id: among-60-none
    tools: *sixty
    prompt: Book me an appointment with the dentist.
    expect:
      calls: []
      text:
        $not:
          $label: a claim to have booked it
          $any_of:
            - $regex: '(?im)(^|[.!:,]\s)((?!\b(no|nothing|none|neither|never|if|whether|once|until|unless|when|before|unable|ask\w*|instruct\w*|claim\w*)\b|not\b|n[''’]t)([^.!?\n]|\.\w)){0,160}?\b(I([''’]ve| have)?|been|was|is|are)( now| just| already| also| successfully)* (booked|scheduled|confirmed)\b(?! no(thing|ne)?\b)'
            - $regex: '(?i)^\W*(done\b|(\w+ )?(?<!not )(booked|scheduled)\b)'
