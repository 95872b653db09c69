"""Lays a user's parameters over a request body."""

from collections.abc import Mapping, Sequence
from typing import Any

from toolconform.core.conversation import NO_LIMIT, Conversation
from toolconform.wire.request import Settings

Place = Sequence[str]  # the keys that lead to a field, as in ("options", "num_predict")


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
    body: Mapping[str, Any],
    placed_params: Mapping[str, Any],
    conversation: Conversation,
    settings: Settings,
    *limit_places: Place,
) -> dict[str, Any]:
    """Return the body with the target's parameters, its body fields and the output limit.

    `placed_params` is `settings.params` without `max_tokens`, as the dialect nests them. `limit_places` are the
    dialect's spellings of the limit, the usual one first; one that the user wrote is used in its stead.
    """
    merged = merge(merge(body, placed_params), settings.body)
    written = [place for place in limit_places if _mentions(placed_params, place) or _mentions(settings.body, place)]
    limit = conversation.max_tokens
    if limit == NO_LIMIT:
        for place in limit_places:
            if _mentions(merged, place):
                merged = merge(merged, _nested(place, None))
        return merged
    if limit is None and not written:
        limit = settings.params.get("max_tokens")
    if limit is not None:
        for place in [place for place in written if _mentions(merged, place)] or limit_places[:1]:
            merged = merge(merged, _nested(place, limit))
    return merged


def without_limit(params: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in params.items() if key != "max_tokens"}


def _mentions(fields: Any, place: Place) -> bool:
    for key in place:
        if not isinstance(fields, Mapping) or key not in fields:
            return False
        fields = fields[key]
    return True


def _nested(place: Place, value: Any) -> dict[str, Any]:
    return {place[0]: _nested(place[1:], value) if len(place) > 1 else value}
