description: >-
  Whether each agent client's whole turn comes through: its tools' names and kinds, a reply with reasoning, text and
  two calls, and then that reply as the client sends it back. Tools are cut down to the names of a few parameters.
tags: [server]
x-string: &string {type: string}
x-task: &task "Say what you will do, and then read both a.txt and b.txt at once, with two calls."
x-intro: &intro I will read both files.
x-reasoning: &reasoning {reasoning: Both files are needed.}
x-answer: &answer [{expect: {text: Done.}}]
x-path: &path {type: object, properties: {path: *string}, required: [path]}
x-file-path: &file-path {type: object, properties: {file_path: *string}, required: [file_path]}
x-pattern: &pattern {type: object, properties: {pattern: *string}, required: [pattern]}
x-query: &query {type: object, properties: {query: *string}, required: [query]}
x-name: &name {type: object, properties: {name: *string}, required: [name]}
x-library: &library
  system: Be brief.
  prompt: *task
  max_tokens: 120
  standin: *reasoning
  expect:
    text: *intro
    calls:
      - {name: read_file, args: {path: a.txt}, result: apples}
      - {name: read_file, args: {path: b.txt}, result: bread}
  then: *answer
x-strict-tools: &strict-tools
  - name: read_file
    description: Read a file.
    strict: true
    parameters: {<<: *path, additionalProperties: false}
x-zod-tools: &zod-tools
  - name: read_file
    description: Read a file.
    parameters: {<<: *path, $schema: "http://json-schema.org/draft-07/schema#", additionalProperties: false}
x-read-file-calls: &read-file-calls
  text: *intro
  calls:
    - {name: read_file, args: {file_path: a.txt}, result: apples}
    - {name: read_file, args: {file_path: b.txt}, result: bread}
x-codex-tools:
  - &exec-command
    name: exec_command
    description: Run a shell command, such as `cat FILE`.
    parameters: {type: object, properties: {cmd: *string}, required: [cmd], additionalProperties: false}
  - &view-image {name: view_image, description: Look at an image., parameters: *path}
  - &goals
    type: namespace
    name: goals
    description: Tools for the user's goals.
    tools: [{name: create_goal, description: Set a goal., parameters: *name}]
x-codex: &codex
  probe: {kind: turn, only_streams: true}
  system: You are a coding agent.
  prompt: *task
  max_tokens: 120
  tool_choice: auto
  parallel_tool_calls: true
  extra_body:
    openai-responses: {reasoning: {summary: auto}, include: [reasoning.encrypted_content]}
  standin: *reasoning
  expect:
    text: *intro
    calls:
      - {name: exec_command, args: {cmd: cat a.txt}, result: apples}
      - {name: exec_command, args: {cmd: cat b.txt}, result: bread}
  then: *answer
scenarios:
  - id: codex-turn
    description: Its web_search tool has no name, which a parser may take for the name of every call.
    <<: *codex
    tools: [*exec-command, *view-image, *goals, {type: web_search}]

  - id: codex-turn-without-search
    <<: *codex
    tools: [*exec-command, *view-image, *goals]

  - id: claude-code-turn
    <<: *library
    probe: {kind: turn, only_streams: true}
    extra_body: {anthropic: {}}
    tools:
      - {name: Read, description: Read a file., parameters: *file-path}
      - {name: Bash, description: Run a command., parameters: {type: object, properties: {command: *string}}}
      - {name: Skill, description: Use a skill., parameters: {type: object, properties: {skill: *string}}}
      - {name: ToolSearch, description: Find more tools., parameters: *query}
      - {name: DeferredToolPlaceholder, description: Never call it., defer_loading: true, parameters: {type: object, properties: {}}}
    expect:
      text: *intro
      calls:
        - {name: Read, args: {file_path: a.txt}, result: apples}
        - {name: Read, args: {file_path: b.txt}, result: bread}

  - id: opencode-turn
    <<: *library
    probe: {kind: turn, only_streams: true, habits: [drops-reasoning, reasoning-content, drops-signatures]}
    tool_choice: auto
    extra_body: {openai-chat: {stream_options: {include_usage: true}}}
    tools:
      - {name: read, description: Read a file., parameters: {type: object, properties: {filePath: *string}, required: [filePath]}}
      - {name: glob, description: Find files by name., parameters: *pattern}
      - {name: skill, description: Use a skill., parameters: *name}
    expect:
      text: *intro
      calls:
        - {name: read, args: {filePath: a.txt}, result: apples}
        - {name: read, args: {filePath: b.txt}, result: bread}

  - id: qwen-code-turn
    description: One of its tools is named tool_call, like many families' marker, and one has no parameters field.
    <<: *library
    probe: {kind: turn, only_streams: true, habits: [reasoning-content, drops-signatures, results-in-parts]}
    extra_body: {openai-chat: {stream_options: {include_usage: true}}}
    tools:
      - {name: read_file, description: Read a file., parameters: *file-path}
      - {name: get_goal, description: Get the user's goal.}
      - name: tool_call
        description: Run a tool that a search has found.
        parameters: {type: object, properties: {name: *string, arguments: {type: object}}, required: [name, arguments]}
      - {name: tool_search, description: Find more tools., parameters: *query}
    expect: *read-file-calls

  - id: gemini-cli-turn
    <<: *library
    probe: {kind: turn, only_streams: true}
    extra_body: {gemini: {}}
    tools:
      - {name: read_file, description: Read a file., parameters: *file-path}
      - {name: glob, description: Find files by name., parameters: *pattern}
      - {name: google_web_search, description: Search the web., parameters: *query}
    expect: *read-file-calls

  - id: vercel-ai-turn
    description: On Responses it leaves storing on, and refers to the stored text and reasoning.
    <<: *library
    probe: {kind: turn, habits: [drops-reasoning, drops-signatures, references]}
    tool_choice: auto
    extra_body: {openai-chat: {}, openai-responses: {store: null}}
    tools: *zod-tools

  - id: vercel-ai-turn-unstored
    <<: *library
    probe: {kind: turn, habits: [untyped-messages]}
    tool_choice: auto
    extra_body: {openai-responses: {}}
    tools: *zod-tools

  - id: langchain-turn
    <<: *library
    probe: {kind: turn, habits: [drops-reasoning, drops-signatures]}
    extra_body: {openai-chat: {}, openai-responses: {}, ollama: {}}
    tools: [{name: read_file, description: Read a file., parameters: *path}]

  - id: pydantic-ai-turn
    <<: *library
    probe: {kind: turn, habits: [untyped-messages]}
    tool_choice: auto
    extra_body: {openai-chat: {}, openai-responses: {}}
    tools: *strict-tools

  - id: openai-agents-turn
    <<: *library
    probe: {kind: turn, habits: [drops-reasoning]}
    extra_body: {openai-chat: {}, openai-responses: {include: []}}
    tools: *strict-tools
