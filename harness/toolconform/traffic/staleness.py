"""Compares a request with the one that was recorded."""

from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest
from typing import Any

from toolconform.formats import jsontext
from toolconform.formats.jsontext import brief

_ABSENT = object()
_CHARACTERS_BEFORE_CHANGE = 60


def is_same_request(recorded: bytes, current: bytes) -> bool:
    """Return whether two bodies are the same but for the order of their parameters, which means nothing to a server."""
    if recorded == current:
        return True
    if len(recorded) != len(current):
        return False
    try:
        old, new = (jsontext.encode(_with_sorted_params(jsontext.parse(body.decode()))) for body in (recorded, current))
    except ValueError:
        return False
    return old == new


def _with_sorted_params(value: Any) -> Any:
    """Sort the keys of nested objects. What reaches the prompt keeps its order: lists, and a schema's properties."""
    if not isinstance(value, dict):
        return value
    return {key: value[key] if key == "properties" else _with_sorted_params(value[key]) for key in sorted(value)}


def is_same_control(recorded: bytes, current: Any, conversations: Sequence[Any]) -> bool:
    """Return whether two control requests differ only in our own wording, such as filler that a release has changed.

    Text from the case's `conversations` must be untouched or changed in both. Otherwise they test different parts.
    """
    try:
        old = list(_tokens(_with_sorted_params(jsontext.parse(recorded.decode()))))
    except ValueError:
        return False
    new = list(_tokens(_with_sorted_params(current)))
    if len(old) != len(new):
        return False
    cases_own = {token for body in conversations for token in _tokens(body)}
    changed = (token for pair in zip(old, new, strict=True) if pair[0] != pair[1] for token in pair)
    return all(isinstance(token, str) and token not in cases_own for token in changed)


def _tokens(value: Any) -> Iterator[object]:
    """Flatten JSON into its keys and scalars, with a mark for the size of each container."""
    for _, part in jsontext.parts(value):
        yield (type(part), len(part)) if isinstance(part, dict | list) else part
        if isinstance(part, dict):
            yield from part


def what_changed(recorded: bytes, current: Any) -> str:
    """Describe the first difference between a recorded body and the current one."""
    try:
        return _first_difference(jsontext.parse(recorded.decode()), current, "") or "the order of its keys"
    except ValueError:
        return "the recorded request is not JSON"


def _first_difference(old: Any, new: Any, path: str) -> str:
    if isinstance(old, dict) and isinstance(new, dict):
        parts = [(old.get(key, _ABSENT), new.get(key, _ABSENT), f"{path}.{key}") for key in new | old]
    elif isinstance(old, list) and isinstance(new, list):
        parts = [(*pair, f"{path}[{place}]") for place, pair in enumerate(zip_longest(old, new, fillvalue=_ABSENT))]
    elif type(old) is type(new) and old == new:
        return ""
    else:
        if isinstance(old, str) and isinstance(new, str):
            start = sum(takewhile(bool, map(str.__eq__, old, new))) - _CHARACTERS_BEFORE_CHANGE
            if start > 0:
                old, new = "…" + old[start:], "…" + new[start:]
        return f"{path.removeprefix('.')} was {_shown(old)} and is now {_shown(new)}"
    return next(filter(None, (_first_difference(*part) for part in parts)), "")


def _shown(value: Any) -> str:
    return "absent" if value is _ABSENT else brief(value)
