"""Writes replies as OpenAI's Responses does. The signature is the reasoning item's `encrypted_content`."""

from collections.abc import Iterator
from typing import Any

from toolconform.core.conversation import Call
from toolconform.serving.contract import Ending
from toolconform.serving.replies import openai_chat
from toolconform.serving.replies.writer import CREATED, Content, Writer, argument_text, given, indented, named_event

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
# By the type of an item: the field that holds its text or its one part, and the name of the events that carry that.
_ITEM_TEXTS = {
    "reasoning": ("summary", "reasoning_summary_part"),
    "message": ("content", "content_part"),
    "function_call": ("arguments", "function_call_arguments"),
    "custom_tool_call": ("input", "custom_tool_call_input"),
}


class ReplyWriter(Writer):
    finish_reasons = _FINISH_REASONS
    quotes_arguments = True
    too_long = "Your input exceeds the context window of this model. Please adjust your input and try again."
    error = staticmethod(openai_chat.ReplyWriter.error)

    def body(self) -> bytes:
        return indented(self._finished())

    def events(self) -> Iterator[bytes]:
        finished = self._finished()
        events: list[tuple[str, Item]] = [(kind, {"response": self._begun()}) for kind in ("created", "in_progress")]
        for index, item in enumerate(finished["output"]):
            events += [(kind, fields | {"output_index": index}) for kind, fields in self._item_events(item)]
        events.append((finished["status"], {"response": finished}))
        for number, (kind, fields) in enumerate(events):
            event = named_event(f"response.{kind}", **fields, sequence_number=number)
            yield Content(event) if kind.endswith(".delta") else event

    def stream_error(self, events_before: int) -> bytes:
        problem = {"code": "server_error", "message": "An error occurred while processing your request."}
        error = {"type": "server_error", **problem, "param": None}
        failed = self._begun() | {"status": "failed", "error": problem}
        first = named_event("error", error=error, sequence_number=events_before)
        return first + named_event("response.failed", response=failed, sequence_number=events_before + 1)

    def _item_events(self, item: Item) -> _Events:
        field, kind = _ITEM_TEXTS[item["type"]]
        content = item[field]
        status = {"status": "in_progress"} if "status" in item else {}
        yield "output_item.added", {"item": item | {field: content[:0]} | status}
        if isinstance(content, str):
            yield from self._text_events(kind, field, content, item_id=item["id"])
        elif content:
            yield from self._part_events(kind, content[0], {"item_id": item["id"], f"{field}_index": 0})
        yield "output_item.done", {"item": item}

    def _part_events(self, kind: str, part: dict[str, Any], place: dict[str, Any]) -> _Events:
        field = "refusal" if part["type"] == "refusal" else "text"
        text_kind = "reasoning_summary_text" if part["type"] == "summary_text" else part["type"]
        logprobs = {"logprobs": part["logprobs"]} if "logprobs" in part else {}
        yield f"{kind}.added", place | {"part": part | {field: ""}}
        yield from self._text_events(text_kind, field, part[field], **place, **logprobs)
        yield f"{kind}.done", place | {"part": part}

    def _text_events(self, kind: str, field: str, text: str, **fields: Any) -> _Events:
        yield from ((f"{kind}.delta", fields | {"delta": piece}) for piece in self.pieces(text))
        yield f"{kind}.done", fields | {field: text}

    def _items(self) -> Iterator[Item]:
        reply = self.reply
        for number, (text, secret) in enumerate([("", reply.redacted_reasoning), (reply.reasoning, reply.signature)]):
            if secret:
                summary = [{"type": "summary_text", "text": text}] if text else []
                item_id = self.context.made_id("rs_", number)
                yield {"id": item_id, "type": "reasoning", "encrypted_content": secret, "summary": summary}
        if reply.text:
            yield self._message(reply.text, 0)
        yield from (self._call(call, number) for number, call in enumerate(reply.calls))
        if reply.text_after:
            yield self._message(reply.text_after, 1)

    def _message(self, text: str, number: int) -> Item:
        part: Item = {"type": "output_text", "annotations": [], "logprobs": [], "text": text}
        if self.reply.ending == "refusal":
            part = {"type": "refusal", "refusal": text}
        item_id = self.context.made_id("msg_", number)
        return {"id": item_id, "type": "message", "status": "completed", "content": [part], "role": "assistant"}

    def _call(self, call: Call, number: int) -> Item:
        context, tool = self.context, self.tools.get(call.name)
        item = {"id": context.made_id("fc_", number), "type": "function_call", "arguments": argument_text(call)}
        if tool and tool.kind == "custom":
            text = openai_chat.free_text(call)
            item = {"id": context.made_id("ctc_", number), "type": "custom_tool_call", "input": text}
        item |= {"status": "completed", "call_id": call.id, "name": call.name}
        return item | given(namespace=tool and tool.namespace)

    def _begun(self) -> dict[str, Any]:
        return {
            "id": self.context.made_id("resp_"),
            "object": "response",
            "created_at": CREATED,
            "status": "in_progress",
            "error": None,
            "incomplete_details": None,
            "instructions": None,
            "model": self.context.request.model,
            "output": [],
            "parallel_tool_calls": self.context.request.parallel_tool_calls is not False,
            "temperature": 1.0,
            "text": {"format": {"type": "text"}},
            "tool_choice": "auto",
            "tools": [],  # OpenAI repeats the request's here, which would put three more copies in every recording
            "top_p": 1.0,
            "usage": None,
            "metadata": {},
        }

    def _finished(self) -> dict[str, Any]:
        counts = {
            "input_tokens": self.prompt_tokens,
            "input_tokens_details": {"cached_tokens": self.cached_tokens},
            "output_tokens": self.output_tokens,
            "output_tokens_details": {"reasoning_tokens": self.reasoning_tokens},
            "total_tokens": self.total_tokens,
        }
        items = list(self._items())
        response = self._begun() | {"status": "completed", "output": items, "usage": counts}
        if self.finish_reason:
            response |= {"status": "incomplete", "incomplete_details": {"reason": self.finish_reason}}
            if items and (self.reply.ending == "cut-call" or items[-1]["type"] == "message"):
                items[-1]["status"] = "incomplete"
        return response
