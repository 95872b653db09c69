"""Sends one HTTP request, within limits of time and size. All traffic to a target goes through here."""

import re
import ssl
import threading
import time
from bisect import bisect_left
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Literal, NamedTuple
from urllib.request import getproxies

import httpx
from msgspec import Struct

from toolconform.targets.address import is_loopback

MAX_REPLY_BYTES = 16 * 2**20
CONNECT_SECONDS = 10.0

_OWN_HEADERS = {"content-type": "application/json", "accept": "*/*", "user-agent": "toolconform"}

# Each thread has its own clients, because a shared client's pool gets slower with every connection.
_thread_clients = threading.local()


class TimeLimits(NamedTuple):
    silence: float  # seconds without a byte
    total: float  # seconds for the whole reply, which keep-alives cannot extend


class Response(Struct, frozen=True):
    status: int
    content_type: str
    body: bytes
    seconds: float
    first_call_seconds: float | None = None
    retry_after: float | None = None


class TransportError(Exception):
    """No whole reply came. `partial` holds what did come, with status 0 if that was nothing."""

    def __init__(
        self, kind: Literal["unreachable", "dropped", "timeout", "too-large"], message: str, partial: Response
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.partial = partial


class _Route(NamedTuple):
    url: httpx.URL
    is_direct: bool  # a proxy cannot reach this machine's loopback, and must not be handed its key


@cache
def _route(url: str) -> _Route:
    return _Route(httpx.URL(url), is_loopback(url))


@cache
def _tls(needed: bool) -> ssl.SSLContext:
    # Loading the certificates takes 20 ms, which plain HTTP need not pay.
    return httpx.create_ssl_context() if needed else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _client(route: _Route) -> httpx.Client | httpx.HTTPTransport:
    """Return a bare transport, unless a client must choose a proxy. Its cookies and redirects only cost CPU."""
    clients: dict[str, httpx.Client | httpx.HTTPTransport] = vars(_thread_clients)
    name = f"{route.url.scheme} {route.is_direct}"
    if name not in clients:
        kind = httpx.Client if not route.is_direct and getproxies() else httpx.HTTPTransport
        clients[name] = kind(verify=_tls(route.url.scheme == "https"))
    return clients[name]


def close_clients() -> None:
    """Close the calling thread's connections."""
    for client in vars(_thread_clients).values():
        client.close()
    vars(_thread_clients).clear()


class _Download:
    """Collects a reply as it arrives, noting when each chunk came."""

    def __init__(self) -> None:
        self._start = time.monotonic()
        self._status = 0
        self._headers = httpx.Headers()
        self._content = bytearray()
        self._arrivals: list[tuple[int, float]] = []

    def read(self, response: httpx.Response, most_seconds: float) -> None:
        self._status, self._headers = response.status_code, response.headers
        for chunk in response.iter_bytes():
            self._content += chunk
            seconds = time.monotonic() - self._start
            self._arrivals.append((len(self._content), seconds))
            if len(self._content) > MAX_REPLY_BYTES:
                message = f"the reply is larger than the limit of {MAX_REPLY_BYTES // 2**20} MiB"
                raise TransportError("too-large", message, self.response())
            if seconds > most_seconds:
                message = f"the reply was still coming after the limit of {most_seconds:g} s (--timeout)"
                raise TransportError("timeout", message, self.response())

    def response(self, call_mark: re.Pattern[bytes] | None = None) -> Response:
        first_call_seconds = None
        if call_mark and (mark := call_mark.search(self._content)):
            first_call_seconds = round(self._arrivals[bisect_left(self._arrivals, (mark.end(),))][1], 3)
        return Response(
            status=self._status,
            content_type=self._headers.get("content-type", ""),
            body=bytes(self._content),
            seconds=round(time.monotonic() - self._start, 3),
            first_call_seconds=first_call_seconds,
            retry_after=_seconds_to_wait(self._headers.get("retry-after", "")) if self._status >= 300 else None,
        )


def send(
    method: str,
    url: str,
    headers: dict[str, str],
    body: bytes,
    limits: TimeLimits,
    call_mark: re.Pattern[bytes] | None = None,
) -> Response:
    """Return the whole reply, or raise TransportError. `call_mark` finds the first call, so that it can be timed."""
    silence = limits.silence
    timeout = {"connect": min(CONNECT_SECONDS, silence), "read": silence, "write": silence, "pool": silence}
    try:
        route = _route(url)
        client = _client(route)
        # Built apart from the client, so that no cookie from one reply goes out with the next request.
        request = httpx.Request(
            method, route.url, headers=_OWN_HEADERS | headers, content=body, extensions={"timeout": timeout}
        )
    except (httpx.InvalidURL, ImportError, OSError, ValueError) as error:
        message = f"check the address, proxy and certificate settings: {error}"
        raise TransportError("unreachable", message, _Download().response()) from None
    download = _Download()
    try:
        if isinstance(client, httpx.Client):
            response = client.send(request, stream=True)
        else:
            response = client.handle_request(request)
        try:
            download.read(response, limits.total)
        finally:
            response.close()
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
        raise TransportError("unreachable", _why_unreachable(error, route), download.response()) from None
    except httpx.TimeoutException:
        message = f"the server was silent for the limit of {silence:g} s (--timeout)"
        raise TransportError("timeout", message, download.response()) from None
    except httpx.HTTPError as error:
        raise TransportError("dropped", f"the connection broke: {error}", download.response()) from None
    if response.is_server_error:
        close_clients()  # many servers close the connection after a 500, without saying that they will
    return download.response(call_mark)


def _why_unreachable(error: httpx.HTTPError, route: _Route) -> str:
    reason = str(error) or type(error).__name__
    if "CERTIFICATE_VERIFY_FAILED" in reason:
        return f"{reason}; to trust a private authority, name its certificate in SSL_CERT_FILE"
    proxy = next((name for name in (route.url.scheme, "all") if name in getproxies()), None)
    if proxy and not route.is_direct:
        return f"{reason}; {proxy.upper()}_PROXY is set, and applies to any host not in NO_PROXY"
    return reason


def _seconds_to_wait(retry_after: str) -> float | None:
    """Read a Retry-After header, which holds either seconds or a date."""
    try:
        if re.fullmatch(r"\d+(\.\d+)?", retry_after):
            return float(retry_after)
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
