"""Controls that ask again with one thing changed. A failure that the change cures is the server's."""

from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import finding
from toolconform.judge.expectation import Symptom, argument_symptoms, is_open, reblame
from toolconform.judge.keywords import inlined, sites_along
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.wire.params import merge

# Where each dialect takes a response format. Merging this in removes it.
_NO_FORMAT: dict[str, Any] = {
    "response_format": None,
    "format": None,
    "text": {"format": None},
    "output_config": {"format": None},
    "outputConfig": {"textFormat": None},
    **dict.fromkeys(("responseMimeType", "responseSchema", "responseJsonSchema")),
    "generationConfig": dict.fromkeys(("responseMimeType", "responseSchema", "responseJsonSchema")),
}


def weigh_variants(log: RequestLog, played: Round, symptoms: list[Symptom]) -> Play[list[Symptom]]:
    weighed = []
    for symptom in symptoms:
        code = symptom.finding.code if is_open(symptom) else ""
        if code in (Code.CALL_MISSING, Code.CALL_LEAKED_TO_TEXT) and not played.reply.calls:
            symptom = yield from _without_format(log, played, symptom)
        if code == Code.CALL_LEAKED_TO_TEXT and is_open(symptom):
            symptom = yield from _without_choice_none(log, played, symptom)
        if code == Code.ARGS_WRONG_TYPE:
            symptom = yield from _with_references_inlined(log, played, symptom)
        weighed.append(symptom)
    return weighed


def _without_format(log: RequestLog, played: Round, symptom: Symptom) -> Play[Symptom]:
    settings = log.target.settings
    plain = replace(settings, params=_unformatted(settings.params), body=_unformatted(settings.body))
    if plain == settings:
        return symptom
    answer = yield from log.control("without the response format", played.conversation, played.stream, settings=plain)
    if not (answer and answer.reply.calls):
        return symptom
    proof = f"without the response format, the model called {answer.reply.calls[0].name}"
    return Symptom(finding(Code.FORMAT_BLOCKS_TOOLS, "the response format leaves no way to call a tool", proof))


def _unformatted(fields: Any) -> Any:
    present = {
        key: removal
        for key, removal in _NO_FORMAT.items()
        if key in fields and (removal is None or isinstance(fields[key], dict))
    }
    return merge(fields, present) if present else fields


def _without_choice_none(log: RequestLog, played: Round, symptom: Symptom) -> Play[Symptom]:
    choice = played.conversation.tool_choice
    if not choice or choice.mode != "none":
        return symptom
    free = replace(played.conversation, tool_choice=None)
    answer = yield from log.control("without the control", free, played.stream)
    if not (answer and answer.reply.calls):
        return symptom
    return reblame(symptom, "server", "without tool_choice: none, the server reads the model's markup as a call")


def _with_references_inlined(log: RequestLog, played: Round, symptom: Symptom) -> Play[Symptom]:
    """Servers that assign types from the schema miss those behind a `$ref`."""
    tool = symptom.tool
    if not (tool and tool.parameters and symptom.path):
        return symptom
    if not any(site.keyword == "$ref" for site, _ in sites_along(tool.parameters, symptom.path)):
        return symptom
    flat = replace(tool, parameters=inlined(tool.parameters, tool.parameters))
    tools = tuple(flat if each.name == tool.name else each for each in played.conversation.tools)
    for label, conversation, cured in (
        ("with $ref inlined", replace(played.conversation, tools=tools), True),
        ("with $ref again", played.conversation, False),
    ):
        answer = yield from log.control(f"{played.label}, {label}", conversation, played.stream, shared=False)
        calls = [call for call in answer.reply.calls if call.name == tool.name and call.arguments] if answer else []
        mistyped = any(each.keyword == "type" for call in calls for each in argument_symptoms(call, tool))
        if not calls or mistyped == cured:
            return symptom
    return reblame(symptom, "server", "the type is wrong both times behind $ref, and right with $ref inlined")
