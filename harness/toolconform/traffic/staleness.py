"""Says how a request differs from the one that was recorded."""

from typing import Any

from toolconform.formats import jsontext
from toolconform.formats.jsontext import brief

_ABSENT = object()


def what_changed(recorded: bytes, current: Any) -> str:
    try:
        return _first_difference(jsontext.parse(recorded.decode()), current, "") or "the order of its keys"
    except ValueError:
        return "the recorded request is not JSON"


def _first_difference(old: Any, new: Any, path: str) -> str:
    if isinstance(old, dict) and isinstance(new, dict):
        parts = [(old.get(key, _ABSENT), new.get(key, _ABSENT), f"{path}.{key}") for key in new | old]
    elif isinstance(old, list) and isinstance(new, list):
        places = range(max(len(old), len(new)))
        parts = [(_at(old, place), _at(new, place), f"{path}[{place}]") for place in places]
    elif type(old) is type(new) and old == new:
        return ""
    else:
        if isinstance(old, str) and isinstance(new, str):
            same = next((place for place, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), None)
            if (start := (min(len(old), len(new)) if same is None else same) - 60) > 0:
                old, new = "…" + old[start:], "…" + new[start:]
        return f"{path.removeprefix('.')} was {_shown(old)} and is now {_shown(new)}"
    return next(filter(None, (_first_difference(*part) for part in parts)), "")


def _at(items: list[Any], place: int) -> Any:
    return items[place] if place < len(items) else _ABSENT


def _shown(value: Any) -> str:
    return "absent" if value is _ABSENT else brief(value)
