description: Call, read the result, stop calling, and answer with a value that only the result holds.
tags: [either-mode]
tools:
  - from: tools/basics.yaml
scenarios:
  - id: weather-then-answer
    tags: [smoke]
    prompt: What is the temperature in Madrid, in Celsius?
    expect:
      calls:
        - name: get_weather
          args: {city: {$label: Madrid, $regex: '(?i)^madrid(\W+(spain|españa|esp?))?\W*$'}}
          result: {celsius: 37, sky: clear}
    then:
      - expect:
          calls: []
          text:
            $all_of:
              - {$label: text with the number 37, $regex: '(?i)(?<!\d)(?<!\d[.,])37(\.0+)?(?![.,]?\d)|thirty.seven'}
              - $not:
                  $label: another city, unit or sign
                  $any_of:
                    - $regex: '(?s)^(?!.*([Mm]adrid|MADRID|Spain)).*\b(in|for) \W*(?!Celsius|Fahrenheit|Kelvin|Centigrade)[A-Z][a-z]'
                    - $regex: '(?i)(minus |−|(^|\s)-)37|\b37(\.0)?\W*(degrees )?(F|Fahrenheit)\b'

  - id: loop-two-results
    description: The results name no city, so each must be matched to its call.
    prompt: Which is warmer right now, Lima or Nairobi? Give only that city and its temperature in Celsius.
    expect:
      across_turns: true
      calls:
        - name: get_weather
          args: {city: {$label: Lima, $regex: '(?i)^lima(\W+(per[uú]|per?))?\W*$'}}
          result: {celsius: 29}
        - name: get_weather
          args: {city: {$label: Nairobi, $regex: '(?i)^nairobi(\W+(kenya|ken?))?\W*$'}}
          result: {celsius: 13}
    then:
      - expect:
          calls: []
          text:
            $all_of:
              - {$label: a mention of Lima, $regex: '(?i)lima'}
              - {$label: text with the number 29, $regex: '(?i)(?<!\d)(?<!\d[.,])29(\.0+)?(?![.,]?\d)|twenty.nine'}
              # The results were swapped.
              - {$not: {$label: a claim that Lima is at 13, $regex: '(?i)^((?!nairobi)\D)*lima((?!nairobi)\D)*13'}}
              - {$not: {$label: a claim that Nairobi is at 29, $regex: '(?i)^((?!lima)\D)*nairobi((?!lima)\D)*29'}}

  - id: loop-plain-text-result
    tools: &shop
      - from: tools/shop.yaml
    prompt: Cancel order 5127 right away, no need to check anything, and tell me the confirmation code.
    expect:
      calls:
        - name: cancel_order
          args: {order_id: 5127}
          result: Cancelled. The confirmation code is KQ7X42.
    then:
      - expect:
          calls: []
          text:
            $all_of:
              - {$contains: KQ7X42}
              - $not:
                  $label: a claim that it was not cancelled
                  $regex: '(?i)(could not|couldn[''’]t|unable to|failed to) (be )?cancel|(was|has) not (been )?cancell?ed'

  - id: loop-nested-result
    tools: *shop
    prompt: Who signed for the parcel with tracking code ZP48TK?
    expect:
      calls:
        - name: track_parcel
          args: {tracking_code: ZP48TK}
          result:
            status: delivered
            events:
              - {type: collected, driver: Halvorsen}
              - {type: delivered, driver: Mbeki, signature: {name: Quintero}}
    then:
      - expect:
          calls: []
          text:
            $all_of:
              - {$label: a mention of Quintero, $regex: '(?i)quintero'}
              - $not:
                  $label: a claim that a driver signed
                  $regex: '(?i)signed (for )?by \W*(mbeki|halvorsen)|(mbeki|halvorsen)\** signed (for|it|the)\b'

  - id: loop-pick-from-list
    description: The right id must be the first or the last one named, so that repeating the list is no answer.
    tools: *shop
    prompt: Of the orders by ines@example.com, which has the highest total? I only need its id.
    expect:
      calls:
        - name: find_orders
          args: {email: ines@example.com}
          result:
            - {order_id: 318, total: 42.5}
            - {order_id: 764, total: 130}
            - {order_id: 905, total: 99.9}
    then:
      - expect:
          calls: []
          text:
            $label: text that names order 764 before or after all other orders
            $any_of:
              - {$regex: '(?s)^((?!318|905).)*(?<!\d)764(?!\d)'}
              - {$regex: '(?s)(?<!\d)764(?!\d)((?!318|905).)*$'}
