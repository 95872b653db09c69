"""A cheap fake of a model server, in a process of its own. It prints its port, and ends when its input closes.

Prompt-token counts follow the input, at four characters a token, and a reply is cut at the token limit, so the controls
that settle blame run as they do on a real server. Each streamed event is an HTTP chunk of its own.
`POST /control` sets the behaviour, and returns the counts since the last one.
"""

import asyncio
import json
import re
import sys
from contextlib import suppress
from itertools import count

import workload

from toolconform.core.conversation import Call
from toolconform.serving.contract import ScriptedReply
from toolconform.serving.replies import Context, write_reply, writer
from toolconform.serving.replies.writer import JSON
from toolconform.wire.dialects import dialect_at
from toolconform.wire.reply import Usage

# A model streams a token in each event, however long its reply.
writer.PIECE_SIZE, writer.MOST_PIECES = 4, sys.maxsize
_TOKEN = " the"

_LENGTH = re.compile(rb"(?i)\r\ncontent-length: *(\d+)")
_PROMPT_FIELDS = ("messages", "input", "contents", "system", "tools", "toolConfig")
_LIMIT_FIELDS = ("max_tokens", "max_completion_tokens", "num_predict")
_TOKENS_AROUND_A_CALL = 10


class Model:
    def __init__(self):
        self.serials = count(1)
        self.in_flight = 0
        self.configure()

    def configure(self, latency=0.0, wrong_every=0, words=0, refused=""):
        self.latency, self.wrong_every, self.words = latency, wrong_every, words
        self.refused = refused.encode()  # a request that holds this text gets a 400
        self.counts = {"requests": 0, "streamed": 0, "most_at_once": 0}

    def answer(self, content, body):
        asked = workload.NUMBER_IN_PROMPT.search(content)
        call = workload.answer(int(asked[1]), self.wrong_every) if asked else None
        words = [_TOKEN] * self.words if call else ["I", " cannot", " help", " with", " that."]
        output = len(words) + (len(json.dumps(call)) // 4 + _TOKENS_AROUND_A_CALL if call else 0)
        prompt = len(json.dumps([body.get(field) for field in _PROMPT_FIELDS])) // 4
        settings = body | body.get("options", {})
        limit = next(filter(None, map(settings.get, _LIMIT_FIELDS)), output)
        if limit < output:
            return ScriptedReply(_TOKEN * limit, usage=Usage(prompt, limit), ending="length")
        return ScriptedReply("".join(words), (Call(*call),) if call else (), usage=Usage(prompt, output))

    async def respond(self, path, content):
        """The status, the content type and the chunks."""
        if path == "/control":
            counts = self.counts
            self.configure(**json.loads(content))
            return "200 OK", JSON, [json.dumps(counts).encode()]
        self.counts["requests"] += 1
        dialect = dialect_at(path)
        if dialect is None:
            return "404 Not Found", JSON, [b'{"error": "no such path"}']
        if self.refused and self.refused in content:
            return "400 Bad Request", JSON, [b'{"error": {"message": "invalid request"}}']
        if self.latency:
            self.in_flight += 1
            self.counts["most_at_once"] = max(self.counts["most_at_once"], self.in_flight)
            await asyncio.sleep(self.latency)
            self.in_flight -= 1
        body = json.loads(content)
        context = Context(dialect.summarize(path, body), str(next(self.serials)), path)
        reply = write_reply(dialect.name, self.answer(content, body), context)
        self.counts["streamed"] += reply.is_stream
        return "200 OK", reply.content_type, reply.chunks

    async def serve(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            try:
                while head := await reader.readuntil(b"\r\n\r\n"):
                    length = _LENGTH.search(head)
                    content = await reader.readexactly(int(length[1]) if length else 0)
                    writer.write(_framed(*await self.respond(head.split(None, 2)[1].decode(), content)))
                    await writer.drain()
            finally:
                writer.close()


def _framed(status, kind, chunks):
    head = f"HTTP/1.1 {status}\r\ncontent-type: {kind}\r\n".encode()
    if kind == JSON:
        return head + b"content-length: %d\r\n\r\n%b" % (len(chunks[0]), chunks[0])
    body = b"".join(b"%x\r\n%b\r\n" % (len(chunk), chunk) for chunk in [*chunks, b""])
    return head + b"transfer-encoding: chunked\r\n\r\n" + body


async def main():
    server = await asyncio.start_server(Model().serve, "127.0.0.1", 0, backlog=1024)
    print(server.sockets[0].getsockname()[1], flush=True)
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(main())
