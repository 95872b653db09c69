import json
import re
from contextlib import ExitStack

import aiohttp
import pytest
from aiohttp import web
from msgspec.structs import replace

from toolconform.core.conversation import Tool
from toolconform.serving.contract import ScriptedReply
from toolconform.serving.listening import serving_in_thread
from toolconform.serving.replies import Context, write_reply
from toolconform.serving.upstream import Upstream
from toolconform.wire.dialects import DIALECTS, dialect_at
from toolconform.wire.reading import read_reply
from toolconform.wire.request import Settings
from toolconform.wire.request_reading import read_request


@pytest.fixture(scope="module")
def upstream():
    with serving_in_thread(Upstream().handle) as url:
        yield url


class Gateway:
    """Passes requests on to the upstream. `request` and `reply` are each a pattern and its replacement."""

    def __init__(self, upstream):
        self.upstream = upstream
        self.request = self.reply = self.status = None
        self.serves = r"."
        self.translates_to = None
        self.model = "m"  # as a translated request names it
        self.answers_itself = None
        self.answers_when = ""
        self.passed_headers = ("retry-after",)
        self.seen = []

    async def handle(self, request):
        if request.method != "POST" or not re.search(self.serves, request.path):
            return web.json_response({"detail": "Not Found"}, status=404)
        path, text = request.rel_url.raw_path_qs, await request.text()
        self.seen.append(text)
        if self.answers_itself and re.search(self.answers_when, text):
            status, body = self.answers_itself
            return web.json_response(body, status=status)
        client = dialect_at(path)
        summary = client.summarize(path, json.loads(text))
        if self.translates_to:
            path, text = self._translated(client, path, json.loads(text))
        text = re.sub(*self.request, text) if self.request else text
        async with aiohttp.ClientSession() as session, session.post(self.upstream + path, data=text) as answer:
            status, kind, body = answer.status, answer.content_type, await answer.read()
            headers = {name: answer.headers[name] for name in self.passed_headers if name in answer.headers}
        if self.translates_to:
            far = DIALECTS[self.translates_to]
            said = read_reply(far, far.summarize(path, json.loads(text)), status, body)
            script = ScriptedReply(said.text, tuple(said.calls))
            written = write_reply(client.name, script, Context(summary, text[-200:], request.path_qs))
            kind, body = written.content_type, written.body
        body = re.sub(*self.reply, body.decode()).encode() if self.reply else body
        headers["content-type"] = kind
        return web.Response(status=(self.status or {}).get(status, status), body=body, headers=headers)

    def _translated(self, client, path, body):
        read = read_request(client, body, path)
        conversation = read.conversation
        if self.translates_to == "bedrock" and conversation.tool_choice and conversation.tool_choice.mode == "none":
            conversation = replace(conversation, tool_choice=None)
        if self.translates_to == "bedrock" and len(conversation.messages) > 1 and not conversation.tools:
            conversation = replace(conversation, tools=(Tool("unused", "Unused."),))
        if self.translates_to in ("bedrock", "gemini"):
            conversation = replace(conversation, parallel_tool_calls=None)
        built = DIALECTS[self.translates_to].build(conversation, Settings(self.model), read.stream)
        return built.path, json.dumps(built.body)


@pytest.fixture
def gateway(upstream):
    with ExitStack() as stack:
        started = Gateway(upstream)
        started.url = stack.enter_context(serving_in_thread(started.handle))
        yield started


@pytest.fixture
def run(project, gateway, upstream):
    """Runs pytest on the gateway's route, in one dialect or in all."""

    def start(*arguments, dialect="openai-chat"):
        route = [
            "--provider",
            "openai-compatible",
            "--model",
            "gemini-3",
            "--base-url",
            gateway.url,
            "--upstream",
            upstream,
        ]
        return project.pytest(*route, *(["--dialect", dialect] if dialect else []), *arguments)

    return start
