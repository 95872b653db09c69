"""Amazon Bedrock's Converse API: its requests. Replies are read in `bedrock_reply`."""

import re
from itertools import groupby
from typing import Any
from urllib.parse import quote, unquote

from toolconform.core.conversation import (
    AssistantMessage,
    Conversation,
    Image,
    Json,
    Part,
    SystemMessage,
    Tool,
    ToolChoice,
    ToolResult,
    UserMessage,
    part_text,
    parts_of,
)
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects.bedrock_reply import read
from toolconform.wire.dialects.function_tools import declaration
from toolconform.wire.message_groups import NO_PARAMETERS, MessageGroup, message_groups, system_parts
from toolconform.wire.params import complete_body, merge, without_limit
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings
from toolconform.wire.spelling import camel, camel_keys, with_stop_list

_INFERENCE_PARAMS = {"maxTokens", "temperature", "topP", "stopSequences"}
# The request's own fields. Every other parameter goes to the model as it was written.
_OUTER_PARAMS = {
    "additionalModelRequestFields",
    "additionalModelResponseFieldPaths",
    "guardrailConfig",
    "outputConfig",
    "performanceConfig",
    "projectIdentifier",
    "promptVariables",
    "requestMetadata",
    "serviceTier",
    "toolConfig",
}
# Some clients leave the one slash of an ARN unquoted.
_PATH = re.compile(r"/model/(?P<model>[^/?]+(?:/[^/?]+)?)/converse(?P<stream>-stream)?(?:\?|$)")


def write(conversation: Conversation, settings: Settings, stream: bool) -> Request:
    # Roles must alternate, so neighbouring turns of one role become one message.
    messages = [
        {"role": role, "content": [block for group in run for block in _blocks(group)]}
        for role, run in groupby(message_groups(conversation), _role)
    ]
    body: dict[str, Any] = {"messages": messages}
    if system := system_parts(conversation):
        body["system"] = [_block(part) for part in system]
    if conversation.tools:
        body["toolConfig"] = _tool_config(conversation)
    elif any(isinstance(message, ToolResult) for message in conversation.messages):
        raise Inexpressible("Bedrock's format takes no history of calls in a request without tools.")
    return Request(
        f"/model/{quote(settings.model, safe='')}/{'converse-stream' if stream else 'converse'}",
        complete_body(body, _placed_params(settings), conversation, settings, ("inferenceConfig", "maxTokens")),
    )


def _placed_params(settings: Settings) -> dict[str, Any]:
    outer: dict[str, Any] = {}
    inference: dict[str, Any] = {}
    for_model: dict[str, Any] = {}
    for written, value in with_stop_list(without_limit(settings.params)).items():
        name = camel(written)
        if name == "inferenceConfig":
            inference |= camel_keys(value)
        elif name in _INFERENCE_PARAMS:
            inference.setdefault(name, value)
        elif name in _OUTER_PARAMS:
            outer[name] = value
        elif value is not None:
            for_model[written] = value
    placed = merge({"additionalModelRequestFields": for_model} if for_model else {}, outer)
    return placed | {"inferenceConfig": inference} if inference else placed


def _role(group: MessageGroup) -> str:
    if isinstance(group, SystemMessage):
        return "system"
    return "assistant" if isinstance(group, AssistantMessage) else "user"


def _blocks(group: MessageGroup | ToolResult) -> list[dict[str, Any]]:
    match group:
        case SystemMessage() | UserMessage():
            return [_block(part) for part in parts_of(group)]
        case AssistantMessage():
            return group.echo or _written_blocks(group)
        case ToolResult():
            return [_result(group)]
    return [block for message in group for block in _blocks(message)]


def _written_blocks(message: AssistantMessage) -> list[dict[str, Any]]:
    signature = {"signature": message.signature} if message.signature else {}
    reasoning = {"reasoningContent": {"reasoningText": {"text": message.reasoning, **signature}}}
    calls = [
        {"toolUse": {"toolUseId": call.id, "name": call.name, "input": call.arguments or {}}} for call in message.calls
    ]
    return [*([reasoning] if message.reasoning else []), *map(_block, parts_of(message)), *calls]


def _result(result: ToolResult) -> dict[str, Any]:
    # Bedrock refuses an empty text block, and only some models take `status`.
    block = {"toolUseId": result.call.id, "content": [_block(part) for part in parts_of(result)]}
    return {"toolResult": {**block, "status": "error"} if result.is_error else block}


def _block(part: Part) -> dict[str, Any]:
    match part:
        case Image(is_inline=True):
            return {"image": {"format": part.media_type.removeprefix("image/"), "source": {"bytes": part.base64}}}
        case Image():
            raise Inexpressible("Bedrock's format takes no image by its address.")
        case Json(value=dict(fields)):
            return {"json": fields}
    return {"text": part_text(part)}


def _tool_config(conversation: Conversation) -> dict[str, Any]:
    if conversation.parallel_tool_calls is False:
        raise Inexpressible("Bedrock's format cannot turn parallel calls off.")
    specs = [{"toolSpec": _spec(tool, conversation.is_strict(tool))} for tool in conversation.tools]
    config: dict[str, Any] = {"tools": specs}
    match conversation.tool_choice:
        case ToolChoice(mode="none"):
            raise Inexpressible("Bedrock's format has no tool_choice that forbids calls.")
        case ToolChoice(mode="named", name=name):
            config["toolChoice"] = {"tool": {"name": name}}
        case ToolChoice(mode=mode):
            config["toolChoice"] = {"any" if mode == "required" else "auto": {}}
    return config


def _spec(tool: Tool, strict: bool | None) -> dict[str, Any]:
    spec = declaration(tool, strict)
    spec["inputSchema"] = {"json": spec.pop("parameters", NO_PARAMETERS)}
    return spec


def summarize(path: str, body: dict[str, Any]) -> RequestSummary:
    config = as_object(body.get("toolConfig"))
    tools = as_objects(config.get("tools"))
    specs = {as_text(spec.get("name")): spec for spec in as_objects([tool.get("toolSpec") for tool in tools])}
    # A tool that the server runs itself can meet a forced choice with no call for the client.
    runs_tools = any("systemTool" in tool for tool in tools)
    in_path = _PATH.search(path)
    return RequestSummary(
        model=unquote(in_path["model"]) if in_path else "",
        stream=bool(in_path and in_path["stream"]),
        tools={name: as_object(spec.get("inputSchema")).get("json") for name, spec in specs.items()},
        strict_tools=frozenset(name for name, spec in specs.items() if spec.get("strict") is True),
        tool_choice=None if runs_tools else _tool_choice(as_object(config.get("toolChoice"))),
        max_tokens=as_int(as_object(body.get("inferenceConfig")).get("maxTokens")),
        body=body,
    )


def _tool_choice(choice: dict[str, Any]) -> ToolChoice | None:
    if name := as_text(as_object(choice.get("tool")).get("name")):
        return ToolChoice("named", name)
    if choice.get("any") is not None:
        return ToolChoice("required")
    return ToolChoice("auto") if choice else None


DIALECT = Dialect(
    name="bedrock",
    write=write,
    has_error_flag=True,
    summarize=summarize,
    read=read,
    path=_PATH,
    call_mark=re.compile(rb'"toolUse"\s*:\s*\{'),
)
