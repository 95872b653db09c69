"""Writes replies as OpenAI's Responses does. The signature is the reasoning item's `encrypted_content`."""

from collections.abc import Iterator
from typing import Any

from toolconform.core.conversation import Call
from toolconform.serving.contract import Chunking, Ending, ScriptedReply
from toolconform.serving.replies.openai_chat import error
from toolconform.serving.replies.writer import (
    CREATED,
    Content,
    Context,
    Writer,
    argument_text,
    free_text,
    given,
    indented,
    named_event,
    pieces,
)
from toolconform.wire.reply import Usage

Item = dict[str, Any]
_Events = Iterator[tuple[str, dict[str, Any]]]  # each is a type, less `response.`, and its fields

# Why a response is incomplete. A complete one gives no reason.
_FINISH_REASONS: dict[Ending, str] = {
    "stop": "",
    "refusal": "",
    "length": "max_output_tokens",
    "cut-call": "max_output_tokens",
    "filtered": "content_filter",
}
# By the type of a call's item: the field that holds its text, and the name of the events that carry it.
_CALL_TEXTS = {
    "function_call": ("arguments", "function_call_arguments"),
    "custom_tool_call": ("input", "custom_tool_call_input"),
}


def _body(reply: ScriptedReply, context: Context) -> bytes:
    return indented(_finished(reply, context))


def _events(reply: ScriptedReply, context: Context) -> Iterator[bytes]:
    finished = _finished(reply, context)
    begun: dict[str, Any] = {"response": _begun(context)}
    events = [("created", begun), ("in_progress", begun)]
    for index, item in enumerate(finished["output"]):
        events += [(kind, fields | {"output_index": index}) for kind, fields in _item_events(item, reply.chunking)]
    events.append((finished["status"], {"response": finished}))
    for number, (kind, fields) in enumerate(events):
        event = named_event(f"response.{kind}", **fields, sequence_number=number)
        yield Content(event) if kind.endswith(".delta") else event


def _item_events(item: Item, chunking: Chunking) -> _Events:
    empty: Item
    if item["type"] == "reasoning":
        empty, inner = {"summary": []}, _summary_events(item, chunking)
    elif item["type"] == "message":
        empty, inner = {"content": []}, _message_events(item["content"][0], chunking)
    else:
        field, kind = _CALL_TEXTS[item["type"]]
        empty, inner = {field: ""}, _text_events(kind, field, item[field], chunking)
    status = {"status": "in_progress"} if "status" in item else {}
    yield "output_item.added", {"item": item | empty | status}
    yield from ((kind, {"item_id": item["id"]} | fields) for kind, fields in inner)
    yield "output_item.done", {"item": item}


def _summary_events(item: Item, chunking: Chunking) -> _Events:
    for index, part in enumerate(item["summary"]):
        yield "reasoning_summary_part.added", {"summary_index": index, "part": part | {"text": ""}}
        yield from _text_events("reasoning_summary_text", "text", part["text"], chunking, summary_index=index)
        yield "reasoning_summary_part.done", {"summary_index": index, "part": part}


def _message_events(part: dict[str, Any], chunking: Chunking) -> _Events:
    field, extra = ("refusal", {}) if part["type"] == "refusal" else ("text", {"logprobs": part["logprobs"]})
    yield "content_part.added", {"content_index": 0, "part": part | {field: ""}}
    yield from _text_events(part["type"], field, part[field], chunking, content_index=0, **extra)
    yield "content_part.done", {"content_index": 0, "part": part}


def _text_events(kind: str, field: str, text: str, chunking: Chunking, **fields: Any) -> _Events:
    yield from ((f"{kind}.delta", fields | {"delta": piece}) for piece in pieces(text, chunking))
    yield f"{kind}.done", fields | {field: text}


def _items(reply: ScriptedReply, context: Context) -> Iterator[Item]:
    for number, (text, secret) in enumerate([("", reply.redacted_reasoning), (reply.reasoning, reply.signature)]):
        if secret:
            summary = [{"type": "summary_text", "text": text}] if text else []
            item_id = context.made_id("rs_", number)
            yield {"id": item_id, "type": "reasoning", "encrypted_content": secret, "summary": summary}
    if reply.text:
        yield _message(context.made_id("msg_"), reply.text, reply.ending)
    for number, call in enumerate(reply.calls):
        yield _call(call, number, context)
    if reply.text_after:
        yield _message(context.made_id("msg_", 1), reply.text_after, reply.ending)


def _message(item_id: str, text: str, ending: Ending) -> Item:
    part: Item = {"type": "output_text", "annotations": [], "logprobs": [], "text": text}
    if ending == "refusal":
        part = {"type": "refusal", "refusal": text}
    return {"id": item_id, "type": "message", "status": "completed", "content": [part], "role": "assistant"}


def _call(call: Call, number: int, context: Context) -> Item:
    tool = next((tool for tool in context.declarations() if tool.get("name") == call.name), {})
    item = {"id": context.made_id("fc_", number), "type": "function_call", "arguments": argument_text(call)}
    if tool.get("type") == "custom":
        item = {"id": context.made_id("ctc_", number), "type": "custom_tool_call", "input": free_text(call)}
    return (
        item | {"status": "completed", "call_id": call.id, "name": call.name} | given(namespace=tool.get("namespace"))
    )


def _begun(context: Context) -> dict[str, Any]:
    return {
        "id": context.made_id("resp_"),
        "object": "response",
        "created_at": CREATED,
        "status": "in_progress",
        "error": None,
        "incomplete_details": None,
        "instructions": None,
        "model": context.request.model,
        "output": [],
        "parallel_tool_calls": context.request.parallel_tool_calls is not False,
        "temperature": 1.0,
        "text": {"format": {"type": "text"}},
        "tool_choice": "auto",
        "tools": [],  # OpenAI repeats the request's here, which would put three more copies in every recording
        "top_p": 1.0,
        "usage": None,
        "metadata": {},
    }


def _finished(reply: ScriptedReply, context: Context) -> dict[str, Any]:
    usage = reply.usage or Usage()
    counts = {
        "input_tokens": usage.prompt,
        "input_tokens_details": {"cached_tokens": usage.cached or 0},
        "output_tokens": usage.output,
        "output_tokens_details": {"reasoning_tokens": usage.reasoning or 0},
        "total_tokens": (usage.prompt or 0) + (usage.output or 0),
    }
    items = list(_items(reply, context))
    response = _begun(context) | {"status": "completed", "output": items, "usage": counts}
    if reason := _FINISH_REASONS[reply.ending]:
        response |= {"status": "incomplete", "incomplete_details": {"reason": reason}}
        if items and (reply.ending == "cut-call" or items[-1]["type"] == "message"):
            items[-1]["status"] = "incomplete"
    return response


def _stream_error(context: Context, number: int) -> bytes:
    problem = {"code": "server_error", "message": "An error occurred while processing your request."}
    failed = _begun(context) | {"status": "failed", "error": problem}
    first = named_event("error", error={"type": "server_error", **problem, "param": None}, sequence_number=number)
    return first + named_event("response.failed", response=failed, sequence_number=number + 1)


WRITER = Writer(
    body=_body,
    events=_events,
    error=error,
    stream_error=_stream_error,
    finish_reasons=_FINISH_REASONS,
    id_prefix="call_",
    quotes_arguments=True,
    too_long="Your input exceeds the context window of this model. Please adjust your input and try again.",
)
