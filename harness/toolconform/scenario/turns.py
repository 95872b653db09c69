"""Reads what each turn expects, and refuses turns that no model could play."""

from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, ToolChoice
from toolconform.formats.jsonvalues import as_list
from toolconform.formats.node import Node
from toolconform.scenario.history import read_result
from toolconform.scenario.model import Expectation, ExpectedCall, StandinExtras, Turn
from toolconform.scenario.patterns import read_pattern
from toolconform.scenario.tools import Toolset


def read_turns(scenario: Node, opening: Conversation, toolset: Toolset) -> tuple[Turn, ...]:
    """Return a scenario's first turn and those under `then`."""
    entries = [scenario, *scenario["then"]]
    turns: list[Turn] = []
    for entry in entries:
        alternatives = _alternatives(entry["expect"], toolset, last=entry is entries[-1])
        conflicts = [_conflict(each, opening, first=not turns) for each in alternatives]
        if all(conflicts):
            raise entry["expect"].error(conflicts[0], "calls")
        prompt = entry["prompt"].prose() if turns and "prompt" in entry else None
        if turns and prompt is None and not _leaves_results(turns[-1].expect):
            raise entry.error("the turn before makes no call, so this one needs a 'prompt'")
        expect = replace(alternatives[0], any_of=tuple(alternatives) if len(alternatives) > 1 else ())
        turns.append(Turn(expect, prompt, _standin_extras(entry["standin"], expect), entry.get("upstream")))
    return tuple(turns)


def _leaves_results(expect: Expectation) -> bool:
    """Return whether every reply that meets the expectation gives the conversation a result to go on with."""
    if expect.any_of:
        return all(any(not call.optional for call in alternative.calls) for alternative in expect.any_of)
    return bool(expect.calls)


def _conflict(expect: Expectation, opening: Conversation, *, first: bool) -> str:
    """Return how the tool options rule out the expectation, or an empty string if they do not."""
    needed = [call.name for call in expect.calls if not call.optional]
    choice = opening.tool_choice or ToolChoice("auto")
    if choice.mode == "none" and (needed or expect.any_call):
        return "a call is expected, but tool_choice is none"
    if opening.parallel_tool_calls is False and len(needed) > 1 and not expect.across_turns:
        cure = "Add 'across_turns: true', or move calls to later turns."
        return f"{len(needed)} calls cannot come in one reply with parallel_tool_calls off. {cure}"
    if choice.mode in ("auto", "none") or not first:  # a forced call binds only the first reply
        return ""
    if not expect.calls and not expect.any_call:
        return "no call is expected, but tool_choice forces one"
    if choice.name in expect.never:
        return f"'never' lists '{choice.name}', but tool_choice forces it"
    if choice.mode == "named" and expect.calls:
        others = [] if expect.across_turns else [name for name in needed if name != choice.name]
        if all(call.name != choice.name for call in expect.calls):
            others.append(expect.calls[0].name)
        if others:
            return f"a call to '{others[0]}' is expected, but tool_choice forces '{choice.name}'"
    return ""


def _standin_extras(source: Node, expect: Expectation) -> StandinExtras:
    written: dict[str, Any] = {field.key: field.text for field in source}
    extras = StandinExtras(**written)
    if extras.slip == "raw" and not extras.raw:
        raise source.error("this slip is the text under 'raw', and there is none", "slip")
    ways = [key for key in ("raw", "form", "slip", "cut", "between") if written.get(key) not in (None, "", "raw")]
    if len(ways) > 1 and ways != ["cut", "between"]:
        raise source.error(f"'{ways[0]}' and '{ways[1]}' cannot be used together", ways[1])
    if ways[:1] in (["form"], ["slip"]) and (expect.text or not expect.calls):
        raise source.error(f"a {ways[0]} needs a reply with calls and no text", ways[0])
    if extras.between and len(expect.calls) < 2:
        raise source.error("text between calls needs two calls or more", "between")
    if extras.cut and not {"reasoning": extras.reasoning, "text": expect.text}.get(extras.cut, expect.calls):
        raise source.error(f"the reply has no {extras.cut} to cut", "cut")
    return extras


def _alternatives(source: Node, toolset: Toolset, *, last: bool) -> list[Expectation]:
    """Return each kind of reply that the expectation allows, with `text` and `never` applied to all of them."""
    never = tuple(toolset.named(name).name for name in source["never"])
    if "any_of" in source:
        source.refuse_together("any_of", "calls", " 'calls' goes inside each item of 'any_of'.")
        for holder in (source, *source["any_of"]):
            if "across_turns" in holder:
                raise holder.error("'across_turns' cannot be used with 'any_of'", "across_turns")
        found = [each for entry in source["any_of"] for each in _alternatives(entry, toolset, last=last)]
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
    if "text" in source:
        text = read_pattern(source["text"], None)
        found = [replace(each, text=text if each.text is None else {"$all_of": [text, each.text]}) for each in found]
    return [replace(each, never=(*each.never, *never)) for each in found]


def _calls(source: Node, toolset: Toolset, *, last: bool) -> Expectation:
    across_turns = source.get("across_turns", False)
    entries = source["calls"]
    if across_turns and not as_list(entries.value):
        raise source.error("'across_turns' needs a list of calls", "across_turns")
    if isinstance(entries.value, dict):
        if not toolset.tools:
            raise entries.error("a call is expected, but there are no tools")
        if not last:
            raise entries.error("only the last turn can expect any call, since there is no result to send back")
        return Expectation(any_call=True)
    calls = []
    for entry in entries:
        tool = toolset.named(entry["name"])
        if tool.kind != "function":
            raise entry.error(
                f"only calls to functions can be expected, and '{tool.name}' is a {tool.kind} tool", "name"
            )
        args = read_pattern(entry["args"], tool) if "args" in entry else None
        result, is_error = read_result(entry)
        if result is None and (across_turns or not last):
            reason = "with 'across_turns'" if across_turns else "when another turn follows"
            raise entry.error(f"the call to '{tool.name}' needs 'result' or 'error' {reason}")
        calls.append(ExpectedCall(tool.name, args, result, is_error, entry.get("optional", False)))
    return Expectation(tuple(calls), across_turns=across_turns)
