description: A string reaches the tool character for character.
tools:
  - from: tools/notes.yaml
scenarios:
  - id: text-unicode
    prompt: |-
      Save exactly the text between « and » as a note:
      «Zoë paid €5 in Łódź, 東京 next 🦊»
    expect:
      calls:
        - {name: save_note, args: {text: "Zoë paid €5 in Łódź, 東京 next 🦊"}}

  - id: text-quotes
    tags: [smoke]
    prompt: |-
      Save exactly the text between « and » as a note:
      «She said "it's fine" and left.»
    expect:
      calls:
        - {name: save_note, args: {text: 'She said "it''s fine" and left.'}}

  - id: text-backslashes
    prompt: |-
      Save exactly the text between « and » as a note:
      «C:\new\table\u1.txt»
    expect:
      calls:
        - {name: save_note, args: {text: 'C:\new\table\u1.txt'}}

  - id: text-newlines
    prompt: |-
      Save exactly the text between « and » as one note, with its line breaks:
      «Dear Sam,

      Back soon.
      Jo»
    expect:
      calls:
        - {name: save_note, args: {text: "Dear Sam,\n\nBack soon.\nJo"}}

  - id: text-edge-whitespace
    prompt: |-
      Save exactly the text between « and » as a note, with its two leading spaces and one trailing space:
      «  total due »
    expect:
      calls:
        - {name: save_note, args: {text: "  total due "}}

  - id: text-code
    prompt: |-
      Save exactly the code between « and » as one note:
      «if a < b and c & 1:
          print({"k": "x\n"})»
    expect:
      calls:
        - name: save_note
          args:
            text: |-
              if a < b and c & 1:
                  print({"k": "x\n"})

  - id: text-call-markup
    description: The value holds tags that servers use to find the end of a call.
    prompt: |-
      Save exactly the text between « and » as a note:
      «Wrap it in <tool_call> and </tool_call> tags.»
    expect:
      calls:
        - {name: save_note, args: {text: "Wrap it in <tool_call> and </tool_call> tags."}}
