"""Asks a gateway whose route leads to the scripted upstream, and fetches what arrived there."""

from http import HTTPStatus
from uuid import uuid4

from msgspec.structs import replace

from toolconform.core.escaping import one_line
from toolconform.gateway.asking import BLANK_TICKET, GREETING, marked
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.requests import ParsedExchange, PendingRequest, RequestLog, drive
from toolconform.serving.contract import ARRIVALS_PATH, Arrival, ScriptedReply, read_arrivals
from toolconform.traffic import http
from toolconform.traffic.live import LiveServer

_UPSTREAM_LIMITS = http.TimeLimits(30.0, 90.0)


class GatewayServer(LiveServer):
    """Sends each request once. An error is the upstream's script or the gateway's doing, so it is never retried."""

    def greet(self) -> ParsedExchange:
        """Send the route's first request, once the upstream has shown that it is there. Raises NoAnswer."""
        self._arrivals(uuid4().hex)
        play = RequestLog(self.target).ask("greeting", marked(GREETING, ScriptedReply("Hello.")), stream=False)
        return drive(play, self.ask)

    def _send(self, pending: PendingRequest, body: bytes, *, retry_failures: bool) -> ParsedExchange:
        self._wait_for_permission()
        ticket = uuid4().hex[:16]
        ticketed = body.replace(f"[toolconform:{BLANK_TICKET}:".encode(), f"[toolconform:{ticket}:".encode())
        answer, response = self._connection.post(pending, ticketed, self._time_limits())
        if response.trouble == "unreachable":
            raise self._stop_for("unreachable", response.cause)
        self._pacer.note_answer()
        arrivals = tuple(
            replace(each, request=self._connection.scrubbed(each.request)) for each in self._arrivals(ticket)
        )
        if not arrivals and (answer.reply.text or answer.reply.calls):
            raise self.stop(never_reached(self.target.spec.upstream, answer))
        lacks_retry_after = response.status == HTTPStatus.TOO_MANY_REQUESTS and response.retry_after is None
        exchange = replace(answer.exchange, arrivals=arrivals, lacks_retry_after=lacks_retry_after)
        return replace(answer, exchange=exchange)

    def _arrivals(self, ticket: str) -> list[Arrival]:
        upstream = self.target.spec.upstream
        response = http.send(f"{upstream}{ARRIVALS_PATH}{ticket}", {}, b"", _UPSTREAM_LIMITS)
        if response.trouble:
            cure = "Start `toolconform upstream`."
            raise self.stop(f"The upstream at {upstream} does not answer: {response.cause}. {cure}")
        try:
            return read_arrivals(response.body)
        except ValueError:
            raise self.stop(f"The server at {upstream} is not `toolconform upstream`. Check --upstream.") from None


def never_reached(upstream: str | None, answer: ParsedExchange) -> str:
    """Return the message for a request that the gateway answered without the upstream."""
    failure = answer.reply.failure
    outcome = f"It answered {one_line(quoted(failure)).rstrip('.')}" if failure else "Something else answered"
    return (
        f"The gateway never reached the upstream at {upstream}, so no more was sent: the route may lead to a real, "
        f"paid provider. {outcome}. Point this model's provider at the upstream, and turn off fallbacks and caching."
    )
