"""A Chat server with a real parser: its model writes each bundled scenario's right answer as text, which is then read.

A fault is a change to that parser, so the tokens and the bill stay those of what the model wrote.
"""

import json
import re
from dataclasses import dataclass

from support.server import Says, as_chat
from support.suite import ANSWERS, MODEL_SCENARIOS
from toolconform.core.conversation import UserMessage

PROMPTS = {
    message.text: ANSWERS["terse"][scenario.id][0]
    for scenario in MODEL_SCENARIOS.values()
    for message in scenario.opening.messages[-1:]
    if isinstance(message, UserMessage)
}


def as_json(name, arguments):
    return f"<tool_call>\n{json.dumps({'name': name, 'arguments': arguments}, ensure_ascii=False)}\n</tool_call>"


def _spelt(value):
    return value if isinstance(value, str) else json.dumps(value)


def as_qwen_xml(name, arguments):
    inside = "".join(f"<parameter={key}>\n{_spelt(value)}\n</parameter>\n" for key, value in arguments.items())
    return f"<tool_call>\n<function={name}>\n{inside}</function>\n</tool_call>"


def as_glm_xml(name, arguments):
    inside = "".join(
        f"<arg_key>{key}</arg_key><arg_value>{_spelt(value)}</arg_value>" for key, value in arguments.items()
    )
    return f"<tool_call>{name}{inside}</tool_call>"


def as_invoke_xml(name, arguments):
    inside = "".join(f'<parameter name="{key}">{_spelt(value)}</parameter>\n' for key, value in arguments.items())
    return f'<minimax:tool_call>\n<invoke name="{name}">\n{inside}</invoke>\n</minimax:tool_call>'


def right_calls(seen):
    """The answer to a bundled scenario, to a request to copy a text, or to a plain sum."""
    if seen.prompt in PROMPTS:
        return [(made["name"], made["arguments"]) for made in PROMPTS[seen.prompt].get("calls", ())]
    if quoted := re.findall("(?s)«(.*?)»", seen.prompt):
        return [("save_note", {"text": quoted[-1]})]
    return [("add", {"a": 2, "b": 1})] if "add" in seen.tools else []


def unchanged(seen, calls, written):
    return Says(calls=calls)


@dataclass
class ParsingServer:
    """`parse(seen, calls, written)` gives what is delivered. `mistake(name, arguments)` is the model's own."""

    parse: object = unchanged
    write: object = as_json
    lists_tokens: bool = True
    mistake: object = None
    hidden_tokens: int = 0

    def __call__(self, seen):
        calls = right_calls(seen)
        if self.mistake:
            calls = [self.mistake(*call) for call in calls]
        written = "\n".join(self.write(*call) for call in calls) or "Hello."
        tokens = re.findall(r"(?s) ?\w{1,7}|.", written)
        says = self.parse(seen, calls, written) if calls else Says(written)
        says.output_tokens = len(tokens) + 1 + self.hidden_tokens
        raw = as_chat(seen, says)
        if seen.body.get("logprobs") and self.lists_tokens:
            raw.body["choices"][0]["logprobs"] = {"content": [{"token": token} for token in tokens]}
        return raw
