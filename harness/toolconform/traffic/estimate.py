"""Estimates what a live run would ask of a healthy server, without asking it anything."""

from contextlib import suppress
from functools import partial
from itertools import product

from toolconform.formats import jsontext
from toolconform.gateway.playing import route_requests
from toolconform.judge.case import Plan, play_case
from toolconform.judge.requests import Exchange, NoAnswer, ParsedExchange, PendingRequest, RequestLog, drive
from toolconform.judge.rounds import Round, converse
from toolconform.judge.scenario_driver import ScenarioDriver
from toolconform.scenario.model import Scenario
from toolconform.traffic.budget import Consumption
from toolconform.traffic.runner import CaseRunner, PlanOverrides
from toolconform.traffic.source import ReplySource
from toolconform.wire.reply import Reply, Usage
from toolconform.wire.request import Inexpressible

BYTES_PER_TOKEN = 4
# The judge skips its test of the count's steadiness where a part takes many tokens. The imagined server counts few, so
# that the estimate includes that test wherever a real server may need it.
_BYTES_PER_COUNTED_TOKEN = 5
TOKENS_PER_REPLY = 60  # a call or a short answer, without thinking


class Estimator:
    """Adds up one target's cases, for a model that answers rightly. Failures need control requests besides."""

    def __init__(self, source: ReplySource, plan_overrides: PlanOverrides) -> None:
        self._source = source
        self._plan_overrides = plan_overrides
        self._shared: set[bytes] = set()
        self.total = Consumption()
        self.recorded = 0  # cases that `--record` would take from their cassettes

    def add(self, scenario: Scenario) -> None:
        """Add the requests of a case that its cassette does not answer."""
        runner = CaseRunner(self._source, scenario.id, "")
        plan = runner.plan(self._plan_overrides, scenario)
        before = self.total["requests"]
        if self._source.target.spec.upstream:
            self.recorded += runner.has_cassette
            self.total["requests"] += 0 if runner.has_cassette else route_requests(scenario, self._source.target, plan)
            return
        if not scenario.probe:
            self._add_conversations(runner, scenario, plan)
        # What the judge asks beyond the conversations can be foreseen only for a probe, or from recorded replies.
        if self.total["requests"] == before:
            drive(play_case(scenario, self._source.target, plan), partial(self._answer, runner))
        self.recorded += self.total["requests"] == before and runner.has_cassette

    def _add_conversations(self, runner: CaseRunner, scenario: Scenario, plan: Plan) -> None:
        def recorded(pending: PendingRequest) -> ParsedExchange:
            if answer := runner.recorded_answer(pending):
                return answer
            for later in range(max(len(scenario.turns) - len(rounds), 1)):
                self._count(pending, TOKENS_PER_REPLY, earlier_tokens=later * TOKENS_PER_REPLY)
            raise NoAnswer("the rest of this attempt is not recorded")

        log = RequestLog(self._source.target)
        streams = plan.streams[:1] if plan.lazy_modes else plan.streams
        for stream, repeat in product(streams, range(1, plan.repeat + 1)):
            rounds: list[Round] = []
            with suppress(NoAnswer, Inexpressible):
                drive(converse(log, ScenarioDriver(scenario), stream, repeat, rounds), recorded)

    def _answer(self, runner: CaseRunner, pending: PendingRequest) -> ParsedExchange:
        """Answer from the cassette, or else as a server that accepts everything and counts tokens faithfully."""
        if answer := runner.recorded_answer(pending):
            return answer
        if pending.request.is_lookup:
            raise NoAnswer("the imagined server renders no prompt")
        body = jsontext.encode(pending.request.body)
        if not (pending.shared and body in self._shared):
            self._count(pending, min(pending.summary.max_tokens or TOKENS_PER_REPLY, TOKENS_PER_REPLY))
        self._shared.add(body)
        reply = Reply(text="Done.", finish="stop", usage=Usage(len(body) // _BYTES_PER_COUNTED_TOKEN, 1))
        return ParsedExchange(pending, Exchange(200, b"", "", 0.0), reply)

    def _count(self, pending: PendingRequest, output_tokens: int, earlier_tokens: int = 0) -> None:
        preamble = self._source.target.provider.tool_preamble_tokens if pending.summary.tools else 0
        prompt_tokens = preamble + earlier_tokens + len(jsontext.encode(pending.request.body)) // BYTES_PER_TOKEN
        self.total.update(requests=1, prompt_tokens=prompt_tokens, output_tokens=output_tokens)
