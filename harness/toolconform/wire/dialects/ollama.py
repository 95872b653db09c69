"""Ollama's own chat API: its requests. Replies are read in `ollama_reply`."""

import re
from typing import Any

from toolconform.core.conversation import (
    AssistantMessage,
    Conversation,
    HistoryStyle,
    Image,
    Message,
    SystemMessage,
    ToolResult,
    UserMessage,
    part_text,
    parts_of,
    text_of,
)
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import function_tools as shared
from toolconform.wire.dialects.ollama_reply import OllamaReader
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings

_TOP_LEVEL = ("think", "keep_alive", "format", "logprobs", "top_logprobs", "truncate", "shift", "_debug_render_only")


def write(conversation: Conversation, settings: Settings, stream: bool) -> Request:
    if conversation.tool_choice and conversation.tool_choice.mode != "auto":
        raise Inexpressible("Ollama's own format has no tool_choice.")
    if conversation.parallel_tool_calls is False:
        raise Inexpressible("Ollama's own format cannot turn parallel calls off.")
    if any(map(conversation.is_strict, conversation.tools)):
        raise Inexpressible("Ollama's own format has no strict tools.")
    body: dict[str, Any] = {"model": settings.model, "messages": _messages(conversation), "stream": stream}
    if conversation.tools:
        functions = [shared.declaration(tool, parameters=tool.parameters) for tool in conversation.tools]
        body["tools"] = [{"type": "function", "function": function} for function in functions]
    return Request("/api/chat", body)


def place_params(params: dict[str, Any]) -> dict[str, Any]:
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
        match message:
            case SystemMessage():
                messages.append({"role": "system", **_content(message)})
            case UserMessage():
                messages.append({"role": "user", **_content(message)})
            case AssistantMessage():
                is_echo = message.echo is not None and style == "standard"
                messages.append(message.echo if is_echo else _written_turn(message, style))
            case ToolResult():
                messages.append(_result(message, style, is_echo))
    return messages


def _content(message: Message) -> dict[str, Any]:
    """Return `content` and `images`. This format has no parts, so the texts are joined."""
    images = [part for part in message.parts if isinstance(part, Image)]
    if not all(image.is_inline for image in images):
        raise Inexpressible("Ollama's own format takes no image by its address.")
    content = {"content": "\n".join(part_text(part) for part in parts_of(message) if not isinstance(part, Image))}
    return {**content, "images": [image.base64 for image in images]} if images else content


def _written_turn(message: AssistantMessage, style: HistoryStyle) -> dict[str, Any]:
    """Return the turn as Ollama's client sends it: with no ids, and no empty content beside calls."""
    calls = [{"function": {"name": call.name, "arguments": call.arguments or {}}} for call in message.calls]
    text = text_of(message)
    if not text and not message.sends_empty_text and style != "null-content":
        style = "absent-content"
    turn = shared.assistant_message(text, calls, style)
    return turn | {"thinking": message.reasoning} if message.reasoning else turn


def _result(result: ToolResult, style: HistoryStyle, follows_echo: bool) -> dict[str, Any]:
    fields = {"role": "tool", **_content(shared.with_error_in_text(result))}
    if style != "bare-result":
        fields["tool_name"] = result.call.name
    if follows_echo and result.call.id:
        fields["tool_call_id"] = result.call.id
    return fields


def summarize(path: str, body: dict[str, Any]) -> RequestSummary:
    limit = as_int(as_object(body.get("options")).get("num_predict"))
    functions = [as_object(tool.get("function")) for tool in as_objects(body.get("tools"))]
    return RequestSummary(
        model=as_text(body.get("model")),
        stream=body.get("stream") is not False,
        tools={name: function.get("parameters") for function in functions if (name := as_text(function.get("name")))},
        max_tokens=limit if limit and limit > 0 else None,
        body=body,
    )


DIALECT = Dialect(
    name="ollama",
    write=write,
    place_params=place_params,
    summarize=summarize,
    read=OllamaReader.read,
    path=re.compile(r"/api/chat/?(?:\?|$)"),
    call_mark=re.compile(rb'"tool_calls"\s*:\s*\[\s*\{'),
    roles="system user assistant tool",
    limit_places=(("options", "num_predict"),),
    logprobs_at=("logprobs",),
    history_styles=("null-content", "absent-content", "bare-result"),
    signs_reasoning=False,
    needs_ids=False,
)
