"""Faults to plant in a simulated server. Each changes what the model is shown, or what it wrote."""

import json
from collections.abc import Callable
from typing import NamedTuple


class Fault(NamedTuple):
    on_request: Callable = lambda body: None
    on_reply: Callable = lambda output, stream, random: None
    probes: tuple = ()  # those that must not pass


def markup(call):
    name, arguments = call
    written = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    return f'<tool_call>{{"name": "{name}", "arguments": {written}}}</tool_call>'


def _without_key(key):
    def stripped(node):
        if isinstance(node, dict):
            return {name: stripped(value) for name, value in node.items() if name != key}
        return [stripped(each) for each in node] if isinstance(node, list) else node

    def lose(body):
        body["tools"] = stripped(body.get("tools", []))

    return lose


def _without_role(role):
    return lambda body: body.update(messages=[each for each in body["messages"] if each["role"] != role])


def _small_context(body):
    """Keep the last user message and what follows, and the end of any long message."""
    last = max(place for place, message in enumerate(body["messages"]) if message["role"] == "user")
    body["messages"] = [
        each for place, each in enumerate(body["messages"]) if place >= last or each["role"] == "system"
    ]
    for message in body["messages"]:
        message["content"] = (message.get("content") or "")[-16_000:]


def _when(streamed, change, share=1.0):
    def on_reply(output, stream, random):
        if streamed in (None, stream) and random.random() < share:
            change(output)

    return Fault(on_reply=on_reply)


def _each_value(change):
    def damage(output):
        for call in output.calls:
            if isinstance(call[1], dict):
                call[1] = {name: change(value) for name, value in call[1].items()}

    return damage


def _each_arguments(change):
    def damage(output):
        for call in output.calls:
            call[1] = change(call[1])

    return damage


def _leave_in_text(output):
    output.text += "".join(map(markup, output.calls))
    output.calls = []


def _keep_calls(number):
    return lambda output: setattr(output, "calls", output.calls[:number])


def _double_calls(output):
    output.calls *= 2


_cut_json = _each_arguments(lambda arguments: json.dumps(arguments)[:-2])
_quote = _each_value(lambda value: json.dumps(value) if type(value) is int else value)
_lose_spaces = _each_value(lambda value: value.replace(" ", "") if isinstance(value, str) else value)
_lose_last_digit = _each_value(lambda value: value // 10 if type(value) is int and value > 9 else value)
_mojibake = _each_value(lambda value: value.encode().decode("latin-1") if isinstance(value, str) else value)

FAULTS = {
    "drops the tools": Fault(lambda body: body.pop("tools", None), probes=("probe-tools", "probe-keywords")),
    "keeps four tools": Fault(lambda body: body.update(tools=body.get("tools", [])[:4])),
    "drops pattern": Fault(_without_key("pattern"), probes=("probe-keywords",)),
    "drops enum": Fault(_without_key("enum"), probes=("probe-keywords",)),
    "drops minimum": Fault(_without_key("minimum"), probes=("probe-keywords",)),
    "drops $ref": Fault(_without_key("$ref")),
    "drops const in anyOf": Fault(_without_key("const")),
    "drops a property named strict": Fault(_without_key("strict")),
    "drops tool results": Fault(_without_role("tool")),
    "drops the system prompt": Fault(_without_role("system"), probes=("probe-system",)),
    "cuts the prompt": Fault(_small_context, probes=("probe-long",)),
    "has no parser": _when(None, _leave_in_text),
    "has no parser when streaming": _when(True, _leave_in_text),
    "drops every call": _when(None, _keep_calls(0)),
    "drops calls when streaming": _when(True, _keep_calls(0)),
    "keeps one call when streaming": _when(True, _keep_calls(1)),
    "keeps one call when not streaming": _when(False, _keep_calls(1)),
    "doubles calls when not streaming": _when(False, _double_calls),
    "cuts JSON when streaming": _when(True, _cut_json),
    "cuts JSON in 4 streams of 5": _when(True, _cut_json, 0.8),
    "encodes twice when not streaming": _when(
        False, _each_arguments(lambda arguments: json.dumps(json.dumps(arguments)))
    ),
    "empties arguments when streaming": _when(True, _each_arguments(lambda arguments: {})),
    "quotes numbers when streaming": _when(True, _quote),
    "loses spaces when streaming": _when(True, _lose_spaces),
    "loses a digit when streaming": _when(True, _lose_last_digit),
    "breaks the encoding when streaming": _when(True, _mojibake),
}
