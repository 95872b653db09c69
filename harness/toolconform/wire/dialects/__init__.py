"""The table of wire formats. A run imports only those that it speaks."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from toolconform.wire.dialect import Dialect

_MODULES = {
    "ollama": "ollama",
    "openai-chat": "openai_chat",
    "openai-responses": "openai_responses",
    "anthropic": "anthropic",
    "gemini": "gemini",
    "bedrock": "bedrock",
}


class _Dialects(Mapping[str, Dialect]):
    def __getitem__(self, name: str) -> Dialect:
        dialect: Dialect = import_module(f"{__name__}.{_MODULES[name]}").DIALECT
        return dialect

    def __iter__(self) -> Iterator[str]:
        return iter(_MODULES)

    def __len__(self) -> int:
        return len(_MODULES)


DIALECTS: Mapping[str, Dialect] = _Dialects()
