"""The table of wire formats. A run imports only those that it speaks."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from toolconform.wire.dialect import Dialect

# The module of each dialect, both here and in `serving/replies/`.
MODULES = {
    name: name.replace("-", "_")
    for name in ("ollama", "openai-chat", "openai-responses", "anthropic", "gemini", "bedrock")
}


class _Dialects(Mapping[str, Dialect]):
    def __getitem__(self, name: str) -> Dialect:
        dialect: Dialect = import_module(f"{__name__}.{MODULES[name]}").DIALECT
        return dialect

    def __iter__(self) -> Iterator[str]:
        return iter(MODULES)

    def __len__(self) -> int:
        return len(MODULES)


DIALECTS: Mapping[str, Dialect] = _Dialects()


def dialect_at(path: str) -> Dialect | None:
    """Return the dialect whose requests go to this path."""
    return next((dialect for dialect in DIALECTS.values() if dialect.path.search(path)), None)
