"""Asks a target's server: retries passing trouble, and stops asking once the server cannot answer."""

import random
import re
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import one_line
from toolconform.formats import jsontext
from toolconform.judge.controls.refusals import looks_like_crash, quoted
from toolconform.judge.requests import NoAnswer, ParsedExchange, PendingRequest
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.targets.discovery import (
    FATAL_KINDS,
    FatalKind,
    can_unload,
    describe_server,
    fatal_message,
    unload_model,
)
from toolconform.targets.target import Target, optional_fields
from toolconform.traffic.budget import BudgetSpent, RequestBudget
from toolconform.traffic.connection import Connection
from toolconform.traffic.http import TimeLimits, close_clients
from toolconform.traffic.key_scrubbing import holding_keys
from toolconform.traffic.locality import is_local
from toolconform.traffic.origin import ServerVersion
from toolconform.traffic.pacing import Pacer
from toolconform.wire.failures import speaks_of_quota
from toolconform.wire.reply import Failure

HOSTED_SILENCE_SECONDS = 180.0
LOCAL_SILENCE_SECONDS = 600.0
# A whole reply may take this many times the allowed silence.
DEADLINE_FACTOR = 3
# A local server may be silent this many times longer before its first reply, since it loads the model.
LOADING_FACTOR = 5
LOADING_POLL_SECONDS = 1.0
RETRIES = 4
RATE_LIMIT_RETRIES = 7  # enough to outlast a limit by the minute
FIRST_BACKOFF_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 120.0
# A target that was working is given up after this many requests in a row fail along with a plain one.
OUTAGES_TOLERATED = 3
# A stand-in's server has stalled if a plain request takes this long, and this many times its quickest reply.
STALL_SECONDS = 3.0
STALL_FACTOR = 30

_BUDGET_SPENT = "The run stopped at --max-requests. If it was recorded, run again with --record to go on from here."
_OVER_ALLOWANCE = (
    "the request is larger than this account's balance or allowance, so it was not tested. "
    "The output limit counts too: lower it with --param max_tokens=N, or raise the allowance."
)
_OPTIONAL_FIELD_REFUSED = r"encrypted.content.{0,40}support|['\"`]include\b|(parameter|field|argument):? include\b"


class _Try(Struct, frozen=True):
    """One sending of a request. Unless it was answered, it may go better another time."""

    # A crash is a 500, its like inside a stream, or a dropped connection. The request itself may be its cause.
    kind: Literal["answered", "unreachable", "loading", "rate-limit", "overload", "outage", "crash", "timeout"]
    answer: ParsedExchange
    message: str = ""
    retry_after: float | None = None


class LiveServer:
    """One target's server, shared by all the threads that play its cases."""

    def __init__(self, target: Target, stop: threading.Event, budget: RequestBudget | None = None) -> None:
        self.target = target
        self.stop_reason = ""  # why no more is asked, and what to do about it
        self.has_answered = False
        self._was_asked = False
        self._optional_fields = optional_fields(target)
        self._outages = 0
        self._failed_streams = 0  # in a row, while the server was otherwise healthy
        self._quickest_seconds = LOCAL_SILENCE_SECONDS
        self._is_local = is_local(target)
        self._silence = target.timeout or (LOCAL_SILENCE_SECONDS if self._is_local else HOSTED_SILENCE_SECONDS)
        self._connection = Connection(target)
        self._budget = budget or RequestBudget()
        self._pacer = Pacer(target.concurrency, target.spec.requests_per_minute, stop)
        self._shared_answers: dict[tuple[str, bytes], ParsedExchange] = {}
        self._shared_locks: dict[tuple[str, bytes], threading.Lock] = {}
        self._version: ServerVersion | None = None
        self._version_lock = threading.Lock()

    def ask(self, pending: PendingRequest, body: bytes = b"", *, retry_failures: bool = True) -> ParsedExchange:
        """Return an exchange that can be judged, or raise NoAnswer. A shared request is sent once for all cases.

        `body` goes in place of the request's own. Without `retry_failures`, a server error, a dropped connection or a
        timeout is returned as the exchange.
        """
        body = body or jsontext.encode(pending.request.body)
        if not pending.shared:
            return self._ask(pending, body, retry_failures=retry_failures)
        key = pending.request.path, body
        with self._shared_locks.setdefault(key, threading.Lock()):
            if key not in self._shared_answers:
                self._shared_answers[key] = self._ask(pending, body, retry_failures=retry_failures)
        answer = self._shared_answers[key]
        if pending.request.is_lookup and answer.exchange.body == b"null":
            raise NoAnswer(f"the server has no answer at {pending.request.path}")
        return replace(answer, pending=pending)

    def ask_with_optional_fields(self, pending: PendingRequest, body: bytes) -> tuple[ParsedExchange, bytes]:
        """Ask with the preset's optional fields, until the model refuses them. Return the exchange and the body."""
        if self._optional_fields and not pending.request.is_lookup:
            full_body = jsontext.encode(pending.request.body | self._optional_fields)
            answer = self.ask(pending, full_body)
            failure = answer.reply.failure
            if not (failure and re.search(_OPTIONAL_FIELD_REFUSED, failure.message.lower())):
                return answer, full_body
            self._optional_fields = {}
        return self.ask(pending, body), body

    def ask_together(self, requests: Sequence[PendingRequest]) -> list[ParsedExchange]:
        """Send requests at the same moment, whatever the target's concurrency, and return their exchanges."""

        def send(pending: PendingRequest) -> ParsedExchange:
            try:
                return self._ask(pending, jsontext.encode(pending.request.body), over_limit=True)
            finally:
                close_clients()

        with ThreadPoolExecutor(len(requests)) as pool:
            with self._pacer.slot():  # the group queues like one request
                answers = pool.map(send, requests)
            return list(answers)

    def version(self) -> ServerVersion:
        """Look up what the server says of itself, once. It is empty if the server does not tell."""
        with self._version_lock, holding_keys():
            if self._version is None:
                try:
                    self._version = ServerVersion(*describe_server(self.target, self._connection.fetch_json))
                except ToolconformError:  # a missing key is reported by the first request that needs it
                    self._version = ServerVersion()
            return self._version

    def _ask(
        self, pending: PendingRequest, body: bytes, *, retry_failures: bool = True, over_limit: bool = False
    ) -> ParsedExchange:
        # The slot is kept through retries, so that nothing else goes to a target that has yet to answer.
        with self._pacer.slot(over_limit=over_limit), holding_keys():
            try:
                if not pending.request.is_lookup:
                    return self._send(pending, body, retry_failures=retry_failures)
                if self.stop_reason:
                    raise NoAnswer(self.stop_reason)
                return self._connection.look_up(pending, self._time_limits())  # outside the budget
            except SearchUnfinished:  # it concerns one case, and the target is well
                raise
            except ToolconformError as error:
                raise self.stop(str(error)) from None

    def _send(self, pending: PendingRequest, body: bytes, *, retry_failures: bool) -> ParsedExchange:
        retries = 0
        loading_until = time.monotonic() + LOADING_FACTOR * self._silence
        while True:
            sent_at = time.monotonic()
            tried = self._checked_for_stall(self._try(pending, body, retries))
            if tried.kind == "loading" and sent_at < loading_until:
                self._pacer.sleep(LOADING_POLL_SECONDS)
                continue
            if tried.kind == "answered" or not (retry_failures or tried.kind in ("rate-limit", "unreachable")):
                return tried.answer
            if retries >= self._retries_allowed(pending, tried):
                return self._after_last_retry(pending, body, tried, retries)
            self._wait_to_retry(tried, retries, sent_at)
            retries += 1

    def _retries_allowed(self, pending: PendingRequest, tried: _Try) -> int:
        if tried.kind == "rate-limit":
            return RATE_LIMIT_RETRIES
        streams_are_broken = pending.summary.stream and self._failed_streams >= OUTAGES_TOLERATED
        if tried.kind == "timeout" or (streams_are_broken and tried.kind in ("crash", "outage")):
            return 0
        return RETRIES

    def _wait_to_retry(self, tried: _Try, retries: int, sent_at: float) -> None:
        wait = tried.retry_after
        if wait is None:
            wait = FIRST_BACKOFF_SECONDS * 2**retries * random.uniform(1, 1.25)
        if wait > LONGEST_WAIT_SECONDS:
            cause = tried.message.rstrip(".")
            raise self.stop(f"{cause}. The server asks to wait {wait:.0f} s. Run again then; --record resumes.")
        if tried.kind in ("rate-limit", "overload"):
            self._pacer.note_overload(sent_at, tried.retry_after or 0.0)
        if tried.kind == "crash" and self._is_local and self.has_answered and retries and self._is_healthy():
            wait = 0  # there is no outage to wait out
        self._pacer.back_off(wait)

    def _after_last_retry(self, pending: PendingRequest, body: bytes, last: _Try, retries: int) -> ParsedExchange:
        """Tell an outage from a request that breaks a healthy server. Only the second is an exchange to judge."""
        if last.kind == "unreachable":
            raise self._stop_for("unreachable", last.message)
        message = f"no answer after {retries + 1} tries. {last.message}" if retries else last.message
        # With nothing else in flight, this request cannot suffer from what another does to the server.
        with self._pacer.alone():
            if not self._is_healthy():
                self._note_outage(message)
            elif self._may_have_provoked(pending, last):
                retries += 1
                again = self._checked_for_stall(self._try(pending, body, retries))
                if again.kind == last.kind:
                    self._failed_streams += pending.summary.stream
                if again.kind in ("answered", last.kind):
                    return again.answer
        raise NoAnswer(self.stop_reason or message, last.answer.reply.findings, retries)

    def _may_have_provoked(self, pending: PendingRequest, tried: _Try) -> bool:
        """Return whether the request itself may be what fails, given that a plain, unstreamed one is answered."""
        if tried.kind == "timeout":
            return bool(self.target.spec.standin)  # a real model may simply be slow, but a stand-in answers at once
        return tried.kind == "crash" or (tried.kind == "outage" and pending.summary.stream)

    def _note_outage(self, message: str) -> None:
        self._outages += 1
        if not self.has_answered or self._outages >= OUTAGES_TOLERATED:
            cause = message.rstrip(".")
            self.stop(f"{self.target.base_url} fails even a plain request: {cause}. Run again once it is back.")

    def _checked_for_stall(self, tried: _Try) -> _Try:
        """If a stand-in's reply broke and the server has answered nothing since, return it as a stalled answer.

        The model is then unloaded, so that the cases after it get their results.
        """
        if not (self.target.spec.standin and self.has_answered):
            return tried
        answer = tried.answer
        is_rejected = any(found.code == Code.GENERATION_REJECTED for found in answer.reply.findings)
        is_broken = tried.kind in ("crash", "timeout") or (tried.kind == "answered" and is_rejected)
        seconds = min(self._silence, max(STALL_SECONDS, STALL_FACTOR * self._quickest_seconds))
        if not is_broken or self._greet(seconds).kind != "timeout":
            return tried
        if can_unload(self.target):
            unload_model(self.target, self._connection.fetch_json)
        is_revived = self._is_healthy()
        if is_revived and not can_unload(self.target):
            return tried  # it was only slow
        if not is_revived:
            self.stop(f"{self.target.base_url} has stopped answering. Restart it; --record then resumes.")
        # Among several requests in flight, or after a wait that may have had another cause, it may be a victim.
        if self.target.concurrency > 1 or (is_revived and tried.kind == "timeout"):
            return tried
        return _Try("answered", replace(answer, exchange=replace(answer.exchange, stalled=True)))

    def _is_healthy(self) -> bool:
        return not self._greet(self._silence).answer.reply.failure

    def _greet(self, seconds: float) -> _Try:
        close_clients()  # the server may be closing the connection on which it failed
        greeting = self._connection.greeting
        return self._try(greeting, jsontext.encode(greeting.request.body), 0, TimeLimits(seconds, seconds))

    def _try(self, pending: PendingRequest, body: bytes, retries: int, limits: TimeLimits | None = None) -> _Try:
        self._wait_for_permission()
        answer, response = self._connection.post(pending, body, limits or self._time_limits(), retries)
        usage, failure = answer.reply.usage, answer.reply.failure
        self._budget.add(self.target.name, prompt_tokens=usage.prompt or 0, output_tokens=usage.output or 0)
        match response.trouble:
            case "unreachable" if not self.has_answered:
                raise self._stop_for("unreachable", response.cause)
            case "unreachable" | "timeout" as kind:
                return _Try(kind, answer, response.cause)
            case "dropped":
                return _Try("crash", answer, response.cause)
        if failure and (setback := self._setback(answer, failure)):
            return replace(setback, retry_after=response.retry_after)
        self.has_answered = True
        self._outages = 0
        if pending.summary.stream:
            self._failed_streams = 0
        self._quickest_seconds = min(self._quickest_seconds, answer.exchange.seconds)
        self._pacer.note_answer()
        return _Try("answered", answer)

    def _setback(self, answer: ParsedExchange, failure: Failure) -> _Try | None:
        """Return an error that waiting may cure, or None for a refusal that can be judged. Raise for any other."""
        pending, message = answer.pending, one_line(quoted(failure))
        # An error that reads as fatal may spare a plain request, as when it only quotes our prompt.
        is_ambiguous = failure.status in (400, 403, 422) and pending is not self._connection.greeting
        if failure.kind in FATAL_KINDS and not (is_ambiguous and self._is_healthy()):
            raise self._stop_for(failure.kind, quoted(failure))
        match failure.kind:
            case "quota" if not speaks_of_quota(pending.summary.body):
                # A gateway may have several accounts, and a small balance may still cover a plain request.
                raise NoAnswer(f"the quota did not cover this request. {message}")
            case "over-allowance":
                raise NoAnswer(f"{_OVER_ALLOWANCE} {message}")
            case "rate-limit" | "outage" if failure.status == 503 and self._is_local and "loading" in message.lower():
                return _Try("loading", answer, message)
            case "rate-limit":
                return _Try("rate-limit", answer, message)
            case "outage" if failure.status in (503, 529):
                return _Try("overload", answer, message)
            case "outage":
                return _Try("crash" if looks_like_crash(failure) else "outage", answer, message)
        return None

    def _wait_for_permission(self) -> None:
        if not self.stop_reason:
            self._pacer.wait_for_turn()
        if not self.stop_reason and not self._budget.take_request(self.target.name):
            self.stop(_BUDGET_SPENT)
        if self.stop_reason:
            raise (BudgetSpent if self._budget.is_spent else NoAnswer)(self.stop_reason)

    def _time_limits(self) -> TimeLimits:
        may_load = self._is_local and not self._was_asked
        self._was_asked = True
        silence = self._silence * (LOADING_FACTOR if may_load else 1)
        return TimeLimits(silence, max(silence, DEADLINE_FACTOR * self._silence))

    def _stop_for(self, kind: FatalKind, cause: str) -> NoAnswer:
        return self.stop(self.stop_reason or fatal_message(self.target, kind, cause, self._connection.fetch_json))

    def stop(self, reason: str) -> NoAnswer:
        """Ask this server no more. The first reason given stands."""
        self.stop_reason = self.stop_reason or reason
        return NoAnswer(self.stop_reason)
