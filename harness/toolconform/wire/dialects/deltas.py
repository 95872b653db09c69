"""Joins the deltas of a streamed message into the message that the server would have sent whole."""

from typing import Any

_LABELS = ("role", "type", "format", "id", "index")  # repeated, not continued
_PROSE = ("content", "text", "thinking", "summary", "refusal", "reasoning", "reasoning_content", "reasoning_text")


def join_deltas(deltas: list[dict[str, Any]]) -> dict[str, Any]:
    """Return the deltas joined field by field. A field that was never more than null is left out."""
    pieces: dict[str, list[Any]] = {}
    for delta in deltas:
        for key, value in delta.items():
            if value is not None:
                pieces.setdefault(key, []).append(value)
    return {key: _joined(key, values) for key, values in pieces.items()}


def _joined(key: str, values: list[Any]) -> Any:
    kinds = set(map(type, values))
    if key in _LABELS:
        return next((value for value in reversed(values) if value != ""), "")
    if kinds == {str}:
        # Something opaque, such as a signature, may come again with each delta.
        return values[0] if key not in _PROSE and len(set(values)) == 1 else "".join(values)
    if kinds == {dict}:
        return join_deltas(values)
    if kinds <= {list, str}:  # Mistral goes from a list of thinking parts to plain text
        lists = ([{"type": "text", "text": value}] if type(value) is str else value for value in values if value)
        return _joined_parts([part for parts in lists for part in parts])
    return values[-1]


def _joined_parts(parts: list[Any]) -> list[Any]:
    runs: list[list[Any]] = []
    for part in parts:
        if runs and _continues(runs[-1][-1], part):
            runs[-1].append(part)
        else:
            runs.append([part])
    return [join_deltas(run) if len(run) > 1 else run[0] for run in runs]


def _continues(last: Any, part: Any) -> bool:
    """Return whether `part` continues `last`. Text continues up to its signature; an encrypted part comes whole."""
    if type(last) is not dict or type(part) is not dict or last.keys().isdisjoint(_PROSE):
        return False
    if any(last[key] != part[key] for key in ("type", "index", "id") if last.get(key) is not None and key in part):
        return False
    return not (last.get("signature") and any(part.get(key) for key in _PROSE))
