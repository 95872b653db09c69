"""Gemini's generateContent: its requests. Replies are read in `gemini_reply`."""

import re
from typing import Any
from urllib.parse import quote, unquote

from toolconform.core.conversation import (
    PLACEHOLDER_SIGNATURE,
    AssistantMessage,
    Call,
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
from toolconform.formats.jsonvalues import as_int, as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects.function_tools import declaration
from toolconform.wire.dialects.gemini_reply import read
from toolconform.wire.message_groups import MessageGroup, message_groups, system_parts
from toolconform.wire.params import complete_body, without_limit
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings
from toolconform.wire.spelling import camel_keys, with_stop_list
from toolconform.wire.tool_declarations import from_gemini_schema

_MODES = {"auto": "AUTO", "required": "ANY", "named": "ANY", "none": "NONE"}
# The request's own fields. Every other parameter belongs in generationConfig.
_OUTER_PARAMS = {"safetySettings", "toolConfig", "cachedContent", "cacheControl", "labels", "serviceTier", "store"}
_LIMIT_PLACES = [
    (config, limit)
    for config in ("generationConfig", "generation_config")
    for limit in ("maxOutputTokens", "max_output_tokens")
]
# Google's older clients send enums as their numbers.
_MODE_NAMES = {1: "AUTO", 2: "ANY", 3: "NONE"}
_PATH = re.compile(r"/(?P<model>[^/?]+)(?::|%3A)(?:generate|(?P<stream>streamGenerate))Content(?:\?|$)")


def write(conversation: Conversation, settings: Settings, stream: bool) -> Request:
    body: dict[str, Any] = {"contents": [_content(group) for group in message_groups(conversation)]}
    if system := system_parts(conversation):
        body["systemInstruction"] = {"role": "user", "parts": [_part(part) for part in system]}
    if conversation.tools:
        body["tools"] = [{"functionDeclarations": [_declaration(tool) for tool in conversation.tools]}]
        if config := _calling_config(conversation):
            body["toolConfig"] = {"functionCallingConfig": config}
    model = settings.model if settings.model.startswith(("models/", "tunedModels/")) else f"models/{settings.model}"
    method = "streamGenerateContent?alt=sse" if stream else "generateContent"
    return Request(
        f"/{quote(model, safe='/:@')}:{method}",
        complete_body(body, _placed_params(settings), conversation, settings, *_LIMIT_PLACES),
    )


def _placed_params(settings: Settings) -> dict[str, Any]:
    params = camel_keys(with_stop_list(without_limit(settings.params)))
    placed = {key: params.pop(key) for key in list(params) if key in _OUTER_PARAMS}
    nested = camel_keys(params.pop("generationConfig", None))
    return placed | {"generationConfig": params | nested}


def _content(group: MessageGroup) -> dict[str, Any]:
    match group:
        case SystemMessage():
            raise Inexpressible("Gemini's format has no system message after the start of a conversation.")
        case UserMessage():
            return {"role": "user", "parts": [_part(part) for part in parts_of(group)]}
        case AssistantMessage():
            return {"role": "model", "parts": group.echo or _written_parts(group)}
    # The results' images follow all the responses, as Gemini CLI sends them.
    results = [message for message in group if isinstance(message, ToolResult)]
    images = [part for result in results for part in result.parts if isinstance(part, Image)]
    from_user = [part for message in group if isinstance(message, UserMessage) for part in parts_of(message)]
    return {"role": "user", "parts": [*map(_result, results), *map(_part, [*images, *from_user])]}


def _written_parts(message: AssistantMessage) -> list[dict[str, Any]]:
    thought = [{"text": message.reasoning, "thought": True}] if message.reasoning else []
    calls: list[dict[str, Any]] = [
        {"functionCall": {**_identity(call), "args": call.arguments or {}}} for call in message.calls
    ]
    if calls:
        calls[0]["thoughtSignature"] = message.signature or PLACEHOLDER_SIGNATURE
    return [*thought, *map(_part, parts_of(message)), *calls]


def _result(result: ToolResult) -> dict[str, Any]:
    key = "error" if result.is_error else "output"
    match [part for part in parts_of(result) if not isinstance(part, Image)]:
        case [Json(value=dict(fields))] if not result.is_error:
            response = fields
        case [Json(value=value)]:
            response = {key: value}
        case parts:
            response = {key: "\n".join(map(part_text, parts))}
    return {"functionResponse": {**_identity(result.call), "response": response}}


def _part(part: Part) -> dict[str, Any]:
    match part:
        case Image(is_inline=True):
            return {"inlineData": {"mimeType": part.media_type, "data": part.base64}}
        case Image():
            return {"fileData": {"fileUri": part.url}}
    return {"text": part_text(part)}


def _identity(call: Call) -> dict[str, str]:
    return {"id": call.id, "name": call.name} if call.id else {"name": call.name}


def _declaration(tool: Tool) -> dict[str, Any]:
    declared = declaration(tool)
    if "parameters" in declared:
        declared["parametersJsonSchema"] = declared.pop("parameters")
    return declared


def _calling_config(conversation: Conversation) -> dict[str, Any]:
    if conversation.parallel_tool_calls is False:
        raise Inexpressible("Gemini's format cannot turn parallel calls off.")
    choice = conversation.tool_choice
    # VALIDATED is AUTO with the schema enforced. ANY always enforces it.
    if any(map(conversation.is_strict, conversation.tools)) and (choice is None or choice.mode == "auto"):
        return {"mode": "VALIDATED"}
    if choice is None:
        return {}
    mode = {"mode": _MODES[choice.mode]}
    return {**mode, "allowedFunctionNames": [choice.name]} if choice.mode == "named" else mode


def summarize(path: str, body: dict[str, Any]) -> RequestSummary:
    """Read a request back. A field may be in camel case or have underscores, and an array of one may be its item."""
    fields = camel_keys(body)
    tools = {
        as_text(declared.get("name")): declared.get("parametersJsonSchema", _json_schema(declared.get("parameters")))
        for group in _repeated(fields.get("tools"))
        for declared in _repeated(group.get("functionDeclarations"))
    }
    config = camel_keys(camel_keys(fields.get("toolConfig")).get("functionCallingConfig"))
    mode = _enum_name(config.get("mode"), _MODE_NAMES).upper()
    in_path = _PATH.search(path)
    return RequestSummary(
        model=unquote(in_path["model"]) if in_path else "",
        stream=bool(in_path and in_path["stream"]) or "alt=sse" in path,
        tools=tools,
        strict_tools=frozenset(tools if mode == "VALIDATED" else ()),
        tool_choice=_tool_choice(mode, config.get("allowedFunctionNames")),
        max_tokens=as_int(camel_keys(fields.get("generationConfig")).get("maxOutputTokens")),
        body=body,
    )


def _tool_choice(mode: str, allowed: Any) -> ToolChoice | None:
    if mode == "ANY":
        is_named = isinstance(allowed, list) and len(allowed) == 1
        return ToolChoice("named", as_text(allowed[0])) if is_named else ToolChoice("required")
    return {"AUTO": ToolChoice("auto"), "NONE": ToolChoice("none")}.get(mode)


def _repeated(value: Any) -> list[dict[str, Any]]:
    return [camel_keys(item) for item in as_objects(value if isinstance(value, list) else [value])]


def _enum_name(value: Any, names: dict[int, str]) -> str:
    return names.get(value, "") if isinstance(value, int) else as_text(value)


def _json_schema(parameters: Any) -> dict[str, Any] | None:
    return from_gemini_schema(parameters) if isinstance(parameters, dict) else None


DIALECT = Dialect(
    name="gemini",
    write=write,
    has_error_flag=True,
    summarize=summarize,
    read=read,
    path=_PATH,
    call_mark=re.compile(rb'"functionCall"\s*:\s*\{'),
    key_header=("x-goog-api-key", ""),
)
