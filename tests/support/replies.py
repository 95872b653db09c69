"""Builds reply bodies in OpenAI's and Ollama's formats, and reads them as a run does."""

import json

from toolconform.wire.dialects import DIALECTS
from toolconform.wire.reading import read_reply, read_unweighed
from toolconform.wire.request import RequestSummary

TOOLS = {
    "add": {"type": "object", "properties": {"x": {"type": "integer"}}, "required": ["x"]},
    "get_time": {"type": "object", "properties": {}},
}
ADD = '{"x":1}'


def read(body, dialect="openai-chat", status=200, **asked):
    asked = {"tools": TOOLS, "stream": body.startswith((b"data:", b"event:", b":")), **asked}
    return read_reply(DIALECTS[dialect], RequestSummary(**asked), status, body)


def read_unmeasured(body, dialect="openai-chat", **asked):
    """As `read`, without what was measured of real clients."""
    asked = {"tools": TOOLS, "stream": body.startswith((b"data:", b"event:", b":")), **asked}
    return read_unweighed(DIALECTS[dialect], RequestSummary(**asked), body)


def verdicts(reply):
    return sorted(f"{found.code} {found.blame} {found.severity}" for found in reply.findings)


def calls_of(reply):
    return [(call.name, call.arguments) for call in reply.calls]


def encoded(value):
    return json.dumps(value).encode()


def sse(*events):
    return b"".join(b"data: %s\n\n" % (event if isinstance(event, bytes) else encoded(event)) for event in events)


def given(**fields):
    return {key: value for key, value in fields.items() if value is not None}


def call(name="add", arguments=ADD, id="c1"):
    return {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}


def completion(*calls, text=None, finish=None, tokens=None, usage=None, **fields):
    message = {"role": "assistant", "content": text, **given(tool_calls=list(calls) or None), **fields}
    choice = {"index": 0, "message": message, "finish_reason": finish or ("tool_calls" if calls else "stop")}
    usage = usage or (tokens and {"prompt_tokens": 50, "completion_tokens": tokens})
    return encoded({"id": "r1", "object": "chat.completion", "choices": [choice], **given(usage=usage)})


def piece(index=None, id=None, name=None, arguments=None):
    """One element of a delta's `tool_calls`."""
    function = given(name=name, arguments=arguments)
    return given(index=index, id=id, type="function" if name else None, function=function)


def chunk(*pieces, finish=None, id="r1", **delta):
    choice = {"index": 0, "delta": {**delta, **given(tool_calls=list(pieces) or None)}, "finish_reason": finish}
    return {"id": id, "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}


def chat_stream(*parts, finish="tool_calls"):
    """A whole stream. Each part is a chunk, or a piece that gets a chunk of its own."""
    chunks = [part if isinstance(part, bytes) or "object" in part else chunk(part) for part in parts]
    return sse(chunk(role="assistant"), *chunks, chunk(finish=finish), b"[DONE]")


def call_item(number=1, name="add", arguments=ADD):
    ids = {"id": f"fc{number}", "call_id": f"c{number}"}
    return {"type": "function_call", **ids, "name": name, "arguments": arguments, "status": "completed"}


def text_item(text):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    return {"type": "message", "id": "msg1", "role": "assistant", "status": "completed", "content": content}


def response(*items, status="completed", **fields):
    return {
        "id": "resp1",
        "object": "response",
        "created_at": 1,
        "model": "m",
        "status": status,
        "output": list(items),
        **fields,
    }


def response_events(*items, **fields):
    """The events that OpenAI sends for these items."""
    events = [{"type": "response.created", "response": response(status="in_progress")}]
    for index, item in enumerate(items):
        place = {"output_index": index, "item_id": item["id"]}
        empty = {"function_call": {"arguments": ""}, "message": {"content": []}}.get(item["type"], {})
        events.append({"type": "response.output_item.added", "output_index": index, "item": item | empty})
        if item["type"] == "function_call":
            text = item["arguments"]
            events += [
                {"type": "response.function_call_arguments.delta", **place, "delta": text[:3]},
                {"type": "response.function_call_arguments.delta", **place, "delta": text[3:]},
                {"type": "response.function_call_arguments.done", **place, "arguments": text},
            ]
        elif item["type"] == "message":
            part, place = item["content"][0], {**place, "content_index": 0}
            events += [
                {"type": "response.content_part.added", **place, "part": part | {"text": ""}},
                {"type": "response.output_text.delta", **place, "delta": part["text"]},
            ]
        events.append({"type": "response.output_item.done", "output_index": index, "item": item})
    final = response(*items, **fields)
    events.append({"type": f"response.{final['status']}", "response": final})
    return json.loads(encoded([event | {"sequence_number": number} for number, event in enumerate(events)]))


def ollama_line(*calls, text="", done=True, **fields):
    message = {"role": "assistant", "content": text, **given(thinking=fields.pop("thinking", None))}
    ending = {"done_reason": "stop"} if done else {}
    return (
        encoded({"message": message | given(tool_calls=list(calls) or None), "done": done, **ending, **fields}) + b"\n"
    )
