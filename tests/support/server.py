"""A fake LLM server on loopback, speaking Chat and Ollama. A test supplies the model."""

import json
import re
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from toolconform.core.conversation import Call
from toolconform.serving.contract import ScriptedReply
from toolconform.serving.replies import Context, write_reply
from toolconform.wire.reply import Usage
from toolconform.wire.request import RequestSummary


@dataclass
class Seen:
    """A request that the server got."""

    method: str
    path: str
    headers: dict
    body: dict

    @property
    def stream(self):
        return bool(self.body.get("stream"))

    @property
    def prompt(self):
        return next((each["content"] for each in reversed(self.body["messages"]) if each["role"] == "user"), "")

    @property
    def results(self):
        return [each["content"] for each in self.body["messages"] if each["role"] == "tool"]

    @property
    def tools(self):
        return [tool["function"]["name"] for tool in self.body.get("tools", ())]

    @property
    def max_tokens(self):
        body = self.body
        return body.get("max_tokens") or body.get("max_completion_tokens") or body.get("options", {}).get("num_predict")


@dataclass
class Says:
    """A model's answer, which the server delivers well-formed. Calls are (name, arguments)."""

    text: str = ""
    calls: list = field(default_factory=list)
    finish: str = ""
    prompt_tokens: int | None = None  # by default, counted from the messages and tools
    output_tokens: int | None = None


@dataclass
class Raw:
    """An exact reply. The body is JSON data, text, bytes, or an iterator of chunks; one that raises drops the line."""

    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


def calls(name, **arguments):
    return Says(calls=[(name, arguments)])


def refusal(status, message, **headers):
    named = {name.replace("_", "-"): str(value) for name, value in headers.items()}
    return Raw({"error": {"message": message}}, status, named)


def count_tokens(*parts):
    return len(json.dumps(parts, ensure_ascii=False)) // 4 + 1


def sse(*events):
    return "".join(f"data: {each if isinstance(each, str) else json.dumps(each)}\n\n" for each in events)


# Every Chat reply has this id. One that only a request's repeats shared would mark them as copies from a cache.
REPLY_ID = Context(RequestSummary(), seed="").made_id("chatcmpl-")


def chat_chunk(delta, finish=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return {"id": REPLY_ID, "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}


def written(dialect, seen, says):
    """The reply as the scripted upstream writes it: JSON data, or the text of a stream, for a test to damage."""
    history = seen.body.get("messages", seen.body.get("input"))
    prompt = count_tokens(history, seen.body.get("tools")) if says.prompt_tokens is None else says.prompt_tokens
    output = min(count_tokens(says.text, says.calls), (seen.max_tokens or 4096) - 1)
    made = []
    for place, (name, given) in enumerate(says.calls):
        call_id = f"call_{len(history)}_{place}"
        is_text = isinstance(given, str) and dialect != "ollama"
        made.append(Call(name, None, call_id, given) if is_text else Call(name, given, call_id))
    ending = {"length": "length", "stop": "unannounced-calls" if made and dialect == "openai-chat" else "stop"}
    script = ScriptedReply(
        says.text,
        tuple(made),
        usage=Usage(prompt, output if says.output_tokens is None else says.output_tokens),
        ending=ending.get(says.finish, "stop"),
        omits_ids=True,
    )
    request = RequestSummary("m", seen.stream, body={"stream_options": {"include_usage": True}})
    reply = write_reply(dialect, script, Context(request, seed=""))
    # Tests edit this text, and spell it as json.dumps does.
    text = re.sub(
        r"(?m)^(data: |)(\{.*\})$", lambda line: line[1] + json.dumps(json.loads(line[2])), reply.body.decode()
    )
    if says.finish == "tool_calls":
        text = text.replace('"finish_reason": "stop"', '"finish_reason": "tool_calls"')
    return Raw(text, headers={"content-type": reply.content_type}) if seen.stream else Raw(json.loads(text))


as_chat, as_ollama = partial(written, "openai-chat"), partial(written, "ollama")
_FORMATS = {"/chat/completions": as_chat, "/api/chat": as_ollama, "/responses": None, "/messages": None}


class Server(ThreadingHTTPServer):
    """`model(seen)` gives Says or Raw for each chat request. `pages` holds the JSON of any other path."""

    request_queue_size = 256

    def __init__(self, model, pages=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.model = model
        self.pages = pages or {}
        self.requests = []  # chat requests
        self.lookups = []  # all others
        self.root = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.root}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def arguments(self, model="m"):
        return ["--provider", "openai-compatible", "--base-url", self.url, "--model", model]

    def swap(self, model):
        """Puts another model behind the same address, and forgets the requests so far."""
        self.model = model
        self.requests.clear()
        return self

    def close(self):
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)  # on Linux, this ends the wait for the next poll
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(OSError):
            super().handle()

    def do_POST(self):
        content = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        seen = Seen(self.command, self.path, headers, json.loads(content or "{}"))
        ending = next((ending for ending in _FORMATS if self.path.partition("?")[0].endswith(ending)), None)
        if ending is None:
            self.server.lookups.append(seen)
            page = self.server.pages.get(self.path)
            return self._send(Raw("404 page not found", 404) if page is None else Raw(page))
        self.server.requests.append(seen)
        answer = self.server.model(seen)
        return self._send(_FORMATS[ending](seen, answer) if isinstance(answer, Says) else answer)

    do_GET = do_POST

    def _send(self, raw):
        body = json.dumps(raw.body) if isinstance(raw.body, dict | list) else raw.body
        body = body.encode() if isinstance(body, str) else body
        whole = isinstance(body, bytes)
        framing = {"content-length": len(body)} if whole else {"transfer-encoding": "chunked"}
        self.send_response(raw.status)
        for name, value in ({"content-type": "application/json"} | framing | raw.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if whole:
            self.wfile.write(body)
            return
        for chunk in body:
            self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
        self.wfile.write(b"0\r\n\r\n")
