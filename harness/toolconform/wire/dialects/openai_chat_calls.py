"""Sorts the call deltas of a Chat Completions stream into the calls that the model meant.

A fault is an error where the official SDK, which merges deltas by index and appends their strings, goes wrong.
"""

from typing import Any

from msgspec import Struct, field

from toolconform.core.codes import Code, Severity
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_int, as_object, as_text
from toolconform.wire.assembly import ReplyReader
from toolconform.wire.dialects.deltas import join_deltas


class _BraceTracker(Struct):
    """Follows JSON text piece by piece, to tell in linear time when its object has closed."""

    depth: int = 0
    has_opened: bool = False
    in_string: bool = False
    is_escaped: bool = False

    def feed(self, text: str) -> None:
        for character in text:
            if self.is_escaped:
                self.is_escaped = False
            elif character == '"':
                self.in_string = not self.in_string
            elif self.in_string:
                self.is_escaped = character == "\\"
            elif character in "{}":
                self.depth += 1 if character == "{" else -1
                self.has_opened = True


class _PartialCall(Struct):
    """One call, as far as its deltas have given it."""

    first_event: str
    id: str = ""
    name: str = ""
    pieces: list[Any] = []  # of the arguments
    entries: list[dict[str, Any]] = []
    has_arguments: bool = False
    has_changed_id: bool = False
    braces: _BraceTracker = field(default_factory=_BraceTracker)
    pieces_fed: int = 0

    def is_closed(self) -> bool:
        for piece in self.pieces[self.pieces_fed :]:
            self.braces.feed(piece if type(piece) is str else "{}")
        self.pieces_fed = len(self.pieces)
        return self.braces.has_opened and self.braces.depth <= 0

    def text(self) -> str:
        return "".join(piece if type(piece) is str else jsontext.dump(piece) for piece in self.pieces)


class CallStream:
    """Takes a stream's call deltas one by one, and has the reader note what would mislead the SDK."""

    def __init__(self, reader: ReplyReader) -> None:
        self.reader = reader
        self.tools = reader.summary.tools
        self.calls: list[_PartialCall] = []
        self.by_index: dict[int, _PartialCall] = {}
        self.by_id: dict[str, _PartialCall] = {}

    def take(self, entry: dict[str, Any]) -> None:
        function = as_object(entry.get("function"))
        index, call_id, name = as_int(entry.get("index")), as_text(entry.get("id")), as_text(function.get("name"))
        piece = function.get("arguments")
        if index is None:
            self.reader.note(Code.INDEX_MISSING, "A call's delta has no index.")
            call = self.by_id.get(call_id) or (self.calls[-1] if self.calls else None)
        else:
            call = self.by_index.get(index)
            if call and call_id != call.id:  # calls that share an index may be interleaved
                known = self.by_id.get(call_id)
                call = known if known and known.entries[0].get("index") == index else call
        if call is None or (name and self._begins_another(call, call_id, name, piece)):
            if call and index is not None:
                message = f"Two calls have the index {index}."
                self.reader.note(Code.INDEX_REUSED, message, call.first_event, self.reader.raw)
            call = _PartialCall(self.reader.raw)
            self.calls.append(call)
            if index is not None:
                self.by_index[index] = call
        if call_id:
            self._take_id(call, call_id)
        if name:
            self._take_name(call, name)
        if piece is not None:
            call.pieces.append(piece)
            call.has_arguments = call.has_arguments or piece != ""
        call.entries.append(entry)

    def _begins_another(self, call: _PartialCall, call_id: str, name: str, piece: Any) -> bool:
        """Return whether a delta with a name begins a new call, and does not repeat or continue the open one."""
        if not call.name or call.has_changed_id:
            return False
        has_new_id = bool(call_id and call.id and call_id != call.id)
        if name != call.name:
            is_piece = name.startswith(call.name) or call.name + name in self.tools
            return has_new_id or call.is_closed() or (name in self.tools and not is_piece)
        if has_new_id:
            return call.is_closed() or not (call.has_arguments or piece)
        if not piece or not call.is_closed():
            return False
        # After whole arguments under the same header, only other arguments make another call.
        latest = piece if type(piece) is str else jsontext.dump(piece)
        if not latest.lstrip().startswith("{") or "{}" in (latest, call.pieces[-1]) or piece == call.pieces[-1]:
            return False
        return latest != call.text()

    def _take_id(self, call: _PartialCall, call_id: str) -> None:
        if not call.id:
            call.id = call_id
            self.by_id.setdefault(call_id, call)
        elif call_id == call.id:
            message = "A call's id comes again in a later delta, and the SDK joins the copies."
            self.reader.note(Code.NAME_REPEATED, message, severity="warning")
        else:
            call.has_changed_id = True
            message = "A call's id changes during the stream."
            self.reader.note(Code.ID_UNSTABLE, message, call.first_event, self.reader.raw)

    def _take_name(self, call: _PartialCall, name: str) -> None:
        if call.name and name.startswith(call.name) and call.name + name not in self.tools:
            self.reader.note(Code.NAME_REPEATED, f"The name {jsontext.brief(name)} comes again in a later delta.")
            call.name = name
        else:
            call.name += name

    def assembled(self) -> list[tuple[dict[str, Any], list[Any]]]:
        """Return each call as an unstreamed message has it, paired with the pieces of its arguments."""
        indexes = list(self.by_index)
        if indexes != list(range(len(indexes))):
            # Python reads -1 as the last item, so the SDK gets one such call right by luck.
            severity: Severity = "warning" if indexes == [-1] else "error"
            first = next(self.by_index[index] for place, index in enumerate(indexes) if index != place)
            message = f"The calls have the indexes {jsontext.brief(indexes)}, which do not count up from 0."
            self.reader.note(Code.INDEX_NOT_DENSE, message, first.first_event, severity=severity)
        return [(_entry(call), call.pieces) for call in self._without_splits()]

    def _without_splits(self) -> list[_PartialCall]:
        """Return the calls, with any that was repeated or continued at another index made one again."""
        kept: list[_PartialCall] = []
        for call in self.calls:
            first = self.by_id.get(call.id, call)
            if first is call and kept and not call.name and "function" in call.entries[0]:
                first = kept[-1] if not call.id or not kept[-1].is_closed() else call
            is_copy = first is not call and first.name == call.name != "" and first.text() == call.text()
            is_rest = not call.name or (first.name == call.name and not first.is_closed())
            if first is call or not (is_copy or is_rest):
                kept.append(call)
                continue
            message = f"The call to {first.name} is {'repeated at' if is_copy else 'continued at'} another index."
            self.reader.note(Code.CALL_SPLIT, message, first.first_event, call.first_event)
            if not is_copy:
                first.pieces += call.pieces
        return kept


def _entry(call: _PartialCall) -> dict[str, Any]:
    entry = join_deltas(call.entries)
    entry.pop("index", None)
    if call.id:
        entry["id"] = call.id
    if call.name or call.pieces:
        entry["function"] = {**as_object(entry.get("function")), "name": call.name}
    return entry
