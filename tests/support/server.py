"""A fake LLM server on loopback, speaking Chat and Ollama. A test supplies the model."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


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


def chat_chunk(delta, finish=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}


def _counts(seen, says):
    prompt = count_tokens(seen.body["messages"], seen.body.get("tools"))
    output = min(count_tokens(says.text, says.calls), (seen.max_tokens or 4096) - 1)
    return (
        prompt if says.prompt_tokens is None else says.prompt_tokens,
        output if says.output_tokens is None else says.output_tokens,
    )


def as_chat(seen, says):
    prompt, output = _counts(seen, says)
    usage = {"prompt_tokens": prompt, "completion_tokens": output, "total_tokens": prompt + output}
    finish = says.finish or ("tool_calls" if says.calls else "stop")
    made = [
        {
            "id": f"call_{len(seen.body['messages'])}_{place}",
            "type": "function",
            "function": {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)},
        }
        for place, (name, given) in enumerate(says.calls)
    ]
    if not seen.stream:
        message = {"role": "assistant", "content": says.text or None} | ({"tool_calls": made} if made else {})
        choice = {"index": 0, "message": message, "finish_reason": finish}
        return Raw({**chat_chunk({}), "object": "chat.completion", "choices": [choice], "usage": usage})
    deltas = [{"role": "assistant"}] + [{"content": says.text[at : at + 7]} for at in range(0, len(says.text), 7)]
    for index, call in enumerate(made):
        name, text = call["function"].values()
        deltas.append({"tool_calls": [{"index": index, **call, "function": {"name": name, "arguments": ""}}]})
        deltas += [{"tool_calls": [{"index": index, "function": {"arguments": part}}]} for part in (text[:5], text[5:])]
    last = {**chat_chunk({}), "choices": [], "usage": usage}
    body = sse(*map(chat_chunk, deltas), chat_chunk({}, finish), last, "[DONE]")
    return Raw(body, headers={"content-type": "text/event-stream"})


def as_ollama(seen, says):
    prompt, output = _counts(seen, says)
    made = [{"function": {"name": name, "arguments": given}} for name, given in says.calls]
    message = {"role": "assistant", "content": says.text} | ({"tool_calls": made} if made else {})
    done = {"done": True, "done_reason": says.finish or "stop", "prompt_eval_count": prompt, "eval_count": output}
    if not seen.stream:
        return Raw({"model": "m", "message": message, **done})
    lines = [{"message": message, "done": False}, {"message": {"role": "assistant", "content": ""}, **done}]
    body = "".join(json.dumps({"model": "m", **line}) + "\n" for line in lines)
    return Raw(body, headers={"content-type": "application/x-ndjson"})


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
