"""Respells parameter names for the dialects that have their own."""

import re
from collections.abc import Mapping
from typing import Any

from toolconform.formats.jsonvalues import as_objects

_WORD_START = re.compile(r"(?<=[a-z0-9])_([a-z])")


def camel_keys(fields: Any) -> dict[str, Any]:
    """Return the fields with `top_p` as `topP`. Only the outer keys change, since inner ones may be the user's data."""
    if not isinstance(fields, Mapping):
        return {}
    return {camel(key): value for key, value in fields.items()}


def repeated(field: Any) -> list[dict[str, Any]]:
    """Return the objects in one of Gemini's arrays, in camel case. An array of one may be given as its item."""
    return [camel_keys(item) for item in as_objects(field if isinstance(field, list) else [field])]


def camel(name: str) -> str:
    return _WORD_START.sub(lambda match: match[1].upper(), name) if "_" in name else name


def with_stop_list(params: Mapping[str, Any]) -> dict[str, Any]:
    """Return the parameters with `stop`, a string or a list, as the list `stop_sequences`."""
    respelled = dict(params)
    if (stop := respelled.pop("stop", None)) is not None:
        respelled.setdefault("stop_sequences", [stop] if isinstance(stop, str) else stop)
    return respelled
