"""Sends one HTTP request, within limits of time and size. All traffic to a target goes through here."""

import re
import ssl
import threading
import time
from bisect import bisect_left
from collections.abc import Callable
from contextlib import closing, suppress
from email.utils import parsedate_to_datetime
from functools import cache, partial
from typing import Any, Literal, NamedTuple
from urllib.request import getproxies

import httpx
from msgspec import Struct

from toolconform.formats import jsontext
from toolconform.targets.address import is_loopback

MAX_REPLY_BYTES = 16 * 2**20
CONNECT_SECONDS = 10.0

_OWN_HEADERS = {"content-type": "application/json", "accept": "*/*", "user-agent": "toolconform"}

# Each thread has its own clients, because a shared client's pool gets slower with every connection.
_thread_clients = threading.local()


class TimeLimits(NamedTuple):
    silence: float  # seconds without a byte
    total: float  # seconds for the whole reply, which keep-alives cannot extend


class Response(Struct):
    """What came of a request. If no whole reply did, it holds what did come, and the trouble."""

    status: int = 0
    content_type: str = ""
    body: bytes = b""
    seconds: float = 0.0
    first_call_seconds: float | None = None
    retry_after: float | None = None
    trouble: Literal["unreachable", "dropped", "timeout", "too-large"] | None = None
    cause: str = ""  # the trouble in words

    def json(self) -> Any:
        """Return the value of a whole reply with status 200, or None if it is anything else."""
        if self.status == 200 and not self.trouble:
            with suppress(ValueError):
                return jsontext.parse(self.body.decode())
        return None


@cache
def _route(url: str) -> tuple[httpx.URL, bool]:
    """Return the URL, and whether to bypass proxies. One cannot reach our loopback, and must not get its key."""
    return httpx.URL(url), is_loopback(url)


@cache
def _tls(needed: bool) -> ssl.SSLContext:
    # Loading the certificates takes 20 ms, which plain HTTP need not pay.
    return httpx.create_ssl_context() if needed else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _sender(scheme: str, *, is_direct: bool) -> Callable[[httpx.Request], httpx.Response]:
    """Use a bare transport, unless a client must choose a proxy. Its cookies and redirects only cost CPU."""
    clients: dict[str, httpx.Client | httpx.HTTPTransport] = vars(_thread_clients)
    name = f"{scheme} {is_direct}"
    if name not in clients:
        kind = httpx.Client if not is_direct and getproxies() else httpx.HTTPTransport
        clients[name] = kind(verify=_tls(scheme == "https"))
    client = clients[name]
    return partial(client.send, stream=True) if isinstance(client, httpx.Client) else client.handle_request


def close_clients() -> None:
    """Close the calling thread's connections."""
    for client in vars(_thread_clients).values():
        client.close()
    vars(_thread_clients).clear()


def send(
    url: str, headers: dict[str, str], body: bytes, limits: TimeLimits, call_mark: re.Pattern[bytes] | None = None
) -> Response:
    """POST the body, or GET if there is none. `call_mark` finds the first call, so that it can be timed."""
    silence = limits.silence
    timeout = {"connect": min(CONNECT_SECONDS, silence), "read": silence, "write": silence, "pool": silence}
    try:
        address, is_direct = _route(url)
        sender = _sender(address.scheme, is_direct=is_direct)
        # Built apart from the client, so that no cookie from one reply goes out with the next request.
        method, headers = "POST" if body else "GET", _OWN_HEADERS | headers
        request = httpx.Request(method, address, headers=headers, content=body, extensions={"timeout": timeout})
    except (httpx.InvalidURL, ImportError, OSError, ValueError) as error:
        return Response(trouble="unreachable", cause=f"check the address, proxy and certificate settings: {error}")
    response, started = Response(), time.monotonic()
    try:
        with closing(sender(request)) as reply:
            _download(reply, response, started, limits.total, call_mark)
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
        response.trouble, response.cause = "unreachable", _why_unreachable(error, url)
    except httpx.TimeoutException:
        response.trouble = "timeout"
        response.cause = f"the server was silent for the limit of {silence:g} s (--timeout)"
    except httpx.HTTPError as error:
        response.trouble, response.cause = "dropped", f"the connection broke: {error}"
    response.seconds = round(time.monotonic() - started, 3)
    if response.status >= 500:
        close_clients()  # many servers close the connection after a 500, without saying that they will
    return response


def _download(
    reply: httpx.Response, response: Response, started: float, most_seconds: float, call_mark: re.Pattern[bytes] | None
) -> None:
    """Fill in the response as the reply arrives, so that it holds the first part of one that breaks off."""
    response.status, response.content_type = reply.status_code, reply.headers.get("content-type", "")
    if response.status >= 300:
        response.retry_after = _seconds_to_wait(reply.headers.get("retry-after", ""))
    content = bytearray()
    arrivals: list[tuple[int, float]] = []  # the length after each chunk, and when it came
    try:
        for chunk in reply.iter_bytes():
            content += chunk
            seconds = time.monotonic() - started
            arrivals.append((len(content), seconds))
            if len(content) > MAX_REPLY_BYTES:
                response.trouble = "too-large"
                response.cause = f"the reply is larger than the limit of {MAX_REPLY_BYTES // 2**20} MiB"
                return
            if seconds > most_seconds:
                response.trouble = "timeout"
                response.cause = f"the reply was still coming after the limit of {most_seconds:g} s (--timeout)"
                return
    finally:
        response.body = bytes(content)
    if call_mark and (mark := call_mark.search(content)):
        response.first_call_seconds = round(arrivals[bisect_left(arrivals, (mark.end(),))][1], 3)


def _why_unreachable(error: httpx.HTTPError, url: str) -> str:
    reason = str(error) or type(error).__name__
    if "CERTIFICATE_VERIFY_FAILED" in reason:
        return f"{reason}; to trust a private authority, name its certificate in SSL_CERT_FILE"
    address, is_direct = _route(url)
    proxy = next((name for name in (address.scheme, "all") if name in getproxies()), None)
    if proxy and not is_direct:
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
