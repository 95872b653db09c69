"""What Anthropic's Messages refuses."""

import re
from itertools import pairwise
from typing import Any

from toolconform.formats.jsonvalues import as_object, as_objects, as_text
from toolconform.serving.rules.rule import Breaches, rules_of

_SOURCES = {
    "missing-schema": "su-kaka/gcli2api#392",
    "untyped-schema": "Kilo-Org/kilocode#12238",
    "top-level-union": "PCIRCLE-AI/claude-code-buddy#32",
    "id-pattern": "vybestack/llxprt-code#964",
    "missing-signature": "anthropics/claude-code#26542",
    "empty-signature": "anthropics/claude-code#10627",
    "empty-text": "anthropics/claude-code#49171",
    "result-without-call": "anthropics/claude-code#18947",
    "call-without-result": "anthropics/claude-code#8210",
    "block-type": "AstrBotDevs/AstrBot#4444",
    "forced-thinking": "mastra-ai/mastra#7507",
    "adaptive-thinking": "pensarai/apex#890",
}
RULES = rules_of("Anthropic", _SOURCES, r"claude-", {"adaptive-thinking": r"claude-\w+-4-5"})

FORCED_THINKING = "Thinking may not be enabled when tool_choice forces tool use."
_OPENAI_TYPES = ("image_url", "input_image", "input_text", "output_text")  # Anthropic's own list keeps growing
_WRONG_TAG = "{}: Input tag '{}' found using 'type' does not match any of the expected tags: {}"
_TURN_TAGS = (
    "'document', 'image', 'redacted_thinking', 'search_result', 'server_tool_use', 'text', 'thinking', 'tool_result', "
    "'tool_use', 'web_search_tool_result'"
)
_RESULT_TAGS = "'document', 'image', 'search_result', 'text', 'tool_reference'"
_ID = re.compile(r"[a-zA-Z0-9_-]+")
_NO_CALL = (
    "{}: unexpected `tool_use_id` found in `tool_result` blocks: {}. "
    "Each `tool_result` block must have a corresponding `tool_use` block in the previous message."
)
_NO_RESULT = (
    "{}: `tool_use` ids were found without `tool_result` blocks immediately after: {}. "
    "Each `tool_use` block must have a corresponding `tool_result` block in the next message."
)
_Turn = dict[str, dict[str, Any]]  # its blocks by their places, as errors name them


def breaches(body: dict[str, Any]) -> Breaches:
    thinking, choice = (as_object(body.get(name)).get("type") for name in ("thinking", "tool_choice"))
    if thinking == "adaptive":
        yield "adaptive-thinking", "adaptive thinking is not supported on this model"
    if thinking == "enabled" and choice in ("any", "tool"):
        yield "forced-thinking", FORCED_THINKING
    for index, tool in enumerate(as_objects(body.get("tools"))):
        if tool.get("type") in (None, "custom"):  # the client defines it
            yield from _in_tool(f"tools.{index}.custom.input_schema", tool)
    for earlier, turn in pairwise([{}, *_turns(body)]):
        calls, results = _ids(earlier, "tool_use", "id"), _ids(turn, "tool_result", "tool_use_id")
        for place, block in earlier.items():
            if block.get("type") == "tool_use" and as_text(block.get("id")) not in results:
                yield "call-without-result", _NO_RESULT.format(place.partition(".content")[0], block.get("id"))
        for place, block in turn.items():
            yield from _in_block(place, block, calls)


def _in_tool(place: str, tool: dict[str, Any]) -> Breaches:
    schema = as_object(tool.get("input_schema"))
    if "input_schema" not in tool:
        yield "missing-schema", f"{place}: Field required"
    if "type" not in schema:
        yield "untyped-schema", f"{place}.type: Field required"
    if schema.keys() & {"oneOf", "allOf", "anyOf"}:
        yield "top-level-union", f"{place}: input_schema does not support oneOf, allOf, or anyOf at the top level"


def _in_block(place: str, block: dict[str, Any], earlier_calls: set[str]) -> Breaches:
    for index, inner in enumerate(as_objects(block.get("content"))):
        if block.get("type") == "tool_result" and inner.get("type") in _OPENAI_TYPES:
            yield "block-type", _WRONG_TAG.format(f"{place}.tool_result.content.{index}", inner["type"], _RESULT_TAGS)
    match block.get("type"):
        case kind if kind in _OPENAI_TYPES:
            yield "block-type", _WRONG_TAG.format(place, kind, _TURN_TAGS)
        case "tool_use" if not _ID.fullmatch(as_text(block.get("id"))):
            yield "id-pattern", f"{place}.tool_use.id: String should match pattern '^{_ID.pattern}$'"
        case "thinking" if "signature" not in block:
            yield "missing-signature", f"{place}.thinking.signature: Field required"
        case "thinking" if not block["signature"]:  # only Anthropic can verify one, but an empty one is never valid
            yield "empty-signature", f"{place}: Invalid `signature` in `thinking` block"
        case "text" if block.get("text") == "":
            yield "empty-text", "messages: text content blocks must be non-empty"
        case "tool_result" if as_text(block.get("tool_use_id")) not in earlier_calls:
            yield "result-without-call", _NO_CALL.format(place, block.get("tool_use_id"))


def _turns(body: dict[str, Any]) -> list[_Turn]:
    """Return the turns. Anthropic takes consecutive messages of one role as one."""
    messages = as_objects(body.get("messages"))
    turns: list[_Turn] = []
    for outer, message in enumerate(messages):
        if outer == 0 or message.get("role") != messages[outer - 1].get("role"):
            turns.append({})
        for inner, block in enumerate(as_objects(message.get("content"))):
            turns[-1][f"messages.{outer}.content.{inner}"] = block
    return turns


def _ids(turn: _Turn, kind: str, key: str) -> set[str]:
    return {as_text(block.get(key)) for block in turn.values() if block.get("type") == kind}
