"""Ollama's own chat API."""

import re
from typing import Any

from toolconform.core.conversation import AssistantMessage, Conversation, ToolResult, UserMessage
from toolconform.wire.assembly import (
    as_int,
    as_object,
    as_objects,
    as_text,
)
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import function_tools as shared
from toolconform.wire.dialects.ollama_reply import read
from toolconform.wire.params import complete_body, without_limit
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings

_TOP_LEVEL = ("think", "keep_alive", "format", "logprobs", "top_logprobs", "truncate", "shift", "_debug_render_only")


def build(conversation: Conversation, settings: Settings, stream: bool) -> Request:
    if conversation.tool_choice and conversation.tool_choice.mode != "auto":
        raise Inexpressible("Ollama's own format has no tool_choice.")
    if conversation.parallel_tool_calls is False:
        raise Inexpressible("Ollama's own format cannot turn parallel calls off.")
    if conversation.strict:
        raise Inexpressible("Ollama's own format has no strict tools.")
    body: dict[str, Any] = {"model": settings.model, "messages": _messages(conversation), "stream": stream}
    if conversation.tools:
        body["tools"] = [{"type": "function", "function": shared.declaration(tool)} for tool in conversation.tools]
    return Request(
        "/api/chat", complete_body(body, _placed(settings), conversation, settings, ("options", "num_predict"))
    )


def _placed(settings: Settings) -> dict[str, Any]:
    params = without_limit(settings.params)
    placed = {key: params.pop(key) for key in _TOP_LEVEL if key in params}
    nested = as_object(params.pop("options", None))
    options = params | nested
    if isinstance(options.get("stop"), str):
        options["stop"] = [options["stop"]]
    return placed | {"options": options} if options else placed


def _messages(conversation: Conversation) -> list[dict[str, Any]]:
    style = conversation.history_style
    messages = shared.opening_messages(conversation)
    is_echo = False
    for message in conversation.messages:
        if isinstance(message, UserMessage):
            messages.append(shared.user_message(message))
        elif isinstance(message, AssistantMessage):
            is_echo = message.echo is not None and style == "standard"
            messages.append(message.echo if is_echo else _written_turn(message, style))
        else:
            messages.append(_result(message, style, is_echo))
    return messages


def _written_turn(message: AssistantMessage, style: str) -> dict[str, Any]:
    """As Ollama's client sends it: with no ids, and no empty content beside calls."""
    calls = [{"function": {"name": call.name, "arguments": call.arguments or {}}} for call in message.calls]
    is_absent = not message.text and style != "null-content"
    return shared.assistant_message(message, calls, "absent-content" if is_absent else style)


def _result(result: ToolResult, style: str, follows_echo: bool) -> dict[str, Any]:
    fields = {"role": "tool", "content": shared.result_text(result)}
    if style != "bare-result":
        fields["tool_name"] = result.call.name
    if follows_echo and result.call.id:
        fields["tool_call_id"] = result.call.id
    return fields


def summarize(path: str, body: dict[str, Any]) -> RequestSummary:
    limit = as_int(as_object(body.get("options")).get("num_predict"))
    return RequestSummary(
        model=as_text(body.get("model")),
        stream=body.get("stream") is not False,
        tools=shared.offered([as_object(tool.get("function")) for tool in as_objects(body.get("tools"))])[0],
        max_tokens=limit if limit and limit > 0 else None,
    )


DIALECT = Dialect(
    name="ollama",
    build=build,
    summarize=summarize,
    read=read,
    path=re.compile(r"/api/chat/?(?:\?|$)"),
    call_mark=re.compile(rb'"tool_calls"\s*:\s*\[\s*\{'),
    logprobs_at=("logprobs",),
)
