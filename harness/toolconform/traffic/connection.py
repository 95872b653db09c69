"""Makes single requests to a target: adds its credentials, and takes secrets out of the replies."""

import time
from functools import cached_property, partial
from typing import Any

from msgspec.structs import replace

from toolconform.formats import jsontext
from toolconform.judge.requests import GREETING, Exchange, NoAnswer, ParsedExchange, PendingRequest
from toolconform.targets.keys import Credentials
from toolconform.targets.scrubbing import scrub, scrub_text
from toolconform.targets.target import Target
from toolconform.traffic import http
from toolconform.traffic.exchanges import parse_exchange
from toolconform.traffic.key_scrubbing import refuse_spelt_out_key, scrub_reply
from toolconform.wire.reading import read_reply
from toolconform.wire.reply import Reply

_LOOKUP_LIMITS = http.TimeLimits(3.0, 9.0)


class Connection:
    """Sends single requests to one target, without retries or pacing."""

    def __init__(self, target: Target) -> None:
        self._target = target

    @cached_property
    def _credentials(self) -> Credentials:
        return Credentials(self._target)

    @cached_property
    def greeting(self) -> PendingRequest:
        """The cheapest request that a healthy server answers."""
        target = self._target
        request = target.dialect.build(replace(GREETING, max_tokens=target.min_max_tokens), target.settings, False)
        return PendingRequest("health", request, target.dialect.summarize(request.path, request.body))

    def post(
        self, pending: PendingRequest, body: bytes, limits: http.TimeLimits, retries: int = 0
    ) -> tuple[ParsedExchange, http.Response]:
        """Send a request once. Return the exchange, and the response, which tells of any trouble."""
        dialect, secrets = self._target.dialect, self._credentials.secrets
        url = self._target.url_of(pending.request)
        headers = {**pending.request.headers, **self._credentials.headers(url, body)}
        response = http.send(url, headers, body, limits, dialect.call_mark if pending.summary.stream else None)
        response.cause = scrub_text(response.cause, secrets)
        if response.trouble == "too-large":
            raise NoAnswer(response.cause)
        read = partial(read_reply, dialect, pending.summary, response.status)
        response.body = scrub_reply(response.body, secrets, body, read)
        exchange = Exchange(
            status=response.status,
            body=response.body,
            recorded=_now(),
            seconds=response.seconds,
            first_call_seconds=response.first_call_seconds,
            retries=retries,
            content_type=scrub_text(response.content_type, secrets),
            interruption="dropped" if response.trouble == "unreachable" else response.trouble,
        )
        answer = parse_exchange(dialect, pending, exchange)
        refuse_spelt_out_key(read(exchange.body) if response.trouble else answer.reply, secrets, body)
        return answer, response

    def look_up(self, pending: PendingRequest, limits: http.TimeLimits) -> ParsedExchange:
        """Send a request that generates nothing. On any failure, the answer is `null`."""
        request, started = pending.request, time.monotonic()
        url = self._target.url_of(request)
        answer = self.fetch_json(url, request.body, limits if request.body else _LOOKUP_LIMITS)
        if answer is not None and pending.reduce:
            answer = pending.reduce(answer)
        seconds = round(time.monotonic() - started, 3)
        exchange = Exchange(200, jsontext.encode(answer), _now(), seconds, content_type="application/json")
        return ParsedExchange(pending, exchange, Reply())

    def scrubbed(self, body: bytes) -> bytes:
        """Return a body without the target's keys."""
        return scrub(body, self._credentials.secrets)

    def fetch_json(self, url: str, json_body: Any = None, limits: http.TimeLimits = _LOOKUP_LIMITS) -> Any:
        """Look something up, such as the server's version. With a body it is a POST. Return None on any failure."""
        body = jsontext.encode(json_body) if json_body else b""
        http.close_clients()  # a look-up is not retried, and the server may be closing the last connection
        headers = {**self.greeting.request.headers, **self._credentials.headers(url, body)}
        response = http.send(url, headers, body, limits)
        return replace(response, body=self.scrubbed(response.body)).json()


def _now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
