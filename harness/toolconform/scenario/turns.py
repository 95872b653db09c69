"""Reads what each turn expects, and refuses turns that no model could play."""

from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, ToolChoice
from toolconform.core.errors import InputError
from toolconform.scenario.model import Expectation, ExpectedCall, StandinExtras, Turn
from toolconform.scenario.node import Node
from toolconform.scenario.patterns import read_args, read_text_pattern
from toolconform.scenario.tools import Toolset


def read_turns(scenario: Node, opening: Conversation, toolset: Toolset) -> tuple[Turn, ...]:
    """Return a scenario's first turn and those under `then`."""
    entries = [scenario, *scenario.each("then")]
    turns: list[Turn] = []
    for entry in entries:
        source = entry["expect"]
        expect = _expectation(source, toolset, last=entry is entries[-1])
        prompt = entry.prose("prompt") if turns and "prompt" in entry else None
        if turns and prompt is None and not _leaves_results(turns[-1].expect):
            raise entry.error("the turn before makes no call, so this one needs a 'prompt'")
        _check_playable(source, expect, opening, first=not turns)
        turns.append(Turn(expect, prompt, _standin_extras(entry, expect), entry.get("upstream")))
    return tuple(turns)


def _leaves_results(expect: Expectation) -> bool:
    """Return whether every reply that meets the expectation gives the conversation a result to go on with."""
    if expect.any_of:
        return all(any(not call.optional for call in alternative.calls) for alternative in expect.any_of)
    return bool(expect.calls)


def _check_playable(source: Node, expect: Expectation, opening: Conversation, *, first: bool) -> None:
    """Refuse an expectation that the tool options rule out. Of several alternatives, one that is left is enough."""
    errors = []
    for alternative in expect.any_of or (expect,):
        try:
            _check_tool_choice(source, alternative, opening.tool_choice, first=first)
            _check_parallel_calls(source, alternative, opening)
        except InputError as error:
            errors.append(error)
        else:
            return
    raise errors[0]


def _check_parallel_calls(source: Node, expect: Expectation, opening: Conversation) -> None:
    needed = sum(not call.optional for call in expect.calls)
    if opening.parallel_tool_calls is False and needed > 1 and not expect.across_turns:
        cure = "Add 'across_turns: true', or move calls to later turns."
        raise source.error(f"{needed} calls cannot come in one reply with parallel_tool_calls off. {cure}", "calls")


def _standin_extras(entry: Node, expect: Expectation) -> StandinExtras:
    if "standin" not in entry:
        return StandinExtras()
    source = entry["standin"]
    extras = StandinExtras(
        reasoning=source.optional_text("reasoning"),
        between=source.optional_text("between"),
        raw=source.optional_text("raw"),
        **{key: source.get(key) for key in ("cut", "form", "slip")},
    )
    if extras.slip == "raw" and not extras.raw:
        raise source.error("this slip is the text under 'raw', and there is none", "slip")
    ways = [key for key in ("raw", "form", "slip", "cut", "between") if getattr(extras, key) not in (None, "", "raw")]
    if len(ways) > 1 and ways != ["cut", "between"]:
        raise source.error(f"'{ways[0]}' and '{ways[1]}' cannot be used together", ways[1])
    if ways[:1] in (["form"], ["slip"]) and (expect.text or not expect.calls):
        raise source.error(f"a {ways[0]} needs a reply with calls and no text", ways[0])
    if extras.between and len(expect.calls) < 2:
        raise source.error("text between calls needs two calls or more", "between")
    part_to_cut = {"reasoning": extras.reasoning, "text": expect.text}.get(extras.cut or "", expect.calls)
    if extras.cut and not part_to_cut:
        raise source.error(f"the reply has no {extras.cut} to cut", "cut")
    return extras


def _expectation(source: Node, toolset: Toolset, *, last: bool) -> Expectation:
    alternatives = _alternatives(source, toolset, last=last)
    return replace(alternatives[0], any_of=tuple(alternatives)) if len(alternatives) > 1 else alternatives[0]


def _alternatives(source: Node, toolset: Toolset, *, last: bool) -> list[Expectation]:
    """Return each kind of reply that the expectation allows, with `text` and `never` applied to all of them."""
    never = tuple(
        toolset.named(name, entry).name for name, entry in zip(source.texts("never"), source.each("never"), strict=True)
    )
    if "any_of" in source:
        for holder in (source, *source.each("any_of")):
            if "across_turns" in holder:
                raise holder.error("'across_turns' cannot be used with 'any_of'", "across_turns")
        if "calls" in source:
            raise source.error("'calls' goes inside each item of 'any_of', not beside it", "calls")
        found = [each for entry in source.each("any_of") for each in _alternatives(entry, toolset, last=last)]
    elif never and "calls" not in source and "across_turns" not in source:
        if not last:
            raise source.error("before another turn, list the 'calls' with their results. No others pass.", "never")
        found = [Expectation(any_call=True), Expectation()]
    else:
        found = [_calls(source, toolset, last=last)]
    for name in never:
        if any(call.name == name for each in found for call in each.calls):
            raise source.error(f"a call to '{name}' is both expected and listed under 'never'", "never")
    if len(found) == 1 and found[0].any_call and toolset.by_name.keys() <= set(never):
        raise source.error("a call is expected, but 'never' lists every tool", "never")
    text = read_text_pattern(source) if "text" in source else None
    return [replace(each, text=_both(text, each.text), never=(*each.never, *never)) for each in found]


def _both(first: Any, second: Any) -> Any:
    """Return a pattern that needs both patterns to match, of which either may be None."""
    if first is None or second is None:
        return second if first is None else first
    return {"$all_of": [first, second]}


def _calls(source: Node, toolset: Toolset, *, last: bool) -> Expectation:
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
    return Expectation(calls, None, across_turns, any_call)


def _call(entry: Node, toolset: Toolset) -> ExpectedCall:
    tool = toolset.named(entry.text("name"), entry["name"])
    if tool.kind != "function":
        raise entry.error(f"only calls to functions can be expected, and '{tool.name}' is of type {tool.kind}", "name")
    args = read_args(entry, tool) if "args" in entry else None
    return ExpectedCall(tool.name, args, *entry.outcome(), entry.get("optional", False))


def _check_tool_choice(source: Node, expect: Expectation, choice: ToolChoice | None, *, first: bool) -> None:
    """Refuse an expectation that `tool_choice` rules out. `none` binds every reply, a forced call only the first."""
    if choice is None or choice.mode == "auto" or (choice.mode != "none" and not first):
        return
    needed = [call.name for call in expect.calls if not call.optional]
    if choice.mode == "none":
        if needed or expect.any_call:
            raise source.error("a call is expected, but tool_choice is none", "calls")
    elif not expect.calls and not expect.any_call:
        raise source.error("no call is expected, but tool_choice forces one", "calls")
    elif choice.mode == "named" and choice.name in expect.never:
        raise source.error(f"'never' lists '{choice.name}', but tool_choice forces it", "never")
    elif choice.mode == "named" and expect.calls:
        others = [] if expect.across_turns else [name for name in needed if name != choice.name]
        if others or all(call.name != choice.name for call in expect.calls):
            name = (others or [expect.calls[0].name])[0]
            raise source.error(f"a call to '{name}' is expected, but tool_choice forces '{choice.name}'", "calls")
