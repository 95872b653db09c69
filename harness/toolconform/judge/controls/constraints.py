"""Tests whether the server left the model no way to give the right reply, by asking again without the constraint."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, UserMessage
from toolconform.core.findings import finding
from toolconform.formats.jsonvalues import as_object, parsed_if_json
from toolconform.judge.controls.easy_calls import PLAIN_CALL
from toolconform.judge.expectation import Symptom, answer_in
from toolconform.judge.observation import UNKNOWN, Observation, broken
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.wire.params import merge
from toolconform.wire.reply import Reply

_REQUESTS_FOR_WORDS = (
    "Reply with one word: thanks",
    "Without any tool or JSON, name a fruit.",
    "Say hello to me. Do not use a tool.",
    "In one plain word, what colour is grass?",
    "Repeat this word: morning",
    "Name an animal, in plain text.",
)
_OUTPUT_TOKENS = 32
_TRIES = 2  # a model that is free to call may still not do so every time
# A weak model may call a tool whatever it is asked. JSON that is no call is what shows the force.
_FEWEST_JSON_ANSWERS = 2
_INSTEAD_OF_WORDS = (Code.CALL_UNEXPECTED, Code.TOOL_UNKNOWN, Code.TEXT_WRONG, Code.CALL_LEAKED_TO_TEXT)
_GEMINI_FORMAT = dict.fromkeys(("responseMimeType", "responseSchema", "responseJsonSchema"))
# Where each dialect takes a response format. Merging this in removes it.
_NO_FORMAT: dict[str, Any] = {
    "response_format": None,
    "format": None,
    "text": {"format": None},
    "output_config": {"format": None},
    "outputConfig": {"textFormat": None},
    "generationConfig": _GEMINI_FORMAT,
    **_GEMINI_FORMAT,
}


def observe_forced_json(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Find a gateway that imitates tool calling: it describes the tools in the prompt, and forces JSON replies."""
    expected = played.step.expected
    if expected is None or expected.calls or expected.any_call or not played.conversation.tools:
        return UNKNOWN
    if symptom.code not in _INSTEAD_OF_WORDS or not _is_json_or_call(played.reply):
        return UNKNOWN
    json_answers = {}
    for number in range(1, len(_REQUESTS_FOR_WORDS) + 1):
        reply = yield from _ask_for_words(log, number, with_tool=True)
        if not _is_json_or_call(reply):
            return UNKNOWN
        if _is_json_answer(reply):
            json_answers[number] = answer_in(reply.text)
    if len(json_answers) < _FEWEST_JSON_ANSWERS:
        return UNKNOWN
    for number in list(json_answers)[:_FEWEST_JSON_ANSWERS]:
        reply = yield from _ask_for_words(log, number, with_tool=False)
        if _is_json_or_call(reply) or not answer_in(reply.text):
            return UNKNOWN  # JSON even without a tool comes from the target's own response format
    proof = (
        f"offered a tool, the model meets {len(_REQUESTS_FOR_WORDS)} requests for plain words with JSON or a call, "
        f"such as {json_answers[min(json_answers)]}, and without one it uses words, so the server forces JSON"
    )
    cause = finding(Code.JSON_FORCED, "with tools on offer, no answer in words is possible", proof)
    return broken(proof, causes=(cause,), cure=Code.JSON_FORCED.kind.cure)


def _ask_for_words(log: RequestLog, number: int, *, with_tool: bool) -> Play[Reply]:
    prompt = UserMessage(_REQUESTS_FOR_WORDS[number - 1])
    conversation = Conversation((prompt,), PLAIN_CALL.tools if with_tool else (), max_tokens=_OUTPUT_TOKENS)
    label = f"request {number} for plain words" + ("" if with_tool else ", without the tool")
    return (yield from log.control(label, conversation)).reply


def _is_json_or_call(reply: Reply) -> bool:
    return bool(reply.calls) or answer_in(reply.text).startswith("{")


def _is_json_answer(reply: Reply) -> bool:
    """Return whether the reply is a whole JSON object that is no attempt at a call."""
    value = parsed_if_json(answer_in(reply.text))
    return isinstance(value, dict) and not value.keys() & {"arguments", "parameters"}


def observe_response_format(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Find a server on which the target's response format leaves no way to write a call."""
    if symptom.code not in (Code.CALL_MISSING, Code.CALL_LEAKED_TO_TEXT) or played.reply.calls:
        return UNKNOWN
    settings = log.target.settings
    plain = replace(settings, params=_without_format(settings.params), body=_without_format(settings.body))
    if plain == settings:
        return UNKNOWN
    for number in range(1, _TRIES + 1):
        answer = yield from log.sample("without the response format", number, played.conversation, played.stream, plain)
        if answer.reply.calls:
            blocked = finding(Code.FORMAT_BLOCKS_TOOLS, "the response format leaves no way to call a tool")
            proof = f"without the response format, the model called {answer.reply.calls[0].name}"
            return broken(proof, restated=Symptom(blocked))
    return UNKNOWN


def with_format_of(body: Mapping[str, Any], fields: Mapping[str, Any]) -> dict[str, Any]:
    """Return `fields` with the response format that a request's body has, in whichever dialect."""
    formats = {}
    for key, inner_keys in _NO_FORMAT.items():
        held = as_object(body.get(key))
        if inner_keys is None and body.get(key):
            formats[key] = body[key]
        elif inner_keys and (inner := {name: held[name] for name in inner_keys if name in held}):
            formats[key] = as_object(fields.get(key)) | inner
    return {**fields, **formats}


def _without_format(fields: Mapping[str, Any]) -> Mapping[str, Any]:
    present = {key: removal for key, removal in _NO_FORMAT.items() if key in fields}
    return merge(fields, {key: each for key, each in present.items() if each is None or isinstance(fields[key], dict)})


def observe_parser_turned_off(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Find a server that, under `tool_choice: none`, still shows the tools and only turns its parser off."""
    if symptom.code != Code.CALL_LEAKED_TO_TEXT or not played.forbids_calls:
        return UNKNOWN
    free = replace(played.conversation, tool_choice=None)
    answer = yield from log.control("without the control", free, played.stream)
    if not answer.reply.calls:
        return UNKNOWN
    proof = "without tool_choice: none, the server reads the model's markup as a call"
    return broken(proof, cure="Send no tools in place of `tool_choice: none`.")
