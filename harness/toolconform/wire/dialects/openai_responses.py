"""OpenAI's Responses API, used without state: its requests. Replies are read in `openai_responses_reply`."""

import re
from typing import Any

from toolconform.core.conversation import AssistantMessage, Conversation, Tool, UserMessage
from toolconform.wire.assembly import as_int, as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import function_tools as shared
from toolconform.wire.dialects.openai_responses_reply import read
from toolconform.wire.params import complete_body, without_limit
from toolconform.wire.request import Request, RequestSummary, Settings
from toolconform.wire.turns import NO_PARAMETERS, MessageGroup, turns


def build(conversation: Conversation, settings: Settings, stream: bool) -> Request:
    body: dict[str, Any] = {"model": settings.model}
    if conversation.system is not None:
        body["instructions"] = conversation.system
    body["input"] = [item for turn in turns(conversation) for item in _items(turn)]
    body |= {"stream": stream, "store": False}
    if conversation.tools:
        body["tools"] = [_tool(tool, conversation.strict) for tool in conversation.tools]
        choice = conversation.tool_choice
        body |= shared.controls(conversation, {"name": choice and choice.name})
    params = without_limit(settings.params)
    return Request("/responses", complete_body(body, params, conversation, settings, ("max_output_tokens",)))


def _tool(tool: Tool, strict: bool | None) -> dict[str, Any]:
    # Left out, `strict` may be taken as true, and the schema rewritten.
    return {"type": "function", "parameters": NO_PARAMETERS, **shared.declaration(tool, bool(strict))}


def _items(turn: MessageGroup) -> list[dict[str, Any]]:
    if isinstance(turn, UserMessage):
        return [shared.user_message(turn)]
    if isinstance(turn, AssistantMessage):
        return turn.echo or _written_items(turn)
    return [
        {"type": "function_call_output", "call_id": result.call.id, "output": shared.result_text(result)}
        for result in turn
    ]


def _written_items(message: AssistantMessage) -> list[dict[str, Any]]:
    # The format lets a message go without its type, but llama.cpp refuses an assistant's that does.
    text = [{"type": "message", "role": "assistant", "content": message.text}] if message.text else []
    calls = [
        {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": shared.arguments_text(call)}
        for call in message.calls
    ]
    return [*text, *calls]


def summarize(path: str, body: dict[str, Any]) -> RequestSummary:
    listed = as_objects(body.get("tools"))
    functions = [tool for tool in listed if tool.get("type") == "function"]
    in_namespaces = [inner for tool in listed for inner in as_objects(tool.get("tools"))]
    tools, strict = shared.offered(functions + in_namespaces)
    return RequestSummary(
        model=as_text(body.get("model")),
        stream=body.get("stream") is True,
        tools=tools,
        strict_tools=strict,
        tool_choice=shared.asked_choice(body.get("tool_choice"), len(functions) < len(listed)),
        parallel_tool_calls=shared.asked_flag(body.get("parallel_tool_calls")),
        max_tokens=as_int(body.get("max_output_tokens")),
    )


DIALECT = Dialect(
    name="openai-responses",
    build=build,
    summarize=summarize,
    read=read,
    path=re.compile(r"/responses/?(?:\?|$)"),
    call_mark=re.compile(rb'"type"\s*:\s*"function_call"'),
    min_max_tokens=16,
)
