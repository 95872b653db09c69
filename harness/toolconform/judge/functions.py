"""A conversation whose tool results come from real functions, judged as a whole once it has ended."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation, ToolResult
from toolconform.core.findings import finding
from toolconform.formats import jsontext
from toolconform.judge.expectation import Symptom, argument_symptoms, check_not_empty, judge_calls, judge_text, reblame
from toolconform.judge.rounds import Round
from toolconform.judge.script import Step
from toolconform.scenario.model import Expectation
from toolconform.wire.reply import Reply

Function = Callable[[dict[str, Any]], Any]


class FunctionScript:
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
        doubtful = any(found.severity == "error" and found.blame != "server" for found in reply.findings)
        if doubtful or reply.finish in ("length", "filtered") or any(call.arguments is None for call in reply.calls):
            return Step([Symptom(finding(Code.CALL_MISSING, "no call could be run"))] if not doubtful else [])
        if self._turns >= self._max_turns:
            message = f"still calling tools after the limit of {self._max_turns} turns"
            return Step([self.excused(Symptom(finding(Code.CALL_UNEXPECTED, message, path=reply.calls[0].name)))])
        results = [self._run(call) for call in reply.calls]
        self.results += results
        return Step([], None, tuple(results))

    def excused(self, symptom: Symptom) -> Symptom:
        """After a function has raised, the model may lack what the test expects it to use."""
        follows = symptom.finding.code in (Code.TEXT_WRONG, Code.CALL_MISSING, Code.CALL_UNEXPECTED)
        return reblame(symptom, "undecided", self._raised) if self._raised and follows else symptom

    def _run(self, call: Call) -> ToolResult:
        if call.name not in self._tools:
            return ToolResult(call, f"There is no tool named {call.name}.", True)
        if problems := argument_symptoms(call, self._tools[call.name]):
            return ToolResult(call, "Invalid arguments: " + "; ".join(each.finding.message for each in problems), True)
        try:
            value = self._functions[call.name](jsontext.parse(jsontext.dump(call.arguments)))  # its own copy
        except Exception as error:
            said = f"{type(error).__name__}: {error}"
            self._raised = f"the test's function {call.name} raised {said[:200]}"
            return ToolResult(call, said, True)
        return ToolResult(call, value if isinstance(value, str) else _as_json(value))


def _as_json(value: Any) -> str:
    def plain(other: Any) -> Any:
        return other.model_dump(mode="json") if hasattr(other, "model_dump") else str(other)

    return msgspec.json.encode(value, enc_hook=plain, order="deterministic").decode()


def check_transcript(
    script: FunctionScript, rounds: list[Round], expectation: Expectation, *, checks_calls: bool
) -> bool:
    """Puts each difference from the expectation on the round that shows it. True if there is none."""
    last = len(rounds) - 1
    found = [(last, symptom) for symptom in judge_text(expectation.text, rounds[last].reply.text)]
    if checks_calls:
        calls = [call for played in rounds for call in played.reply.calls]
        tools = rounds[0].conversation.tools
        judgement = judge_calls(expectation, calls, tools)
        places = [place for place, played in enumerate(rounds) for _ in played.reply.calls]
        strays = [(places[index], call) for index, call in enumerate(calls) if index not in judgement.met]
        for symptom in judgement.symptoms:
            name = symptom.tool.name if symptom.tool and symptom.path is not None else None
            candidates = (place for place, call in strays if name in (None, call.name))
            found.append((last if symptom.finding.code == Code.CALL_MISSING else next(candidates, last), symptom))
    for place, symptom in found:
        add_symptom(rounds, place, script.excused(symptom))
    checked = expectation if checks_calls else Expectation(text=expectation.text)
    for place in {place for place, _ in found} or {last}:
        rounds[place] = replace(rounds[place], step=replace(rounds[place].step, expected=checked))
    return not found


def add_symptom(rounds: list[Round], place: int, symptom: Symptom) -> None:
    step = rounds[place].step
    rounds[place] = replace(rounds[place], step=replace(step, symptoms=[*step.symptoms, symptom]))
