"""Short digests that tell whether a scenario has changed."""

import hashlib
import json
from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

from toolconform.core import conversation
from toolconform.scenario.matchers import without_labels
from toolconform.scenario.model import Expectation, ExpectedCall, Probe, Turn

# Stored results hold digests, so this layout never changes: the struct's name, then the values of so many first fields.
# A new field goes after those, and needs no entry here.
_FIXED_FIELDS: dict[type[Struct], int] = {
    conversation.AssistantMessage: 3,
    conversation.Call: 4,
    conversation.Conversation: 8,
    conversation.Tool: 4,
    conversation.ToolChoice: 2,
    conversation.ToolResult: 3,
    conversation.UserMessage: 1,
    Expectation: 4,
    ExpectedCall: 5,
    Probe: 2,
    Turn: 2,
}


def digest(value: Any) -> str:
    """Return a digest of JSON data and structs.

    An optional field counts only when it is set, so adding one to a struct changes no digest.
    The order of a mapping's keys counts, since a model sees it.
    """
    return hashlib.sha256(_encoder.encode(value).encode()).hexdigest()[:16]


def _as_json(struct: Struct) -> list[Any]:
    # A pattern's `$label` is only for readers.
    if isinstance(struct, ExpectedCall):
        struct = replace(struct, args=without_labels(struct.args))
    elif isinstance(struct, Expectation):
        struct = replace(struct, text=without_labels(struct.text))
    label, fixed, defaults = _layout(type(struct))
    values = [label, *(getattr(struct, name) for name in fixed)]
    written = {name: value for name, default in defaults.items() if (value := getattr(struct, name)) != default}
    return [*values, written] if written else values


@cache
def _layout(kind: type[Struct]) -> tuple[str, tuple[str, ...], dict[str, Any]]:
    """Return the struct's label, the fields that always count, and the default of each other field."""
    count = _FIXED_FIELDS.get(kind, 0)
    defaults = {
        field.name: field.default if field.default_factory is NODEFAULT else field.default_factory()
        for field in fields(kind)[count:]
    }
    return kind.__name__ if count else "", kind.__struct_fields__[:count], defaults


_encoder = json.JSONEncoder(check_circular=False, default=_as_json)
