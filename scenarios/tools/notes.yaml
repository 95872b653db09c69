tools:
  - name: save_note
    description: Save a note, character for character.
    parameters:
      type: object
      properties: {text: {type: string}}
      required: [text]
