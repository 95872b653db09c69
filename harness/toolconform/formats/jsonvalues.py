"""Takes a value of an expected type from untrusted JSON. A value of another type counts as empty."""

from typing import Any


def as_object(value: Any) -> dict[str, Any]:
    return value if type(value) is dict else {}


def as_objects(value: Any) -> list[dict[str, Any]]:
    """Return the objects in an array, or nothing if the value is no array."""
    return [item for item in value if type(item) is dict] if type(value) is list else []


def as_text(value: Any) -> str:
    return value if type(value) is str else ""


def as_int(value: Any) -> int | None:
    return value if type(value) is int else None
