"""What OpenAI's Chat Completions and Responses refuse."""

from itertools import takewhile
from typing import Any

from toolconform.formats.jsonvalues import as_object, as_objects, as_text
from toolconform.serving.rules.rule import Breaches, rules_of

_MODELS = r"^(gpt-[45]|o[134])"  # not gpt-oss, which others serve
_CHAT_SOURCES = {
    "choice-any": "maximhq/bifrost#6887",
    "choice-without-tools": "karthink/gptel-quick#13",
    "reasoning-field": "musistudio/claude-code-router#985",
    "reasoning-parameter": "openai-php/client#645",
    "part-type": "icereed/paperless-gpt#46",
    "long-id": "decolua/9router#3167",
    "call-without-result": "BerriAI/litellm#10083",
    "result-without-call": "smarter-sh/smarter#264",
}
_RESPONSES_SOURCES = {
    "choice-any": _CHAT_SOURCES["choice-any"],
    "nested-choice": "BerriAI/litellm#27611",
    "long-call-id": "AnswerDotAI/fastllm#45",
    "item-id": "Wei-Shaw/sub2api#3785",
    "assistant-input-text": "tinyhumansai/openhuman#3624",
    "output-without-call": "continuedev/continue#10092",
    "call-without-output": "symgraph/GhidrAssist#78",
}
CHAT_RULES = rules_of(
    "OpenAI", _CHAT_SOURCES, _MODELS, {"reasoning-field": r"^gpt-4", "reasoning-parameter": r"^gpt-5"}
)
RESPONSES_RULES = rules_of("OpenAI", _RESPONSES_SOURCES, _MODELS, {})

_LONGEST_ID = 64  # older models take only 40 in Chat
_TOO_LONG = (
    "Invalid '{}': string too long. Expected a string with maximum length {}, but got a string with length {} instead."
)
_CHOICE_ANY = "Invalid value: 'any'. Supported values are: 'none', 'auto', and 'required'."
_NO_TOOLS = "Invalid value for 'tool_choice': 'tool_choice' is only allowed when 'tools' are specified."
_NO_CALL = "Invalid parameter: messages with role 'tool' must be a response to a preceeding message with 'tool_calls'."
_NO_RESULT = (
    "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. "
    "The following tool_call_ids did not have response messages: {}"
)
_PART_TYPES = ("text", "image_url", "input_audio", "refusal", "audio", "file")  # the last is newer than the report
_PART_TYPE = "Invalid value: '{}'. Supported values are: 'text', 'image_url', 'input_audio', 'refusal', and 'audio'."
_INPUT_TEXT = "Invalid value: 'input_text'. Supported values are: 'output_text' and 'refusal'."


def chat_breaches(body: dict[str, Any]) -> Breaches:
    if body.get("tool_choice") == "any":
        yield "choice-any", _CHOICE_ANY
    if body.get("tool_choice") and "tools" not in body:
        yield "choice-without-tools", _NO_TOOLS
    if body.get("reasoning"):
        yield "reasoning-field", "Unrecognized request argument supplied: reasoning"
        yield "reasoning-parameter", "Unknown parameter: 'reasoning'."
    messages = as_objects(body.get("messages"))
    follows_calls = False
    for outer, message in enumerate(messages):
        for part in as_objects(message.get("content")):
            if "type" in part and part["type"] not in _PART_TYPES:
                yield "part-type", _PART_TYPE.format(part["type"])
        if message.get("role") != "tool":
            follows_calls = bool(message.get("tool_calls"))
        elif not follows_calls:
            yield "result-without-call", _NO_CALL
        if calls := [as_text(call.get("id")) for call in as_objects(message.get("tool_calls"))]:
            for inner, call_id in enumerate(calls):
                yield from _in_id("long-id", f"messages[{outer}].tool_calls[{inner}].id", call_id)
            following = (messages[place] for place in range(outer + 1, len(messages)))
            results = takewhile(lambda later: later.get("role") == "tool", following)
            answered = {as_text(result.get("tool_call_id")) for result in results}
            if missing := [call_id for call_id in calls if call_id not in answered]:
                yield "call-without-result", _NO_RESULT.format(", ".join(missing))


def responses_breaches(body: dict[str, Any]) -> Breaches:
    if body.get("tool_choice") == "any":
        yield "choice-any", _CHOICE_ANY
    if "function" in as_object(body.get("tool_choice")):
        yield "nested-choice", "Unknown parameter: 'tool_choice.function'."
    items = as_objects(body.get("input"))
    for index, item in enumerate(items):
        if item.get("type") == "function_call":
            yield from _in_id("long-call-id", f"input[{index}].call_id", as_text(item.get("call_id")))
            if (item_id := as_text(item.get("id"))) and not item_id.startswith("fc"):
                yield "item-id", f"Invalid 'input[{index}].id': '{item_id}'. Expected an ID that begins with 'fc'."
        kinds = [part.get("type") for part in as_objects(item.get("content"))]
        if item.get("role") == "assistant" and "input_text" in kinds:
            yield "assistant-input-text", _INPUT_TEXT
    if body.get("previous_response_id") or body.get("conversation") or _call_ids(items, "item_reference"):
        return  # the server holds part of the history
    calls, outputs = _call_ids(items, "function_call"), _call_ids(items, "function_call_output")
    for call_id in calls | outputs:
        if call_id not in calls:
            yield "output-without-call", f"No tool call found for function call output with call_id {call_id}."
        if call_id not in outputs:
            yield "call-without-output", f"No tool output found for function call {call_id}."


def _in_id(rule: str, place: str, call_id: str) -> Breaches:
    if len(call_id) > _LONGEST_ID:
        yield rule, _TOO_LONG.format(place, _LONGEST_ID, len(call_id))


def _call_ids(items: list[dict[str, Any]], kind: str) -> dict[str, None]:
    """Return the call ids in the items of one type, as a set that keeps their order."""
    return dict.fromkeys(as_text(item.get("call_id")) for item in items if item.get("type") == kind)
