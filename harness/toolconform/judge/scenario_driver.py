"""Drives a conversation by a scenario: compares each reply with its turn, and supplies what the scenario says next."""

from msgspec.structs import replace

from toolconform.core.conversation import Call, Message, ToolChoice, ToolResult, UserMessage
from toolconform.judge.expectation import (
    closest_alternative,
    judge_calls,
    judge_reply,
)
from toolconform.judge.rounds import Step
from toolconform.scenario.model import Scenario, Turn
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
        tools, earlier = self.opening.tools, self._made
        expect = self._expect = closest_alternative(self._expect, reply.calls, reply.text, tools)
        still_expected = replace(expect, calls=tuple(judge_calls(expect, earlier, tools).unmet)) if earlier else expect
        # A model that wants to call and may not can have nothing to say.
        may_be_silent = self.opening.tool_choice == ToolChoice("none")
        judgement = judge_reply(expect, reply, tools, earlier, may_be_silent=may_be_silent)
        if judgement.symptoms:
            return Step(judgement.symptoms, still_expected)
        follow_up: list[Message] = [
            ToolResult(call, met.result or "", met.is_error)
            for place, call in enumerate(reply.calls, len(earlier))
            if (met := judgement.met.get(place))
        ]
        if expect.across_turns and judgement.lacks_calls:
            self._made = earlier + reply.calls
        elif not self._later:
            follow_up = []
        elif follow_up and expect.across_turns and judgement.unmet and self._later[0].prompt is None:
            self._expect, self._made = replace(expect, calls=tuple(judgement.unmet), text=None), []
        elif (prompt := self._next_turn().prompt) is not None:
            follow_up.append(UserMessage(prompt))
        return Step([], still_expected, tuple(follow_up))

    def _next_turn(self) -> Turn:
        turn = self._later.pop(0)
        self._expect, self._made = turn.expect, []
        return turn

    def _passes_over(self, reply: Reply) -> bool:
        """Return whether the reply leaves out a turn of optional calls, and so answers the next one."""
        calls, tools = self._expect.calls, self.opening.tools
        is_optional = calls and all(call.optional for call in calls) and not self._expect.any_of
        if not (is_optional and self._later) or self._later[0].prompt is not None:
            return False
        if {call.name for call in calls}.isdisjoint(call.name for call in reply.calls):
            return True
        next_expect = closest_alternative(self._later[0].expect, reply.calls, reply.text, tools)
        fits_next = not judge_calls(next_expect, reply.calls, tools).symptoms
        return fits_next and bool(judge_calls(self._expect, reply.calls, tools).symptoms)
