"""OpenAI's Responses API, used without state: its requests. Replies are read in `openai_responses_reply`."""

import re
from itertools import groupby
from typing import Any

from msgspec.structs import asdict

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    HistoryStyle,
    Image,
    Message,
    Part,
    SystemMessage,
    Tool,
    ToolReference,
    ToolResult,
    UserMessage,
    part_text,
    parts_of,
)
from toolconform.formats.jsonvalues import as_int, as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import function_tools as shared
from toolconform.wire.dialects.openai_responses_reply import ResponsesReader
from toolconform.wire.layout import DECLARING_ITEMS
from toolconform.wire.message_groups import NO_PARAMETERS
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings

_ID_PREFIXES = {"message": "msg", "function_call": "fc", "function_call_output": "fco"}
_DEFAULT_NAMESPACE = "functions"  # Codex looks here for the tool of a call that names none
_STORED_ITEMS = ("message", "reasoning")  # those that the Vercel AI SDK refers to by id


def write(conversation: Conversation, settings: Settings, stream: bool) -> Request:
    style = conversation.history_style
    body: dict[str, Any] = {"model": settings.model}
    items = [item for place, each in enumerate(conversation.messages) for item in _items(each, place, conversation)]
    if style == "untyped-items":
        items = shared.opening_messages(conversation) + items
    elif conversation.system is not None:
        body["instructions"] = conversation.system
    body |= {"input": [_in_style(item, place, style) for place, item in enumerate(items)], "stream": stream}
    body["store"] = style == "item-reference"
    if conversation.tools:
        found = conversation.found_tools()  # the search's output declares these
        tools = _tool_list([tool for tool in conversation.tools if tool.name not in found], conversation)
        if style == "additional-tools":
            body["input"].insert(0, {"type": "additional_tools", "role": "developer", "tools": tools})
        else:
            body["tools"] = tools
        body |= shared.tool_options(conversation, lambda tool: {"type": tool.kind, "name": tool.name})
    return Request("/responses", body)


def _tool_list(tools: list[Tool], conversation: Conversation) -> list[dict[str, Any]]:
    listed: list[dict[str, Any]] = []
    for namespace, members in groupby(tools, lambda tool: tool.namespace):
        declared = [_tool(tool, conversation) for tool in members]
        listed += [{"type": "namespace", **asdict(namespace), "tools": declared}] if namespace else declared
    return listed


def _tool(tool: Tool, conversation: Conversation) -> dict[str, Any]:
    declared = {"type": tool.kind, **shared.declaration(tool, parameters=tool.parameters)}
    if tool.kind == "function":
        # Left out, `strict` may be taken as true, and the schema rewritten.
        strict = bool(conversation.is_strict(tool))
        declared = {"type": "function", "parameters": NO_PARAMETERS, **declared, "strict": strict}
    if tool.kind in ("tool_search", "web_search"):
        del declared["name"]
    if tool.kind == "tool_search":
        declared["execution"] = "client"
    if tool.grammar:
        declared["format"] = {"type": "grammar", **asdict(tool.grammar)}
    if tool.deferred:
        declared["defer_loading"] = True
    return declared


def _items(message: Message, place: int, conversation: Conversation) -> list[dict[str, Any]]:
    match message:
        case SystemMessage():
            return [_input_message(message.role, message)]
        case UserMessage():
            return [_input_message("user", message)]
        case ToolResult():
            return [_result(message, conversation)]
    if message.echo is None:
        return _written_items(message, place, conversation)
    if conversation.history_style == "item-reference":
        return [_reference_to(item) for item in message.echo]
    return list(message.echo)


def _input_message(role: str, message: Message) -> dict[str, Any]:
    item = {"role": role, "content": shared.message_content(message, _part)}
    return {"type": "message", **item} if message.parts else item


def _reference_to(item: dict[str, Any]) -> dict[str, Any]:
    is_stored = item.get("type") in _STORED_ITEMS and item.get("id")
    return {"type": "item_reference", "id": item["id"]} if is_stored else item


def _written_items(message: AssistantMessage, place: int, conversation: Conversation) -> list[dict[str, Any]]:
    items: list[dict[str, Any]] = []
    if message.reasoning:
        reasoning = shared.set_fields(
            summary=[{"type": "summary_text", "text": message.reasoning}],
            content=[{"type": "reasoning_text", "text": message.reasoning}],
            encrypted_content=message.signature or None,
        )
        items.append({"type": "reasoning", "id": f"rs_{place:05}", **reasoning})
    # The format lets a message go without its type, but llama.cpp refuses an assistant's that does.
    if message.parts:
        parts = [{"type": "output_text", "text": part_text(part), "annotations": []} for part in parts_of(message)]
        output = {"type": "message", "id": f"msg_out{place:05}", "status": "completed", "role": "assistant"}
        items.append(output | {"content": parts})
    elif message.text:
        items.append({"type": "message", "role": "assistant", "content": message.text})
    return items + [_call(call, conversation.tool_named(call.name)) for call in message.calls]


def _call(call: Call, tool: Tool) -> dict[str, Any]:
    if tool.kind == "tool_search":
        arguments = call.arguments or {}
        return {"type": "tool_search_call", "call_id": call.id, "execution": "client", "arguments": arguments}
    item = {"type": _call_type(tool.kind), "call_id": call.id, **shared.call_fields(call, tool)}
    return item | {"namespace": tool.namespace.name} if tool.namespace else item


def _result(result: ToolResult, conversation: Conversation) -> dict[str, Any]:
    kind = conversation.tool_named(result.call.name).kind
    found = [conversation.tool_named(part.name) for part in result.parts if isinstance(part, ToolReference)]
    if kind == "tool_search":
        tools = _tool_list(found, conversation)
        return {"type": "tool_search_output", "call_id": result.call.id, "execution": "client", "tools": tools}
    if found:
        raise Inexpressible("In the Responses format only a tool of type tool_search can return tools.")
    output = shared.message_content(shared.with_error_in_text(result), _part)
    return {"type": f"{_call_type(kind)}_output", "call_id": result.call.id, "output": output}


def _call_type(tool_kind: str) -> str:
    return "custom_tool_call" if tool_kind == "custom" else "function_call"


def _part(part: Part) -> dict[str, Any]:
    if isinstance(part, Image):
        return {"type": "input_image", "image_url": part.url, "detail": "auto"}
    return {"type": "input_text", "text": part_text(part)}


def _in_style(item: dict[str, Any], place: int, style: HistoryStyle) -> dict[str, Any]:
    item_type = item.get("type", "message")
    if style == "untyped-items" and item_type == "message" and "id" not in item:
        return {key: value for key, value in item.items() if key != "type"}
    if style == "item-ids" and item_type in _ID_PREFIXES:
        status = {"status": "completed"} if item_type == "function_call" else {}
        return {"type": item_type, "id": f"{_ID_PREFIXES[item_type]}_{place:05}", **status, **item}
    return item


def summarize(path: str, body: dict[str, Any]) -> RequestSummary:
    declaring = [item for item in as_objects(body.get("input")) if item.get("type") in DECLARING_ITEMS]
    listed = [tool for holder in (body, *declaring) for tool in as_objects(holder.get("tools"))]
    functions = [tool for tool in listed if tool.get("type") == "function"]
    in_namespaces = [inner for tool in listed for inner in as_objects(tool.get("tools"))]
    choice = shared.read_tool_choice(body.get("tool_choice"), has_other_tools=len(functions) < len(listed))
    model, limit = as_text(body.get("model")), as_int(body.get("max_output_tokens"))
    return shared.openai_summary(
        body, functions + in_namespaces, model=model, tool_choice=choice, max_tokens=limit, namespaces=_homes(listed)
    )


def _homes(listed: list[dict[str, Any]]) -> dict[str, list[str]]:
    """Return the namespaces of each tool that its name alone does not reach."""
    homes: dict[str, list[str]] = {}
    for group in listed:
        for tool in as_objects(group.get("tools")):
            homes.setdefault(as_text(tool.get("name")), []).append(as_text(group.get("name")))
    ungrouped = [tool.get("name") for tool in listed if "tools" not in tool]
    return {name: each for name, each in homes.items() if name not in ungrouped and _DEFAULT_NAMESPACE not in each}


DIALECT = Dialect(
    name="openai-responses",
    write=write,
    summarize=summarize,
    read=ResponsesReader.read,
    path=re.compile(r"/responses/?(?:\?|$)"),
    call_mark=re.compile(rb'"type"\s*:\s*"function_call"'),
    messages_field="input",
    system_field="instructions",
    roles="system developer user assistant",
    block_types="input_text output_text input_image refusal reasoning function_call function_call_output "
    "custom_tool_call custom_tool_call_output tool_search_call tool_search_output item_reference",
    limit_places=(("max_output_tokens",),),
    min_max_tokens=16,
    history_styles=("untyped-items", "item-ids", "item-reference", "additional-tools"),
    tool_kinds=("custom", "tool_search", "web_search"),
    has_namespaces=True,
)
