"""Provides the `agent_proxy` fixture: a case that the user's own agent plays, through a server of ours."""

import inspect
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import pytest
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Call, Conversation, ToolResult
from toolconform.core.errors import ToolconformError
from toolconform.core.findings import finding
from toolconform.judge.case import AttemptState, Plan
from toolconform.judge.functions import offered_tools
from toolconform.judge.raw_requests import RawRequestLog
from toolconform.judge.requests import NoAnswer, ParsedExchange
from toolconform.judge.rounds import Round, Ruling, Step
from toolconform.plugin.agent_server import AgentServer
from toolconform.plugin.python_case import Decided, PythonCase, callers_line
from toolconform.plugin.run import Run
from toolconform.results.model import CaseResult
from toolconform.scenario.inline import read_expectation
from toolconform.serving.listening import serving_in_thread
from toolconform.traffic.agent import AgentRunner
from toolconform.wire.request_reading import read_request

_SDK_PATHS = {"openai-chat": "/v1", "openai-responses": "/v1"}  # the other SDKs add their version themselves
_ORDINARY_SENTENCE = "Never call any tool."
_SENT_NOTHING = "the agent sent no request to a model. Give it agent_proxy.base_url, and run it in the test."


class AgentProxy(PythonCase):
    """What a test gets as `agent_proxy`: the address, model and key for its agent, and what the model then did."""

    _runner: AgentRunner
    _log: RawRequestLog

    def __init__(self, run: Run, request: pytest.FixtureRequest) -> None:
        super().__init__(run, request, AgentRunner, RawRequestLog)
        target = self.source.target
        self._server = AgentServer(target, self.source.given_params, self._runner.answer_agent)
        self._state = AttemptState(stream=False, repeat=1)
        self._attempts.append(self._state)
        self._capability = "agent"
        self.base_url = ""
        self.model: str = target.model
        self.api_key: str = self._server.api_key
        self.dialect: str = target.dialect.name
        self.params: dict[str, Any] = {key: value for key, value in target.settings.params.items() if value is not None}

    @contextmanager
    def serving(self) -> Iterator[None]:
        with serving_in_thread(self._server.handle, on_refusal=self._server.note_refusal) as url:
            self.base_url = url + _SDK_PATHS.get(self.dialect, "")
            yield
        if self._server.was_asked_late:
            pytest.fail("The agent sent a request after its test had ended. Let it finish in the test.", pytrace=False)

    def ignore(self, *patterns: str | re.Pattern[str]) -> None:
        """Let text that matches these regular expressions differ from the recording, as a date in a prompt does."""
        __tracebackhide__ = True
        if self._server.answers or self._server.problems:
            raise ToolconformError("Call agent_proxy.ignore() before the agent runs.")
        for pattern in patterns:
            try:
                compiled = re.compile(pattern)
                hides_all = not compiled.sub("", _ORDINARY_SENTENCE).strip(" .")
            except (re.error, TypeError) as error:
                raise ToolconformError(f"agent_proxy.ignore() takes regular expressions: {error}.") from None
            if hides_all:
                raise ToolconformError(f"The pattern {compiled.pattern!r} would ignore every change. Narrow it.")
            self._runner.ignored.append(compiled)

    @property
    def calls(self) -> list[Call]:
        """The calls that the model has made so far, in all of the agent's requests."""
        return [call for played in self._rounds() for call in played.reply.calls]

    @property
    def text(self) -> str:
        """The model's latest answer, leaving aside requests such as for a title."""
        rounds = self._rounds()
        return rounds[_place_of_answer(rounds)].reply.text if rounds else ""

    def expect(self, **expect: Any) -> None:
        """Check what the model has done so far, with the keys of a scenario's `expect`. `calls` covers all requests."""
        __tracebackhide__ = True
        rounds = self._rounds()
        if not rounds:
            self._server.problems.append(NoAnswer(_SENT_NOTHING))
        if self._has_trouble():
            raise Decided
        if not expect:
            raise ToolconformError("agent_proxy.expect() needs calls, text, never or any_of.")
        expectation = read_expectation(expect, Conversation((), offered_tools(rounds)), *callers_line())
        self.check(self._state, expectation, expect, _place_of_answer(rounds))

    def has_verdict_on(self, error: BaseException) -> bool:
        if isinstance(error, ToolconformError):
            return False
        if isinstance(error, Exception):  # an agent raises when it is refused, and also when it gives up on the model
            return self._has_begun()
        # A test that skips itself when its agent fails would hide a stale recording, or a fault.
        findings = (found for answer in self._server.answers for found in answer.reply.findings)
        return self._has_trouble() or any(found.severity == "error" for found in findings)

    def finish(self, failure: BaseException | None = None) -> CaseResult | None:
        server, rounds = self._server, self._rounds()
        server.is_closed = True
        try:
            if server.problems:
                raise server.problems[0]
            if server.waiting:
                raise NoAnswer("the test ended while the agent was waiting for a reply. Wait for the agent to finish.")
            if not rounds:
                raise NoAnswer(_SENT_NOTHING)
            self._runner.check_all_asked()
        except NoAnswer as error:
            self._state.error = error
        if rounds:
            self._opening = rounds[_place_of_answer(rounds)].conversation
            self._state.stream = rounds[0].stream
            self._plan = Plan((self._state.stream,))
            self._log.answers.update((played.label, played.answer) for played in rounds)
        # The agent is what is being tested, and its requests differ by target. So only the test gives the version.
        with suppress(OSError, TypeError):
            self._definition = [inspect.getsource(self._item.function).split()]
        # What an agent raises after a refused or damaged reply is that reply's effect, and no failure of its own.
        return super().finish(None if self._has_trouble() else failure)

    def abandon(self) -> None:
        if self._has_begun():
            self.finish()

    def _has_begun(self) -> bool:
        return bool(self._server.answers or self._server.problems)

    def _has_trouble(self) -> bool:
        return bool(self._server.problems) or any(answer.reply.failure for answer in self._server.answers)

    def _rule_on(self, played: Round) -> Ruling:
        self._log.vary(played)
        ruling = super()._rule_on(played)
        if not ruling.unsupported:
            return ruling
        # A scenario that a server refuses is skipped, but an agent that it refuses does not work there.
        refusals = ruling.findings or [finding(Code.REQUEST_REJECTED, ruling.unsupported)]
        return Ruling([replace(found, severity="error") for found in refusals])

    def _rounds(self) -> list[Round]:
        """Return a round for each answer that the agent has had."""
        rounds = self._state.rounds
        known = {played.label: played for played in rounds}
        answers = self._runner.in_recorded_order(list(self._server.answers))
        rounds[:] = [known.get(answer.pending.label) or self._round_of(answer) for answer in answers]
        return rounds

    def _round_of(self, answer: ParsedExchange) -> Round:
        pending = answer.pending
        conversation = read_request(self.source.target.dialect, pending.request.body, pending.request.path).conversation
        turn = 1 + sum(isinstance(message, AssistantMessage) for message in conversation.messages)
        return Round(pending.label, turn, pending.summary.stream, conversation, answer, Step([]))


def _place_of_answer(rounds: list[Round]) -> int:
    """Return the place of the last round that has tools or their results, since side requests have neither."""
    for place, played in reversed(list(enumerate(rounds))):
        conversation = played.conversation
        if conversation.tools or any(isinstance(message, ToolResult) for message in conversation.messages):
            return place
    return len(rounds) - 1
