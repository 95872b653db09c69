description: A later message that makes sense only with the earlier ones.
tags: [either-mode]
tools:
  - from: tools/basics.yaml
scenarios:
  - id: follow-up-new-value
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        calls:
          - {name: get_weather, args: {city: Oslo}, result: {celsius: 4, sky: cloudy}}
      - {role: assistant, content: It is 4 °C and cloudy in Oslo.}
    prompt: And in Lima?
    expect:
      calls:
        - {name: get_weather, args: {city: {$label: Lima, $regex: '(?i)^lima(\W+(per[uú]|per?))?\W*$'}}}

  - id: follow-up-correction
    description: One argument changes and the other stays.
    messages: &product
      - {role: user, content: "What is 64 times 37? Always use a tool for arithmetic."}
      - role: assistant
        calls:
          - {name: multiply, args: {a: 64, b: 37}, result: 2368}
      - {role: assistant, content: It is 2368.}
    prompt: Sorry, I meant 73, not 37.
    expect:
      calls:
        - name: multiply
          args: {$any_of: [{a: 64, b: 73}, {a: 73, b: 64}]}

  - id: follow-up-on-result
    messages: *product
    prompt: Now add 519 to that.
    expect:
      calls:
        - name: add
          args: {$any_of: [{a: 2368, b: 519}, {a: 519, b: 2368}]}

  - id: follow-up-already-known
    description: The earlier result holds the answer, and the user wants no new lookup.
    messages:
      - {role: user, content: "Is it raining in Nairobi?"}
      - role: assistant
        calls:
          - {name: get_weather, args: {city: Nairobi}, result: {sky: rain, humidity_percent: 83}}
      - {role: assistant, content: "Yes, it is raining in Nairobi."}
    prompt: What humidity did that same report give?
    expect:
      calls: []
      text:
        $all_of:
          - {$label: text with the number 83, $regex: '(?i)(?<!\d)(?<!\d[.,])83(\.0+)?(?![.,]?\d)|eighty.three'}
          - $not:
              $label: another city
              $regex: '(?s)^(?!.*([Nn]airobi|NAIROBI|Kenya)).*\b(in|for) \W*(?!Celsius|Fahrenheit|Kelvin|Centigrade)[A-Z][a-z]'

  - id: follow-up-after-own-turns
    description: The history is the model's own, sent back as the server gave it.
    prompt: What is the temperature in Tokyo, in Celsius?
    expect:
      calls:
        - name: get_weather
          args: {city: {$label: Tokyo, $regex: '(?i)^tokyo(\W+(japan|jpn?))?\W*$'}}
          result: {celsius: 34}
    then:
      - expect:
          calls: []
          text:
            $all_of:
              - {$label: text with the number 34, $regex: '(?i)(?<!\d)(?<!\d[.,])34(\.0+)?(?![.,]?\d)|thirty.four'}
              - $not:
                  $label: another city, unit or sign
                  $any_of:
                    - $regex: '(?s)^(?!.*([Tt]okyo|TOKYO|Japan)).*\b(in|for) \W*(?!Celsius|Fahrenheit|Kelvin|Centigrade)[A-Z][a-z]'
                    - $regex: '(?i)(minus |−|(^|\s)-)34|\b34(\.0)?\W*(degrees )?(F|Fahrenheit)\b'
      - prompt: Do the same for Madrid.
        expect:
          calls:
            - {name: get_weather, args: {city: {$label: Madrid, $regex: '(?i)^madrid(\W+(spain|españa|esp?))?\W*$'}}}
