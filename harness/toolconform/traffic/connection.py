"""Makes single requests to a target: adds its credentials, and takes secrets out of the replies."""

import time
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from toolconform.formats import jsontext
from toolconform.judge.requests import GREETING, Exchange, NoAnswer, ParsedExchange, PendingRequest
from toolconform.targets.keys import Credentials, credentials
from toolconform.targets.scrubbing import scrub, scrub_text
from toolconform.targets.target import Target
from toolconform.traffic import http
from toolconform.traffic.exchanges import parse_exchange
from toolconform.traffic.key_scrubbing import refuse_spelt_out_key, scrub_reply
from toolconform.wire.reading import read_reply
from toolconform.wire.reply import Reply

_LOOKUP_LIMITS = http.TimeLimits(3.0, 9.0)


class Unreachable(Exception):
    """No connection could be made. The message says why."""


class Connection:
    """Sends single requests to one target, without retries or pacing."""

    def __init__(self, target: Target) -> None:
        self._target = target

    @cached_property
    def _credentials(self) -> Credentials:
        return credentials(self._target)

    @cached_property
    def greeting(self) -> PendingRequest:
        """The cheapest request that a healthy server answers."""
        target = self._target
        request = target.dialect.build(replace(GREETING, max_tokens=target.min_max_tokens), target.settings, False)
        return PendingRequest("health", request, target.dialect.summarize(request.path, request.body))

    def post(
        self, pending: PendingRequest, body: bytes, limits: http.TimeLimits, retries: int
    ) -> tuple[ParsedExchange, float | None, str]:
        """Send a request once. Return the exchange, any wait that the server asks for, and why it broke off."""
        target = self._target
        url = target.base_url + pending.request.path
        headers = {**pending.request.headers, **self._credentials.headers(url, body)}
        secrets = self._credentials.secrets
        call_mark = target.dialect.call_mark if pending.summary.stream else None
        interruption, cause = None, ""
        try:
            response = http.send("POST", url, headers, body, limits, call_mark)
        except http.TransportError as error:
            cause = scrub_text(str(error), secrets)
            if error.kind == "unreachable":
                raise Unreachable(cause) from None
            if error.kind == "too-large":
                raise NoAnswer(cause) from None
            response, interruption = error.partial, error.kind

        def read(content: bytes) -> Reply:
            return read_reply(target.dialect, pending.summary, response.status, content)

        exchange = Exchange(
            status=response.status,
            body=scrub_reply(response.body, secrets, body, read),
            recorded=_now(),
            seconds=response.seconds,
            first_call_seconds=response.first_call_seconds,
            retries=retries,
            content_type=scrub_text(response.content_type, secrets),
            interruption=interruption,
        )
        answer = parse_exchange(target.dialect, pending, exchange)
        refuse_spelt_out_key(read(exchange.body) if interruption else answer.reply, secrets, body)
        return answer, response.retry_after, cause

    def look_up(self, pending: PendingRequest, limits: http.TimeLimits) -> Exchange | None:
        """Send a request that generates nothing. Return None on any failure."""
        request, started = pending.request, time.monotonic()
        url = self._target.url_of(request)
        answer = self.fetch_json("POST", url, request.body, limits) if request.body else self.fetch_json("GET", url)
        if answer is None:
            return None
        body = jsontext.encode(pending.reduce(answer) if pending.reduce else answer)
        return Exchange(200, body, _now(), round(time.monotonic() - started, 3), content_type="application/json")

    def scrubbed(self, body: bytes) -> bytes:
        """Return a body without the target's keys."""
        return scrub(body, self._credentials.secrets)

    def fetch_json(self, method: str, url: str, json_body: Any = None, limits: http.TimeLimits = _LOOKUP_LIMITS) -> Any:
        """Look something up, such as the server's version. Return None on any failure."""
        body = b"" if json_body is None else jsontext.encode(json_body)
        http.close_clients()  # a look-up is not retried, and the server may be closing the last connection
        try:
            headers = {**self.greeting.request.headers, **self._credentials.headers(url, body)}
            response = http.send(method, url, headers, body, limits)
            if response.status != 200:
                return None
            return jsontext.parse(scrub(response.body, self._credentials.secrets).decode())
        except (http.TransportError, ValueError):
            return None


def _now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
