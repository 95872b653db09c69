"""Reads what each turn expects, and refuses turns that no model could play."""

from toolconform.core.conversation import Conversation, ToolChoice
from toolconform.scenario.model import Expectation, ExpectedCall, StandinExtras, Turn
from toolconform.scenario.node import Node
from toolconform.scenario.patterns import read_args, read_text_pattern
from toolconform.scenario.tools import Toolset


def read_turns(scenario: Node, opening: Conversation, toolset: Toolset) -> tuple[Turn, ...]:
    entries = [scenario, *scenario.each("then")]
    turns: list[Turn] = []
    for entry in entries:
        source = entry["expect"]
        expect = _expectation(source, toolset, last=entry is entries[-1])
        prompt = entry.prose("prompt") if turns and "prompt" in entry else None
        if turns and prompt is None and not turns[-1].expect.calls:
            raise entry.error("the turn before makes no call, so this one needs a 'prompt'")
        _check_tool_choice(source, expect, opening.tool_choice, first=not turns)
        needed = sum(not call.optional for call in expect.calls)
        if opening.parallel_tool_calls is False and needed > 1 and not expect.across_turns:
            cure = "Add 'across_turns: true', or move calls to later turns."
            raise source.error(f"{needed} calls cannot come in one reply with parallel_tool_calls off. {cure}", "calls")
        turns.append(Turn(expect, prompt, _standin_extras(entry, expect)))
    return tuple(turns)


def _standin_extras(entry: Node, expect: Expectation) -> StandinExtras:
    if "standin" not in entry:
        return StandinExtras()
    source = entry["standin"]
    extras = StandinExtras(source.optional_text("reasoning"), source.optional_text("between"), source.get("cut"))
    if extras.between and len(expect.calls) < 2:
        raise source.error("text between calls needs two calls or more", "between")
    part_to_cut = {"reasoning": extras.reasoning, "text": expect.text}.get(extras.cut or "", expect.calls)
    if extras.cut and not part_to_cut:
        raise source.error(f"the reply has no {extras.cut} to cut", "cut")
    return extras


def _expectation(source: Node, toolset: Toolset, *, last: bool) -> Expectation:
    text = read_text_pattern(source) if "text" in source else None
    across_turns = source.get("across_turns", False)
    any_call = isinstance(source.get("calls"), dict)
    if any_call and not toolset.tools:
        raise source.error("a call is expected, but there are no tools", "calls")
    if any_call and not last:
        raise source.error("only the last turn can expect any call, since there is no result to send back", "calls")
    entries = [] if any_call else source.each("calls")
    if across_turns and not entries:
        raise source.error("'across_turns' needs a list of calls", "across_turns")
    calls = tuple(_call(entry, toolset) for entry in entries)
    for call, entry in zip(calls, entries, strict=True):
        if call.result is None and (across_turns or not last):
            reason = "with 'across_turns'" if across_turns else "when another turn follows"
            raise entry.error(f"the call to '{call.name}' needs 'result' or 'error' {reason}")
    return Expectation(calls, text, across_turns, any_call)


def _call(entry: Node, toolset: Toolset) -> ExpectedCall:
    tool = toolset.named(entry.text("name"), entry["name"])
    if tool.kind != "function":
        raise entry.error(f"only calls to functions can be expected, and '{tool.name}' is of type {tool.kind}", "name")
    args = read_args(entry, tool) if "args" in entry else None
    return ExpectedCall(tool.name, args, *entry.outcome(), entry.get("optional", False))


def _check_tool_choice(source: Node, expect: Expectation, choice: ToolChoice | None, *, first: bool) -> None:
    """`none` binds every reply. A choice that forces a call binds only the first."""
    if choice is None or choice.mode == "auto" or (choice.mode != "none" and not first):
        return
    needed = [call.name for call in expect.calls if not call.optional]
    if choice.mode == "none":
        if needed or expect.any_call:
            raise source.error("a call is expected, but tool_choice is none", "calls")
    elif not expect.calls and not expect.any_call:
        raise source.error("no call is expected, but tool_choice forces one", "calls")
    elif choice.mode == "named" and expect.calls:
        others = [] if expect.across_turns else [name for name in needed if name != choice.name]
        if others or all(call.name != choice.name for call in expect.calls):
            name = (others or [expect.calls[0].name])[0]
            raise source.error(f"a call to '{name}' is expected, but tool_choice forces '{choice.name}'", "calls")
