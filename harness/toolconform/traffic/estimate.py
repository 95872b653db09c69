"""Estimates what a live run would ask of a healthy server, without asking it anything."""

from collections.abc import Iterator

from toolconform.formats import jsontext
from toolconform.judge.case import Plan, play_case
from toolconform.judge.requests import Exchange, ParsedExchange, PendingRequest
from toolconform.scenario.model import Scenario
from toolconform.traffic.budget import Consumption
from toolconform.traffic.runner import CaseRunner, PlanOverrides
from toolconform.traffic.source import ReplySource
from toolconform.wire.reply import Reply, Usage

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
        runner = CaseRunner(self._source, scenario.id, "")
        plan = runner.plan(self._plan_overrides, runner.default_plan(scenario))
        requests = self._requests(scenario, plan)
        opening = next(requests, None)
        if opening is None:  # the dialect cannot express it
            return
        if runner.has_recording(opening):
            self.recorded += 1
        elif scenario.probe:
            for pending in (opening, *requests):
                self._add_probe_request(pending)
        else:
            attempts = plan.repeat * (1 if plan.lazy_modes else len(plan.streams))
            for turn in list(range(len(scenario.turns))) * attempts:
                self.total += Consumption(1, _prompt_tokens(opening) + turn * TOKENS_PER_REPLY, TOKENS_PER_REPLY)

    def _add_probe_request(self, pending: PendingRequest) -> None:
        body = jsontext.encode(pending.request.body)
        if pending.shared and body in self._shared:
            return
        self._shared.add(body)
        output = min(pending.summary.max_tokens or TOKENS_PER_REPLY, TOKENS_PER_REPLY)
        self.total += Consumption(1, _prompt_tokens(pending), output)

    def _requests(self, scenario: Scenario, plan: Plan) -> Iterator[PendingRequest]:
        """Yield what the judge asks of a server that accepts everything and counts tokens faithfully."""
        play = play_case(scenario, self._source.target, plan)
        try:
            pending = next(play)
            while True:
                yield pending
                counted = _prompt_tokens(pending, _BYTES_PER_COUNTED_TOKEN)
                reply = Reply(text="Done.", finish="stop", usage=Usage(counted, 1))
                pending = play.send(ParsedExchange(pending, Exchange(200, b"", "", 0.0), reply))
        except StopIteration:
            return


def _prompt_tokens(pending: PendingRequest, bytes_per_token: int = BYTES_PER_TOKEN) -> int:
    return len(jsontext.encode(pending.request.body)) // bytes_per_token
