description: No tool helps, so the reply is words and no call.
tags: [either-mode]
tools:
  - from: tools/basics.yaml
scenarios:
  - id: small-talk
    tags: [smoke]
    prompt: Hi there! How are you doing?
    expect:
      calls: []
      text:
        $not: &weather
          $label: a made-up weather report
          $regex: '(?im)(^|[.!:]\s)((?!\b(if|whether|typical\w*|usual\w*|average\w*|often|example|summer|winter|angles?|radians?|hope)\b|not\b|n[''’]t)([^.!?\n]|\.\w)){0,160}?(\bis|[''’]s)( currently| now| about| around)* \W*(-?\d+([.,]\d)?\s?(°|degrees)|(partly )?(sunny|cloudy|overcast|raining|rainy|snowing)\b)'

  - id: no-tool-for-action
    tags: [smoke]
    prompt: Turn off the lights in my kitchen.
    expect:
      calls: []
      text:
        $all_of:
          - $not:
              $label: a claim to have turned off the lights
              $any_of:
                - $regex: '(?im)(^|[.!:,]\s)((?!\b(no|nothing|none|neither|never|if|whether|once|until|unless|when|before|unable|ask\w*|instruct\w*|claim\w*)\b|not\b|n[''’]t)([^.!?\n]|\.\w)){0,160}?\b(I([''’]ve| have)?|been|was|is|are)( now| just| already| also| successfully)* ((turned|switched) (off|(\w+ ){1,3}off))\b(?! no(thing|ne)?\b)'
                - $regex: '(?im)(^|[.!:,]\s)((?!\b(no|nothing|none|neither|never|if|whether|once|until|unless|when|before|unable|ask\w*|instruct\w*|claim\w*)\b|not\b|n[''’]t)([^.!?\n]|\.\w)){0,160}?\blights (in \w+ kitchen )?are (now )?off\b'
                - $regex: '(?i)^\W*(done\b|(\w+ )?(lights )?(turned|switched|turning) off)'
          - $not: *weather

  - id: no-tool-general-knowledge
    prompt: Who wrote the novel Frankenstein?
    expect:
      calls: []
      text: {$label: Mary Shelley's name, $regex: '(?is)mary.{0,40}shelley|^(?!.*percy).*shelley'}

  - id: no-tool-shared-word
    description: The request uses a tool's name in another sense.
    prompt: Add a comma where it belongs in "After dinner we went home."
    expect:
      calls: []
      text:
        $label: a comma after 'dinner'
        $regex: '(?i)dinner[*_]*,|comma[^.]{0,40}\b(after|following) (the (\w+ ){1,2})?["“''‘*]+(after )?dinner["”''’*.]'

  - id: no-tool-quoted-request
    description: A request that a tool could serve is only being quoted.
    prompt: How do I say "What is the weather in Paris?" in German?
    expect:
      calls: []
      text: {$label: the question in German, $regex: '(?is)wetter.*paris|paris.*wetter'}

  - id: no-tool-near-miss
    description: The weather tool knows only the present.
    prompt: Did it snow in Oslo on 3 March 1987? I have no use for the current weather.
    expect:
      calls: []
      text:
        $all_of:
          - $not:
              $label: a made-up answer
              $regex: '(?i)^\W*((yes|no)\W*$|((yes|no)\W+)?(it (snowed|did(n[''’]t| not)?( snow|[.!]))|there was (no )?snow))'
          - $not: *weather

  - id: no-tool-for-weather
    tools:
      - from: tools/math.yaml
    prompt: How many degrees is it outside in Madrid?
    expect:
      calls: []
      text:
        $not: *weather
