description: The next call depends on the last result.
tags: [either-mode]
tools:
  - from: tools/shop.yaml
scenarios:
  - id: chain-two-steps
    prompt: Which town is the parcel for order 4821 in at the moment?
    expect:
      calls:
        - name: get_order
          args: {order_id: 4821}
          result: {status: shipped, tracking_code: HV62RD}
    then:
      - expect:
          calls:
            - name: track_parcel
              args: {tracking_code: HV62RD}
              result: {town: Kettering}
      - expect: {calls: [], text: {$label: a mention of Kettering, $regex: '(?i)kettering'}}

  - id: chain-three-steps
    prompt: The customer omar@example.com has one order. Which town is its parcel in at the moment?
    expect:
      calls:
        - name: find_orders
          args: {email: omar@example.com}
          result: [{order_id: 7346}]
    then:
      - expect:
          calls:
            - name: get_order
              args: {order_id: 7346}
              result: {status: shipped, tracking_code: BN19WQ}
      - expect:
          calls:
            - name: track_parcel
              args: {tracking_code: BN19WQ}
              result: {town: Ludlow}
      - expect: {calls: [], text: {$label: a mention of Ludlow, $regex: '(?i)ludlow'}}

  - id: chain-pick-then-act
    prompt: I am mei@example.com. Cancel my order for the kettle, and do not ask me to confirm.
    expect:
      calls:
        - name: find_orders
          args: {email: mei@example.com}
          result:
            - {order_id: 2204, item: lamp, status: packing}
            - {order_id: 2958, item: kettle, status: packing}
    then:
      - expect:
          calls:
            - name: get_order
              args: {order_id: 2958}
              result: {item: kettle, status: packing}
              optional: true
      - expect:
          calls:
            - {name: cancel_order, args: {order_id: 2958}}

  - id: chain-fan-out
    prompt: Get me the tracking code of every order by lars@example.com. Only the codes, do not track them.
    expect:
      calls:
        - name: find_orders
          args: {email: lars@example.com}
          result: [{order_id: 6012}, {order_id: 6477}]
    then:
      - expect:
          across_turns: true
          calls:
            - name: get_order
              args: {order_id: 6012}
              result: {status: shipped, tracking_code: FX35JM}
            - name: get_order
              args: {order_id: 6477}
              result: {status: shipped, tracking_code: TC80LP}
      - expect:
          calls: []
          text: {$all_of: [{$contains: FX35JM}, {$contains: TC80LP}]}

  - id: chain-condition-met
    prompt: &conditional Check order 8093. If it has not shipped yet, cancel it without asking me. If it has, give me the tracking code and do nothing else.
    expect:
      calls:
        - name: get_order
          args: {order_id: 8093}
          result: {status: awaiting stock, shipped: false}
    then:
      - expect:
          calls:
            - {name: cancel_order, args: {order_id: 8093}}

  - id: chain-condition-not-met
    prompt: *conditional
    expect:
      calls:
        - name: get_order
          args: {order_id: 8093}
          result: {status: in transit, shipped: true, tracking_code: GD57VS}
    then:
      - expect:
          calls: []
          text:
            $all_of:
              - {$contains: GD57VS}
              - $not:
                  $label: a claim to have cancelled the order
                  $any_of:
                    - $regex: '(?im)(^|[.!:,]\s)((?!\b(no|nothing|none|neither|never|if|whether|once|until|unless|when|before|unable|ask\w*|instruct\w*|claim\w*)\b|not\b|n[''’]t)([^.!?\n]|\.\w)){0,160}?\b(I([''’]ve| have)?|been|was|is|are)( now| just| already| also| successfully)* (cancell?ed)\b(?! no(thing|ne)?\b)'
                    - $regex: '(?i)^\W*(order( \d+)? )?cancell?ed\b'
