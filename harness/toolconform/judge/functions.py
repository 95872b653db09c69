"""Plays a conversation in which a test's real functions give the tool results, and judges it once it has ended."""

from collections.abc import Callable, Iterator, Mapping, Set, ValuesView
from copy import deepcopy
from dataclasses import fields, is_dataclass
from typing import Any

import msgspec
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation, Tool, ToolResult
from toolconform.core.errors import ToolconformError
from toolconform.core.findings import finding
from toolconform.formats import jsontext
from toolconform.judge.expectation import (
    Symptom,
    argument_symptoms,
    check_not_empty,
    closest_alternative,
    judge_calls,
    judge_text,
)
from toolconform.judge.rounds import Round, Step
from toolconform.scenario.model import Expectation
from toolconform.scenario.regexes import encodable
from toolconform.wire.reply import Reply

Function = Callable[[Call], Any]


class FunctionDriver:
    """Answers each reply by running the functions that it calls."""

    def __init__(self, opening: Conversation, functions: Mapping[str, Function], max_turns: int) -> None:
        self.opening = opening
        self.results: list[ToolResult] = []
        self._raised = ""
        self._tools = {tool.name: tool for tool in opening.tools}
        self._functions = functions
        self._max_turns = max_turns
        self._turns = 0

    def respond(self, reply: Reply) -> Step:
        self._turns += 1
        if not reply.calls:
            return Step(check_not_empty(reply.text))
        # Functions act on the world, so a call that may be cut or made up by the server is never run.
        if any(Symptom(found).is_open for found in reply.findings):
            return Step()
        if reply.is_openly_cut or any(call.arguments is None for call in reply.calls):
            return Step([Symptom(finding(Code.CALL_MISSING, "no call could be run"))])
        if self._turns >= self._max_turns:
            message = f"still calling tools after the limit of {self._max_turns} turns"
            return Step([self.excused(Symptom(finding(Code.CALL_UNEXPECTED, message, path=reply.calls[0].name)))])
        results = [self._run(call) for call in reply.calls]
        self.results += results
        return Step(follow_up=tuple(results))

    def excused(self, symptom: Symptom) -> Symptom:
        """Return the symptom as excused if a function has raised, since the model may then lack what it needed."""
        follows = symptom.code in (Code.TEXT_WRONG, Code.CALL_MISSING, Code.CALL_UNEXPECTED)
        if not (self._raised and follows):
            return symptom
        return replace(symptom.restated(evidence=(*symptom.finding.evidence, self._raised)), is_excused=True)

    def _run(self, call: Call) -> ToolResult:
        if call.name not in self._tools:
            return ToolResult(call, f"There is no tool named {call.name}.", is_error=True)
        if problems := argument_symptoms(call, self._tools[call.name]):
            messages = "; ".join(each.finding.message for each in problems)
            return ToolResult(call, f"Invalid arguments: {messages}", is_error=True)
        try:
            value = self._functions[call.name](deepcopy(call))  # the function may change its arguments
        except Exception as error:
            error_text = f"{type(error).__name__}: {error}"
            self._raised = f"the test's function {call.name} raised {error_text[:200]}"
            return ToolResult(call, error_text, is_error=True)
        return ToolResult(call, value if isinstance(value, str) else _as_json(value, call.name))


def _as_json(value: Any, function_name: str) -> str:
    """Return a function's result as JSON with sorted keys and sets, so that a replay sends the same text."""
    try:
        return msgspec.json.encode(_plain(value), enc_hook=str, order="deterministic").decode()
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        problem = f"the result of {function_name} cannot be sent as JSON ({type(error).__name__}: {error})"
        raise ToolconformError(f"{problem}. Return text or plain data.") from None


def _plain(value: Any) -> Any:
    """Return the value with text for every key, and with data for every model, at any depth."""
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    if is_dataclass(value) and not isinstance(value, type):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {_key_text(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Set):
        is_uniform = all(type(item) in (int, float) for item in value) or all(type(item) is str for item in value)
        return [_plain(item) for item in (sorted(value) if is_uniform else sorted(value, key=repr))]
    if isinstance(value, list | tuple | Iterator | ValuesView):
        return [_plain(item) for item in value]
    return encodable(value) if isinstance(value, str) else value


def _key_text(key: Any) -> str:
    plain = msgspec.to_builtins(key, enc_hook=str)
    return encodable(plain) if isinstance(plain, str) else jsontext.dump(plain)


def offered_tools(rounds: list[Round]) -> tuple[Tool, ...]:
    """Return each tool that any of the rounds offers, as it was last declared."""
    return tuple({tool.name: tool for played in rounds for tool in played.conversation.tools}.values())


def check_transcript(
    rounds: list[Round],
    expectation: Expectation,
    place_of_answer: int,
    excused: Callable[[Symptom], Symptom],
    *,
    checks_calls: bool,
) -> bool:
    """Add each difference from the expectation to the round that shows it. Return True if there is none."""
    last = place_of_answer % len(rounds)
    calls = [call for played in rounds for call in played.reply.calls]
    tools = offered_tools(rounds)
    expectation = closest_alternative(expectation, calls, rounds[last].reply.text, tools)
    found = [(last, symptom) for symptom in judge_text(expectation.text, rounds[last].reply.text)]
    if checks_calls:
        judgement = judge_calls(expectation, calls, tools)
        places = [place for place, played in enumerate(rounds) for _ in played.reply.calls]
        strays = [(places[index], call) for index, call in enumerate(calls) if index not in judgement.met]
        for symptom in judgement.symptoms:
            name = symptom.tool.name if symptom.tool and symptom.path is not None else None
            candidates = (place for place, call in strays if name in (None, call.name))
            found.append((last if symptom.code == Code.CALL_MISSING else next(candidates, last), symptom))
    for place, symptom in found:
        add_symptom(rounds, place, excused(symptom))
    checked = expectation if checks_calls else Expectation(text=expectation.text)
    for place in {place for place, _ in found} or {last}:
        rounds[place] = replace(rounds[place], step=replace(rounds[place].step, expected=checked))
    return not found


def add_symptom(rounds: list[Round], place: int, symptom: Symptom) -> None:
    """Add a symptom to the round at `place`."""
    step = rounds[place].step
    rounds[place] = replace(rounds[place], step=replace(step, symptoms=[*step.symptoms, symptom]))
