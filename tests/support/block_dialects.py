"""Conversations and reply bodies for the Anthropic, Gemini and Bedrock dialects."""

import json
import struct
from zlib import crc32

from toolconform.core.conversation import AssistantMessage, Call, Conversation, Tool, ToolResult, UserMessage
from toolconform.targets.providers import USUAL_PATHS
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.reading import read_reply, read_unweighed
from toolconform.wire.request import RequestSummary, Settings

KEY = "test-key-0123456789"
SCHEMA = {
    "type": "object",
    "properties": {"a": {"$ref": "#/$defs/whole_number"}, "b": {"type": ["integer", "null"], "default": None}},
    "required": ["a"],
    "additionalProperties": False,
    "$defs": {"whole_number": {"type": "integer"}},
}
TOOLS = (Tool("add", "Add.", SCHEMA), Tool("now"))
ADD, NOW = Call("add", {"a": 1}, "call00001"), Call("now", {}, "call00002")
ASK = Conversation((UserMessage("Go."),), TOOLS)
HISTORY = Conversation(
    (
        UserMessage("Go."),
        AssistantMessage("On it.", (ADD, NOW)),
        ToolResult(ADD, "1"),
        ToolResult(NOW, "No clock.", is_error=True),
        UserMessage("And?"),
    ),
    TOOLS,
    system="Be brief.",
)


def build(dialect, conversation=ASK, stream=False, model="m", **settings):
    return DIALECTS[dialect].build(conversation, Settings(model, **settings), stream)


def read(dialect, body, stream=True):
    summary = RequestSummary("m", stream, {tool.name: tool.parameters for tool in TOOLS})
    return read_reply(DIALECTS[dialect], summary, 200, body if isinstance(body, bytes) else json.dumps(body).encode())


def read_unmeasured(dialect, body):
    """Read a stream without what was measured of real clients."""
    summary = RequestSummary("m", True, {tool.name: tool.parameters for tool in TOOLS})
    return read_unweighed(DIALECTS[dialect], summary, body)


def answered(reply):
    """ASK, the reply, and a result for each of its calls."""
    turn = AssistantMessage(reply.text, tuple(reply.calls), reply.echo)
    return Conversation((*ASK.messages, turn, *(ToolResult(call, "ok") for call in reply.calls)), TOOLS)


def found(reply):
    return {finding.code: finding.severity for finding in reply.findings}


def meant(reply):
    return [(call.name, call.arguments) for call in reply.calls]


def sse(*events):
    """An event with a `type` is named after it. Text goes out as it is."""
    return "".join(
        event
        if isinstance(event, str)
        else (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"
        for event in events
    ).encode(errors="replace")


def aws_header(name, value):
    return bytes([len(name)]) + name.encode() + b"\x07" + struct.pack(">H", len(value)) + value.encode()


def aws_message(headers, payload):
    prelude = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
    message = prelude + struct.pack(">I", crc32(prelude)) + headers + payload
    return message + struct.pack(">I", crc32(message))


def aws_events(*events):
    """Each event is a name and its fields."""
    body = b""
    for name, fields in events:
        kind = "exception" if name.endswith("Exception") else "event"
        headers = aws_header(":message-type", kind) + aws_header(f":{kind}-type", name)
        body += aws_message(headers, json.dumps(fields).encode())
    return body


def assert_same_request(server, dialect, request):
    name, prefix = DIALECTS[dialect].key_header
    assert server.headers[name] == prefix + KEY
    assert {name: server.headers[name] for name in request.headers} == request.headers
    assert (USUAL_PATHS[dialect] + request.path, request.body) == (server.path, server.body)
