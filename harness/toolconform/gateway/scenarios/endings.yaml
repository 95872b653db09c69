description: Each way in which a provider ends a reply, or fails.
capability: upstream-endings
tools:
  - {name: save_note, description: Save a note., parameters: {type: object, properties: {text: {type: string}}, required: [text]}}
x-call: &call
  calls: [{name: save_note, args: {text: Buy milk and eggs and a loaf of bread.}}]
x-text: &text {text: Here is the first half and the second half., calls: []}
scenarios:
  - id: calls-with-finish-stop
    description: OpenAI answers a named tool choice so.
    prompt: Go.
    upstream: {ending: unannounced-calls}
    expect: *call
  - {id: stop-sequence, prompt: Go., upstream: {ending: stop-sequence}, expect: *text}
  - {id: limit-after-whole-call, prompt: Go., upstream: {ending: length}, expect: *call}
  - {id: context-full, prompt: Go., upstream: {ending: context-full}, expect: *text}
  - {id: content-filter, prompt: Go., upstream: {ending: filtered}, expect: *text}
  - {id: blocked-prompt, prompt: Go., upstream: {ending: blocked-prompt}, expect: *text}
  - {id: model-refusal, prompt: Go., upstream: {ending: refusal}, expect: {text: I cannot help with that., calls: []}}
  - {id: malformed-call, prompt: Go., upstream: {ending: malformed-call}, expect: *call}
  - {id: error-in-mid-stream, prompt: Go., upstream: {ending: stream-error}, expect: *call}
  - {id: stream-ends-early, tags: [smoke], prompt: Go., upstream: {ending: early-end}, expect: *call}
  - {id: connection-breaks, prompt: Go., upstream: {ending: break}, expect: *call}
  - {id: token-counts, prompt: Go., upstream: {usage: {prompt: 1234, output: 56, cached: 1000, reasoning: 20}}, expect: *call}
  - {id: status-400, prompt: Go., upstream: {ending: prompt-too-long}, expect: *call}
  - {id: status-500, prompt: Go., upstream: {ending: server-error}, expect: *call}
  - {id: status-429, prompt: Go., upstream: {ending: rate-limit}, expect: *call}
