"""What a dialect needs to build a request, and what it builds."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from toolconform.core.conversation import ToolChoice


class Inexpressible(Exception):
    """The dialect has no way to say part of the conversation. The message says which."""


class Settings(Struct, frozen=True):
    """What a target adds to each of its requests."""

    model: str
    params: Mapping[str, Any] = {}  # `temperature`, `max_tokens` and the like; each dialect puts them in their place
    body: Mapping[str, Any] = {}  # merged into the finished body as it is
    max_tokens_field: str = "max_tokens"  # Chat only
    stream_usage: bool = True  # Chat only: whether the provider takes `stream_options`


class Request(Struct, frozen=True):
    """A request in a dialect's format, which is sent as a POST of JSON."""

    path: str  # after the base URL, with any query
    body: dict[str, Any]
    headers: Mapping[str, str] = {}  # what the dialect itself needs; never a key
    is_lookup: bool = False  # it generates nothing, its path follows the server's root, and with no body it is a GET


class RequestSummary(Struct, frozen=True):
    """What a request asked for, read back from its path and body, so that recordings get the same checks."""

    model: str = ""
    stream: bool = False
    tools: Mapping[str, Any] = {}  # name to parameter schema
    strict_tools: frozenset[str] = frozenset()
    tool_choice: ToolChoice | None = None
    parallel_tool_calls: bool | None = None
    max_tokens: int | None = None
    body: dict[str, Any] = {}  # the whole request
    namespaces: Mapping[str, list[str]] = {}  # by tool's name, where a call must name one of them
