"""Sends explain's requests to the server, and counts them against its budget."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from toolconform.formats import jsontext
from toolconform.judge.expectation import compare_reply
from toolconform.judge.raw_requests import RawRequestLog
from toolconform.judge.requests import GREETING, ParsedExchange, PendingRequest, Play, RequestLog, drive
from toolconform.judge.rounds import Round, Step
from toolconform.scenario.model import Expectation
from toolconform.targets.target import Target
from toolconform.traffic.budget import BudgetSpent, RequestBudget
from toolconform.traffic.live import LiveServer
from toolconform.wire.layout import Body
from toolconform.wire.request import Request
from toolconform.wire.request_reading import read_request
from toolconform.wire.tokens import LIST_TOKENS

MAX_REQUESTS = 38

T = TypeVar("T")


class Sender:
    """Tries each request once, since a server error may be the very failure that is being followed."""

    def __init__(self, target: Target, headers: Mapping[str, str] = {}) -> None:
        self.target = target
        self.exchanges: list[ParsedExchange] = []  # those with the model, without the look-ups
        self._headers = headers
        self._budget = RequestBudget(MAX_REQUESTS)
        self._limit = MAX_REQUESTS
        self._shared: dict[tuple[str, bytes], ParsedExchange] = {}
        self.server = LiveServer(target, threading.Event(), self._budget)

    @property
    def sent(self) -> int:
        return self._budget.sent

    @contextmanager
    def reserve(self, requests: int) -> Iterator[None]:
        """Leave this many requests for later steps. A request that would take one of them raises BudgetSpent."""
        self._limit -= requests
        try:
            yield
        finally:
            self._limit += requests

    def play(self, body: Body, stream: bool, expectation: Expectation | None = None) -> Round:
        """Send `body` as it is, with the path and headers that the dialect uses in this mode."""
        usual = self.target.dialect.build(GREETING, self.target.settings, stream)
        request = Request(usual.path, body, {**usual.headers, **self._headers})
        answer = self._ask(PendingRequest("explain", request, self.target.dialect.summarize(request.path, body)))
        return self.as_round(answer, body, expectation)

    def as_round(self, answer: ParsedExchange, body: Body, expectation: Expectation | None = None) -> Round:
        """Return an exchange as the judge takes it. With no expectation, any valid calls or any words will do."""
        conversation = read_request(self.target.dialect, body).conversation
        expected = expectation or Expectation(any_call=bool(answer.reply.calls))
        step = Step(compare_reply(expected, answer.reply, conversation.tools), expected)
        return Round(answer.pending.label, 1, answer.pending.summary.stream, conversation, answer, step)

    def drive(self, play: Play[T]) -> T:
        """Answer each request of the judge until it returns."""
        return drive(play, self._ask)

    def judge(self, question: Callable[[RequestLog, Round], Play[T]], played: Round) -> T:
        """Put a question about one round to the judge, whose controls then vary the very request that was sent."""
        log = RawRequestLog(self.target)
        log.vary(played)
        log.answers[played.label] = played.answer
        return self.drive(question(log, played))

    def _ask(self, pending: PendingRequest) -> ParsedExchange:
        content = jsontext.encode(pending.request.body | (LIST_TOKENS if pending.with_tokens else {}))
        if pending.request.is_lookup:
            return self.server.ask(pending, content, retry_failures=False)
        key = pending.request.path, content
        if pending.shared and (known := self._shared.get(key)):
            return ParsedExchange(pending, known.exchange, known.reply)
        if self.sent >= self._limit:
            raise BudgetSpent(f"This takes more than the {MAX_REQUESTS} requests that explain may send.")
        answer = self._shared[key] = self.server.ask(pending, content, retry_failures=False)
        self.exchanges.append(answer)
        return answer
