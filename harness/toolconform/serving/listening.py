"""Listens for HTTP requests, in the foreground or in a thread, and keeps web pages out.

Importing aiohttp is slow, so import this module only where a server is about to start.
"""

import asyncio
import ipaddress
import os
import signal
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from threading import Thread
from typing import Any

from aiohttp import web

from toolconform.core.errors import ToolconformError

LOOPBACK = "127.0.0.1"
Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

# Nobody can register a name under these, so no web page can point one at this machine (DNS rebinding).
_PRIVATE_SUFFIXES = (".localhost", ".internal", ".local", ".svc")
_BACKLOG = 1024
_SECONDS_TO_FINISH = 0.5  # for requests in flight when the server stops
_DEFAULT_HEADERS = ("Content-Type", "Date", "Server")


class BareResponse(web.StreamResponse):
    """A response without the headers that aiohttp adds by itself."""

    def __init__(self, status: int, reason: str | None, headers: Mapping[str, str]) -> None:
        super().__init__(status=status, reason=reason, headers=headers)
        self.unwanted_headers = [name for name in _DEFAULT_HEADERS if name not in self.headers]


def serve(
    handler: Handler,
    host: str,
    port: int,
    on_ready: Callable[[str], None],
    on_stop: Callable[[], Awaitable[None]] | None = None,
    **options: Any,
) -> None:
    """Serve until Ctrl-C or SIGTERM, and then return. `on_ready` gets the server's URL. See `listening`."""

    async def run() -> None:
        async with AsyncExitStack() as stack:
            if on_stop:
                stack.push_async_callback(on_stop)
            on_ready(await stack.enter_async_context(listening(handler, host, port, **options)))
            await asyncio.Event().wait()

    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell starts background jobs with it ignored
    with suppress(KeyboardInterrupt):
        asyncio.run(run())


@contextmanager
def serving_in_thread(handler: Handler, host: str = LOOPBACK, port: int = 0, **options: Any) -> Iterator[str]:
    """Serve from a thread of its own while the block runs, and give the server's URL. See `listening`."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever, name="toolconform-server", daemon=True)
    thread.start()
    stack = AsyncExitStack()
    try:
        starting = stack.enter_async_context(listening(handler, host, port, **options))
        yield asyncio.run_coroutine_threadsafe(starting, loop).result()
    finally:
        asyncio.run_coroutine_threadsafe(stack.aclose(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@asynccontextmanager
async def listening(
    handle: Handler,
    host: str = LOOPBACK,
    port: int = 0,
    on_refusal: Callable[[str], None] = lambda reason: None,
    **options: Any,
) -> AsyncIterator[str]:
    """Serve on the running event loop while the block runs, and give the server's URL.

    Port 0 takes any free port. A handler is cancelled when its client hangs up. `on_refusal` is told why a request
    was kept from it. `options` go to aiohttp's `Server`, such as `auto_decompress=False`.
    """

    # As a middleware it gets every request, where a route would get only some paths.
    @web.middleware
    async def guarded(request: web.Request, handler: object) -> web.StreamResponse:
        if reason := _sign_of_web_page(request, host):
            message = f"toolconform refuses requests from web pages, and {reason}."
            on_refusal(message)
            return error_response(403, message)
        return await handle(request)

    listener = _bind(host, port)
    app = web.Application(middlewares=[guarded])
    app.on_response_prepare.append(_drop_unwanted_headers)
    runner = web.AppRunner(
        app, shutdown_timeout=_SECONDS_TO_FINISH, handler_cancellation=True, access_log=None, **options
    )
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=_BACKLOG).start()
        shown_host = f"[{host}]" if ":" in host else host
        yield f"http://{shown_host}:{listener.getsockname()[1]}"
    finally:
        await runner.cleanup()


async def _drop_unwanted_headers(_: web.Request, response: web.StreamResponse) -> None:
    if isinstance(response, BareResponse):
        for name in response.unwanted_headers:
            response.headers.popall(name, None)


def error_response(status: int, message: str) -> web.Response:
    """Return an error of our own, in a form whose message every dialect's SDK shows."""
    error = {"type": "toolconform_error", "code": status, "message": message}
    return web.json_response({"type": "error", "error": error, "message": message}, status=status)


def _bind(host: str, port: int) -> socket.socket:
    if not host:  # to a socket, it means every interface
        raise ToolconformError(f"The host to listen on is empty. Give an address, such as {LOOPBACK}.")
    if port not in range(2**16):
        raise ToolconformError(f"There is no port {port}. --port takes a number from 1 to 65535, or 0 for any.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "there is no such address"
        raise ToolconformError(
            f"Cannot listen on port {port} of {host}: {reason.lower()}. Choose another --port or --host."
        ) from None


def _sign_of_web_page(request: web.BaseRequest, own_host: str) -> str:
    """Return what shows that a web page may have sent the request, or nothing."""
    if "Origin" in request.headers:
        return "this one has an Origin header"
    # A page's images and links carry no Origin. `none` means that the user typed the address.
    if request.headers.get("Sec-Fetch-Site", "none") != "none":
        return "this one has a browser's Sec-Fetch-Site header"
    if not _is_private_name(request.headers.get("Host", ""), own_host):
        return "this one's Host is a public name. Use an IP address, a name with no dot, or the name given to --host"
    return ""


def _is_private_name(host_header: str, own_host: str) -> bool:
    if host_header.startswith("["):  # an IPv6 address
        return True
    name = host_header.partition(":")[0].lower()
    with suppress(ValueError):
        ipaddress.ip_address(name)
        return True
    is_service_name = "." not in name
    return is_service_name or name == own_host.lower() or name.endswith(_PRIVATE_SUFFIXES)
