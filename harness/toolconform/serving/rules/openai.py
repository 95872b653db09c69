"""What OpenAI's Chat Completions and Responses refuse."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from toolconform.formats.jsonvalues import as_object, as_objects, as_text
from toolconform.serving.rules.rule import Body, Rule, rule_adder

CHAT_RULES: list[Rule] = []
RESPONSES_RULES: list[Rule] = []
_MODELS = r"^(gpt-[45]|o[134])"  # not gpt-oss, which others serve
chat_rule = rule_adder(CHAT_RULES, "OpenAI", _MODELS)
responses_rule = rule_adder(RESPONSES_RULES, "OpenAI", _MODELS)

_LONGEST_ID = 64  # older models take only 40 in Chat


@chat_rule("maximhq/bifrost#6887")
@responses_rule("maximhq/bifrost#6887")
def _choice_any(body: Body) -> Iterator[str]:
    if body.get("tool_choice") == "any":
        yield "Invalid value: 'any'. Supported values are: 'none', 'auto', and 'required'."


@chat_rule("karthink/gptel-quick#13")
def _choice_without_tools(body: Body) -> Iterator[str]:
    if body.get("tool_choice") and "tools" not in body:
        yield "Invalid value for 'tool_choice': 'tool_choice' is only allowed when 'tools' are specified."


@chat_rule("musistudio/claude-code-router#985", models=r"^gpt-4")
def _reasoning_field(body: Body) -> Iterator[str]:
    if body.get("reasoning"):
        yield "Unrecognized request argument supplied: reasoning"


@chat_rule("decolua/9router#3167")
def _long_id(body: Body) -> Iterator[str]:
    for outer, message in enumerate(as_objects(body.get("messages"))):
        for inner, call in enumerate(as_objects(message.get("tool_calls"))):
            yield from _too_long(f"messages[{outer}].tool_calls[{inner}].id", call.get("id"))


@chat_rule("BerriAI/litellm#10083")
def _call_without_result(body: Body) -> Iterator[str]:
    messages = as_objects(body.get("messages"))
    for index, message in enumerate(messages):
        if calls := [as_text(call.get("id")) for call in as_objects(message.get("tool_calls"))]:
            following = (messages[place] for place in range(index + 1, len(messages)))
            results = takewhile(lambda later: later.get("role") == "tool", following)
            answered = {as_text(result.get("tool_call_id")) for result in results}
            if missing := [call_id for call_id in calls if call_id not in answered]:
                yield (
                    "An assistant message with 'tool_calls' must be followed by tool messages responding to each "
                    f"'tool_call_id'. The following tool_call_ids did not have response messages: {', '.join(missing)}"
                )


@chat_rule("smarter-sh/smarter#264")
def _result_without_call(body: Body) -> Iterator[str]:
    follows_calls = False
    for message in as_objects(body.get("messages")):
        if message.get("role") != "tool":
            follows_calls = bool(message.get("tool_calls"))
        elif not follows_calls:
            yield (
                "Invalid parameter: messages with role 'tool' must be a response to a preceeding message with "
                "'tool_calls'."
            )


@responses_rule("BerriAI/litellm#27611")
def _nested_choice(body: Body) -> Iterator[str]:
    if "function" in as_object(body.get("tool_choice")):
        yield "Unknown parameter: 'tool_choice.function'."


@responses_rule("AnswerDotAI/fastllm#45")
def _long_call_id(body: Body) -> Iterator[str]:
    for index, item in _items(body, "function_call"):
        yield from _too_long(f"input[{index}].call_id", item.get("call_id"))


@responses_rule("Wei-Shaw/sub2api#3785")
def _item_id(body: Body) -> Iterator[str]:
    for index, item in _items(body, "function_call"):
        item_id = as_text(item.get("id"))
        if item_id and not item_id.startswith("fc"):
            yield f"Invalid 'input[{index}].id': '{item_id}'. Expected an ID that begins with 'fc'."


@responses_rule("tinyhumansai/openhuman#3624")
def _assistant_input_text(body: Body) -> Iterator[str]:
    for item in as_objects(body.get("input")):
        kinds = [part.get("type") for part in as_objects(item.get("content"))]
        if item.get("role") == "assistant" and "input_text" in kinds:
            yield "Invalid value: 'input_text'. Supported values are: 'output_text' and 'refusal'."


@responses_rule("continuedev/continue#10092")
def _output_without_call(body: Body) -> Iterator[str]:
    for call_id in _unpaired(body, "function_call_output", "function_call"):
        yield f"No tool call found for function call output with call_id {call_id}."


@responses_rule("symgraph/GhidrAssist#78")
def _call_without_output(body: Body) -> Iterator[str]:
    for call_id in _unpaired(body, "function_call", "function_call_output"):
        yield f"No tool output found for function call {call_id}."


def _too_long(place: str, value: Any) -> Iterator[str]:
    if (length := len(as_text(value))) > _LONGEST_ID:
        yield (
            f"Invalid '{place}': string too long. Expected a string with maximum length {_LONGEST_ID}, but got a "
            f"string with length {length} instead."
        )


def _items(body: Body, kind: str) -> list[tuple[int, dict[str, Any]]]:
    return [(index, item) for index, item in enumerate(as_objects(body.get("input"))) if item.get("type") == kind]


def _unpaired(body: Body, kind: str, other_kind: str) -> list[str]:
    if body.get("previous_response_id") or body.get("conversation") or _items(body, "item_reference"):
        return []  # the server holds part of the history
    others = {as_text(item.get("call_id")) for _, item in _items(body, other_kind)}
    return [call_id for _, item in _items(body, kind) if (call_id := as_text(item.get("call_id"))) not in others]
