"""The HTTP side of `agent_proxy`: it admits the agent's requests to the model, and remembers every refusal."""

import asyncio
import base64
import secrets
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import Any
from urllib.parse import urlencode

from aiohttp import web
from msgspec.structs import replace

from toolconform.audit.exchanges import BEHAVIOUR_HEADERS
from toolconform.formats import jsontext
from toolconform.judge.request_flaws import unpaired
from toolconform.judge.requests import GREETING, NoAnswer, ParsedExchange
from toolconform.serving.copies import MAX_COPY_BYTES
from toolconform.serving.listening import error_response
from toolconform.targets.target import Target
from toolconform.wire.dialects import dialect_at
from toolconform.wire.request import Request

_KEY_HEADERS = ("authorization", "x-api-key", "x-goog-api-key", "api-key")
# Clients ask these in passing, and go on without an answer.
_OPTIONAL_ENDINGS = ("/count_tokens", ":countTokens", "/api/show")


class _WrongKey(NoAnswer):
    """It gets a 401, and any other trouble a 400. SDKs retry neither, so the test ends at once."""


class AgentServer:
    """Takes one agent's requests. They get `params` in place of their own, and `ask` answers each on a thread."""

    def __init__(self, target: Target, params: dict[str, Any], ask: Callable[[Request], ParsedExchange]) -> None:
        self.api_key = f"sk-toolconform-{secrets.token_hex(12)}"
        self.answers: list[ParsedExchange] = []  # those that the agent has been given
        self.problems: list[NoAnswer] = []  # what it got in place of an answer
        self.waiting = 0
        self.is_closed = False
        self.was_asked_late = False
        self._target = target
        self._settings = replace(target.settings, params=params)
        self._ask = ask

    def note_refusal(self, reason: str) -> None:
        self.problems.append(NoAnswer(reason))

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.method != "POST" or request.path.endswith(_OPTIONAL_ENDINGS):
            return self._look_up(request)
        self.waiting += 1
        try:
            answer = await self._ask_in_thread(await self._admit(request))
        except NoAnswer as error:
            self.problems.append(error)
            return error_response(401 if isinstance(error, _WrongKey) else 400, str(error))
        except asyncio.CancelledError:
            self.problems.append(NoAnswer("the agent hung up before it had its reply. Give it a longer timeout."))
            raise
        except Exception as error:
            self.problems.append(NoAnswer(f"agent_proxy could not handle a request: {type(error).__name__}: {error}"))
            return error_response(400, str(self.problems[-1]))
        finally:
            self.waiting -= 1
        self.answers.append(answer)
        exchange = answer.exchange
        if exchange.interruption:
            return error_response(502, "the server broke off its reply")
        headers = {"content-type": exchange.content_type or "application/json"}
        return web.Response(status=exchange.status, body=exchange.body, headers=headers)

    def _look_up(self, request: web.BaseRequest) -> web.Response:
        """List the one model, in every dialect's form at once. Nothing else is there: replay could not answer it."""
        model = self._target.model
        if request.path.endswith(("/models", "/api/tags")):
            entry = {"id": model, "object": "model", "name": model, "model": model}
            return web.json_response({"object": "list", "data": [entry], "models": [entry]})
        return error_response(404, "agent_proxy serves only requests to the model.")

    async def _admit(self, request: web.BaseRequest) -> Request:
        """Return the agent's request as it goes to the target, or raise NoAnswer."""
        target = self._target
        if self.is_closed:
            self.was_asked_late = True
            raise NoAnswer("the test has ended")
        if not self._has_key(request):
            raise _WrongKey("the agent's request lacks this test's key. Give it agent_proxy.api_key.")
        dialect = dialect_at(request.rel_url.raw_path)
        if dialect is None:
            raise NoAnswer(f"the agent sent a request to {request.path}, but agent_proxy serves only the model's API.")
        if dialect.name != target.dialect.name:
            problem = f"the agent speaks {dialect.name}, but the dialect of {target.name} is {target.dialect.name}."
            raise NoAnswer(f"{problem} Run with --dialect {dialect.name}, or choose the client by agent_proxy.dialect.")
        try:
            body = jsontext.parse((await request.clone(client_max_size=MAX_COPY_BYTES).read()).decode("utf-8-sig"))
        except (ValueError, web.HTTPRequestEntityTooLarge):
            body = None
        if not isinstance(body, dict):
            raise NoAnswer(f"the agent's request is not a JSON object of at most {MAX_COPY_BYTES // 2**20} MiB.")
        summary = dialect.summarize(request.rel_url.raw_path, body)
        if summary.model.removeprefix("models/") != target.model.removeprefix("models/"):
            raise NoAnswer(f"the agent asks for the model {jsontext.brief(summary.model)}. Give it agent_proxy.model.")
        if flaw := next(unpaired(summary, dialect.name), None):
            raise NoAnswer(f"in the agent's request, {flaw}. A strict server would refuse it.")
        usual = dialect.build(GREETING, target.settings, summary.stream)
        query = urlencode([(name, value) for name, value in request.query.items() if name != "key"])
        path = usual.path.partition("?")[0] + (f"?{query}" if query else "")
        headers = {name: request.headers[name] for name in BEHAVIOUR_HEADERS if name in request.headers}
        return Request(path, dialect.with_settings(body, self._settings), {**usual.headers, **headers})

    def _has_key(self, request: web.BaseRequest) -> bool:
        given = " ".join([request.query.get("key", ""), *(request.headers.get(name, "") for name in _KEY_HEADERS)])
        with suppress(ValueError):  # Ollama's clients take a key only as a URL's password
            given += repr(base64.b64decode(request.headers.get("authorization", "").partition("Basic ")[2]))
        return self.api_key in given

    async def _ask_in_thread(self, request: Request) -> ParsedExchange:
        """Ask on a daemon thread, since a pool's threads would keep pytest waiting after Ctrl-C."""
        future: Future[ParsedExchange] = Future()
        future.set_running_or_notify_cancel()

        def ask() -> None:
            try:
                future.set_result(self._ask(request))
            except BaseException as error:
                future.set_exception(error)

        Thread(target=ask, daemon=True).start()
        return await asyncio.wrap_future(future)
