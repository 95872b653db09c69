"""Passes HTTP requests on to one server and its replies back, unchanged and at once, and keeps a copy of each."""

import logging
from collections.abc import AsyncIterator, Callable
from functools import cache, cached_property, partial
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
from aiohttp import web
from multidict import CIMultiDict, CIMultiDictProxy
from yarl import URL

from toolconform.serving.copies import MAX_COPY_BYTES, ExchangeCopy
from toolconform.serving.listening import BareResponse, error_response
from toolconform.targets.address import is_loopback

# These describe one connection, and a proxy must not pass them on (RFC 9110, section 7.6.1).
_HOP_BY_HOP = {"connection", "keep-alive", "proxy-connection", "proxy-authorization", "te", "transfer-encoding"}
_HOP_BY_HOP |= {"upgrade", "expect", "host"}
_CLIENT_DEFAULTS = ("Accept", "Accept-Encoding", "Content-Type", "User-Agent")
_UNCHANGED: dict[str, Any] = {"auto_decompress": False, "max_line_size": 2**16, "max_field_size": 2**16}
_IDLE_SECONDS = 4  # uvicorn, which many servers run on, closes an idle connection after 5

# aiohttp logs the bytes of a malformed request, which may hold a key.
SERVER_OPTIONS = _UNCHANGED | {"logger": logging.Logger("toolconform.proxy", logging.CRITICAL)}


class Proxy:
    """Forwards to `url`. `observe` gets a copy of each exchange before the client has its end, and must be quick."""

    def __init__(self, url: str, observe: Callable[[ExchangeCopy], None]) -> None:
        self._url = URL(url)
        self._base_path = self._url.raw_path.rstrip("/")
        self._observe = observe
        is_direct = is_loopback(url) or proxy_bypass(self._url.host or "")
        self._outer_proxy = None if is_direct else getproxies().get(self._url.scheme)

    @cached_property
    def _client(self) -> aiohttp.ClientSession:
        # Some servers close a connection without saying so. Only TLS makes reusing one worth that risk.
        if self._url.scheme == "https":
            connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=_IDLE_SECONDS)
        else:
            connector = aiohttp.TCPConnector(limit=0, force_close=True)
        return aiohttp.ClientSession(
            connector=connector,
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=_CLIENT_DEFAULTS,
            timeout=aiohttp.ClientTimeout(),  # the agent decides how long to wait
            # Stops reading while bytes wait. Once aiohttp has seen a connection break, it withholds those.
            read_bufsize=1,
            proxy=self._outer_proxy,
            **_UNCHANGED,
        )

    async def close(self) -> None:
        await self._client.close()

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        """Forward one request. If the client hangs up this is cancelled, which closes the server's connection too."""
        if not request.raw_path.startswith("/"):
            return error_response(400, f"toolconform forwards only to {self._url}. Use it as a base URL.")
        copy = ExchangeCopy(request.method, self._destination(request), list(request.headers.items()))
        observe_once = cache(partial(self._observe, copy))
        try:
            return await self._forward(request, copy, observe_once)
        finally:
            observe_once()

    def _destination(self, request: web.BaseRequest) -> str:
        """Return the request's URL at the server. The client may repeat our URL's own path, or leave it out."""
        repeats_base = f"{request.rel_url.raw_path}/".startswith(f"{self._base_path}/")
        return f"{self._url.origin()}{'' if repeats_base else self._base_path}{request.raw_path}"

    async def _forward(
        self, request: web.BaseRequest, copy: ExchangeCopy, on_end: Callable[[], None]
    ) -> web.StreamResponse:
        body = _copied(request.content, copy.request) if request.body_exists else None
        url, headers = URL(copy.url, encoded=True), _end_to_end(request.headers)
        response = web.StreamResponse()
        try:
            async with self._client.request(
                request.method, url, headers=headers, data=body, allow_redirects=False
            ) as reply:
                copy.status, copy.reply_headers = reply.status, list(reply.headers.items())
                response = BareResponse(reply.status, reply.reason, _end_to_end(reply.headers))
                await response.prepare(request)
                async for chunk in _copied(reply.content, copy.reply):
                    # A reply of a stated length is complete with its last byte, and any other when we return.
                    if reply.content_length and reply.content.at_eof():
                        copy.ending = "whole"
                        on_end()
                    await response.write(chunk)
            copy.ending = "whole"
        except (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError) as error:
            copy.ending = "unreachable"
            reason = getattr(error, "strerror", None) or type(error).__name__
            return error_response(502, f"toolconform cannot reach {self._url}: {reason}")
        except (aiohttp.ClientError, OSError):
            if request.transport and not request.transport.is_closing():
                copy.ending = "dropped"
                request.transport.close()  # a clean end would pass part of a reply off as the whole
        return response


def _end_to_end(headers: CIMultiDictProxy[str]) -> CIMultiDict[str]:
    dropped = _HOP_BY_HOP | {name.strip().lower() for name in headers.get("Connection", "").split(",")}
    # Of a header that is repeated in another case, aiohttp would send only the last.
    spellings = {name.lower(): name for name in headers if name.lower() not in dropped}
    return CIMultiDict((spellings[name.lower()], value) for name, value in headers.items() if name.lower() in spellings)


async def _copied(stream: aiohttp.StreamReader, kept: bytearray) -> AsyncIterator[bytes]:
    async for chunk in stream.iter_any():
        if len(kept) <= MAX_COPY_BYTES:
            kept += chunk
        yield chunk
