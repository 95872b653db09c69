"""OpenAI's Chat Completions API: its requests. Replies are read in `openai_chat_reply`."""

import re
from typing import Any

from toolconform.core.conversation import AssistantMessage, Conversation, Message, UserMessage
from toolconform.wire.assembly import as_int, as_object, as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import function_tools as shared
from toolconform.wire.dialects.openai_chat_reply import read
from toolconform.wire.params import complete_body, without_limit
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings

_LIMITS = ("max_completion_tokens", "max_tokens")
_DEPLOYMENT = re.compile(r"/deployments/([^/?]+)")  # Azure names the model in the path


def build(conversation: Conversation, settings: Settings, stream: bool) -> Request:
    style = conversation.history_style
    if style == "bare-result":
        raise Inexpressible("In Chat Completions a tool result must have its call's id.")
    messages = shared.opening_messages(conversation) + [_message(message, style) for message in conversation.messages]
    body: dict[str, Any] = {"model": settings.model, "messages": messages, "stream": stream}
    if stream and settings.stream_usage:
        body["stream_options"] = {"include_usage": True}
    if conversation.tools:
        declarations = (shared.declaration(tool, conversation.strict) for tool in conversation.tools)
        body["tools"] = [{"type": "function", "function": declared} for declared in declarations]
        choice = conversation.tool_choice
        body |= shared.controls(conversation, {"function": {"name": choice and choice.name}})
    limits = [(field,) for field in dict.fromkeys((settings.max_tokens_field, *_LIMITS))]
    params = without_limit(settings.params)
    return Request("/chat/completions", complete_body(body, params, conversation, settings, *limits))


def _message(message: Message, style: str) -> dict[str, Any]:
    if isinstance(message, UserMessage):
        return shared.user_message(message)
    if not isinstance(message, AssistantMessage):
        return {"role": "tool", "tool_call_id": message.call.id, "content": shared.result_text(message)}
    if message.echo is not None and style == "standard":
        return as_object(message.echo)
    calls = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": shared.arguments_text(call)}}
        for call in message.calls
    ]
    # OpenAI's own turns have null content beside calls.
    return shared.assistant_message(
        message, calls, "null-content" if style == "standard" and not message.text else style
    )


def summarize(path: str, body: dict[str, Any]) -> RequestSummary:
    listed = [as_object(tool.get("function")) for tool in as_objects(body.get("tools"))]
    tools, strict = shared.offered(listed + as_objects(body.get("functions")))
    deployment = _DEPLOYMENT.search(path)
    limit = next((limit for field in _LIMITS if (limit := as_int(body.get(field)))), None)
    return RequestSummary(
        model=as_text(body.get("model")) or (deployment[1] if deployment else ""),
        stream=body.get("stream") is True,
        tools=tools,
        strict_tools=strict,
        tool_choice=shared.asked_choice(body.get("tool_choice", body.get("function_call")), not all(listed)),
        parallel_tool_calls=shared.asked_flag(body.get("parallel_tool_calls")),
        # Usage sums all choices, so it says nothing about the limit of one.
        max_tokens=limit if body.get("n") in (None, 1) else None,
    )


DIALECT = Dialect(
    name="openai-chat",
    build=build,
    summarize=summarize,
    read=read,
    path=re.compile(r"/chat/completions/?(?:\?|$)"),
    call_mark=re.compile(rb'"tool_calls"\s*:\s*\[\s*\{'),
    logprobs_at=("choices", 0, "logprobs", "content"),
)
