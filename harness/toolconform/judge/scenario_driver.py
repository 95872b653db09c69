"""Drives a conversation by a scenario: compares each reply with its turn, and supplies what the scenario says next."""

from msgspec.structs import replace

from toolconform.core.conversation import Call, Message, ToolChoice, ToolResult, UserMessage
from toolconform.judge.expectation import (
    Judgement,
    check_not_empty,
    closest_alternative,
    judge_calls,
    judge_text,
)
from toolconform.judge.rounds import Step
from toolconform.scenario.model import Expectation, Scenario, Turn
from toolconform.wire.reply import Reply


class ScenarioDriver:
    """Steps through the turns of a scenario. Each attempt needs its own."""

    def __init__(self, scenario: Scenario) -> None:
        self.opening = scenario.opening
        self._expect = scenario.turns[0].expect
        self._later = list(scenario.turns[1:])
        self._made: list[Call] = []  # in earlier replies to this turn

    def respond(self, reply: Reply) -> Step:
        while self._passes_over(reply):
            self._next_turn()
        expect = self._expect = closest_alternative(self._expect, reply.calls, reply.text, self.opening.tools)
        still_expected = self._still_expected()
        judgement = self._judge(reply.calls)
        results: list[Message] = [
            ToolResult(reply.calls[place], expected.result or "", expected.is_error)
            for place, expected in sorted(judgement.met.items())
        ]
        symptoms = judgement.symptoms
        if not symptoms and expect.across_turns and any(not call.optional for call in judgement.unmet):
            self._made += reply.calls
            return Step([], still_expected, tuple(results))
        symptoms = symptoms or judge_text(expect.text, reply.text)
        # A model that wants to call and may not can have nothing to say.
        if not symptoms and not reply.calls and self.opening.tool_choice != ToolChoice("none"):
            symptoms = check_not_empty(reply.text, expect.text)
        if symptoms or not self._later:
            return Step(symptoms, still_expected)
        if results and expect.across_turns and judgement.unmet and self._later[0].prompt is None:
            self._expect, self._made = replace(expect, calls=tuple(judgement.unmet), text=None), []
            return Step([], still_expected, tuple(results))
        turn = self._next_turn()
        prompt = [] if turn.prompt is None else [UserMessage(turn.prompt)]
        return Step([], still_expected, (*results, *prompt))

    def _still_expected(self) -> Expectation:
        """Return the turn's expectation without the calls that earlier replies to it have made."""
        if not self._made:
            return self._expect
        return replace(self._expect, calls=tuple(judge_calls(self._expect, self._made, self.opening.tools).unmet))

    def _next_turn(self) -> Turn:
        turn = self._later.pop(0)
        self._expect, self._made = turn.expect, []
        return turn

    def _judge(self, calls: list[Call]) -> Judgement:
        """Judge `calls` together with the turn's earlier ones, so that their order does not matter."""
        # A reply with no call ends the turn, and what is still unmet is then missing.
        expect = self._expect if calls else replace(self._expect, across_turns=False)
        judgement = judge_calls(expect, self._made + calls, self.opening.tools)
        earlier = len(self._made)
        met = {place - earlier: expected for place, expected in judgement.met.items() if place >= earlier}
        return replace(judgement, met=met)

    def _passes_over(self, reply: Reply) -> bool:
        """Return whether the reply leaves out a turn of optional calls, and so answers the next one."""
        calls = self._expect.calls
        if self._expect.any_of or not calls or not all(call.optional for call in calls) or not self._later:
            return False
        names = {call.name for call in calls}
        if self._later[0].prompt is not None:
            return False
        if not any(call.name in names for call in reply.calls):
            return True
        next_expect = closest_alternative(self._later[0].expect, reply.calls, reply.text, self.opening.tools)
        fits_next = not judge_calls(next_expect, reply.calls, self.opening.tools).symptoms
        return fits_next and bool(judge_calls(self._expect, reply.calls, self.opening.tools).symptoms)
