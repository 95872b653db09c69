"""Sorts the call deltas of a Chat Completions stream into the calls that the model meant.

A fault is an error where the official SDK, which merges deltas by index and appends their strings, goes wrong.
"""

from dataclasses import dataclass, field
from typing import Any

from toolconform.core.codes import Code, Severity
from toolconform.formats import jsontext
from toolconform.wire.assembly import as_int, as_object, as_text, note
from toolconform.wire.dialects.deltas import join_deltas
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary


class _BraceTracker:
    """Follows JSON text piece by piece, to tell in linear time when its object has closed."""

    def __init__(self) -> None:
        self.depth = 0
        self.has_opened = self.in_string = self.is_escaped = False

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


@dataclass(slots=True)
class _PartialCall:
    """One call, as far as its deltas have given it."""

    first_event: str
    id: str = ""
    name: str = ""
    pieces: list[Any] = field(default_factory=list)  # of the arguments
    entries: list[dict[str, Any]] = field(default_factory=list)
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
    """Takes a stream's call deltas one by one, and notes on `reply` what would mislead the SDK."""

    def __init__(self, reply: Reply, summary: RequestSummary) -> None:
        self.reply = reply
        self.summary = summary
        self.drafts: list[_PartialCall] = []
        self.by_index: dict[int, _PartialCall] = {}
        self.by_id: dict[str, _PartialCall] = {}

    def take(self, entry: dict[str, Any], raw: str) -> None:
        function = as_object(entry.get("function"))
        index, call_id, name = as_int(entry.get("index")), as_text(entry.get("id")), as_text(function.get("name"))
        piece = function.get("arguments")
        if index is None:
            note(self.reply, Code.INDEX_MISSING, "A call's delta has no index.", raw)
            draft = self.by_id.get(call_id) or (self.drafts[-1] if self.drafts else None)
        else:
            draft = self.by_index.get(index)
            if draft and call_id != draft.id:  # calls that share an index may be interleaved
                known = self.by_id.get(call_id)
                draft = known if known and known.entries[0].get("index") == index else draft
        if draft is None or (name and self._begins_another(draft, call_id, name, piece)):
            if draft and index is not None:
                note(self.reply, Code.INDEX_REUSED, f"Two calls have the index {index}.", draft.first_event, raw)
            draft = _PartialCall(raw)
            self.drafts.append(draft)
            if index is not None:
                self.by_index[index] = draft
        if call_id:
            self._take_id(draft, call_id, raw)
        if name:
            self._take_name(draft, name, raw)
        if piece is not None:
            draft.pieces.append(piece)
            draft.has_arguments = draft.has_arguments or piece != ""
        draft.entries.append(entry)

    def _begins_another(self, draft: _PartialCall, call_id: str, name: str, piece: Any) -> bool:
        """Return whether a delta with a name begins a new call, and does not repeat or continue the open one."""
        if not draft.name or draft.has_changed_id:
            return False
        has_new_id = bool(call_id and draft.id and call_id != draft.id)
        if name != draft.name:
            is_piece = name.startswith(draft.name) or draft.name + name in self.summary.tools
            return has_new_id or draft.is_closed() or (name in self.summary.tools and not is_piece)
        if has_new_id:
            return draft.is_closed() or not (draft.has_arguments or piece)
        if not piece or not draft.is_closed():
            return False
        # After whole arguments under the same header, only other arguments make another call.
        latest = piece if type(piece) is str else jsontext.dump(piece)
        if not latest.lstrip().startswith("{") or "{}" in (latest, draft.pieces[-1]) or piece == draft.pieces[-1]:
            return False
        return latest != draft.text()

    def _take_id(self, draft: _PartialCall, call_id: str, raw: str) -> None:
        if not draft.id:
            draft.id = call_id
            self.by_id.setdefault(call_id, draft)
        elif call_id == draft.id:
            message = "A call's id comes again in a later delta, and the SDK joins the copies."
            note(self.reply, Code.NAME_REPEATED, message, raw, severity="warning")
        else:
            draft.has_changed_id = True
            note(self.reply, Code.ID_UNSTABLE, "A call's id changes during the stream.", draft.first_event, raw)

    def _take_name(self, draft: _PartialCall, name: str, raw: str) -> None:
        if draft.name and name.startswith(draft.name) and draft.name + name not in self.summary.tools:
            note(self.reply, Code.NAME_REPEATED, f"The name {jsontext.brief(name)} comes again in a later delta.", raw)
            draft.name = name
        else:
            draft.name += name

    def are_all_closed(self) -> bool:
        return all(draft.is_closed() for draft in self.drafts)

    def assembled(self) -> list[tuple[dict[str, Any], list[Any]]]:
        """Return each call as an unstreamed message has it, paired with the pieces of its arguments."""
        indexes = list(self.by_index)
        if indexes != list(range(len(indexes))):
            # Python reads -1 as the last item, so the SDK gets one such call right by luck.
            severity: Severity = "warning" if indexes == [-1] else "error"
            first = next(self.by_index[index] for place, index in enumerate(indexes) if index != place)
            message = f"The calls have the indexes {jsontext.brief(indexes)}, which do not count up from 0."
            note(self.reply, Code.INDEX_NOT_DENSE, message, first.first_event, severity=severity)
        return [(_entry(draft), draft.pieces) for draft in self._without_splits()]

    def _without_splits(self) -> list[_PartialCall]:
        """Return the calls, with any that was repeated or continued at another index made one again."""
        kept: list[_PartialCall] = []
        for draft in self.drafts:
            first = self.by_id.get(draft.id, draft)
            if first is draft and kept and not draft.name and "function" in draft.entries[0]:
                first = kept[-1] if not draft.id or not kept[-1].is_closed() else draft
            is_copy = first is not draft and first.name == draft.name != "" and first.text() == draft.text()
            is_rest = not draft.name or (first.name == draft.name and not first.is_closed())
            if first is draft or not (is_copy or is_rest):
                kept.append(draft)
                continue
            message = f"The call to {first.name} is {'repeated at' if is_copy else 'continued at'} another index."
            note(self.reply, Code.CALL_SPLIT, message, first.first_event, draft.first_event)
            if not is_copy:
                first.pieces += draft.pieces
        return kept


def _entry(draft: _PartialCall) -> dict[str, Any]:
    entry = join_deltas(draft.entries)
    entry.pop("index", None)
    if draft.id:
        entry["id"] = draft.id
    if draft.name or draft.pieces:
        entry["function"] = {**as_object(entry.get("function")), "name": draft.name}
    return entry
