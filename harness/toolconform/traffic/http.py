"""One HTTP request, within limits. All traffic to a target goes through here."""

import re
import ssl
import threading
import time
from bisect import bisect_left
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Literal
from urllib.request import getproxies

import httpx
from msgspec import Struct

MAX_REPLY_BYTES = 16 * 2**20
CONNECT_SECONDS = 10.0
# A reply may take this many times the allowed silence in all.
DEADLINE_FACTOR = 3

_clients = threading.local()


class Received(Struct, frozen=True):
    status: int
    content_type: str
    body: bytes
    seconds: float
    first_call_seconds: float | None
    retry_after: float | None


class Broken(Exception):
    """No whole reply came. `partial` is what did."""

    def __init__(
        self, kind: Literal["unreachable", "dropped", "silent", "limit"], message: str, partial: bytes = b""
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.partial = partial


@cache
def _tls(needed: bool) -> ssl.SSLContext:
    # Loading the certificates takes 20 ms, which plain HTTP need not pay.
    return httpx.create_ssl_context() if needed else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _client(scheme: str) -> httpx.Client:
    """One for each thread: a shared client's pool costs more with every connection."""
    if (client := getattr(_clients, scheme, None)) is None:
        client = httpx.Client(verify=_tls(scheme == "https"))
        setattr(_clients, scheme, client)
    return client


def close_clients() -> None:
    """Closes the calling thread's connections."""
    for client in vars(_clients).values():
        client.close()
    vars(_clients).clear()


_parsed_url = cache(httpx.URL)


def send(
    method: str, url: str, headers: dict[str, str], body: bytes, silence: float, call_mark: re.Pattern[bytes] | None
) -> Received:
    own = {"content-type": "application/json", "accept": "*/*", "user-agent": "toolconform"}
    timeout = {"connect": min(CONNECT_SECONDS, silence), "read": silence, "write": silence, "pool": silence}
    content = bytearray()
    arrivals: list[tuple[int, float]] = []
    try:
        address = _parsed_url(url)
        client = _client(address.scheme)
        # Built apart from the client, so that no cookie from one reply goes out with the next request.
        request = httpx.Request(method, address, headers=own | headers, content=body, extensions={"timeout": timeout})
    except (httpx.InvalidURL, ImportError, OSError, ValueError) as error:
        raise Broken("unreachable", f"check the address, proxy and certificate settings: {error}") from None
    start = time.monotonic()
    try:
        response = client.send(request, stream=True)
        try:
            for chunk in response.iter_bytes():
                content += chunk
                arrivals.append((len(content), time.monotonic() - start))
                if len(content) > MAX_REPLY_BYTES:
                    raise Broken("limit", f"the reply is larger than the limit of {MAX_REPLY_BYTES // 2**20} MiB")
                if arrivals[-1][1] > (deadline := DEADLINE_FACTOR * silence):
                    raise Broken("limit", f"the reply was still coming after the limit of {deadline:g} s (--timeout)")
        finally:
            response.close()
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
        raise Broken("unreachable", _why_unreachable(error, address.scheme)) from None
    except httpx.TimeoutException:
        raise Broken("silent", f"the server was silent for the limit of {silence:g} s (--timeout)") from None
    except httpx.HTTPError as error:
        raise Broken("dropped", f"the connection broke: {error}", bytes(content)) from None
    mark = call_mark.search(content) if call_mark else None
    return Received(
        status=response.status_code,
        content_type=response.headers.get("content-type", ""),
        body=bytes(content),
        seconds=round(time.monotonic() - start, 3),
        first_call_seconds=round(arrivals[bisect_left(arrivals, (mark.end(),))][1], 3) if mark else None,
        retry_after=None if response.is_success else _seconds_to_wait(response.headers.get("retry-after", "")),
    )


def _why_unreachable(error: httpx.HTTPError, scheme: str) -> str:
    said = str(error) or type(error).__name__
    if "CERTIFICATE_VERIFY_FAILED" in said:
        return f"{said}; to trust a private authority, name its certificate in SSL_CERT_FILE"
    proxied = next((name for name in (scheme, "all") if name in getproxies()), None)
    return f"{said}; {proxied.upper()}_PROXY is set, and applies to any host not in NO_PROXY" if proxied else said


def _seconds_to_wait(header: str) -> float | None:
    try:
        if re.fullmatch(r"\d+(\.\d+)?", header):
            return float(header)
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
