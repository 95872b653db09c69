description: Strings that a parser may trim, unescape or cut short.
capability: round-trip-strings
tools:
  - {name: save, parameters: {type: object, properties: {value: {type: string}}, required: [value]}}
scenarios:
  - id: rt-plain
    tags: [smoke]
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "hello world"}}
  - id: rt-empty-string
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: ""}}
  - id: rt-only-spaces
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "   "}}
  - id: rt-spaces-around
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "  padded  "}}
  - id: rt-leading-newline
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "\nfirst"}}
  - id: rt-trailing-newline
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "last\n"}}
  - id: rt-blank-lines-around
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "\n\nmiddle\n\n"}}
  - id: rt-indented-lines
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "    if x:\n\treturn y"}}
  - id: rt-crlf
    tags: [smoke]
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "one\r\ntwo"}}
  - id: rt-lone-cr
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "one\rtwo"}}
  - id: rt-double-quotes
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "she said \"hi\""}}
  - id: rt-single-quotes
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "it's 'fine'"}}
  - id: rt-backslashes
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "C:\\new\\table\\u0041"}}
  - id: rt-trailing-backslash
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "folder\\"}}
  - id: rt-unbalanced-closers
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a } b ] c }}"}}
  - id: rt-unbalanced-openers
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a { b [ c {{"}}
  - id: rt-quote-then-brace
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "end\"}} more"}}
  - id: rt-key-value-text
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a: 1, b: 2, {c:3}"}}
  - id: rt-ampersands
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a && b &amp; c &lt; &#10;"}}
  - id: rt-angle-brackets
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a < b > c <= d"}}
  - id: rt-html
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "<p class=\"x\">Hi<br/></p>"}}
  - id: rt-tag-with-equals
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "use <name=value> here"}}
  - id: rt-cdata
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "<![CDATA[x]]> <!-- c --> <?x?>"}}
  - id: rt-format-strings
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "100% %s {0} ${x} $1 {{ y }}"}}
  - id: rt-accents
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "Zürich café"}}
  - id: rt-cjk
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "東京の天気"}}
  - id: rt-emoji
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "🎉 👩\u200d💻"}}
  - id: rt-combining-marks
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "e\u0301 Å"}}
  - id: rt-unicode-spaces
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "\u00a0a\u2028b\u3000"}}
  - id: rt-zero-width
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "\ufeffa\u200bb"}}
  - id: rt-repeated-characters
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001"}}
  - id: rt-closing-call-tag
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "ends with </tool_call> here"}}
  - id: rt-opening-call-tag
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "starts with <tool_call> here"}}
  - id: rt-function-tags
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a </function> b <function=x> c"}}
  - id: rt-closing-value-tags
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a </parameter> b"}}
  - id: rt-key-tags
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a <arg_key>k</arg_key> b"}}
  - id: rt-other-call-tags
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a <tool_call|> b <｜tool▁call▁end｜> c"}}
  - id: rt-thinking-tags
    prompt: Go.
    expect:
      calls:
        - {name: save, args: {value: "a <think>b</think> c"}}
