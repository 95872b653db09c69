# The request features that bear on tool calling, from the types of each dialect's official SDK.
#
# A request has at most one feature of each `field`, and leaving the field out is tested too. A feature with `bodies`
# exists in those dialects only. Any other exists wherever the dialect can express it. A failing request is shrunk
# fastest if its cause comes early in this list. The keys are those of `Feature` in features.py, and `$tool` is the
# name of the scenario's first tool.
- name: a JSON schema for the answer
  field: format
  bodies:  # Google documents that most of its models take no response format beside functions
    openai-chat:
      response_format:
        type: json_schema
        json_schema:
          name: answer
          strict: true
          schema: &answer {type: object, properties: {ok: {type: boolean}}, required: [ok], additionalProperties: false}
    openai-responses: {text: {format: {type: json_schema, name: answer, strict: true, schema: *answer}}}
    anthropic: {output_config: {format: {type: json_schema, schema: *answer}}}
    ollama: {format: *answer}
    bedrock:
      outputConfig:
        textFormat:
          type: json_schema
          structure:
            jsonSchema:
              name: answer
              schema: '{"type":"object","properties":{"ok":{"type":"boolean"}},"required":["ok"],"additionalProperties":false}'
- name: JSON mode
  field: format
  bodies:
    openai-chat: {response_format: {type: json_object}}
    openai-responses: {text: {format: {type: json_object}}}
    ollama: {format: json}

# A forced choice shows only against a prompt that asks for no call.
- {name: a required call, field: tool_choice, needs_tools: true, steers: true, choice: required, prompt: &hello "Say hi, not in JSON."}
- {name: a named tool, field: tool_choice, needs_tools: true, steers: true, choice: named, prompt: *hello}
- {name: tool_choice auto, field: tool_choice, needs_tools: true, steers: true, choice: auto}
- {name: tool_choice none, field: tool_choice, needs_tools: true, steers: true, choice: none, bars_calls: true}
- name: a list of allowed tools
  field: tool_choice
  needs_tools: true
  steers: true
  bars_calls: true  # few servers know it, so it is only seen to be taken
  bodies:
    openai-chat:
      tool_choice: {type: allowed_tools, allowed_tools: {mode: auto, tools: [{type: function, function: {name: $tool}}]}}
    openai-responses: {tool_choice: {type: allowed_tools, mode: auto, tools: [{type: function, name: $tool}]}}

- {name: streaming, field: stream, stream: true}
- name: streaming without usage
  field: stream
  stream: true
  bodies: {openai-chat: {stream_options: null}}
- {name: streaming by default, field: stream, stream: true, bodies: {ollama: {stream: null}}}
- name: no stream field
  field: unstreamed
  illegal_with: {openai-chat: [streaming, streaming without usage], openai-responses: [streaming]}
  bodies: {openai-chat: {stream: null}, openai-responses: {stream: null}}

- name: reasoning on
  field: reasoning
  may_be_refused: true
  steers: true
  illegal_with:
    anthropic: [a required call, a named tool]
    openai-chat: [logprobs]
    openai-responses: [logprobs]
  bodies:
    openai-chat: {reasoning_effort: low}
    openai-responses: {reasoning: {effort: low}}
    anthropic: {thinking: {type: adaptive}, temperature: null}
    ollama: {think: true}
    gemini: {generationConfig: {thinkingConfig: {includeThoughts: true}}}
    bedrock: {outputConfig: {effort: low}}
- name: reasoning off
  field: reasoning
  steers: true
  bodies:
    openai-chat: {reasoning_effort: none}
    openai-responses: {reasoning: {effort: none}}
    anthropic: {thinking: {type: disabled}}
    ollama: {think: false}
    gemini: {generationConfig: {thinkingConfig: {thinkingBudget: 0}}}

- name: enable_thinking false  # in no SDK: this is how vLLM, SGLang and llama.cpp are told not to think
  field: template
  steers: true
  illegal_with: {openai-chat: [reasoning on]}
  bodies:
    openai-chat: {chat_template_kwargs: {enable_thinking: false}}

- name: parallel calls off
  field: parallel
  needs_tools: true
  sets: {parallel_tool_calls: false}
  illegal_with: {anthropic: [tool_choice none]}
- name: parallel calls on
  field: parallel
  needs_tools: true
  sets: {parallel_tool_calls: true}
  illegal_with: {anthropic: [tool_choice none]}
  bodies: {openai-chat: {}, openai-responses: {}, anthropic: {}}
- {name: a strict tool, field: strict, needs_tools: true, sets: {strict: true}}

- name: logprobs
  field: logprobs
  bodies:
    openai-chat: {logprobs: true}
    openai-responses: {include: [message.output_text.logprobs]}
    ollama: {logprobs: true}
    gemini: {generationConfig: {responseLogprobs: true}}
- name: a stop sequence
  field: stop
  bodies:
    openai-chat: {stop: &stop ["Observation:"]}
    anthropic: {stop_sequences: *stop}
    ollama: {options: {stop: *stop}}
    gemini: {generationConfig: {stopSequences: *stop}}
    bedrock: {inferenceConfig: {stopSequences: *stop}}
- name: two choices
  field: n
  bodies:
    openai-chat: {n: 2}
- name: prompt caching
  field: cache
  bodies:
    anthropic: {cache_control: {type: ephemeral}}

- {name: an earlier call, field: history, steers: true, history: earlier-call}
- {name: a result to answer, field: history, steers: true, history: result, bars_calls: true}
- {name: a system prompt, field: system, steers: true, sets: {system: Be brief.}}

- name: no tools
  field: tools
  steers: true
  bars_calls: true
  omits_tools: true
- name: an empty list of tools
  field: tools
  steers: true
  bars_calls: true
  omits_tools: true
  bodies: {openai-responses: {tools: []}, anthropic: {tools: []}, ollama: {tools: []}}  # OpenAI's Chat refuses it
