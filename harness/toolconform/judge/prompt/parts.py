"""Lists the parts of a request, each of which must reach the model. This is the one place that does."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import (
    AssistantMessage,
    Conversation,
    Image,
    Json,
    Message,
    SystemMessage,
    Text,
    Tool,
    ToolResult,
    UserMessage,
    text_of,
)
from toolconform.judge.keywords import STRUCTURE, all_keywords
from toolconform.scenario.subschemas import Path, children, keywords_in, show_path

PartKind = Literal[
    "context",  # the whole prompt, which must fit; the value and place are those of the text that a cut would hit
    "system",  # the system prompt; the value is its text
    "text",  # of a message or a result; the value is a string, or the JSON of a structured result
    "call",  # an earlier call; the value is the Call
    "reasoning",  # the value is its text
    "image",  # the value is the Image
    "image-padding",  # unused bytes after an image, which reach the model only if the image is sent as text
    "reference",  # to an item that the server has stored
    "empty-result",  # a result without content must still keep its place
    "error-flag",  # the mark of a failed result
    "pairing",  # which result answers which call of the message at `place`, when they come in another order
    "order",  # the same, when they come in the order of the calls
    "tools",  # the list as a whole: it is lost if no tool arrives
    "tool",
    "description",  # of a tool; the value is its text
    "property",  # the value is the parameter's name
    "keyword",  # of a schema; the value is the keyword
]


class Part(Struct, frozen=True, kw_only=True):
    """One part of a request, and where it stands."""

    kind: PartKind
    name: str  # in words, for messages
    path: str  # as a finding gives it
    value: Any = None
    place: int = -1  # of its message in the conversation
    index: int | None = None  # among the message's `parts` or `calls`, or an enum's values; None for the whole
    tool: Tool = Tool("")
    location: Path = ()  # in the tool's schema: of a property, or of the subschema that holds a keyword

    @property
    def route(self) -> tuple[str, ...]:
        """A keyword, after those that lead to it. Servers treat a keyword differently under each."""
        return *keywords_in(self.location), self.value

    @property
    def is_hint(self) -> bool:
        """Whether the model can do without it. The loss of a hint is only a warning."""
        return self.kind == "error-flag" or (self.kind == "keyword" and self.value not in STRUCTURE)


TOOLS = Part(kind="tools", name="the tools", path="tools")


def parts_in(conversation: Conversation) -> Iterator[Part]:
    """Yield every part of a request. An outer part comes before those inside it."""
    yield from message_parts(conversation)
    tools = visible_tools(conversation)
    if tools:
        yield TOOLS
    for tool in tools:
        yield tool_part(tool)
        yield description_part(tool)
        yield from property_parts(tool)
        yield from keyword_parts(tool)


def is_inside(part: Part, outer: Part) -> bool:
    """Return whether `part` is lost along with `outer`, so that the two are one fault."""
    if outer.kind == "tools":
        return bool(part.tool.name)
    if outer.kind == "tool":
        return part.tool.name == outer.tool.name
    is_within = part.path == outer.path or part.path.startswith(f"{outer.path}/")
    return outer.kind in ("keyword", "property") and is_within


def outside(lost: list[Part], parts: Iterable[Part]) -> Iterator[Part]:
    """Yield the parts that are inside no lost one. The caller adds to `lost` as it goes."""
    return (part for part in parts if not any(is_inside(part, outer) for outer in lost))


def message_parts(conversation: Conversation) -> Iterator[Part]:
    """Yield the system prompt, and the parts of each message."""
    messages = conversation.messages
    if conversation.system:
        yield Part(kind="system", name="the system prompt", path="system", value=conversation.system)
    last_question = max((place for place, each in enumerate(messages) if isinstance(each, UserMessage)), default=0)
    for place, message in enumerate(messages):
        yield from _content_parts(place, message)
        if not isinstance(message, AssistantMessage):
            continue
        for index, call in enumerate(message.calls):
            name = f"call {index + 1} of message {place + 1} ({call.name})"
            yield Part(kind="call", name=name, path="history", value=call, place=place, index=index)
        # Templates leave out the reasoning of finished turns by design.
        if message.reasoning and place > last_question:
            name = "the reasoning in the history"
            yield Part(kind="reasoning", name=name, path="history", value=message.reasoning, place=place)
        answered = tuple(result.call for result in results_after(conversation, place))
        if len(answered) == len(message.calls) and answered != message.calls:
            yield Part(kind="pairing", name="the pairing of results with calls", path="tool-result", place=place)


def order_parts(conversation: Conversation) -> Iterator[Part]:
    """Yield the order of each turn's results, if they differ and come as their calls did."""
    for place, message in enumerate(conversation.messages):
        results = results_after(conversation, place) if isinstance(message, AssistantMessage) else []
        is_in_order = isinstance(message, AssistantMessage) and tuple(each.call for each in results) == message.calls
        if is_in_order and len(set(map(text_of, results))) > 1:
            yield Part(kind="order", name="the order of the results", path="tool-result", place=place)


def results_after(conversation: Conversation, place: int) -> list[ToolResult]:
    """Return the results that directly follow the message at `place`."""
    results = []
    for message in conversation.messages[place + 1 :]:
        if not isinstance(message, ToolResult):
            break
        results.append(message)
    return results


def first_prompt(conversation: Conversation) -> Part | None:
    """Return the user's first text as the part that stands for the context, since a cut to fit would hit it."""
    for part in message_parts(conversation):
        if part.kind == "text" and isinstance(conversation.messages[part.place], UserMessage):
            return replace(part, kind="context")
    return None


def _content_parts(place: int, message: Message) -> Iterator[Part]:
    whole = f"message {place + 1} ({_describe(message)})"
    path = "tool-result" if isinstance(message, ToolResult) else "history"
    if text := message.content if isinstance(message, ToolResult) else message.text:
        yield Part(kind="text", name=whole, path=path, value=text, place=place)
    for index, content in enumerate(message.parts):
        match content:
            case Text(value) | Json(value):
                name = f"part {index + 1} of {whole}"
                yield Part(kind="text", name=name, path=path, value=value, place=place, index=index)
            case Image():
                yield Part(kind="image", name="the image", path="image", value=content, place=place, index=index)
    if not isinstance(message, ToolResult):
        return
    if not text and not message.parts:
        yield Part(kind="empty-result", name=f"the empty result of {message.call.name}", path=path, place=place)
    if message.is_error:
        yield Part(kind="error-flag", name="a result's error flag", path=path, place=place)


def _describe(message: Message) -> str:
    match message:
        case SystemMessage():
            return f"a {message.role} message"
        case AssistantMessage():
            return "the assistant's text beside its calls" if message.calls else "the assistant's text"
        case ToolResult():
            return f"{'an error from' if message.is_error else 'a result of'} {message.call.name}"
    return "a user's message"


def is_shown(tool: Tool) -> bool:
    """Return whether a tool belongs in the prompt. A deferred tool, or one that the server runs, need not be there."""
    return not tool.deferred and tool.kind in ("function", "custom")


def visible_tools(conversation: Conversation) -> list[Tool]:
    """Return the tools that belong in the prompt, with the deferred ones that a search has found."""
    found = conversation.found_tools()
    return [tool for tool in conversation.tools if is_shown(tool) or tool.name in found]


def tool_part(tool: Tool) -> Part:
    return Part(kind="tool", name=f"the tool {tool.name}", path=tool.name, tool=tool)


def description_part(tool: Tool) -> Part:
    """Return a tool's description. For the rarer kinds of tool, which servers drop whole, it is named as the tool."""
    name = f"the description of {tool.name}"
    if tool.namespace:
        name = f"the tool {tool.name} in the namespace {tool.namespace.name}"
    elif tool.deferred:
        name = f"the tool {tool.name}, which a search found,"
    elif tool.kind == "custom":
        name = f"the custom tool {tool.name}"
    return Part(kind="description", name=name, path=f"{tool.name}#description", value=tool.description, tool=tool)


def property_part(tool: Tool, location: Path, argument: Path) -> Part:
    """Return the declaration, at `location` in the schema, of the argument at the path `argument`."""
    name, path = f"the parameter {show_path(argument)} of {tool.name}", _pointer(tool, location)
    return Part(kind="property", name=name, path=path, value=argument[-1], tool=tool, location=location)


def property_parts(tool: Tool) -> Iterator[Part]:
    """Yield each parameter that the schema declares directly, in objects and in arrays of them."""

    def inside(schema: Any, location: Path, argument: Path) -> Iterator[Part]:
        for steps, child in children(schema, ("properties", "items")):
            is_property = steps[0] == "properties"
            inner = (*argument, steps[1] if is_property else 0)
            if is_property:
                yield property_part(tool, (*location, *steps), inner)
            yield from inside(child, (*location, *steps), inner)

    return inside(tool.parameters, (), ())


def keyword_part(tool: Tool, path: Path) -> Part:
    name, pointer = f"{path[-1]} in the schema of {tool.name}", _pointer(tool, path)
    return Part(kind="keyword", name=name, path=pointer, value=path[-1], tool=tool, location=path[:-1])


def keyword_parts(tool: Tool) -> Iterator[Part]:
    return (keyword_part(tool, path) for path in all_keywords(tool.parameters))


def _pointer(tool: Tool, path: Path) -> str:
    return f"{tool.name}#{'/'.join(map(str, path))}"
