"""Gemini's generateContent: its requests. Replies are read in `gemini_reply`."""

import re
from typing import Any
from urllib.parse import quote, unquote

from toolconform.core.conversation import (
    PLACEHOLDER_SIGNATURE,
    Call,
    Conversation,
    Image,
    Json,
    ToolChoice,
    ToolResult,
    part_text,
    parts_of,
)
from toolconform.formats.jsonvalues import as_int, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects.function_tools import declaration, set_fields
from toolconform.wire.dialects.gemini_reply import GeminiReader
from toolconform.wire.message_groups import Block, Reasoning, Turn, system_parts, turns_of
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings
from toolconform.wire.spelling import camel_keys, repeated, with_stop_list
from toolconform.wire.tool_declarations import from_gemini_schema

_MODES = {"auto": "AUTO", "required": "ANY", "named": "ANY", "none": "NONE"}
# The request's own fields. Every other parameter belongs in generationConfig.
_OUTER_PARAMS = {"safetySettings", "toolConfig", "cachedContent", "cacheControl", "labels", "serviceTier", "store"}
_LIMIT_PLACES = tuple(
    (config, limit)
    for config in ("generationConfig", "generation_config")
    for limit in ("maxOutputTokens", "max_output_tokens")
)
# Google's older clients send enums as their numbers.
_MODE_NAMES: dict[int | None, str] = {1: "AUTO", 2: "ANY", 3: "NONE"}
_PATH = re.compile(r"/(?P<model>[^/?]+)(?::|%3A)(?:generate|(?P<stream>streamGenerate))Content(?:\?|$)")


def write(conversation: Conversation, settings: Settings, stream: bool) -> Request:
    body: dict[str, Any] = {"contents": [_content(turn) for turn in turns_of(conversation)]}
    if system := system_parts(conversation):
        body["systemInstruction"] = {"role": "user", "parts": [_part(part) for part in system]}
    if conversation.tools:
        declarations = [declaration(tool, parametersJsonSchema=tool.parameters) for tool in conversation.tools]
        body["tools"] = [{"functionDeclarations": declarations}]
        if config := _calling_config(conversation):
            body["toolConfig"] = {"functionCallingConfig": config}
    model = settings.model if settings.model.startswith(("models/", "tunedModels/")) else f"models/{settings.model}"
    method = "streamGenerateContent?alt=sse" if stream else "generateContent"
    return Request(f"/{quote(model, safe='/:@')}:{method}", body)


def place_params(given: dict[str, Any]) -> dict[str, Any]:
    params = camel_keys(with_stop_list(given))
    placed = {key: params.pop(key) for key in list(params) if key in _OUTER_PARAMS}
    nested = camel_keys(params.pop("generationConfig", None))
    return placed | {"generationConfig": params | nested}


def _content(turn: Turn) -> dict[str, Any]:
    if turn.role == "system":
        raise Inexpressible("Gemini's format has no system message after the start of a conversation.")
    # The results' images follow all the responses, as Gemini CLI sends them.
    results = [block for block in turn.blocks if isinstance(block, ToolResult)]
    images = [part for result in results for part in result.parts if isinstance(part, Image)]
    parts = [_part(block) for block in (*results, *images, *turn.blocks[len(results) :])]
    if first_call := next((part for part in parts if "functionCall" in part), None):
        first_call["thoughtSignature"] = turn.signature or PLACEHOLDER_SIGNATURE
    return {"role": "model" if turn.role == "assistant" else "user", "parts": turn.echo or parts}


def _part(block: Block) -> dict[str, Any]:
    match block:
        case Reasoning():
            return {"text": block.text, "thought": True}
        case Call():
            return {"functionCall": set_fields(id=block.id or None, name=block.name, args=block.arguments or {})}
        case ToolResult(call=call):
            return {"functionResponse": set_fields(id=call.id or None, name=call.name, response=_response(block))}
        case Image(is_inline=True):
            return {"inlineData": {"mimeType": block.media_type, "data": block.base64}}
        case Image():
            return {"fileData": {"fileUri": block.url}}
    return {"text": part_text(block)}


def _response(result: ToolResult) -> dict[str, Any]:
    key = "error" if result.is_error else "output"
    parts = [part for part in parts_of(result) if not isinstance(part, Image)]
    match parts:
        case [Json(value=dict(fields))] if not result.is_error:
            return fields
        case [Json(value=value)]:
            return {key: value}
    return {key: "\n".join(map(part_text, parts))}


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
        for group in repeated(fields.get("tools"))
        for declared in repeated(group.get("functionDeclarations"))
    }
    config = camel_keys(camel_keys(fields.get("toolConfig")).get("functionCallingConfig"))
    mode = _MODE_NAMES.get(as_int(config.get("mode"))) or as_text(config.get("mode")).upper()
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


def _json_schema(parameters: Any) -> dict[str, Any] | None:
    return from_gemini_schema(parameters) if isinstance(parameters, dict) else None


DIALECT = Dialect(
    name="gemini",
    write=write,
    place_params=place_params,
    summarize=summarize,
    read=GeminiReader.read,
    path=_PATH,
    routes_by_path=True,
    call_mark=re.compile(rb'"functionCall"\s*:\s*\{'),
    key_header=("x-goog-api-key", ""),
    messages_field="contents",
    system_field="systemInstruction",
    roles="user model function",
    limit_places=_LIMIT_PLACES,
    has_error_flag=True,
    needs_ids=False,
)
