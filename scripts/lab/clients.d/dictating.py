"""A proxy that tells a stand-in or the scripted upstream what to write, so that a real client gets a known turn."""

import asyncio
import json
from collections.abc import Callable
from typing import Any
from uuid import uuid4

import aiohttp
from aiohttp import web
from launching import Launcher
from turns import ANSWER, new_turn

from toolconform.core.conversation import AssistantMessage, SystemMessage, ToolResult
from toolconform.serving.contract import ScriptedReply, marker
from toolconform.serving.listening import error_response
from toolconform.standin import cue
from toolconform.standin.script import Intent, ScriptSource
from toolconform.wire.dialects import dialect_at
from toolconform.wire.exact_request import ExactRequest, read_exactly

Body = dict[str, Any]
Dictation = Callable[[Body, ExactRequest, ScriptedReply], str]  # fits the body, and gives the text that is to end it

_OK = 200
_MOST_REQUESTS = 8  # Claude Code tries four forms of one request
_LONGEST_PROSE = 120
_PROSE_KEYS = ("description", "text", "content", "instructions")
_TEXT_KEYS = ("text", "content", "output", "parts", "functionResponse", "response")
_LIMIT_KEYS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
_HOP_HEADERS = ("host", "content-length", "transfer-encoding", "connection", "accept-encoding")


class Dictator:
    """Passes one session at a time to a server, and notes how far the client got."""

    def __init__(self, server_url: str, dictation: Dictation, launcher: Launcher) -> None:
        self._url, self._dictation, self._launcher = server_url, dictation, launcher
        self.begin("")

    def begin(self, reader: str) -> None:
        self._reader, self._requests = reader, 0
        self._turn = new_turn(self._launcher, reader, 1)
        self.has_results = False  # each call ran once, and its result came back under its own id
        self.is_answered = False  # and the server took that request
        self.trouble = ""  # the last thing that went wrong

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        content, dialect = await request.content.read(), dialect_at(request.path_qs)
        if dialect is None or request.method != "POST":
            return await self._forward(request, content)
        read = read_exactly(dialect, request.path_qs, json.loads(content))
        is_turn = self._launcher.reading(self._reader, "")[0] in read.summary.tools and not self.is_answered
        script = self._next_reply(read) if is_turn else ANSWER
        if script is None:
            self._launcher.interrupt()
            return error_response(400, "The lab ends this session.")
        # A server may move or drop a system message, and the message before it then ends the prompt.
        for place in (-1, -2) if isinstance(read.conversation.messages[-1], SystemMessage) else (-1,):
            body = json.loads(content)
            text = await asyncio.to_thread(self._dictation, body, read, script)
            _end_with((body.get("messages") or body.get("input") or body["contents"])[place], text)
            reply = await self._forward(request, json.dumps(body).encode())
            if reply.status != _OK or script.text in dialect.read(reply.body, read.summary).text:
                break
        if is_turn and reply.status != _OK:
            self.trouble = f"HTTP {reply.status}: {reply.body.decode(errors='replace')}"
        self.is_answered |= is_turn and self.has_results and reply.status == _OK
        return reply

    async def _forward(self, request: web.BaseRequest, content: bytes) -> web.Response:
        headers = {name: value for name, value in request.headers.items() if name.lower() not in _HOP_HEADERS}
        options = {"data": content, "headers": headers, "timeout": aiohttp.ClientTimeout(total=None)}
        async with aiohttp.request(request.method, self._url + request.path_qs, **options) as reply:
            return web.Response(status=reply.status, body=await reply.read(), content_type=reply.content_type)

    def _next_reply(self, request: ExactRequest) -> ScriptedReply | None:
        """Return what is to be written next, or None if the session has gone wrong for good."""
        self._requests += 1
        if self._requests > _MOST_REQUESTS:
            return None
        history = request.conversation.messages
        if not any(isinstance(message, AssistantMessage | ToolResult) for message in history):
            return self._turn.script
        self.has_results = self._turn.has_results_in(request)
        if not self.has_results:
            calls = [call for message in history if isinstance(message, AssistantMessage) for call in message.calls]
            shown = ", ".join(f"{call.name}({json.dumps(call.arguments)})" for call in calls)
            self.trouble = f"It took the calls for: {shown or 'none'}"
        return ANSWER if self.has_results else None


def by_marker(body: Body, request: ExactRequest, script: ScriptedReply) -> str:
    """Dictate to the scripted upstream."""
    return " " + marker(script, uuid4().hex)


def by_cue(scripts: ScriptSource) -> Dictation:
    """Return the dictation to a stand-in. It spends a token on each byte, so the request's prose is cut short."""

    def dictate(body: Body, request: ExactRequest, reply: ScriptedReply) -> str:
        script = scripts(request.conversation, Intent(reply.calls, reply.text, reasoning=reply.reasoning))
        if script.unsupported:  # the family may have no reasoning
            script = scripts(request.conversation, Intent(reply.calls, reply.text))
        if script.unsupported:
            raise RuntimeError(script.unsupported)
        _shorten(body)
        for key in [key for key in _LIMIT_KEYS if key in body]:
            body[key] = script.limit
        return cue.padded(script.codes, script.tail)

    return dictate


def _shorten(value: Any) -> None:
    if isinstance(value, dict):
        value |= {key: value[key][:_LONGEST_PROSE] for key in _PROSE_KEYS if isinstance(value.get(key), str)}
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        _shorten(inner)


def _end_with(holder: Body, text: str) -> None:
    """Add to the last text of a message, in any dialect."""
    key = next(key for key in _TEXT_KEYS if key in holder)
    if isinstance(holder[key], str):
        holder[key] += text
    else:
        _end_with(holder[key][-1] if isinstance(holder[key], list) else holder[key], text)
