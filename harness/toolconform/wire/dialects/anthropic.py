"""Anthropic's Messages API: its requests. Replies are read in `anthropic_reply`."""

import re
from typing import Any
from urllib.parse import unquote

from toolconform.core.conversation import (
    NO_LIMIT,
    Call,
    Conversation,
    Image,
    Text,
    Tool,
    ToolChoice,
    ToolReference,
    ToolResult,
    part_text,
    parts_of,
)
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects.anthropic_reply import AnthropicReader
from toolconform.wire.dialects.function_tools import declaration, set_fields
from toolconform.wire.message_groups import NO_PARAMETERS, Block, Reasoning, Turn, system_parts, turns_of
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings
from toolconform.wire.spelling import with_stop_list

DEFAULT_MAX_TOKENS = 4096  # the format demands a limit

# Version 2026-10-21 removes `temperature`, `top_p` and `top_k`, which targets set.
_HEADERS = {"anthropic-version": "2023-06-01"}
_CHOICE_TYPES: dict[Any, str] = {"auto": "auto", "required": "any", "none": "none", "named": "tool"}
_CHOICE_MODES = {kind: mode for mode, kind in _CHOICE_TYPES.items()}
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
    body["messages"] = [{"role": turn.role, "content": _content(turn)} for turn in turns_of(conversation)]
    if conversation.tools:
        body["tools"] = [_tool(tool, conversation.is_strict(tool)) for tool in conversation.tools]
        if conversation.tool_choice or conversation.parallel_tool_calls is not None:
            body["tool_choice"] = _tool_choice(conversation)
    if stream:
        body["stream"] = True
    if conversation.betas:
        return Request("/v1/messages?beta=true", body, _HEADERS | {"anthropic-beta": ",".join(conversation.betas)})
    return Request("/v1/messages", body, _HEADERS)


def _content(turn: Turn) -> str | list[dict[str, Any]]:
    if turn.plain_text is not None:
        return turn.plain_text
    return turn.echo or [_block(block) for block in turn.blocks]


def _block(block: Block) -> dict[str, Any]:
    match block:
        case Reasoning():
            return {"type": "thinking", "thinking": block.text, "signature": block.signature}
        case Call():
            return {"type": "tool_use", "id": block.id, "name": block.name, "input": block.arguments or {}}
        case ToolResult():
            content = [_block(part) for part in parts_of(block)] if block.parts else block.content
            error_flag = set_fields(is_error=block.is_error or None)
            return {"type": "tool_result", "tool_use_id": block.call.id, "content": content, **error_flag}
        case Image(is_inline=True):
            return {"type": "image", "source": {"type": "base64", "media_type": block.media_type, "data": block.base64}}
        case Image():
            return {"type": "image", "source": {"type": "url", "url": block.url}}
        case ToolReference():
            return {"type": "tool_reference", "tool_name": block.name}
        case Text(cached=True):
            return {"type": "text", "text": block.text, "cache_control": {"type": "ephemeral"}}
    return {"type": "text", "text": part_text(block)}


def _tool(tool: Tool, strict: bool | None) -> dict[str, Any]:
    """Return a tool's declaration. A search for deferred tools that the client runs is an ordinary tool."""
    if tool.kind == "web_search":
        return {"type": "web_search_20250305", "name": "web_search"}
    schema = NO_PARAMETERS if tool.parameters is None else tool.parameters
    return declaration(tool, strict=strict, input_schema=schema, defer_loading=tool.deferred or None)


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
    place_params=with_stop_list,
    summarize=summarize,
    read=AnthropicReader.read,
    path=_PATH,
    call_mark=re.compile(rb'"type"\s*:\s*"tool_use"'),
    system_field="system",
    roles="system user assistant",
    block_types="text image thinking redacted_thinking tool_use tool_result tool_reference",
    limit_places=(("max_tokens",),),
    tool_kinds=("tool_search", "web_search"),
    has_error_flag=True,
    reused_id="error",
    unannounced_call="error",
)
