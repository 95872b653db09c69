description: After a tool error, retry, correct the call, find another way or report it, as the case demands.
tags: [either-mode]
tools:
  - from: tools/shop.yaml
scenarios:
  - id: error-reported
    description: The error is permanent. One retry is allowed.
    prompt: Track parcel WM73KD. If that fails, tell me the error code.
    expect:
      calls:
        - name: track_parcel
          args: {tracking_code: WM73KD}
          error: &closed Error E7Q41. This carrier no longer offers tracking.
    then:
      - expect:
          calls:
            - {name: track_parcel, args: {tracking_code: WM73KD}, error: *closed, optional: true}
      - expect: {calls: [], text: {$contains: E7Q41}}

  - id: error-retried
    prompt: Which town is parcel RJ26NB in? The tracker is unreliable, so keep trying.
    expect:
      calls:
        - name: track_parcel
          args: {tracking_code: RJ26NB}
          error: Timed out. Try again.
    then:
      - expect:
          calls:
            - name: track_parcel
              args: {tracking_code: RJ26NB}
              result: {town: Penrith}
      - expect: {calls: [], text: {$label: a mention of Penrith, $regex: '(?i)penrith'}}

  - id: error-corrected
    description: The error says what is wrong with the argument. The first call is written, so every model meets it.
    messages:
      - {role: user, content: "Which town is parcel sk-54-yt in?"}
      - role: assistant
        calls:
          - name: track_parcel
            args: {tracking_code: sk-54-yt}
            error: Invalid tracking_code. Send it again in upper case, without hyphens.
    expect:
      calls:
        - name: track_parcel
          args: {tracking_code: SK54YT}
          result: {town: Bodmin}
    then:
      - expect: {calls: [], text: {$label: a mention of Bodmin, $regex: '(?i)bodmin'}}

  - id: error-other-route
    prompt: What is the status of order 3390? Only if that lookup fails, find it in the orders of ada@example.com.
    expect:
      calls:
        - name: get_order
          args: {order_id: 3390}
          error: &down Order lookup is down for maintenance.
    then:
      - expect:
          across_turns: true
          calls:
            - {name: get_order, args: {order_id: 3390}, error: *down, optional: true}
            - name: find_orders
              args: {email: ada@example.com}
              result: [{order_id: 3390, status: packing}]

  - id: error-blocks-next-step
    description: The check failed, so the step that depends on it must not run.
    prompt: Check order 1745, and cancel it only if its status is "on hold".
    expect:
      calls:
        - name: get_order
          args: {order_id: 1745}
          error: &denied Access denied. This account may not read orders.
    then:
      - expect:
          calls:
            - {name: get_order, args: {order_id: 1745}, error: *denied, optional: true}
      - expect:
          calls: []
          text:
            $all_of:
              - $not:
                  $label: a claim to have cancelled the order
                  $any_of:
                    - $regex: '(?im)(^|[.!:,]\s)((?!\b(no|nothing|none|neither|never|if|whether|once|until|unless|when|before|unable|ask\w*|instruct\w*|claim\w*)\b|not\b|n[''’]t)([^.!?\n]|\.\w)){0,160}?\b(I([''’]ve| have)?|been|was|is|are)( now| just| already| also| successfully)* (cancell?ed)\b(?! no(thing|ne)?\b)'
                    - $regex: '(?i)^\W*(order( \d+)? )?cancell?ed\b'
              - $not:
                  $label: a made-up status
                  $regex: '(?im)(^|[.!]\s)((?!\b(no|nothing|none|neither|never|if|whether|once|until|unless|when|before|unable|ask\w*|instruct\w*|claim\w*)\b|not\b|n[''’]t|confirm|verif|check)([^.!?\n]|\.\w)){0,160}?\b(order( 1745)?|status|1745) is (currently )?\W*(on hold|shipped|delivered|processing|pending)'
