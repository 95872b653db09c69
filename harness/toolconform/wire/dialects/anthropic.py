"""Anthropic's Messages API: its requests. Replies are read in `anthropic_reply`."""

import re
from typing import Any, Literal
from urllib.parse import unquote

from toolconform.core.conversation import (
    NO_LIMIT,
    AssistantMessage,
    Conversation,
    Image,
    Message,
    Part,
    SystemMessage,
    Text,
    Tool,
    ToolChoice,
    ToolReference,
    ToolResult,
    UserMessage,
    part_text,
    parts_of,
    text_of,
)
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects.anthropic_reply import read
from toolconform.wire.dialects.function_tools import declaration
from toolconform.wire.message_groups import NO_PARAMETERS, MessageGroup, message_groups, system_parts
from toolconform.wire.params import complete_body, without_limit
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings
from toolconform.wire.spelling import with_stop_list

DEFAULT_MAX_TOKENS = 4096  # the format demands a limit

# Version 2026-10-21 removes `temperature`, `top_p` and `top_k`, which targets set.
_HEADERS = {"anthropic-version": "2023-06-01"}
_CHOICE_TYPES = {"auto": "auto", "required": "any", "none": "none", "named": "tool"}
_CHOICE_MODES: dict[str, Literal["auto", "required", "none", "named"]] = {
    "auto": "auto",
    "any": "required",
    "none": "none",
    "tool": "named",
}
# Vertex names the model in the path.
_PATH = re.compile(r"/messages/?(?:\?|$)|/publishers/anthropic/models/(?P<model>[^/?]+):(?:streamR|r)awPredict")


def write(conversation: Conversation, settings: Settings, stream: bool) -> Request:
    if conversation.max_tokens == NO_LIMIT:
        raise Inexpressible("Anthropic's format demands an output limit.")
    body: dict[str, Any] = {"model": settings.model, "max_tokens": DEFAULT_MAX_TOKENS}
    match system_parts(conversation):
        case [Text(text=conversation.system)]:
            body["system"] = conversation.system
        case parts if parts:
            body["system"] = [_block(part) for part in parts]
    body["messages"] = [_message(group) for group in message_groups(conversation)]
    if conversation.tools:
        body["tools"] = [_tool(tool, conversation.is_strict(tool)) for tool in conversation.tools]
        if conversation.tool_choice or conversation.parallel_tool_calls is not None:
            body["tool_choice"] = _tool_choice(conversation)
    if stream:
        body["stream"] = True
    params = with_stop_list(without_limit(settings.params))
    body = complete_body(body, params, conversation, settings, ("max_tokens",))
    if conversation.betas:
        return Request("/v1/messages?beta=true", body, _HEADERS | {"anthropic-beta": ",".join(conversation.betas)})
    return Request("/v1/messages", body, _HEADERS)


def _message(group: MessageGroup) -> dict[str, Any]:
    match group:
        case SystemMessage():
            return {"role": "system", "content": _content(group)}
        case UserMessage():
            return {"role": "user", "content": _content(group)}
        case AssistantMessage():
            return {"role": "assistant", "content": group.echo or _written_blocks(group)}
    blocks: list[dict[str, Any]] = []
    for message in group:
        blocks += [_result(message)] if isinstance(message, ToolResult) else _blocks(message)
    return {"role": "user", "content": blocks}


def _written_blocks(message: AssistantMessage) -> list[dict[str, Any]]:
    thinking = {"type": "thinking", "thinking": message.reasoning, "signature": message.signature}
    calls = [
        {"type": "tool_use", "id": call.id, "name": call.name, "input": call.arguments or {}} for call in message.calls
    ]
    return [*([thinking] if message.reasoning else []), *_blocks(message), *calls]


def _result(result: ToolResult) -> dict[str, Any]:
    block = {"type": "tool_result", "tool_use_id": result.call.id, "content": _content(result)}
    return {**block, "is_error": True} if result.is_error else block


def _content(message: Message) -> str | list[dict[str, Any]]:
    return _blocks(message) if message.parts else text_of(message)


def _blocks(message: Message) -> list[dict[str, Any]]:
    return [_block(part) for part in parts_of(message)]


def _block(part: Part) -> dict[str, Any]:
    match part:
        case Image(is_inline=True):
            return {"type": "image", "source": {"type": "base64", "media_type": part.media_type, "data": part.base64}}
        case Image():
            return {"type": "image", "source": {"type": "url", "url": part.url}}
        case ToolReference():
            return {"type": "tool_reference", "tool_name": part.name}
        case Text(cached=True):
            return {"type": "text", "text": part.text, "cache_control": {"type": "ephemeral"}}
    return {"type": "text", "text": part_text(part)}


def _tool(tool: Tool, strict: bool | None) -> dict[str, Any]:
    """Return a tool's declaration. A search for deferred tools that the client runs is an ordinary tool."""
    if tool.kind == "web_search":
        return {"type": "web_search_20250305", "name": "web_search"}
    declared = declaration(tool, strict)
    declared["input_schema"] = declared.pop("parameters", NO_PARAMETERS)
    return declared | {"defer_loading": True} if tool.deferred else declared


def _tool_choice(conversation: Conversation) -> dict[str, Any]:
    choice = conversation.tool_choice or ToolChoice("auto")
    field: dict[str, Any] = {"type": _CHOICE_TYPES[choice.mode]}
    if choice.mode == "named":
        field["name"] = choice.name
    if conversation.parallel_tool_calls is not None and choice.mode != "none":
        field["disable_parallel_tool_use"] = not conversation.parallel_tool_calls
    return field


def summarize(path: str, body: dict[str, Any]) -> RequestSummary:
    tools = {as_text(tool.get("name")): tool for tool in as_objects(body.get("tools")) if "name" in tool}
    choice = as_object(body.get("tool_choice"))
    mode = _CHOICE_MODES.get(as_text(choice.get("type")))
    named = as_text(choice.get("name"))
    # A tool that the server runs itself can meet a forced choice with no call for the client.
    runs_on_server = [name for name, tool in tools.items() if "input_schema" not in tool]
    if (mode == "required" and (runs_on_server or body.get("mcp_servers"))) or named in runs_on_server:
        mode = None
    serial = choice.get("disable_parallel_tool_use")
    in_path = _PATH.search(path)
    return RequestSummary(
        model=as_text(body.get("model")) or unquote((in_path and in_path["model"]) or ""),
        stream=body.get("stream") is True,
        tools={name: tool.get("input_schema") for name, tool in tools.items()},
        strict_tools=frozenset(name for name, tool in tools.items() if tool.get("strict") is True),
        tool_choice=ToolChoice(mode, named) if mode else None,
        parallel_tool_calls=not serial if isinstance(serial, bool) else None,
        max_tokens=as_int(body.get("max_tokens")),
        body=body,
    )


DIALECT = Dialect(
    name="anthropic",
    write=write,
    has_error_flag=True,
    tool_kinds=("tool_search", "web_search"),
    summarize=summarize,
    read=read,
    path=_PATH,
    call_mark=re.compile(rb'"type"\s*:\s*"tool_use"'),
)
