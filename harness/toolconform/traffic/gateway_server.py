"""Asks a gateway whose route leads to the scripted upstream, and fetches what arrived there."""

from uuid import uuid4

from msgspec.structs import replace

from toolconform.core.escaping import one_line
from toolconform.formats import jsontext
from toolconform.gateway.asking import BLANK_TICKET, GREETING, marked
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.requests import ParsedExchange, PendingRequest, RequestLog, drive
from toolconform.serving.contract import ARRIVALS_PATH, Arrival, ScriptedReply, read_arrivals
from toolconform.traffic import http
from toolconform.traffic.connection import Unreachable
from toolconform.traffic.live import LiveServer

_UPSTREAM_LIMITS = http.TimeLimits(30.0, 90.0)


class GatewayServer(LiveServer):
    """Sends each request once. An error is the upstream's script or the gateway's doing, so it is never retried."""

    def greet(self) -> ParsedExchange:
        """Send the route's first request, once the upstream has shown that it is there. Raises NoAnswer."""
        self._arrivals(uuid4().hex)
        play = RequestLog(self.target).ask("greeting", marked(GREETING, ScriptedReply("Hello.")), stream=False)
        with self._holding_slot():
            return drive(play, lambda pending: self._exchange(pending, jsontext.encode(pending.request.body)))

    def _send_with_retries(
        self, pending: PendingRequest, body: bytes, *, retry_failures: bool = True
    ) -> ParsedExchange:
        answer = self._exchange(pending, body)
        if not answer.exchange.arrivals and (answer.reply.text or answer.reply.calls):
            raise self.stop(never_reached(self.target.spec.upstream, answer))
        return answer

    def _exchange(self, pending: PendingRequest, body: bytes) -> ParsedExchange:
        self._wait_for_permission()
        ticket = uuid4().hex[:16]
        ticketed = body.replace(f"[toolconform:{BLANK_TICKET}:".encode(), f"[toolconform:{ticket}:".encode())
        try:
            answer, _, _ = self._connection.post(pending, ticketed, self._time_limits(), 0)
        except Unreachable as error:
            raise self._stop_for("unreachable", str(error)) from None
        self._pacer.note_answer()
        arrivals = tuple(
            replace(each, request=self._connection.scrubbed(each.request)) for each in self._arrivals(ticket)
        )
        return replace(answer, exchange=replace(answer.exchange, arrivals=arrivals))

    def _arrivals(self, ticket: str) -> list[Arrival]:
        upstream = self.target.spec.upstream
        try:
            return read_arrivals(http.send("GET", f"{upstream}{ARRIVALS_PATH}{ticket}", {}, b"", _UPSTREAM_LIMITS).body)
        except http.TransportError as error:
            raise self.stop(
                f"The upstream at {upstream} does not answer: {error}. Start `toolconform upstream`."
            ) from None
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
