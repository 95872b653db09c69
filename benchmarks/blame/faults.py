"""Faults to plant in a simulated server. Each changes what the model is shown, or what it wrote."""

import json
from collections.abc import Callable
from typing import NamedTuple


def markup(call):
    name, arguments = call
    written = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    return f'<tool_call>{{"name": "{name}", "arguments": {written}}}</tool_call>'


def unknown_markup(call):
    """Write a call in a format of no real family, so that the judge cannot read it."""
    name, arguments = call
    return f"<act {name} with {arguments!r}/>"


class Fault(NamedTuple):
    on_request: Callable = lambda body: None
    on_reply: Callable = lambda output, body, random: None
    probes: tuple = ()  # those that must not pass
    params: dict | None = None  # the target's own
    markup: Callable = markup  # how the model writes a call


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


def _without_assistant_text(body):
    for message in body["messages"]:
        if message["role"] == "assistant":
            message["content"] = ""


def _without_middle_turns(body):
    """Keep the first user message and the last, with what comes before the one and after the other."""
    places = [place for place, message in enumerate(body["messages"]) if message["role"] == "user"]
    del body["messages"][places[0] + 1 : places[-1]]


def _without_earlier_calls(body):
    for message in body["messages"]:
        message.pop("tool_calls", None)


def _properties(body):
    return [(tool["function"].get("parameters") or {}).get("properties", {}) for tool in body.get("tools", ())]


def _without_references(body):
    """Keep the definitions and lose what refers to them, as Ollama does."""
    for properties in _properties(body):
        properties.update({name: {} for name, schema in properties.items() if "$ref" in schema})


def _force_json(body):
    body["forced_json"] = bool(body.get("tools"))


def _block_calls(body):
    body["blocked_calls"] = "response_format" in body


def _quote_references(output, body, random):
    indirect = {name for properties in _properties(body) for name, schema in properties.items() if "$ref" in schema}
    for call in output.calls:
        if isinstance(call[1], dict):
            call[1] |= {name: json.dumps(call[1][name]) for name in indirect & call[1].keys()}


def _rename_calls(output):
    for call in output.calls:
        call[0] = call[0].upper()


def _when(streamed, change, share=1.0):
    def on_reply(output, body, random):
        if streamed in (None, bool(body.get("stream"))) and random.random() < share:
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
    "drops assistant text": Fault(_without_assistant_text),
    "drops middle turns": Fault(_without_middle_turns),
    "drops earlier calls": Fault(_without_earlier_calls),
    "shows a $ref as an empty property": Fault(_without_references),
    "forces JSON when there are tools": Fault(_force_json),
    "blocks calls under a response format": Fault(_block_calls, params={"response_format": {"type": "json_object"}}),
    "misses a type behind $ref": Fault(on_reply=_quote_references),
    "drops calls in an unknown format": _when(None, _keep_calls(0))._replace(markup=unknown_markup),
    "keeps one call in an unknown format": _when(None, _keep_calls(1))._replace(markup=unknown_markup),
    "cuts JSON in 4 streams of 5": _when(True, _cut_json, 0.8),
    "cuts JSON in 4 replies of 5": _when(None, _cut_json, 0.8),
    "keeps one call in 4 streams of 5": _when(True, _keep_calls(1), 0.8),
}
_DAMAGE = {
    "has no parser": _leave_in_text,
    "drops every call": _keep_calls(0),
    "keeps one call": _keep_calls(1),
    "doubles calls": _double_calls,
    "renames calls": _rename_calls,
    "cuts JSON": _cut_json,
    "encodes twice": _each_arguments(lambda arguments: json.dumps(json.dumps(arguments))),
    "empties arguments": _each_arguments(lambda arguments: {}),
    "quotes numbers": _quote,
    "loses spaces": _lose_spaces,
    "loses a digit": _lose_last_digit,
    "breaks the encoding": _mojibake,
}
_MODES = {"when streaming": True, "when not streaming": False, "in both modes": None}
FAULTS |= {
    f"{name} {mode}": _when(streamed, change) for name, change in _DAMAGE.items() for mode, streamed in _MODES.items()
}
