# What a chat template cannot show about its family. `family.py` describes the keys, and the first entry that fits counts.
# Parsers' names are those of Ollama 0.24.0, vLLM 0.32.0 and transformers 5.19.0.

- name: Nemotron 3
  signs: [<function=, truncate_history_thinking]
  ollama: {renderer: nemotron-3-nano, parser: nemotron-3-nano}
  vllm: {tools: qwen3_coder, reasoning: nemotron_v3}
- name: Step 3.5
  signs: [<function=, <im_patch>]
  vllm: {tools: step3p5, reasoning: step3p5}
- name: Qwen3.5
  signs: [<function=, <|vision_start|>, <think>]
  ollama: {renderer: qwen3.5, parser: qwen3.5}
  vllm: {tools: qwen3_coder, reasoning: qwen3}
  model_type: qwen3_5_text
- name: Qwen3-Coder
  signs: [<function=, You are Qwen]
  ollama: {renderer: qwen3-coder, parser: qwen3-coder}
  vllm: {tools: qwen3_coder}
  model_type: qwen3_moe
- name: Qwen3
  signs: [<|im_start|>, multi_step_tool, <args-json-object>]
  vllm: {tools: hermes, reasoning: qwen3}
  model_type: qwen3
- name: Qwen2.5
  signs: [You are Qwen, <args-json-object>]
  vllm: {tools: hermes}
  model_type: qwen2
- name: Hermes
  signs: [You are a function calling AI model, <tool_call>]
  vllm: {tools: hermes}
  forms:
    arguments-first: ['\{("name": "[^"]*"), ("arguments": .*)\}', '{\2, \1}']
- name: SmolLM3
  signs: [SmolLM, /no_think]
  vllm: {tools: hermes}
  calls: "{% for call in calls %}<tool_call>\n{{ call | tojson }}\n</tool_call>{{ '' if loop.last else '\n' }}{% endfor %}"

- name: GLM-4.5
  signs: ['[gMASK]', <arg_key>, /nothink]
  vllm: {tools: glm45, reasoning: glm45}
  ends: [<|observation|>]
- name: GLM-4.7
  signs: ['[gMASK]', <arg_key>]
  ollama: {renderer: glm-4.7, parser: glm-4.7}
  vllm: {tools: glm47, reasoning: glm47}
  ends: [<|observation|>]
- name: Laguna
  signs: [<assistant>, <arg_key>]
  ollama: {renderer: laguna, parser: laguna}
  vllm: {tools: poolside_v1, reasoning: poolside_v1}
- name: Ling 3
  signs: [<role>ASSISTANT</role>, <arg_key>]
  vllm: {tools: ling3, reasoning: ling3}

- name: DeepSeek-V3.2
  signs: [｜DSML｜, function_calls>]
  vllm: {tools: deepseek_v32, reasoning: deepseek_v3}
  markers: {｜DSML｜: false}
- name: DeepSeek-V4
  signs: [｜DSML｜, "'tool_calls>"]
  vllm: {tools: deepseek_v4, reasoning: deepseek_v4}
  markers: {｜DSML｜: false}
- name: DeepSeek-R1 and V3
  signs: [<｜tool▁sep｜>, '```json']
  vllm: {tools: deepseek_v3, reasoning: deepseek_r1}
  calls: "<｜tool▁calls▁begin｜>{% for call in calls %}<｜tool▁call▁begin｜>function<｜tool▁sep｜>{{ call.name }}\n\
    ```json\n{{ call.arguments | tojson }}\n```<｜tool▁call▁end｜>{{ '' if loop.last else '\n' }}{% endfor %}\
    <｜tool▁calls▁end｜>"
- name: DeepSeek-V3.1
  signs: [<｜tool▁sep｜>]
  ollama: {renderer: deepseek3.1, parser: deepseek3}
  vllm: {tools: deepseek_v31, reasoning: deepseek_v3}

- name: Gemma 4
  signs: ['<|tool_call>call:']
  ollama: {renderer: gemma4, parser: gemma4}
  vllm: {tools: gemma4, reasoning: gemma4}
- name: Granite 4
  signs: [<|start_of_role|>, <tool_call>]
  vllm: {tools: granite4}
- name: Granite 3
  signs: [<|start_of_role|>, <|tool_call|>]
  vllm: {tools: granite}
  calls: <|tool_call|>{{ calls | tojson }}

- name: LFM2.5 with thinking
  signs: [List of tools, <|tool_call_start|>, <think>]
  ollama: {renderer: lfm2-thinking, parser: lfm2-thinking}
  vllm: {tools: lfm2}
- name: LFM2
  signs: [List of tools, <|im_start|>]
  ollama: {renderer: lfm2, parser: lfm2}
  vllm: {tools: lfm2}
  calls: "<|tool_call_start|>[{% for call in calls %}{{ call.name }}({% for key, value in call.arguments.items() %}\
    {{ key }}={{ value | tojson if value is string else value }}{{ '' if loop.last else ', ' }}{% endfor %})\
    {{ '' if loop.last else ', ' }}{% endfor %}]<|tool_call_end|>"

- name: Kimi K2
  signs: [<|tool_calls_section_begin|>, <|im_middle|>]
  vllm: {tools: kimi_k2, reasoning: kimi_k2}
- name: Kimi K3
  signs: [<|open|>, <|end_of_msg|>]
  vllm: {tools: kimi_k3, reasoning: kimi_k3}
- name: MiniMax M2
  signs: [<minimax:tool_call>]
  vllm: {tools: minimax_m2, reasoning: minimax_m2}
  markers: {']~b]': true}
- name: MiniMax M3
  signs: [']<]minimax[>[']
  vllm: {tools: minimax_m3, reasoning: minimax_m3}
  markers: {']~b]': true, ']<]minimax[>[': false}

- name: gpt-oss
  signs: [<|channel|>, <|call|>]
  ollama: {parser: harmony}
  vllm: {needs_architecture: gpt_oss}
  markers: {<|constrain|>: false}
  preamble: <|channel|>commentary<|message|>{text}<|end|><|start|>assistant
  forms:
    constrain: ['commentary json', 'commentary <|constrain|>json']
    recipient-after-channel: ['( to=\S+?)(<\|channel\|>commentary) json', '\2\1 <|constrain|>json']
- name: Llama 3
  signs: [<|start_header_id|>, 'Respond in the format {"name": function name']
  vllm: {tools: llama3_json}
  markers: {<|python_tag|>: true}
  ends: [<|eom_id|>]
  forms:
    python-tag: ['(?s)(.*)<\|eot_id\|>', '<|python_tag|>\1<|eom_id|>']
    typed-call: ['(?s)\{(.*)<\|eot_id\|>', '<|python_tag|>{"type": "function", \1<|eom_id|>']
- name: Mistral, from version 11 of its tokenizer
  signs: ['[TOOL_CALLS]', '[ARGS]']
  ollama: {parser: ministral}
  vllm: {tools: mistral, reasoning: mistral}
  forms:
    without-id: ['\[CALL_ID\]\w+', '']
- name: Mistral, before version 11 of its tokenizer
  signs: ['[TOOL_CALLS]', '[INST]']
  vllm: {tools: mistral}
  forms:
    without-id: [', "id": "\w+"\}', '}']

- name: Apertus
  signs: [<|tools_prefix|>]
  vllm: {tools: apertus}
- name: Command A with START_TEXT
  signs: [<|START_ACTION|>, <|START_TEXT|>]
  vllm: {tools: cohere_command4, reasoning: cohere_command4}
- name: Command A and R7B
  signs: [<|START_ACTION|>, <|START_RESPONSE|>]
  vllm: {tools: cohere_command3, reasoning: cohere_command3}
- name: GigaChat 3
  signs: [<|role_sep|>, <|message_sep|>]
  vllm: {tools: gigachat3}
- name: Hy3
  signs: [<｜hy_eos, <tool_sep]
  vllm: {tools: hy_v3, reasoning: hy_v3}
- name: MiniCPM5
  signs: ['<function name="', '<param name="']
  vllm: {tools: minicpm5}
- name: Muse Glimmer
  signs: [<atem:function_calls>]
  vllm: {tools: muse_glimmer, reasoning: muse_glimmer}
- name: Seed-OSS
  signs: [<seed:tool_call>]
  vllm: {tools: seed_oss, reasoning: seed_oss}
- name: Solar Open
  signs: ['<|tool_call:begin|>', <|calls|>]
  ends: [<|flush|>]
