description: Whether the server takes messages in the forms that agent clients send, and shows all of them to the model.
tags: [server]
tools:
  - from: tools/basics.yaml
    only: [get_weather]
x-question: &question {role: user, content: "What is the weather in Oslo?"}
x-call: &call
  role: assistant
  calls: [{name: get_weather, args: {city: Oslo}}]
x-result: &result {role: tool, content: "4 degrees, cloudy"}
scenarios:
  - id: system-after-user
    description: Claude Code sends its reminders so.
    probe: messages
    system: You work for a travel agency.
    messages:
      - *question
      - {role: system, content: [{type: text, text: Give temperatures in Celsius.}]}

  - id: system-after-result
    description: Pydantic AI sends this before an image.
    probe: messages
    extra_body: {openai-chat: {}, openai-responses: {}, ollama: {}}
    system: You work for a travel agency.
    messages:
      - *question
      - *call
      - *result
      - {role: system, content: The next message belongs to the tool's result.}
      - {role: user, content: The wind is from the west.}

  - id: developer-messages
    description: Codex opens with two developer messages and two user messages, all in parts.
    probe: messages
    messages:
      - {role: developer, content: [{type: text, text: You work for a travel agency.}]}
      - {role: developer, content: [{type: text, text: Give temperatures in Celsius.}]}
      - {role: user, content: [{type: text, text: I am packing for a trip.}]}
      - {role: user, content: [{type: text, text: "What is the weather in Oslo?"}]}

  - id: repeated-roles
    description: Two system messages in a row, then two from the user.
    probe: messages
    system: You work for a travel agency.
    messages:
      - {role: system, content: Give temperatures in Celsius.}
      - {role: user, content: I am packing for a trip.}
      - *question

  - id: system-text-in-parts
    probe: messages
    messages:
      - role: system
        content:
          - {type: text, text: You work for a travel agency.}
          - {type: text, text: Keep your answers short., cache_control: {type: ephemeral}}
          - {type: text, text: Give temperatures in Celsius., cache_control: {type: ephemeral}}
      - *question

  - id: user-text-in-parts
    probe: messages
    messages:
      - role: user
        content:
          - {type: text, text: Today is Monday.}
          - {type: text, text: I am packing for a trip.}
          - {type: text, text: "What is the weather in Oslo?"}

  - id: user-after-result
    description: In Anthropic's and Gemini's formats the text shares a turn with the result.
    probe: messages
    messages:
      - *question
      - *call
      - *result
      - {role: user, content: [{type: text, text: "Do I need a coat?"}]}

  - id: calls-in-history
    description: Two rounds of calls, the first of them parallel.
    tags: [smoke]
    probe: calls
    messages:
      - {role: user, content: "Which is warmest now: Oslo, Lima or Pune?"}
      - role: assistant
        calls:
          - {name: get_weather, args: {city: Oslo}, result: 4 degrees}
          - {name: get_weather, args: {city: Lima}, result: 22 degrees}
      - role: assistant
        calls:
          - {name: get_weather, args: {city: Pune}, result: 31 degrees}

  - id: calls-before-follow-up
    description: A finished exchange, with arguments of every type and a result that is a JSON array.
    probe: calls
    tools:
      - {name: find_trains, description: Find trains., parameters: {type: object, properties: {}}}
    messages:
      - {role: user, content: "When can two of us go to Tromsø?"}
      - role: assistant
        calls:
          - name: find_trains
            args: {to: Tromsø, seats: 2, direct: true, via: null, days: [1, 2], fare: {class: second}}
            result: ["08:15", "14:40"]
      - {role: assistant, content: At 08:15 or 14:40.}
    prompt: Which is faster?

  - id: values-in-history
    description: A server that decodes an earlier call and writes it out again may change a long number or a null.
    probe: calls
    tools:
      - {name: find_order, description: Find an order., parameters: {type: object, properties: {number: {type: integer}}}}
    messages:
      - {role: user, content: "Where is my order?"}
      - role: assistant
        calls:
          - name: find_order
            args: {number: 12345678, parcel: 9007199254740993, filter: {shop: Mills & Sons, note: null}}
            result: It ships on Friday.

  - id: malformed-call-in-history
    description: A client sends a model's broken call back with an error, so that the model can try again.
    probe: messages
    extra_body: {openai-chat: {}, openai-responses: {}}
    messages:
      - *question
      - role: assistant
        tool_calls: [{type: function, function: {name: get_weather, arguments: '{"city": "Oslo'}}]
      - {role: tool, content: The arguments were not valid JSON.}

  - id: call-to-withdrawn-tool
    description: The history calls a tool that the request no longer offers.
    probe: calls
    messages:
      - {role: user, content: "What time is it in Oslo?"}
      - role: assistant
        calls: [{name: get_time, args: {city: Oslo}, result: ten past nine}]

  - id: call-ids-of-other-providers
    description: A conversation that began elsewhere keeps its ids.
    probe: messages
    messages:
      - {role: user, content: "What is the weather in Oslo and in Lima?"}
      - role: assistant
        calls:
          - {id: call_Zx4Qm8Lw2Rt6Yp0Bn3Vc7Hd1, name: get_weather, args: {city: Oslo}, result: 4 degrees}
          - {id: toolu_01Kf5Gs9Jd3Wq7Ne1Tb4Xa8M, name: get_weather, args: {city: Lima}, result: 22 degrees}

  - id: empty-call-and-result
    description: A call with no arguments, whose tool returns nothing.
    probe: messages
    tools:
      - {name: ring_bell, description: Ring the bell., parameters: {type: object, properties: {}}}
    messages:
      - {role: user, content: Ring the bell.}
      - role: assistant
        calls: [{name: ring_bell, args: {}, result: ""}]

  - id: empty-arguments-in-history
    description: A client that joins the pieces of a streamed call has no text at all for a call without arguments.
    probe: messages
    extra_body: {openai-chat: {}, openai-responses: {}}
    tools:
      - {name: ring_bell, description: Ring the bell., parameters: {type: object, properties: {}}}
    messages:
      - {role: user, content: Ring the bell.}
      - role: assistant
        tool_calls: [{type: function, function: {name: ring_bell, arguments: ""}}]
      - {role: tool, content: The bell rang.}

  - id: text-beside-calls
    probe: calls
    messages:
      - *question
      - {<<: *call, content: I will look that up.}
      - *result

  - id: text-parts-beside-calls
    probe: calls
    messages:
      - *question
      - {<<: *call, content: [{type: text, text: One moment.}, {type: text, text: I will look that up.}]}
      - *result

  - id: empty-text-beside-calls
    probe: calls
    messages:
      - *question
      - role: assistant
        content: ""
        tool_calls: [{type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}]
      - *result

  - id: reasoning-content-in-history
    probe: reasoning
    messages:
      - *question
      - {<<: *call, reasoning_content: "I cannot know that, so I need the tool."}
      - *result

  - id: reasoning-in-history
    description: Chat's other name for the field.
    probe: reasoning
    extra_body: {openai-chat: {}}
    messages:
      - *question
      - {<<: *call, reasoning: "I cannot know that, so I need the tool."}
      - *result

  - id: result-in-parts
    probe: messages
    messages:
      - *question
      - *call
      - {role: tool, content: [{type: text, text: 4 degrees}, {type: text, text: cloudy all day}]}

  - id: structured-result
    description: Gemini's and Bedrock's formats carry the object itself.
    probe: messages
    extra_body: {gemini: {}, bedrock: {}}
    messages:
      - *question
      - *call
      - {role: tool, content: [{type: json, json: {celsius: 4, sky: cloudy}}]}

  - id: error-result
    probe: messages
    messages:
      - *question
      - *call
      - {role: tool, content: the station does not answer, is_error: true}

  - id: results-reversed
    description: Claude Code sends parallel results as they finish.
    probe: result-order
    messages:
      - {role: user, content: "What is the weather in Oslo and in Lima?"}
      - role: assistant
        calls:
          - {name: get_weather, args: {city: Oslo}}
          - {name: get_weather, args: {city: Lima}}
      - {role: tool, tool_call_id: call00002, content: "17"}
      - {role: tool, tool_call_id: call00001, content: "12"}

  - id: image-in-result
    probe: images
    messages:
      - *question
      - *call
      - role: tool
        content:
          - {type: text, text: The map is attached.}
          - &red-square
            type: image_url
            image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAQAAAAEAAQMAAABmvDolAAAABlBMVEXMIiL///9yyVrDAAAAH0lEQVR42u3BAQ0AAADCoPdPbQ43oAAAAAAAAAAAvg0hAAABYOSdlwAAAABJRU5ErkJggg==

  - id: image-after-result
    probe: images
    messages:
      - *question
      - *call
      - {role: tool, content: The map follows.}
      - {role: user, content: [{type: text, text: Here is the map.}, *red-square]}

  - id: items-with-ids
    probe: calls
    history_style: item-ids
    messages:
      - {role: system, content: [{type: text, text: You work for a travel agency.}]}
      - *question
      - {<<: *call, content: [{type: text, text: I will look that up.}]}
      - *result

  - id: items-without-types
    description: Pydantic AI sends reasoning as a message of its own, so that two of the assistant's adjoin.
    probe: messages
    history_style: untyped-items
    system: You work for a travel agency.
    messages:
      - *question
      - {role: assistant, content: That needs the tool.}
      - {<<: *call, content: I will look that up.}
      - *result

  - id: item-reference
    description: The Vercel AI SDK refers to the server's earlier answer by its id.
    probe: item-reference
    history_style: item-reference
    max_tokens: 16
    tools: []
    prompt: Say hello.
