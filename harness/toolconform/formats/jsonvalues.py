"""Takes a value of an expected type from untrusted JSON. A value of another type counts as empty."""

from contextlib import suppress
from typing import Any

from toolconform.formats import jsontext


def as_object(value: Any) -> dict[str, Any]:
    return value if type(value) is dict else {}


def as_list(value: Any) -> list[Any]:
    return value if type(value) is list else []


def as_objects(value: Any) -> list[dict[str, Any]]:
    """Return the objects in an array, or nothing if the value is no array."""
    return [item for item in value if type(item) is dict] if type(value) is list else []


def as_text(value: Any) -> str:
    return value if type(value) is str else ""


def as_int(value: Any) -> int | None:
    return value if type(value) is int else None


def parsed_if_json(value: Any) -> Any:
    """Return the object or array that a string holds as JSON, or else the value itself."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            return jsontext.parse(value)
    return value
