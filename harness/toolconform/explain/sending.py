"""Sends explain's requests to the server, and counts them against its budget."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from toolconform.explain.layout import Body
from toolconform.formats import jsontext
from toolconform.judge.controls.token_counts import GREETING
from toolconform.judge.requests import ParsedExchange, PendingRequest, Play, drive
from toolconform.targets.target import Target
from toolconform.traffic.budget import BudgetSpent, RequestBudget
from toolconform.traffic.live import LiveServer
from toolconform.wire.request import Request

MAX_REQUESTS = 38

T = TypeVar("T")


class OutOfRequests(Exception):
    """The requests allowed for this step have been used."""


class Sender:
    """Tries each request once, since a server error may be the very failure that is being followed."""

    def __init__(self, target: Target, headers: Mapping[str, str] = {}) -> None:
        self.target = target
        self.exchanges: list[ParsedExchange] = []
        self._headers = headers
        self._budget = RequestBudget(MAX_REQUESTS)
        self._limit = MAX_REQUESTS - 1  # the last checks the saved scenario
        self._shared: dict[tuple[str, bytes], ParsedExchange] = {}
        self.server = LiveServer(target, threading.Event(), self._budget)

    @property
    def sent(self) -> int:
        return sum(used.requests for used in self._budget.used.values())

    @contextmanager
    def keeping_back(self, requests: int) -> Iterator[None]:
        """Leave this many requests for later steps."""
        self._limit -= requests
        try:
            yield
        finally:
            self._limit += requests

    def release_last_request(self) -> None:
        self._limit = MAX_REQUESTS

    def request(self, body: Body, stream: bool) -> Request:
        """Return `body` with the path and headers that the dialect uses in this mode."""
        usual = self.target.dialect.build(GREETING, self.target.settings, stream)
        return Request(usual.path, body, {**usual.headers, **self._headers})

    def send(self, body: Body, stream: bool) -> ParsedExchange:
        request = self.request(body, stream)
        return self._ask(PendingRequest("explain", request, self.target.dialect.summarize(request.path, body)))

    def drive(self, play: Play[T]) -> T:
        """Answer each request of the judge until it returns."""
        return drive(play, self._ask)

    def _ask(self, pending: PendingRequest) -> ParsedExchange:
        content = jsontext.encode(pending.request.body)
        key = pending.request.path, content
        if pending.shared and (known := self._shared.get(key)):
            return ParsedExchange(pending, known.exchange, known.reply)
        if self.sent >= self._limit:
            raise OutOfRequests
        try:
            answer = self._shared[key] = self.server.ask_once(pending, content)
        except BudgetSpent:
            raise OutOfRequests from None
        self.exchanges.append(answer)
        return answer
