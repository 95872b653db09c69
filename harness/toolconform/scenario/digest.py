"""Short digests that tell whether a scenario has changed."""

import hashlib
import json
from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import FieldInfo, fields, replace

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Tool,
    ToolChoice,
    ToolResult,
    UserMessage,
)
from toolconform.scenario.matchers import without_labels
from toolconform.scenario.model import Expectation, ExpectedCall, Probe, Turn

# Stored results hold digests, so this layout never changes: a label, then the values of the struct's first fields.
# A new field goes after those, and needs no entry here.
_LABEL_AND_FIELD_COUNT: dict[type[Struct], tuple[str, int]] = {
    AssistantMessage: ("AssistantMessage", 3),
    Call: ("Call", 4),
    Conversation: ("Conversation", 8),
    Expectation: ("Expectation", 4),
    ExpectedCall: ("ExpectedCall", 5),
    Probe: ("Probe", 2),
    Tool: ("Tool", 4),
    ToolChoice: ("ToolChoice", 2),
    ToolResult: ("ToolResult", 3),
    Turn: ("Turn", 2),
    UserMessage: ("UserMessage", 1),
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
    if written:
        values.append(written)
    return values


@cache
def _layout(kind: type[Struct]) -> tuple[str, list[str], dict[str, Any]]:
    """Return the struct's label, the fields that always count, and the default of each other field."""
    label, count = _LABEL_AND_FIELD_COUNT.get(kind, ("", 0))
    declared = fields(kind)
    defaults = {field.name: _default(field) for field in declared[count:]}
    return label, [field.name for field in declared[:count]], defaults


def _default(field: FieldInfo) -> Any:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()


_encoder = json.JSONEncoder(check_circular=False, default=_as_json)
