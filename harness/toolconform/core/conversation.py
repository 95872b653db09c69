"""A conversation in no dialect's format: what scenarios describe and dialects send.

A scenario's version is a digest of these structs, so a new field goes last and has a default.
"""

import json
from typing import Any, Literal

from msgspec import Struct

# The forms in which clients send a conversation. `standard` is the dialect's documented form.
HistoryStyle = Literal[
    "standard",
    "null-content",  # Chat and Ollama: `content: null` beside calls
    "absent-content",  # Chat and Ollama: no `content` beside calls
    "bare-result",  # Ollama: a result has no call id and no tool name
    "untyped-items",  # Responses: the system prompt is an item, and no message has a `type`
    "item-ids",  # Responses: every item has an `id`, and calls have a `status`
    "item-reference",  # Responses: the server stores its replies, and the client refers to them by id
    "additional-tools",  # Responses: the tools are an input item
]
ToolKind = Literal["function", "custom", "tool_search", "web_search"]
ReasoningField = Literal["reasoning_content", "reasoning"]

# Google's placeholder for the signature of a call that the model did not make. Gemini 3 refuses an unsigned one.
PLACEHOLDER_SIGNATURE = "skip_thought_signature_validator"
NO_LIMIT = 0  # as `max_tokens`, it sends no output limit at all


class Grammar(Struct, frozen=True):
    """What the text of a call to a custom tool must match."""

    syntax: Literal["lark", "regex"]
    definition: str


class Namespace(Struct, frozen=True):
    name: str
    description: str = ""


class Tool(Struct, frozen=True, omit_defaults=True):
    name: str
    description: str = ""
    parameters: dict[str, Any] | None = None  # JSON Schema, sent unchanged
    original_name: str = ""  # its name at its source, where providers would refuse that; never sent
    kind: ToolKind = "function"  # a custom tool takes free text, which a Call holds as the argument `input`
    strict: bool | None = None  # wins over the conversation's
    deferred: bool = False  # hidden from the model until a result refers to it
    namespace: Namespace | None = None
    grammar: Grammar | None = None


class Call(Struct, frozen=True, omit_defaults=True):
    name: str
    arguments: dict[str, Any] | None  # None when they are not a JSON object
    id: str = ""
    raw_arguments: str = ""  # the text that came, where it could not be read as an object


class Text(Struct, frozen=True):
    text: str
    cached: bool = False  # ends a prefix that the server should cache


class Image(Struct, frozen=True):
    url: str  # a base64 `data:` URL, or an address that the server fetches

    @property
    def is_inline(self) -> bool:
        return self.url.startswith("data:")

    @property
    def media_type(self) -> str:
        return self.url.removeprefix("data:").partition(";")[0]

    @property
    def base64(self) -> str:
        return self.url.partition(",")[2]


class Json(Struct, frozen=True):
    """A structured result. Dialects that have no such thing send it as text."""

    value: Any


class ToolReference(Struct, frozen=True):
    """A deferred tool that a search has found."""

    name: str


# A message's content is its text followed by its parts. With parts, it is sent as a list.
Part = Text | Image | Json | ToolReference


class SystemMessage(Struct, frozen=True):
    """Instructions among the messages. A plain system prompt at the start is `Conversation.system`."""

    text: str
    parts: tuple[Part, ...] = ()
    role: Literal["system", "developer"] = "system"


class UserMessage(Struct, frozen=True):
    text: str
    parts: tuple[Part, ...] = ()


class AssistantMessage(Struct, frozen=True):
    text: str = ""
    calls: tuple[Call, ...] = ()
    echo: Any = None  # the server's own turn in its own format, sent in place of the rest; None in a written history
    parts: tuple[Part, ...] = ()
    reasoning: str = ""
    reasoning_fields: tuple[ReasoningField, ...] = ("reasoning_content",)  # where Chat carries the reasoning
    signature: str = ""  # the provider's opaque proof that its model wrote this turn
    sends_empty_text: bool = False  # beside calls, Chat gets `content: ""` in place of null


class ToolResult(Struct, frozen=True):
    call: Call
    content: str
    is_error: bool = False
    parts: tuple[Part, ...] = ()


Message = SystemMessage | UserMessage | AssistantMessage | ToolResult


class ToolChoice(Struct, frozen=True):
    mode: Literal["auto", "required", "none", "named"]
    name: str = ""


class Conversation(Struct, frozen=True):
    """Everything that one request says. A field left at None is not sent."""

    messages: tuple[Message, ...]
    tools: tuple[Tool, ...] = ()
    system: str | None = None
    tool_choice: ToolChoice | None = None
    parallel_tool_calls: bool | None = None
    strict: bool | None = None
    max_tokens: int | None = None  # wins over every limit in the target's parameters
    history_style: HistoryStyle = "standard"
    extra_body: dict[str, Any] | None = None  # by dialect, fields to merge in; no other dialect can send the request
    betas: tuple[str, ...] = ()  # Anthropic's beta flags

    def tool_named(self, name: str) -> Tool:
        """Return the offered tool, or a plain function if the history calls one that is no longer offered."""
        return next((tool for tool in self.tools if tool.name == name), None) or Tool(name)

    def found_tools(self) -> set[str]:
        """Return the names of the deferred tools that a search's result refers to."""
        return {part.name for message in self.messages for part in message.parts if isinstance(part, ToolReference)}

    def is_strict(self, tool: Tool) -> bool | None:
        return self.strict if tool.strict is None else tool.strict

    def has_tool_option(self) -> bool:
        """Return whether a tool option limits what the model may write, which servers enforce with a grammar."""
        is_forced = self.tool_choice is not None and self.tool_choice.mode != "auto"
        return is_forced or self.parallel_tool_calls is False or any(map(self.is_strict, self.tools))


def parts_of(message: Message) -> tuple[Part, ...]:
    """Return the whole content of a message as parts."""
    text = message.content if isinstance(message, ToolResult) else message.text
    return (Text(text), *message.parts) if text else message.parts


def text_of(message: Message) -> str:
    """Return the whole content of a message as text, with a placeholder for each part that has none."""
    return "\n".join(map(part_text, parts_of(message)))


def part_text(part: Part) -> str:
    match part:
        case Text():
            return part.text
        case Json():
            return json.dumps(part.value, ensure_ascii=False)
        case Image():
            return "[image]"
        case ToolReference():
            return f"[tool {part.name}]"
