"""Amazon Bedrock's Converse API: its requests. Replies are read in `bedrock_reply`."""

import re
from itertools import groupby
from typing import Any
from urllib.parse import quote, unquote

from toolconform.core.conversation import Call, Conversation, Image, Json, ToolChoice, ToolResult, part_text, parts_of
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects.bedrock_reply import BedrockReader
from toolconform.wire.dialects.function_tools import declaration, set_fields
from toolconform.wire.message_groups import NO_PARAMETERS, Block, Reasoning, system_parts, turns_of
from toolconform.wire.params import merge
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
_LIMIT = ("inferenceConfig", "maxTokens")
# Some clients leave the one slash of an ARN unquoted.
_PATH = re.compile(r"/model/(?P<model>[^/?]+(?:/[^/?]+)?)/converse(?P<stream>-stream)?(?:\?|$)")


def write(conversation: Conversation, settings: Settings, stream: bool) -> Request:
    # Roles must alternate, so neighbouring turns of one role become one message.
    messages = [
        {"role": role, "content": [block for turn in run for block in turn.echo or map(_block, turn.blocks)]}
        for role, run in groupby(turns_of(conversation), lambda turn: turn.role)
    ]
    body: dict[str, Any] = {"messages": messages}
    if system := system_parts(conversation):
        body["system"] = [_block(part) for part in system]
    if conversation.tools:
        body["toolConfig"] = _tool_config(conversation)
    elif any(isinstance(message, ToolResult) for message in conversation.messages):
        raise Inexpressible("Bedrock's format takes no history of calls in a request without tools.")
    return Request(f"/model/{quote(settings.model, safe='')}/{'converse-stream' if stream else 'converse'}", body)


def place_params(params: dict[str, Any]) -> dict[str, Any]:
    outer: dict[str, Any] = {}
    inference: dict[str, Any] = {}
    for_model: dict[str, Any] = {}
    for written, value in with_stop_list(params).items():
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


def _block(block: Block) -> dict[str, Any]:
    match block:
        case Reasoning(text, signature):
            return {"reasoningContent": {"reasoningText": set_fields(text=text, signature=signature or None)}}
        case Call():
            return {"toolUse": {"toolUseId": block.id, "name": block.name, "input": block.arguments or {}}}
        case ToolResult():
            # Bedrock refuses an empty text block, and only some models take `status`.
            result = {"toolUseId": block.call.id, "content": [_block(part) for part in parts_of(block)]}
            return {"toolResult": {**result, "status": "error"} if block.is_error else result}
        case Image(is_inline=True):
            return {"image": {"format": block.media_type.removeprefix("image/"), "source": {"bytes": block.base64}}}
        case Image():
            raise Inexpressible("Bedrock's format takes no image by its address.")
        case Json(value=dict(fields)):
            return {"json": fields}
    return {"text": part_text(block)}


def _tool_config(conversation: Conversation) -> dict[str, Any]:
    if conversation.parallel_tool_calls is False:
        raise Inexpressible("Bedrock's format cannot turn parallel calls off.")
    config: dict[str, Any] = {"tools": []}
    for tool in conversation.tools:
        schema = {"json": NO_PARAMETERS if tool.parameters is None else tool.parameters}
        config["tools"].append({"toolSpec": declaration(tool, strict=conversation.is_strict(tool), inputSchema=schema)})
    match conversation.tool_choice:
        case ToolChoice(mode="none"):
            raise Inexpressible("Bedrock's format has no tool_choice that forbids calls.")
        case ToolChoice(mode="named", name=name):
            config["toolChoice"] = {"tool": {"name": name}}
        case ToolChoice(mode=mode):
            config["toolChoice"] = {"any" if mode == "required" else "auto": {}}
    return config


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
        tools={name: value_at(spec, ("inputSchema", "json")) for name, spec in specs.items()},
        strict_tools=frozenset(name for name, spec in specs.items() if spec.get("strict") is True),
        tool_choice=None if runs_tools else _tool_choice(as_object(config.get("toolChoice"))),
        max_tokens=as_int(value_at(body, _LIMIT)),
        body=body,
    )


def _tool_choice(choice: dict[str, Any]) -> ToolChoice | None:
    if name := as_text(value_at(choice, ("tool", "name"))):
        return ToolChoice("named", name)
    if choice.get("any") is not None:
        return ToolChoice("required")
    return ToolChoice("auto") if choice else None


DIALECT = Dialect(
    name="bedrock",
    write=write,
    place_params=place_params,
    summarize=summarize,
    read=BedrockReader.read,
    path=_PATH,
    routes_by_path=True,
    call_mark=re.compile(rb'"toolUse"\s*:\s*\{'),
    system_field="system",
    roles="system user assistant",
    limit_places=(_LIMIT,),
    has_error_flag=True,
    reused_id="error",
    unannounced_call="error",
)
