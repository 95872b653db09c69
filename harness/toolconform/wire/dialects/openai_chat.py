"""OpenAI's Chat Completions API: its requests. Replies are read in `openai_chat_reply`."""

import re
from typing import Any

from msgspec.structs import asdict

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Image,
    Message,
    Part,
    SystemMessage,
    Tool,
    ToolResult,
    UserMessage,
    part_text,
)
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import function_tools as shared
from toolconform.wire.dialects.openai_chat_reply import ChatReader
from toolconform.wire.request import Request, RequestSummary, Settings

_LIMITS = ("max_completion_tokens", "max_tokens")
_DEPLOYMENT = re.compile(r"/deployments/([^/?]+)")  # Azure names the model in the path


def write(conversation: Conversation, settings: Settings, stream: bool) -> Request:
    messages = shared.opening_messages(conversation) + [_message(each, conversation) for each in conversation.messages]
    body: dict[str, Any] = {"model": settings.model, "messages": messages, "stream": stream}
    if stream and settings.stream_usage:
        body["stream_options"] = {"include_usage": True}
    if conversation.tools:
        body["tools"] = [_tool(tool, conversation) for tool in conversation.tools]
        body |= shared.tool_options(conversation, lambda tool: {"type": tool.kind, tool.kind: {"name": tool.name}})
    return Request("/chat/completions", body)


def _tool(tool: Tool, conversation: Conversation) -> dict[str, Any]:
    declared = shared.declaration(tool, parameters=tool.parameters)
    if tool.kind == "function":
        declared |= shared.set_fields(strict=conversation.is_strict(tool))
    elif tool.grammar:
        declared["format"] = {"type": "grammar", "grammar": asdict(tool.grammar)}
    return {"type": tool.kind, tool.kind: declared}


def _message(message: Message, conversation: Conversation) -> dict[str, Any]:
    match message:
        case SystemMessage():
            return {"role": message.role, "content": shared.message_content(message, _part)}
        case UserMessage():
            return {"role": "user", "content": shared.message_content(message, _part)}
        case ToolResult():
            content = shared.message_content(shared.with_error_in_text(message), _part)
            return {"role": "tool", "tool_call_id": message.call.id, "content": content}
    if message.echo is not None and conversation.history_style == "standard":
        return as_object(message.echo)
    return _written_turn(message, conversation)


def _written_turn(message: AssistantMessage, conversation: Conversation) -> dict[str, Any]:
    calls = [_call(call, conversation.tool_named(call.name)) for call in message.calls]
    if calls and message.signature:
        calls[0]["extra_content"] = {"google": {"thought_signature": message.signature}}
    content = shared.message_content(message, _part)
    style = conversation.history_style
    if style == "standard" and not content and not message.sends_empty_text:
        style = "null-content"  # as in OpenAI's own turns
    turn = shared.assistant_message(content, calls, style)
    if message.reasoning:
        turn.update(dict.fromkeys(message.reasoning_fields, message.reasoning))
    return turn


def _call(call: Call, tool: Tool) -> dict[str, Any]:
    return {"id": call.id, "type": tool.kind, tool.kind: shared.call_fields(call, tool)}


def _part(part: Part) -> dict[str, Any]:
    if isinstance(part, Image):
        return {"type": "image_url", "image_url": {"url": part.url}}
    return {"type": "text", "text": part_text(part)}


def summarize(path: str, body: dict[str, Any]) -> RequestSummary:
    listed = [as_object(tool.get("function")) for tool in as_objects(body.get("tools"))]
    deployment = _DEPLOYMENT.search(path)
    model = as_text(body.get("model")) or (deployment[1] if deployment else "")
    asked = body.get("tool_choice", body.get("function_call"))
    choice = shared.read_tool_choice(asked, has_other_tools=not all(listed))
    limit = next((limit for field in _LIMITS if (limit := as_int(body.get(field)))), None)
    if body.get("n") not in (None, 1):  # usage sums all choices, so it says nothing about the limit of one
        limit = None
    declarations = listed + as_objects(body.get("functions"))
    return shared.openai_summary(body, declarations, model=model, tool_choice=choice, max_tokens=limit)


DIALECT = Dialect(
    name="openai-chat",
    write=write,
    summarize=summarize,
    read=ChatReader.read,
    path=re.compile(r"/chat/completions/?(?:\?|$)"),
    call_mark=re.compile(rb'"tool_calls"\s*:\s*\[\s*\{'),
    roles="system developer user assistant tool",
    block_types="text image_url refusal thinking",
    limit_places=tuple((field,) for field in _LIMITS),
    logprobs_at=("choices", 0, "logprobs", "content"),
    history_styles=("null-content", "absent-content"),
    tool_kinds=("custom",),
    has_images_in_results=False,
    signs_reasoning=False,
    unannounced_call="warning",
)
