"""The scripted provider: it answers each request as the marker in it says, and remembers what arrived."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from typing import Any
from uuid import uuid4

import msgspec
from aiohttp import web

from toolconform.formats import jsontext
from toolconform.serving.catalogue import page_at
from toolconform.serving.contract import ARRIVALS_PATH, Arrival, Refusal, ScriptedReply, read_marker
from toolconform.serving.listening import error_response
from toolconform.serving.replies import Context, WrittenReply, write_error, write_reply
from toolconform.serving.rules import refusal_of
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import dialect_at

_MEGABYTE = 2**20
MAX_REQUEST_BYTES = 32 * _MEGABYTE  # Anthropic's limit
MAX_KEPT_BYTES = 128 * _MEGABYTE
_MAX_BYTES_IN_FLIGHT = 256 * _MEGABYTE  # of the requests that are being read or answered
_BYTES_PER_ARRIVAL = 2048  # what one costs beside its two bodies
_MOST_RETRIES_KEPT = 16
_SECONDS_BETWEEN_READS = 0.01  # long enough for a reader to take each chunk by itself
_KEPT_HEADERS = ("anthropic-beta", "anthropic-version", "openai-beta")
_UNSCRIPTED = ScriptedReply("This is toolconform's scripted upstream. The request held no script, and no model ran.")


class Arrivals:
    """The latest arrivals, by ticket. The oldest tickets are forgotten once all together pass MAX_KEPT_BYTES."""

    def __init__(self) -> None:
        self._by_ticket: OrderedDict[str, list[bytes]] = OrderedDict()
        self._size = 0

    def add(self, ticket: str, arrival: Arrival) -> None:
        kept = self._by_ticket.pop(ticket, [])
        self._size -= _size_of(kept)
        kept = [*kept, jsontext.encode(msgspec.to_builtins(arrival))][-_MOST_RETRIES_KEPT:]
        while len(kept) > 1 and _size_of(kept) > MAX_KEPT_BYTES:
            del kept[0]
        self._size += _size_of(kept)
        while self._by_ticket and self._size > MAX_KEPT_BYTES:
            self._size -= _size_of(self._by_ticket.popitem(last=False)[1])
        self._by_ticket[ticket] = kept

    def as_json(self, ticket: str) -> bytes:
        return b"[%b]" % b",".join(self._by_ticket.get(ticket, ()))


def _size_of(encoded_arrivals: list[bytes]) -> int:
    return sum(len(encoded) + _BYTES_PER_ARRIVAL for encoded in encoded_arrivals)


class Upstream:
    """Give `handle` to one of the functions in `listening`."""

    def __init__(self) -> None:
        self._arrivals = Arrivals()
        self._bytes_in_flight = 0

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path.startswith(ARRIVALS_PATH):
            ticket = request.path.removeprefix(ARRIVALS_PATH)
            return web.Response(body=self._arrivals.as_json(ticket), content_type="application/json")
        too_large = f"The request is larger than the upstream's limit of {MAX_REQUEST_BYTES // _MEGABYTE} MB."
        if (request.content_length or 0) > MAX_REQUEST_BYTES:
            return error_response(413, too_large)
        if request.headers.get("Expect", "").lower() == "100-continue":  # curl waits for this before a large body
            await request.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        content = bytearray()
        try:
            async for chunk in request.content.iter_any():
                content += chunk
                self._bytes_in_flight += len(chunk)
                if len(content) > MAX_REQUEST_BYTES:
                    return error_response(413, too_large)
                if self._bytes_in_flight > _MAX_BYTES_IN_FLIGHT:
                    return error_response(503, "The upstream is reading too many large requests at once.")
            return await self._answer(request, bytes(content))
        except web.RequestPayloadError:
            return error_response(400, "The request's body is not encoded as its headers say.")
        finally:
            self._bytes_in_flight -= len(content)

    async def _answer(self, request: web.BaseRequest, content: bytes) -> web.StreamResponse:
        path = request.rel_url.without_query_params("key").raw_path_qs
        dialect = dialect_at(path) if request.method == "POST" else None
        if dialect is None and (page := page_at(request.path, content)) is not None:
            return web.json_response(page)
        text = content.decode("utf-8-sig", "replace")
        try:
            ticket, script = read_marker(text) or ("", _UNSCRIPTED)
        except ValueError as error:
            return error_response(400, f"The script in the request's marker cannot be read: {error}")
        if dialect is None:
            message = f"The scripted upstream has nothing at {request.method} {request.rel_url.raw_path}."
            reply, refusal = write_error("openai-chat", 404, message), None
        else:
            reply, refusal = _reply(dialect, path, text, script, seed=ticket or uuid4().hex)
        if ticket:
            headers = {name: request.headers[name] for name in _KEPT_HEADERS if name in request.headers}
            name = dialect.name if dialect else ""
            exchange = (name, path, content, reply.status, reply.content_type, reply.body, headers)
            self._arrivals.add(ticket, Arrival(*exchange, reply.written, reply.inexpressible, refusal))
        return await _send(request, reply)


def _reply(
    dialect: Dialect, path: str, text: str, script: ScriptedReply, seed: str
) -> tuple[WrittenReply, Refusal | None]:
    try:
        body: Any = jsontext.parse(text)
    except ValueError as error:
        return write_error(dialect.name, 400, f"The request's body is not JSON: {error}"), None
    if not isinstance(body, dict):
        return write_error(dialect.name, 400, "The request's body is not a JSON object."), None
    summary = dialect.summarize(path, body)
    refusal = refusal_of(dialect.name, summary.model, body)
    if refusal and script.enforces_rules:
        return write_error(dialect.name, 400, refusal.message), refusal
    return write_reply(dialect.name, script, Context(summary, seed, path)), refusal


async def _send(request: web.BaseRequest, reply: WrittenReply) -> web.StreamResponse:
    headers = {"content-type": reply.content_type, **reply.headers}
    if not (reply.is_stream and reply.written):
        return web.Response(status=reply.status, body=reply.body, headers=headers)
    response = web.StreamResponse(headers=headers)
    with suppress(ConnectionError):  # the gateway hung up
        await response.prepare(request)
        for chunk in reply.chunks:
            await response.write(chunk)
            if reply.written.chunking == "split-character":
                await asyncio.sleep(_SECONDS_BETWEEN_READS)
        if reply.written.ending == "break" and request.transport:
            await asyncio.sleep(_SECONDS_BETWEEN_READS)
            request.transport.close()
    return response
