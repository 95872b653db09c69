description: Parts of a request that only a gateway's far side can show. The probes and round trips are played with these.
tags: [server]
tools:
  - {name: get_weather, description: Get the weather., parameters: {type: object, properties: {city: {type: string}}}}
x-string: &string {type: string}
x-question: &question {role: user, content: "What is the weather in Oslo?"}
x-schema: &schema {type: object, properties: {sky: *string}, required: [sky], additionalProperties: false}
x-three-tools: &three-tools
  - {name: get_weather, description: Get the weather., parameters: {type: object, properties: {city: *string}}}
  - {name: get_time, description: Get the time., parameters: {type: object, properties: {city: *string}}}
  - {name: book_hotel, description: Book a hotel., parameters: {type: object, properties: {city: *string}}}
scenarios:
  - id: sampling-options
    probe: accepted
    max_tokens: 777
    prompt: Hello.
    extra_body:
      openai-chat: {temperature: 0, top_p: 0.5}
      openai-responses: {temperature: 0, top_p: 0.5}
      anthropic: {temperature: 0}
      gemini: {generationConfig: {temperature: 0, topP: 0.5}}
      bedrock: {inferenceConfig: {temperature: 0}}
      ollama: {options: {temperature: 0, top_p: 0.5}}

  - id: stop-sequences
    probe: accepted
    prompt: Hello.
    extra_body:
      openai-chat: {stop: ["Observation:"]}
      anthropic: {stop_sequences: ["Observation:"]}
      gemini: {generationConfig: {stopSequences: ["Observation:"]}}
      bedrock: {inferenceConfig: {stopSequences: ["Observation:"]}}
      ollama: {options: {stop: ["Observation:"]}}

  - id: max-completion-tokens
    probe: accepted
    prompt: Hello.
    extra_body: {openai-chat: {max_tokens: null, max_completion_tokens: 777}}

  - id: output-schema-beside-tools
    probe: accepted
    prompt: What is the weather in Oslo?
    extra_body:
      openai-chat: {response_format: {type: json_schema, json_schema: {name: report, schema: *schema}}}
      openai-responses: {text: {format: {type: json_schema, name: report, schema: *schema}}}
      anthropic: {output_config: {format: {type: json_schema, schema: *schema}}}
      gemini: {generationConfig: {responseMimeType: application/json, responseJsonSchema: *schema}}
      ollama: {format: *schema}

  - id: tool-choice-among-some
    probe: accepted
    tools: *three-tools
    prompt: What is the weather in Oslo?
    extra_body:
      openai-chat:
        tool_choice:
          type: allowed_tools
          allowed_tools:
            mode: required
            tools: [{type: function, function: {name: get_weather}}, {type: function, function: {name: get_time}}]
      openai-responses:
        tool_choice:
          {type: allowed_tools, mode: required, tools: [{type: function, name: get_weather}, {type: function, name: get_time}]}
      gemini: {toolConfig: {functionCallingConfig: {mode: ANY, allowedFunctionNames: [get_weather, get_time]}}}

  - {id: one-required-call, probe: control, tool_choice: required, parallel_tool_calls: false, prompt: Go.}

  - id: tool-choice-none-after-result
    description: Agents ask for a final answer so.
    probe: control
    tool_choice: none
    messages:
      - *question
      - {role: assistant, calls: [{name: get_weather, args: {city: Oslo}, result: 4 degrees}]}

  - id: parameters-named-as-fields
    description: Gateways remove these keys from a request, at every depth.
    probe: properties
    prompt: Go.
    tools:
      - name: set_options
        description: Set options.
        parameters:
          type: object
          properties:
            cache_control: *string
            $schema: *string
            nullable: *string
            definitions: *string
            deprecated: *string
            signature: *string
            snake_case: *string
            camelCase: *string
          required: [cache_control, snake_case, camelCase]

  - id: gemini-parameters
    description: Google's SDKs write a schema in their own form, with types in capitals.
    probe: accepted
    prompt: Go.
    extra_body:
      gemini:
        tools:
          - functionDeclarations:
              - name: get_weather
                description: Get the weather.
                parameters:
                  type: OBJECT
                  properties: {city: {type: STRING}, days: {type: ARRAY, items: {type: INTEGER}}}
                  required: [city]

  - id: image-in-question
    probe: images
    messages:
      - role: user
        content:
          - {type: text, text: "Where is this?"}
          - type: image_url
            image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAQAAAAEAAQMAAABmvDolAAAABlBMVEXMIiL///9yyVrDAAAAH0lEQVR42u3BAQ0AAADCoPdPbQ43oAAAAAAAAAAAvg0hAAABYOSdlwAAAABJRU5ErkJggg==

  - id: call-ids-with-punctuation
    description: Kimi's ids have this form, which Anthropic and Bedrock refuse.
    probe: messages
    messages:
      - {role: user, content: "What is the weather in Oslo and in Lima?"}
      - role: assistant
        calls:
          - {id: "functions.get_weather:0", name: get_weather, args: {city: Oslo}, result: 4 degrees}
          - {id: "functions.get_weather:1", name: get_weather, args: {city: Lima}, result: 22 degrees}

  - id: unsigned-history
    description: Another model made this call, so it has no signature. Gemini 3 needs a placeholder for one.
    probe: messages
    messages:
      - *question
      - {role: assistant, calls: [{name: get_weather, args: {city: Oslo}, result: 4 degrees}]}

  - id: results-that-look-like-json
    description: A result is text, which a gateway may not parse and write again with other values.
    probe: messages
    messages:
      - *question
      - role: assistant
        calls:
          - {name: get_weather, args: {city: A}, result: "0"}
          - {name: get_weather, args: {city: B}, result: "false"}
          - {name: get_weather, args: {city: C}, result: "[]"}
          - {name: get_weather, args: {city: D}, result: '{"id": 9007199254740993, "type": "text", "content": "x"}'}
          - {name: get_weather, args: {city: E}, result: "  indented\r\n\tlines\u2028\n"}
