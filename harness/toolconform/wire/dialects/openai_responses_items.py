"""Follows the output items of a Responses stream, and holds them against the final response.

A fault is an error where the official SDK raises, or where a client that reads the events loses or garbles a call.
"""

from dataclasses import dataclass, field
from typing import Any

from toolconform.core.codes import Code, Severity
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire.assembly import add_call_from_text, has_finding, note
from toolconform.wire.reply import Reply

# Each delta's event, and the type of item that it continues.
_DELTAS = {
    "response.function_call_arguments.delta": "function_call",
    "response.output_text.delta": "message",
    "response.reasoning_text.delta": "reasoning",
}


@dataclass(slots=True)
class _Item:
    """One output item, as far as the events have given it."""

    fields: dict[str, Any]
    first_event: str
    pieces: list[str] = field(default_factory=list)
    parts: int = 0  # content parts announced
    has_arguments_done: bool = False
    is_done: bool = False

    @property
    def is_call(self) -> bool:
        return self.fields.get("type") == "function_call"


class ItemStream:
    """Takes a stream's events one by one, and gathers their problems into one finding on `reply`."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply
        self.items: list[_Item] = []
        self.by_id: dict[str, _Item] = {}
        self.by_index: dict[int | None, _Item] = {}
        self.response_id: str | None = None
        self.problems: dict[str, tuple[Severity, str]] = {}  # each with the first event that shows it

    def take(self, kind: str, event: dict[str, Any], raw: str) -> None:
        if not kind.startswith("response."):
            if not kind:
                self._add_problem("an event has no type", raw)
            return
        if self.response_id is None:
            self.response_id = as_text(as_object(event.get("response")).get("id"))
            if kind != "response.created":
                self._add_problem("the first event is not response.created", raw)
        if "sequence_number" not in event:
            self._add_problem("events have no sequence_number", raw, "warning")
        if kind.startswith("response.output_item.") and not as_object(event.get("item")).get("type"):
            self._add_problem(f"{kind} has no item with a type", raw, "warning")
        if kind in _DELTAS:
            self._take_delta(_DELTAS[kind], event, raw)
        elif kind == "response.output_item.added" and type(event.get("item")) is dict:
            self._take_added(event, raw)
        elif kind == "response.output_item.done":
            self._take_done(event, raw)
        elif kind == "response.content_part.added":
            self._item_of(event, "message", raw).parts += 1
        elif kind == "response.function_call_arguments.done":
            item = self._item_of(event, "function_call", raw)
            item.has_arguments_done = True
            item.fields["arguments"] = event.get("arguments")
        elif (
            "response" in event
            and self.response_id
            and as_text(as_object(event["response"]).get("id")) != self.response_id
        ):
            note(self.reply, Code.ID_UNSTABLE, "The response's id changes during the stream.", raw)

    def _add_problem(self, problem: str, raw: str, severity: Severity = "error") -> None:
        self.problems.setdefault(problem, (severity, raw))

    def _index_of(self, event: dict[str, Any], raw: str) -> int | None:
        index = as_int(event.get("output_index"))
        if index is None:
            # The SDK takes the absent index as one more index, which works for one item.
            self._add_problem("events have no output_index", raw, "warning")
        return index

    def _take_added(self, event: dict[str, Any], raw: str) -> None:
        index = self._index_of(event, raw)
        if index in self.by_index:
            shared = "cannot be told apart by output_index" if index is None else f"have output_index {index}"
            self._add_problem(f"two items {shared}", raw)
        self._add(event["item"], index, raw).parts = len(as_objects(event["item"].get("content")))

    def _add(self, fields: dict[str, Any], index: int | None, raw: str) -> _Item:
        item = self.by_index[index] = _Item(fields, raw)
        self.items.append(item)
        for key in ("id", "call_id"):
            if name := as_text(fields.get(key)):
                self.by_id[name] = item
        return item

    def _item_of(self, event: dict[str, Any], kind: str, raw: str) -> _Item:
        """Return the item that an event continues, adding one of type `kind` if there is none."""
        index, item_id = self._index_of(event, raw), as_text(event.get("item_id"))
        if not item_id:
            self._add_problem("events have no item_id", raw, "warning")
        at_index = self.by_index.get(index)
        if at_index and at_index.fields.get("id") == item_id:
            return at_index
        if at_index is None:
            self._add_problem("an event continues an output_index that no response.output_item.added began", raw)
        elif item_id and item_id not in self.by_id and at_index.fields.get("id"):
            self._add_problem("an event's item_id is not that of its item", raw, "warning")
        item = self.by_id.get(item_id) or at_index or (self.items[-1] if self.items and not item_id else None)
        if item and at_index and item is not at_index and index is not None:
            self._add_problem("an event's output_index is that of another item", raw)
        return item or self._add({"type": kind, **({"id": item_id} if item_id else {})}, index, raw)

    def _take_delta(self, kind: str, event: dict[str, Any], raw: str) -> None:
        item = self._item_of(event, kind, raw)
        if item.fields.get("type") != kind:
            self._add_problem(f"a {kind} delta is sent for another type of item", raw, _severity_for_lost(kind))
            return
        item.pieces.append(as_text(event.get("delta")))
        if type(event.get("delta")) is not str:
            self._add_problem("a delta is not a string", raw)
        if kind == "message":
            place = as_int(event.get("content_index"))
            if place is None:
                self._add_problem("a text delta has no content_index", raw)
            elif place >= item.parts:
                self._add_problem("a text delta comes before its response.content_part.added", raw)

    def _take_done(self, event: dict[str, Any], raw: str) -> None:
        fields, index = as_object(event.get("item")), self._index_of(event, raw)
        if not fields:
            self._add_problem("response.output_item.done has no item", raw)
            return
        named = (self.by_id.get(as_text(fields.get(key))) for key in ("call_id", "id"))
        item = next((one for one in (*named, self.by_index.get(index)) if one and not one.is_done), None)
        if item is None or item.fields.get("type") != fields.get("type"):
            self._add_problem("an item is done that was never added", raw, "warning")
            item = self._add(fields, index, raw)
        self._check_identity(item, fields, raw)
        item.fields, item.is_done = fields, True

    def _check_identity(self, item: _Item, later: dict[str, Any], raw: str) -> None:
        for key in ("call_id", "id"):
            if (earlier := item.fields.get(key)) and earlier != later.get(key):
                message = f"An item's {key} changes from {jsontext.brief(earlier)} to {jsontext.brief(later.get(key))}."
                note(self.reply, Code.ID_UNSTABLE, message, item.first_event, raw)

    def streamed(self) -> list[dict[str, Any]]:
        """Return the items as the events show them."""
        self._note_problems()
        return [_assembled(item) for item in self.items]

    def reconciled(self, final: list[dict[str, Any]], raw: str) -> list[dict[str, Any]]:
        """Return the final output, or the streamed items where that lacks some."""
        streamed_calls = [item for item in self.items if item.is_call]
        final_calls = [fields for fields in final if fields.get("type") == "function_call"]
        if self.reply.failure:
            return final or self.streamed()
        for item in streamed_calls:
            self._check_call(item)
        if len(final_calls) < len(streamed_calls):
            if self.reply.finish == "stop":
                self._add_problem("the final output lacks a call that was streamed", raw)
            return self.streamed()
        if len(final_calls) > len(streamed_calls):
            self._add_problem("the final output has a call that was never streamed", raw)
        else:
            self._compare_calls(streamed_calls, final_calls, raw)
        if not final and self.items:
            self._add_problem("the final output lacks the streamed items", raw, "warning")
            return self.streamed()
        self._note_problems()
        return final

    def _check_call(self, item: _Item) -> None:
        if not item.fields.get("id"):
            self._add_problem("a call's item has no id", item.first_event, "warning")
        if self.reply.finish != "stop":
            return
        if item.pieces and not item.has_arguments_done:
            self._add_problem("a call has no response.function_call_arguments.done", item.first_event, "warning")
        if not item.is_done:
            self._add_problem("a call has no response.output_item.done", item.first_event, "warning")

    def _compare_calls(self, streamed: list[_Item], final: list[dict[str, Any]], raw: str) -> None:
        by_call_id = {as_text(fields.get("call_id")): fields for fields in final}
        for item, in_place in zip(streamed, final, strict=True):
            fields = (
                by_call_id.get(as_text(item.fields.get("call_id")), in_place)
                if len(by_call_id) == len(final)
                else in_place
            )
            self._check_identity(item, fields, raw)
            if not any(item.pieces) or "".join(item.pieces) == fields.get("arguments"):
                continue
            both = Reply()
            name = as_text(fields.get("name"))
            add_call_from_text(both, name, "", item.pieces)
            add_call_from_text(both, name, "", [as_text(fields.get("arguments"))])
            if has_finding(both, Code.ARGS_RESENT):
                note(self.reply, Code.ARGS_RESENT, both.findings[0].message, *both.findings[0].evidence)
            elif both.calls[0].arguments != both.calls[1].arguments and type(fields.get("arguments")) is str:
                self._add_problem("a call's deltas do not add up to its final arguments", "".join(item.pieces))

    def _note_problems(self) -> None:
        if not self.problems:
            return
        self.reply.remarks.update((Code.RESPONSES_EVENTS_BROKEN, problem) for problem in self.problems)
        worst_first = sorted(self.problems.items(), key=lambda problem: problem[1][0] != "error")[:8]
        message = f"In the stream, {'; '.join(problem for problem, _ in worst_first)}."
        evidence = list(dict.fromkeys(raw for _, (_, raw) in worst_first))[:3]
        note(self.reply, Code.RESPONSES_EVENTS_BROKEN, message, *evidence, severity=worst_first[0][1][0])


def _severity_for_lost(kind: str) -> Severity:
    return "warning" if kind == "reasoning" else "error"


def _assembled(item: _Item) -> dict[str, Any]:
    text = "".join(item.pieces)
    if item.is_done or item.has_arguments_done or not text:
        return item.fields
    if item.is_call:
        return {**item.fields, "arguments": text}
    part_type = "output_text" if item.fields.get("type") == "message" else "reasoning_text"
    return {**item.fields, "content": [{"type": part_type, "text": text}]}
