"""Turns what a scenario expects into the replies that a stand-in is to write."""

from typing import Any, NamedTuple

from msgspec.structs import asdict

from toolconform.core.conversation import Call, Tool
from toolconform.formats.jsontext import brief
from toolconform.judge.expectation import argument_symptoms
from toolconform.scenario.examples import example_arguments
from toolconform.scenario.matchers import is_matcher, may_be_absent, mismatches
from toolconform.scenario.model import ExpectedCall, Scenario, Turn
from toolconform.standin.script import Intent
from toolconform.wire.request import Inexpressible

_USUAL_TEXT = "Done."


class Indefinite(Inexpressible):
    """The scenario does not say exactly what a model should write. The message says where."""


class IntendedTurn(NamedTuple):
    prompt: str | None  # what the user says first
    intent: Intent
    outcomes: tuple[ExpectedCall, ...]  # for each call, what its tool answers


def intended_turns(scenario: Scenario) -> list[IntendedTurn]:
    """Return one entry for each reply of the scenario, or raise Indefinite."""
    if not scenario.turns:
        raise Indefinite("a probe expects no particular reply, so a stand-in has nothing to write")
    turns = []
    for turn in scenario.turns:
        expect, extras = turn.expect, turn.standin
        if expect.any_call:
            raise Indefinite("the scenario takes any call, so it names none for a stand-in to write")
        calls = tuple(_definite_call(expected, scenario) for expected in expect.calls)
        if scenario.opening.parallel_tool_calls is False and len(calls) > 1:
            prompts = [turn.prompt, *[None] * (len(calls) - 1)]
            singles = zip(prompts, calls, expect.calls, strict=True)
            turns += [IntendedTurn(prompt, Intent((call,)), (expected,)) for prompt, call, expected in singles]
        else:
            intent = Intent(calls, _definite_text(turn), **asdict(extras))
            turns.append(IntendedTurn(turn.prompt, intent, expect.calls))
    return turns


def _definite_call(expected: ExpectedCall, scenario: Scenario) -> Call:
    tool = scenario.opening.tool_named(expected.name)
    if tool.kind != "function" or tool.namespace or tool.deferred:
        raise Indefinite(f"each server shows a model a tool of {tool.name}'s kind in its own way, or not at all")
    if expected.args is None and scenario.about == tool.name:
        return made_up_call(tool)
    if expected.args is None and (tool.parameters or {}).get("properties"):
        raise Indefinite(f"the scenario takes any arguments for {tool.name}, so it names none for a stand-in to write")
    call = Call(tool.name, _definite(expected.args or {}))
    if not isinstance(call.arguments, dict) or argument_symptoms(call, tool, expected.args):
        raise Indefinite(f"the scenario names no definite value for each argument that {tool.name} needs")
    return call


def made_up_call(tool: Tool) -> Call:
    for arguments in example_arguments(tool.parameters or {}):
        if isinstance(arguments, dict) and not argument_symptoms(call := Call(tool.name, arguments), tool):
            return call
    raise Indefinite(f"no arguments could be made up that fit the schema of {tool.name}. Give the call some `args`")


def _definite_text(turn: Turn) -> str:
    pattern = turn.expect.text
    if pattern is None:
        return "" if turn.expect.calls else _USUAL_TEXT
    # Text is rarely expected word for word, so a phrase that it must hold will do.
    for text in (*_phrases(pattern), _USUAL_TEXT):
        if text.strip() and not mismatches(pattern, text):
            return text
    raise Indefinite(f"the text {brief(pattern)} names no definite value for a stand-in to write")


def _phrases(pattern: Any) -> list[str]:
    """Return each phrase that a pattern for text names, and last all of them together."""
    if isinstance(pattern, dict):
        pattern = [operand for name, operand in pattern.items() if name not in ("$not", "$regex", "$label")]
    if not isinstance(pattern, list):
        return [str(pattern)]
    phrases = [phrase for part in pattern for phrase in _phrases(part)]
    return [*phrases, " ".join(dict.fromkeys(phrases))]


def _definite(pattern: Any) -> Any:
    """Return the value that a pattern names. Of several, it is the first."""
    if isinstance(pattern, list):
        return [_definite(item) for item in pattern]
    if not isinstance(pattern, dict):
        return pattern
    if not is_matcher(pattern):
        return {key: _definite(part) for key, part in pattern.items() if _is_definite(part) or not may_be_absent(part)}
    for name, operand in pattern.items():
        match name:
            case "$literal" | "$loose":
                return operand
            case "$approx":
                return operand["value"] if isinstance(operand, dict) else operand
            case "$ignore_case" | "$optional" | "$unordered":
                return _definite(operand)
            case "$any_of" | "$all_of" if named := list(filter(_is_definite, operand)):
                return _definite(named[0])
    raise Indefinite(f"the pattern {brief(pattern)} names no definite value for a stand-in to write")


def _is_definite(pattern: Any) -> bool:
    try:
        _definite(pattern)
    except Indefinite:
        return False
    return True
