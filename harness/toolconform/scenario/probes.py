"""Reads a probe, and makes sure that the scenario gives it something to test."""

from collections.abc import Callable

from toolconform.core.conversation import AssistantMessage, Conversation, Image, Tool, ToolResult, UserMessage, text_of
from toolconform.core.errors import did_you_mean
from toolconform.formats.node import Node
from toolconform.scenario.model import Probe, ProbeKind, Turn
from toolconform.scenario.subschemas import subschemas

_KINDS_THAT_TAKE = {"keywords": ("schema",), "style": ("history",), "habits": ("turn",), "only_streams": ("turn",)}


def read_probe(scenario: Node, opening: Conversation, turns: tuple[Turn, ...], about: Tool | None) -> Probe:
    """Return a scenario's probe. `about` is the tool that the scenario names, if any."""
    probe = scenario["probe"]
    if not isinstance(probe.value, dict):
        probe.value = {"kind": probe.value}
    kind = probe.get("kind")
    probe.refuse_keys_of_others(kind, "probe", _KINDS_THAT_TAKE)
    for key in ("expect", "then"):
        if key in scenario and kind != "turn":
            raise scenario.error(f"a probe tests the server alone, and takes no '{key}'", key)
    if kind == "turn" and not (len(turns) == 2 and turns[0].expect.calls):
        raise probe.error("a turn probe needs 'expect' with a list of calls, and one turn under 'then'")
    for kinds, need, is_met in _NEEDS:
        if kind in kinds and not is_met(opening):
            raise probe.error(f"a {kind} probe needs {need}")
    for keyword in probe["keywords"]:
        _check_keyword(keyword, opening, about)
    return Probe(
        kind, tuple(probe.get("keywords", ())), tuple(probe.get("habits", ())), probe.get("only_streams", False)
    )


def _check_keyword(keyword: Node, opening: Conversation, about: Tool | None) -> None:
    """Refuse a keyword that no schema in question has. `type` counts only where it is an array."""
    nodes = (node for tool in ((about,) if about else opening.tools) for _, node in subschemas(tool.parameters))
    present = {key for node in nodes for key, value in node.items() if key != "type" or isinstance(value, list)}
    if keyword.text not in present:
        what = "type array" if keyword.text == "type" else f"keyword '{keyword.text}'"
        where = f"the schema of '{about.name}'" if about else "any tool's schema"
        raise keyword.error(f"there is no {what} in {where}.{did_you_mean(keyword.text, present)}")


def _ends_in_result(opening: Conversation) -> bool:
    return isinstance(opening.messages[-1], ToolResult)


def _last_turn(opening: Conversation) -> AssistantMessage:
    return next((each for each in reversed(opening.messages) if isinstance(each, AssistantMessage)), AssistantMessage())


def _has_results_out_of_order(opening: Conversation) -> bool:
    calls = _last_turn(opening).calls
    answered = tuple(each.call for each in opening.messages[-len(calls) :] if isinstance(each, ToolResult))
    return len(answered) == len(calls) > 1 and answered != calls


def _has_number_to_copy(opening: Conversation) -> bool:
    last = opening.messages[-1]
    return bool(opening.tools) and isinstance(last, UserMessage) and any(map(str.isdigit, last.text))


def _is_plain(opening: Conversation) -> bool:
    first, *others = opening.messages
    return not others and "JSON" in text_of(first) and not opening.has_tool_option()


def _has_image(opening: Conversation) -> bool:
    return any(isinstance(part, Image) for message in opening.messages for part in message.parts)


# The kinds that need something of their scenario, that need in words, and its test.
_NEEDS: list[tuple[tuple[ProbeKind, ...], str, Callable[[Conversation], object]]] = [
    (("tools", "each-tool", "properties", "schema", "long-description"), "tools", lambda opening: opening.tools),
    (("parser", "features", "token-limit"), "tools to call", lambda opening: opening.tools),
    (("system", "long-system"), "'system'", lambda opening: opening.system),
    (("tool-result", "history", "long-result"), "a history that ends in a call with its result", _ends_in_result),
    (("calls",), "a history with a call", lambda opening: any(isinstance(m, ToolResult) for m in opening.messages)),
    (("reasoning",), "reasoning in the assistant's last message", lambda opening: _last_turn(opening).reasoning),
    (("result-order",), "a history that ends in results out of their calls' order", _has_results_out_of_order),
    (("item-reference",), "'history_style: item-reference'", lambda opening: opening.history_style == "item-reference"),
    (("overlap", "call-ids"), "tools, and a prompt with a number that the call must hold", _has_number_to_copy),
    (("images",), "a message with an image", _has_image),
    (("features",), "a 'prompt' with the word JSON, which JSON mode demands, and no tool option", _is_plain),
    (("token-limit", "features"), "'max_tokens'", lambda opening: opening.max_tokens),
    (("output-limit",), "'max_tokens'", lambda opening: opening.max_tokens is not None),
    (
        ("control",),
        "a 'tool_choice' other than auto, 'parallel_tool_calls: false' or 'strict: true'",
        Conversation.has_tool_option,
    ),
]
