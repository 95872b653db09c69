"""Lays a user's parameters over a request body."""

from collections.abc import Mapping, Sequence
from typing import Any

from toolconform.core.conversation import NO_LIMIT
from toolconform.wire.request import Settings

Place = tuple[str, ...]  # the keys that lead to a field, as in ("options", "num_predict")


def merge(base: Mapping[str, Any], extra: Mapping[str, Any]) -> dict[str, Any]:
    """Return a deep merge in which None removes a key. Neither argument is changed."""
    merged = dict(base)
    for key, value in extra.items():
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, Mapping):
            old = merged.get(key)
            merged[key] = merge(old if isinstance(old, Mapping) else {}, value)
        else:
            merged[key] = value
    return merged


def complete_body(
    body: dict[str, Any], params: dict[str, Any], limit: int | None, settings: Settings, places: Sequence[Place]
) -> dict[str, Any]:
    """Return the body with the target's parameters, its body fields and the output limit.

    `params` are the target's, as the dialect nests them. `limit` is the conversation's own, which wins over theirs.
    `places` are the dialect's spellings of the limit. One that the user wrote is used, or else the provider's.
    """
    merged = merge(merge(body, params), settings.body)
    written = [place for place in places if _mentions(params, place) or _mentions(settings.body, place)]
    if limit == NO_LIMIT:
        return _with_value(merged, [place for place in places if _mentions(merged, place)], None)
    if limit is None and not written:
        limit = settings.params.get("max_tokens")
    if limit is None:
        return merged
    usual = next((place for place in places if place == (settings.max_tokens_field,)), places[0])
    return _with_value(merged, [place for place in written if _mentions(merged, place)] or [usual], limit)


def _mentions(fields: Any, place: Place) -> bool:
    if not isinstance(fields, Mapping) or place[0] not in fields:
        return False
    return len(place) == 1 or _mentions(fields[place[0]], place[1:])


def _with_value(body: dict[str, Any], places: list[Place], value: int | None) -> dict[str, Any]:
    for place in places:
        nested: Any = value
        for key in reversed(place):
            nested = {key: nested}
        body = merge(body, nested)
    return body
