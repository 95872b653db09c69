"""A conversation in no dialect's format: what scenarios describe and dialects send."""

from typing import Any, Literal

from msgspec import Struct

# The plainer forms in which frameworks send a history. `standard` is the dialect's documented form.
HistoryStyle = Literal["standard", "null-content", "absent-content", "bare-result"]


class Tool(Struct, frozen=True, omit_defaults=True):
    name: str
    description: str = ""
    parameters: dict[str, Any] | None = None  # JSON Schema, sent unchanged
    original_name: str = ""  # its name at its source, where providers would refuse that; never sent


class Call(Struct, frozen=True, omit_defaults=True):
    name: str
    arguments: dict[str, Any] | None  # None when they are not a JSON object
    id: str = ""
    raw_arguments: str = ""  # the text that came, where it could not be read as an object


class UserMessage(Struct, frozen=True):
    text: str


class AssistantMessage(Struct, frozen=True):
    text: str = ""
    calls: tuple[Call, ...] = ()
    echo: Any = None  # the server's own turn in its own format, sent in place of the rest; None in a written history


class ToolResult(Struct, frozen=True):
    call: Call
    content: str
    is_error: bool = False


Message = UserMessage | AssistantMessage | ToolResult


class ToolChoice(Struct, frozen=True):
    mode: Literal["auto", "required", "none", "named"]
    name: str = ""


class Conversation(Struct, frozen=True):
    """A field left at None is not sent."""

    messages: tuple[Message, ...]
    tools: tuple[Tool, ...] = ()
    system: str | None = None
    tool_choice: ToolChoice | None = None
    parallel_tool_calls: bool | None = None
    strict: bool | None = None
    max_tokens: int | None = None  # wins over every limit in the target's parameters
    history_style: HistoryStyle = "standard"
