"""Follows the output items of a Responses stream, and holds them against the final response.

A fault is an error where the official SDK raises, or where a client that reads the events loses or garbles a call.
"""

from typing import Any

from msgspec import Struct

from toolconform.core.codes import Code, Severity
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire.assembly import ReplyReader, add_finding

# Each delta's event, and the type of item that it continues.
_DELTAS = {
    "response.function_call_arguments.delta": "function_call",
    "response.output_text.delta": "message",
    "response.reasoning_text.delta": "reasoning",
}


class _Item(Struct):
    """One output item, as far as the events have given it."""

    fields: dict[str, Any]
    first_event: str
    pieces: list[str] = []
    parts: int = 0  # content parts announced
    has_arguments_done: bool = False
    is_done: bool = False

    @property
    def is_call(self) -> bool:
        return self.fields.get("type") == "function_call"


class ItemStream:
    """Takes a stream's events one by one, and gathers their problems into one finding."""

    def __init__(self, reader: ReplyReader) -> None:
        self.reader = reader
        self.items: list[_Item] = []
        self.by_id: dict[str, _Item] = {}
        self.by_index: dict[int | None, _Item] = {}
        self.response_id: str | None = None
        self.problems: dict[str, tuple[Severity, str]] = {}  # each with the first event that shows it

    def take(self, kind: str, event: dict[str, Any]) -> None:
        if not kind.startswith("response."):
            if not kind:
                self._add_problem("an event has no type")
            return
        if self.response_id is None:
            self.response_id = _response_id(event)
            if kind != "response.created":
                self._add_problem("the first event is not response.created")
        if "sequence_number" not in event:
            self._add_problem("events have no sequence_number", "warning")
        if kind.startswith("response.output_item.") and not as_object(event.get("item")).get("type"):
            self._add_problem(f"{kind} has no item with a type", "warning")
        if kind in _DELTAS:
            self._take_delta(_DELTAS[kind], event)
        elif kind == "response.output_item.added" and type(event.get("item")) is dict:
            self._take_added(event)
        elif kind == "response.output_item.done":
            self._take_done(event)
        elif kind == "response.content_part.added":
            self._item_of(event, "message").parts += 1
        elif kind == "response.function_call_arguments.done":
            item = self._item_of(event, "function_call")
            item.has_arguments_done = True
            item.fields["arguments"] = event.get("arguments")
        elif "response" in event and self.response_id not in ("", _response_id(event)):
            self.reader.note(Code.ID_UNSTABLE, "The response's id changes during the stream.")

    def _add_problem(self, problem: str, severity: Severity = "error", evidence: str = "") -> None:
        self.problems.setdefault(problem, (severity, evidence or self.reader.raw))

    def _index_of(self, event: dict[str, Any]) -> int | None:
        index = as_int(event.get("output_index"))
        if index is None:
            # The SDK takes the absent index as one more index, which works for one item.
            self._add_problem("events have no output_index", "warning")
        return index

    def _take_added(self, event: dict[str, Any]) -> None:
        index = self._index_of(event)
        if index in self.by_index:
            shared = "cannot be told apart by output_index" if index is None else f"have output_index {index}"
            self._add_problem(f"two items {shared}")
        self._add(event["item"], index).parts = len(as_objects(event["item"].get("content")))

    def _add(self, fields: dict[str, Any], index: int | None) -> _Item:
        item = self.by_index[index] = _Item(fields, self.reader.raw)
        self.items.append(item)
        for key in ("id", "call_id"):
            if name := as_text(fields.get(key)):
                self.by_id[name] = item
        return item

    def _item_of(self, event: dict[str, Any], kind: str) -> _Item:
        """Return the item that an event continues, adding one of type `kind` if there is none."""
        index, item_id = self._index_of(event), as_text(event.get("item_id"))
        if not item_id:
            self._add_problem("events have no item_id", "warning")
        at_index = self.by_index.get(index)
        if at_index and at_index.fields.get("id") == item_id:
            return at_index
        if at_index is None:
            self._add_problem("an event continues an output_index that no response.output_item.added began")
        elif item_id and item_id not in self.by_id and at_index.fields.get("id"):
            self._add_problem("an event's item_id is not that of its item", "warning")
        item = self.by_id.get(item_id) or at_index or (self.items[-1] if self.items and not item_id else None)
        if item and at_index and item is not at_index and index is not None:
            self._add_problem("an event's output_index is that of another item")
        return item or self._add({"type": kind, **({"id": item_id} if item_id else {})}, index)

    def _take_delta(self, kind: str, event: dict[str, Any]) -> None:
        item = self._item_of(event, kind)
        if item.fields.get("type") != kind:
            severity: Severity = "warning" if kind == "reasoning" else "error"
            self._add_problem(f"a {kind} delta is sent for another type of item", severity)
            return
        item.pieces.append(as_text(event.get("delta")))
        if type(event.get("delta")) is not str:
            self._add_problem("a delta is not a string")
        if kind == "message":
            place = as_int(event.get("content_index"))
            if place is None:
                self._add_problem("a text delta has no content_index")
            elif place >= item.parts:
                self._add_problem("a text delta comes before its response.content_part.added")

    def _take_done(self, event: dict[str, Any]) -> None:
        fields, index = as_object(event.get("item")), self._index_of(event)
        if not fields:
            self._add_problem("response.output_item.done has no item")
            return
        named = (self.by_id.get(as_text(fields.get(key))) for key in ("call_id", "id"))
        item = next((one for one in (*named, self.by_index.get(index)) if one and not one.is_done), None)
        if item is None or item.fields.get("type") != fields.get("type"):
            self._add_problem("an item is done that was never added", "warning")
            item = self._add(fields, index)
        self._check_identity(item, fields)
        item.fields, item.is_done = fields, True

    def _check_identity(self, item: _Item, later: dict[str, Any]) -> None:
        for key in ("call_id", "id"):
            if (earlier := item.fields.get(key)) and earlier != later.get(key):
                message = f"An item's {key} changes from {jsontext.brief(earlier)} to {jsontext.brief(later.get(key))}."
                self.reader.note(Code.ID_UNSTABLE, message, item.first_event, self.reader.raw)

    def streamed(self) -> list[dict[str, Any]]:
        """Return the items as the events show them."""
        self._note_problems()
        return [_assembled(item) for item in self.items]

    def reconciled(self, final: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Return the final output, or the streamed items where that lacks some."""
        streamed_calls = [item for item in self.items if item.is_call]
        final_calls = [fields for fields in final if fields.get("type") == "function_call"]
        if self.reader.reply.failure:
            return final or self.streamed()
        for item in streamed_calls:
            self._check_call(item)
        if len(final_calls) < len(streamed_calls):
            if self.reader.reply.finish == "stop":
                self._add_problem("the final output lacks a call that was streamed")
            return self.streamed()
        if len(final_calls) > len(streamed_calls):
            self._add_problem("the final output has a call that was never streamed")
        else:
            self._compare_calls(streamed_calls, final_calls)
        if not final and self.items:
            self._add_problem("the final output lacks the streamed items", "warning")
            return self.streamed()
        self._note_problems()
        return final

    def _check_call(self, item: _Item) -> None:
        if not item.fields.get("id"):
            self._add_problem("a call's item has no id", "warning", item.first_event)
        if self.reader.reply.finish != "stop":
            return
        if item.pieces and not item.has_arguments_done:
            self._add_problem("a call has no response.function_call_arguments.done", "warning", item.first_event)
        if not item.is_done:
            self._add_problem("a call has no response.output_item.done", "warning", item.first_event)

    def _compare_calls(self, streamed: list[_Item], final: list[dict[str, Any]]) -> None:
        by_call_id = {as_text(fields.get("call_id")): fields for fields in final}
        if len(by_call_id) < len(final):  # some share an id, so only their order tells them apart
            by_call_id = {}
        for item, in_place in zip(streamed, final, strict=True):
            fields = by_call_id.get(as_text(item.fields.get("call_id")), in_place)
            self._check_identity(item, fields)
            text, arguments = "".join(item.pieces), fields.get("arguments")
            if text in ("", arguments):
                continue
            trial = type(self.reader)(self.reader.summary)
            for pieces in (item.pieces, [as_text(arguments)]):
                trial.add_call_from_text(as_text(fields.get("name")), "", pieces)
            from_deltas, from_final = trial.reply.calls
            if trial.reply.findings:  # the deltas repeat themselves
                add_finding(self.reader.reply, trial.reply.findings[0])
            elif from_deltas.arguments != from_final.arguments and type(arguments) is str:
                self._add_problem("a call's deltas do not add up to its final arguments", evidence=text)

    def _note_problems(self) -> None:
        if not self.problems:
            return
        self.reader.reply.remarks.update((Code.RESPONSES_EVENTS_BROKEN, problem) for problem in self.problems)
        worst_first = sorted(self.problems.items(), key=lambda problem: problem[1][0] != "error")[:8]
        message = f"In the stream, {'; '.join(problem for problem, _ in worst_first)}."
        evidence = list(dict.fromkeys(raw for _, (_, raw) in worst_first))[:3]
        self.reader.note(Code.RESPONSES_EVENTS_BROKEN, message, *evidence, severity=worst_first[0][1][0])


def _response_id(event: dict[str, Any]) -> str:
    return as_text(as_object(event.get("response")).get("id"))


def _assembled(item: _Item) -> dict[str, Any]:
    text = "".join(item.pieces)
    if item.is_done or item.has_arguments_done or not text:
        return item.fields
    if item.is_call:
        return {**item.fields, "arguments": text}
    part_type = "output_text" if item.fields.get("type") == "message" else "reasoning_text"
    return {**item.fields, "content": [{"type": part_type, "text": text}]}
