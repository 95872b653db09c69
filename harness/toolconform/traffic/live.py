"""A target's server: retries what may pass, and stops asking once it cannot."""

import random
import re
import threading
import time
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import one_line
from toolconform.core.findings import Finding
from toolconform.formats import jsontext
from toolconform.judge.controls.prompt_tokens import GREETING
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.requests import Exchange, NoAnswer, ParsedExchange, PendingRequest
from toolconform.targets.discovery import describe_server, fatal_message
from toolconform.targets.keys import Credentials, credentials
from toolconform.targets.scrubbing import scrub, scrub_text
from toolconform.targets.target import Target
from toolconform.traffic import http
from toolconform.traffic.folders import ServerVersion
from toolconform.traffic.locality import is_local
from toolconform.traffic.pacing import Pacer
from toolconform.traffic.redaction import holding_keys, spells_out
from toolconform.wire.reading import read_reply

HOSTED_SILENCE_SECONDS = 180.0
LOCAL_SILENCE_SECONDS = 600.0
# A local server's first reply may take this many times longer, since it loads the model.
LOADING_FACTOR = 5
LOADING_POLL_SECONDS = 1.0
RETRIES = 4
RATE_LIMIT_RETRIES = 7  # enough to outlast a limit by the minute
FIRST_BACKOFF_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 120.0
# A target that was working is given up after this many requests in a row fail along with a plain one.
OUTAGES_TOLERATED = 3

_FATAL = ("auth", "quota", "model-unknown", "wrong-address")
_LOOKUP_SECONDS = 3.0
_PASSING_TROUBLE = r"overload|unavailable|capacity|timed? ?out|upstream|provider|try again"


class _Setback(Struct, frozen=True):
    """A try that another one might better."""

    kind: str
    message: str
    retry_after: float | None = None
    findings: list[Finding] = []
    answer: ParsedExchange | None = None
    status: int = 0

    @property
    def is_crash(self) -> bool:
        """A 500, or its like in a stream whose status had already been sent."""
        if self.kind != "outage":
            return False
        return self.status == 500 or (self.status == 200 and not re.search(_PASSING_TROUBLE, self.message.lower()))


class LiveServer:
    def __init__(self, target: Target, stop: threading.Event) -> None:
        self.target = target
        self.stop_reason = ""  # the cause and its cure, once no more is asked
        self.has_answered = False
        self._was_asked = False
        self._outages = 0
        self._is_local = is_local(target)
        self._silence = target.timeout or (LOCAL_SILENCE_SECONDS if self._is_local else HOSTED_SILENCE_SECONDS)
        self._pacer = Pacer(target.concurrency, target.requests_per_minute, stop)
        self._shared: dict[tuple[str, bytes], list[ParsedExchange]] = {}
        self._locks: dict[object, threading.Lock] = {}
        self._identity: ServerVersion | None = None

    def ask(self, pending: PendingRequest, body: bytes) -> ParsedExchange:
        if not pending.shared:
            return self._ask(pending, body)
        key = pending.request.path, body
        with self._locks.setdefault(key, threading.Lock()):
            known = self._shared.setdefault(key, [])
            if not known:
                known.append(self._ask(pending, body))
        return ParsedExchange(pending, known[0].exchange, known[0].reply)

    def identity(self) -> ServerVersion:
        with self._locks.setdefault("identity", threading.Lock()), holding_keys():
            if self._identity is None:
                self._identity = ServerVersion(*describe_server(self.target, self._fetch))
            return self._identity

    @cached_property
    def _credentials(self) -> Credentials:
        return credentials(self.target)

    @cached_property
    def _greeting(self) -> PendingRequest:
        target = self.target
        request = target.dialect.build(replace(GREETING, max_tokens=target.min_max_tokens), target.settings, False)
        return PendingRequest("health", request, target.dialect.summarize(request.path, request.body))

    def _ask(self, pending: PendingRequest, body: bytes) -> ParsedExchange:
        # The slot is kept through retries, so that nothing else goes to a target that has yet to answer.
        with self._pacer.slot(), holding_keys():
            try:
                return self._persist(pending, body)
            except ToolconformError as error:
                self.stop_reason = self.stop_reason or str(error)
                raise NoAnswer(self.stop_reason) from None

    def _persist(self, pending: PendingRequest, body: bytes) -> ParsedExchange:
        retries = 0
        crashed = True
        loading_until = time.monotonic() + LOADING_FACTOR * self._silence
        while True:
            sent_at = time.monotonic()
            outcome = self._try(pending, body, retries)
            if isinstance(outcome, ParsedExchange):
                return outcome
            if outcome.kind == "loading" and sent_at < loading_until:
                self._pacer.sleep(LOADING_POLL_SECONDS)
                continue
            if outcome.kind == "silent":
                raise self._after_silence(outcome, retries)
            crashed = crashed and outcome.is_crash
            backoff = FIRST_BACKOFF_SECONDS * 2**retries * random.uniform(1, 1.25)
            wait = backoff if outcome.retry_after is None else outcome.retry_after
            if wait > LONGEST_WAIT_SECONDS:
                said = outcome.message.rstrip(".")
                self.stop_reason = f"{said}. The server asks to wait {wait:.0f} s. Run again then; --record resumes."
                raise NoAnswer(self.stop_reason, retries=retries)
            if retries >= (RATE_LIMIT_RETRIES if outcome.kind == "rate-limit" else RETRIES):
                return self._give_up(pending, body, outcome, retries, crashed=crashed)
            if outcome.kind == "rate-limit" or outcome.status in (503, 529):
                self._pacer.overloaded(sent_at, outcome.retry_after or 0.0)
            self._pacer.back_off(wait)
            retries += 1

    def _give_up(
        self, pending: PendingRequest, body: bytes, last: _Setback, retries: int, *, crashed: bool
    ) -> ParsedExchange:
        """A 500 is an answer, not an outage, if it comes again after a plain request was served."""
        if last.kind == "unreachable":
            raise self._fatal(last.kind, last.message)
        message = f"no answer after {retries + 1} tries. {last.message}"
        if not self._is_healthy():
            self._outages += 1
            if not self.has_answered or self._outages >= OUTAGES_TOLERATED:
                self._lose(message)
            raise NoAnswer(self.stop_reason or message, last.findings, retries)
        if crashed:
            retries += 1
            again = self._try(pending, body, retries)
            if isinstance(again, ParsedExchange):
                return again
            if again.answer and again.is_crash:
                return again.answer
        raise NoAnswer(message, last.findings, retries)

    def _after_silence(self, last: _Setback, retries: int) -> NoAnswer:
        """It is not tried again. A server that has hung would cost every case the whole wait."""
        self._outages += 1
        if self._outages >= OUTAGES_TOLERATED and not self._is_healthy():
            self._lose(last.message)
        return NoAnswer(self.stop_reason or last.message, retries=retries)

    def _lose(self, message: str) -> None:
        said = message.rstrip(".")
        self.stop_reason = (
            self.stop_reason or f"{self.target.base_url} fails even a plain request: {said}. Run again once it is back."
        )

    def _is_healthy(self) -> bool:
        outcome = self._try(self._greeting, jsontext.encode(self._greeting.request.body), 0)
        return isinstance(outcome, ParsedExchange) and not outcome.reply.failure

    def _try(self, pending: PendingRequest, body: bytes, retries: int) -> ParsedExchange | _Setback:
        if not self.stop_reason:
            self._pacer.wait_for_turn()
        if self.stop_reason:
            raise NoAnswer(self.stop_reason)
        target = self.target
        url = target.base_url + pending.request.path
        headers = {**pending.request.headers, **self._credentials.headers(url, body)}
        secrets = self._credentials.secrets
        may_load = self._is_local and not self._was_asked
        self._was_asked = True
        call_mark = target.dialect.call_mark if pending.summary.stream else None
        try:
            got = http.send("POST", url, headers, body, self._silence * (LOADING_FACTOR if may_load else 1), call_mark)
        except http.Broken as broken:
            return self._broken(pending, broken)
        exchange = Exchange(
            status=got.status,
            body=scrub(got.body, secrets),
            recorded=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            seconds=got.seconds,
            first_call_seconds=got.first_call_seconds,
            retries=retries,
            content_type=scrub_text(got.content_type, secrets),
        )
        reply = read_reply(target.dialect, pending.summary, exchange.status, exchange.body)
        if spells_out(reply, secrets):
            raise NoAnswer("the reply spells out the key, so it was discarded")
        answer, failure = ParsedExchange(pending, exchange, reply), reply.failure
        if failure and failure.kind in _FATAL:
            raise self._fatal(failure.kind, quoted(failure))
        if failure and failure.kind in ("rate-limit", "outage"):
            loading = failure.status == 503 and "loading" in failure.message.lower() and self._is_local
            kind = "loading" if loading else failure.kind
            return _Setback(kind, one_line(quoted(failure)), got.retry_after, reply.findings, answer, failure.status)
        self.has_answered = True
        self._outages = 0
        self._pacer.answered()
        return answer

    def _broken(self, pending: PendingRequest, broken: http.Broken) -> _Setback:
        secrets = self._credentials.secrets
        message = scrub_text(str(broken), secrets)
        if broken.kind == "limit":
            raise NoAnswer(message)
        if broken.kind == "unreachable" and not self.has_answered:
            raise self._fatal(broken.kind, message)
        findings = []
        if broken.partial:
            reply = read_reply(self.target.dialect, pending.summary, 200, scrub(broken.partial, secrets))
            findings = [found for found in reply.findings if found.code == Code.STREAM_UNTERMINATED]
        return _Setback(broken.kind, message, findings=findings)

    def _fatal(self, kind: str, message: str) -> NoAnswer:
        self.stop_reason = self.stop_reason or fatal_message(self.target, kind, message, self._fetch)
        return NoAnswer(self.stop_reason)

    def _fetch(self, method: str, url: str, json_body: Any = None) -> Any:
        body = b"" if json_body is None else jsontext.encode(json_body)
        try:
            headers = {**self._greeting.request.headers, **self._credentials.headers(url, body)}
            got = http.send(method, url, headers, body, _LOOKUP_SECONDS, None)
            return jsontext.parse(scrub(got.body, self._credentials.secrets).decode()) if got.status == 200 else None
        except (http.Broken, ValueError):
            return None
