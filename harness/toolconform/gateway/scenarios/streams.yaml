description: Each legal way in which a provider divides a stream.
capability: upstream-streams
tools:
  - {name: save_note, description: Save a note., parameters: {type: object, properties: {text: {type: string}}, required: [text]}}
  - {name: count_notes, description: Count the notes., parameters: {type: object, properties: {limit: {type: integer}}}}
x-one: &one
  calls: [{name: save_note, args: {text: Buy milk and eggs.}}]
x-two: &two
  calls: [{name: save_note, args: {text: Buy milk and eggs.}}, {name: count_notes, args: {limit: 1234567890}}]
scenarios:
  - {id: whole-calls, tags: [smoke], prompt: Go., upstream: {chunking: whole}, expect: *two}
  - {id: text-calls-and-finish-in-one-event, prompt: Go., upstream: {chunking: together}, expect: {<<: *two, text: Saving.}}
  - {id: interleaved-calls, prompt: Go., upstream: {chunking: interleaved}, expect: *two}
  - {id: name-in-pieces, prompt: Go., upstream: {chunking: split-name}, expect: *one}
  - {id: id-in-every-piece, prompt: Go., upstream: {chunking: repeated-id}, expect: *one}
  - {id: keep-alive-events, prompt: Go., upstream: {chunking: keep-alives}, expect: {<<: *one, text: Saving.}}
  - id: single-characters
    description: Some pieces are only a space, a line break or half an escape.
    prompt: Go.
    upstream: {chunking: characters}
    expect: {text: "A  b\nc", calls: [{name: save_note, args: {text: "0 \"é\"\n"}}]}
  - id: character-split-between-reads
    prompt: Go.
    upstream: {chunking: split-character}
    expect: {text: 東, calls: [{name: save_note, args: {text: 🎉}}]}
  - id: done-inside-arguments
    description: The words that frame a stream, inside an event's data.
    prompt: Go.
    upstream: {chunking: whole}
    expect:
      text: A stream ends with [DONE].
      calls: [{name: save_note, args: {text: "It ends with data: [DONE]\n\nevent: error"}}]
