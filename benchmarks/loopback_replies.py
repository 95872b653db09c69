"""A model's answer as each dialect delivers it. All six stream; Chat and Ollama also answer whole."""

import json
import struct
from typing import NamedTuple
from zlib import crc32

JSON, SSE = "application/json", "text/event-stream"


class ParsedExchange(NamedTuple):
    serial: int
    words: list[str]  # one event each
    call: tuple[str, dict] | None
    is_cut: bool
    prompt_tokens: int
    output_tokens: int

    def fragments(self):
        """The arguments, about a token at a time."""
        text = json.dumps(self.call[1])
        return [text[at : at + 4] for at in range(0, len(text), 4)]


def _sse(event):
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n".encode()


def chat(answer, stream):
    head = {"id": f"chatcmpl-{answer.serial}", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    prompt, output = answer.prompt_tokens, answer.output_tokens
    usage = {"prompt_tokens": prompt, "completion_tokens": output, "total_tokens": prompt + output}
    finish = "length" if answer.is_cut else "tool_calls" if answer.call else "stop"

    def call(arguments):
        function = {"name": answer.call[0], "arguments": arguments}
        return {"id": f"call_{answer.serial}", "type": "function", "function": function}

    if not stream:
        message = {"role": "assistant", "content": "".join(answer.words) or None}
        message |= {"tool_calls": [call(json.dumps(answer.call[1]))]} if answer.call else {}
        choices = [{"index": 0, "message": message, "finish_reason": finish}]
        return JSON, [json.dumps(head | {"object": "chat.completion", "choices": choices, "usage": usage}).encode()]
    deltas = [{"role": "assistant"}, *({"content": word} for word in answer.words)]
    if answer.call:
        pieces = [call(""), *({"function": {"arguments": text}} for text in answer.fragments())]
        deltas += [{"tool_calls": [{"index": 0, **piece}]} for piece in pieces]
    choices = [{"index": 0, "delta": delta, "finish_reason": None} for delta in deltas]
    choices.append({"index": 0, "delta": {}, "finish_reason": finish})
    events = [*(head | {"choices": [choice]} for choice in choices), head | {"choices": [], "usage": usage}]
    return SSE, [*map(_sse, events), b"data: [DONE]\n\n"]


def ollama(answer, stream):
    def line(text, done=False, **fields):
        message = {"role": "assistant", "content": text, **fields}
        return json.dumps({"model": "m", "message": message, "done": done, **(ending if done else {})}).encode() + b"\n"

    ending = {"done_reason": "length" if answer.is_cut else "stop"}
    ending |= {"prompt_eval_count": answer.prompt_tokens, "eval_count": answer.output_tokens}
    calls = {}
    if answer.call:
        function = {"index": 0, "name": answer.call[0], "arguments": answer.call[1]}
        calls = {"tool_calls": [{"id": f"call_{answer.serial}", "function": function}]}
    if not stream:
        return JSON, [line("".join(answer.words), True, **calls)]
    return "application/x-ndjson", [*map(line, answer.words), line("", **calls), line("", True)]


def responses(answer, _stream):
    head = {"id": f"resp_{answer.serial}", "object": "response", "model": "m"}
    events = [("created", {"response": head | {"status": "in_progress", "output": []}})]
    items = []

    def add(item, empty, inner):
        place = {"output_index": len(items)}
        events.append(("output_item.added", place | {"item": item | empty | {"status": "in_progress"}}))
        events.extend((name, place | {"item_id": item["id"]} | fields) for name, fields in inner)
        items.append(item | {"status": "completed"})
        events.append(("output_item.done", place | {"item": items[-1]}))

    if text := "".join(answer.words):
        part = {"type": "output_text", "text": text, "annotations": []}
        inner = [("content_part.added", {"part": part | {"text": ""}})]
        inner += [("output_text.delta", {"delta": word}) for word in answer.words]
        inner += [("output_text.done", {"text": text}), ("content_part.done", {"part": part})]
        message = {"type": "message", "id": f"msg_{answer.serial}", "role": "assistant", "content": [part]}
        add(message, {"content": []}, [(name, fields | {"content_index": 0}) for name, fields in inner])
    whole = {"arguments": json.dumps(answer.call[1])}
    inner = [("function_call_arguments.delta", {"delta": text}) for text in answer.fragments()]
    call = {"type": "function_call", "id": f"fc_{answer.serial}", "call_id": f"call_{answer.serial}"}
    add(call | {"name": answer.call[0]} | whole, {"arguments": ""}, [*inner, ("function_call_arguments.done", whole)])
    usage = {"input_tokens": answer.prompt_tokens, "output_tokens": answer.output_tokens}
    events.append(("completed", {"response": head | {"status": "completed", "output": items, "usage": usage}}))
    return SSE, [
        _sse({"type": f"response.{name}", "sequence_number": place, **fields})
        for place, (name, fields) in enumerate(events)
    ]


def anthropic(answer, _stream):
    message = {"id": f"msg_{answer.serial}", "type": "message", "role": "assistant", "model": "m", "content": []}
    usage = {"input_tokens": answer.prompt_tokens, "output_tokens": 1}
    events = [{"type": "message_start", "message": message | {"stop_reason": None, "usage": usage}}]
    text = {"type": "text", "text": ""}, [{"type": "text_delta", "text": word} for word in answer.words]
    use = (
        {"type": "tool_use", "id": f"toolu_{answer.serial}", "name": answer.call[0], "input": {}},
        [{"type": "input_json_delta", "partial_json": piece} for piece in answer.fragments()],
    )
    for index, (block, deltas) in enumerate([text, use] if answer.words else [use]):
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    ending = {"delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": answer.output_tokens}}
    return SSE, [*map(_sse, events), _sse({"type": "message_delta", **ending}), _sse({"type": "message_stop"})]


def gemini(answer, _stream):
    def event(part, **ending):
        candidate = {"content": {"role": "model", "parts": [part]}, "index": 0, **ending}
        return _sse({"candidates": [candidate], "usageMetadata": usage, "modelVersion": "m"})

    usage = {"promptTokenCount": answer.prompt_tokens, "candidatesTokenCount": answer.output_tokens}
    call = {"functionCall": {"name": answer.call[0], "args": answer.call[1]}}
    return SSE, [*(event({"text": word}) for word in answer.words), event(call, finishReason="STOP")]


def _aws_event(name, fields):
    named = {":message-type": "event", ":event-type": name, ":content-type": JSON}
    headers = b"".join(
        bytes([len(key)]) + key.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
        for key, value in named.items()
    )
    payload = json.dumps(fields).encode()
    prelude = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
    message = prelude + struct.pack(">I", crc32(prelude)) + headers + payload
    return message + struct.pack(">I", crc32(message))


def bedrock(answer, _stream):
    events = [("messageStart", {"role": "assistant"})]
    if answer.words:
        events += [("contentBlockDelta", {"contentBlockIndex": 0, "delta": {"text": word}}) for word in answer.words]
        events.append(("contentBlockStop", {"contentBlockIndex": 0}))
    place = {"contentBlockIndex": 1 if answer.words else 0}
    use = {"toolUseId": f"tooluse_{answer.serial}", "name": answer.call[0]}
    events.append(("contentBlockStart", place | {"start": {"toolUse": use}}))
    events += [("contentBlockDelta", place | {"delta": {"toolUse": {"input": text}}}) for text in answer.fragments()]
    events += [("contentBlockStop", place), ("messageStop", {"stopReason": "tool_use"})]
    events.append(("metadata", {"usage": {"inputTokens": answer.prompt_tokens, "outputTokens": answer.output_tokens}}))
    return "application/vnd.amazon.eventstream", [_aws_event(*event) for event in events]


# The last four deliver only an uncut call, so they serve runs in which every answer is right.
BY_PATH_ENDING = {
    "/chat/completions": chat,
    "/api/chat": ollama,
    "/responses": responses,
    "/messages": anthropic,
    ":streamGenerateContent?alt=sse": gemini,
    "/converse-stream": bedrock,
}
