"""The table of wire formats. A run imports only those that it speaks."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import NamedTuple

from toolconform.core.codes import Severity
from toolconform.wire.dialect import Dialect


class DialectRules(NamedTuple):
    """Where a dialect's module is, and how strictly the shared checks treat its replies."""

    module: str
    needs_ids: bool  # whether a result finds its call by an id
    unannounced_call: Severity | None  # for calls without their finish reason; None where the format has no such reason
    reused_id: Severity | None  # for the id of an earlier turn; an error where the format refuses such a history


TABLE = {
    "ollama": DialectRules("ollama", False, None, None),
    "openai-chat": DialectRules("openai_chat", True, "warning", "warning"),
    "openai-responses": DialectRules("openai_responses", True, None, "warning"),
    "anthropic": DialectRules("anthropic", True, "error", "error"),
    "gemini": DialectRules("gemini", False, None, None),
    "bedrock": DialectRules("bedrock", True, "error", "error"),
}


class _Dialects(Mapping[str, Dialect]):
    def __getitem__(self, name: str) -> Dialect:
        dialect: Dialect = import_module(f"{__name__}.{TABLE[name].module}").DIALECT
        return dialect

    def __iter__(self) -> Iterator[str]:
        return iter(TABLE)

    def __len__(self) -> int:
        return len(TABLE)


DIALECTS: Mapping[str, Dialect] = _Dialects()


def dialect_at(path: str) -> Dialect | None:
    """Return the dialect whose requests go to this path."""
    return next((dialect for dialect in DIALECTS.values() if dialect.path.search(path)), None)
