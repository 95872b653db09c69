"""Asks again with `$ref` inlined, since servers that assign types from the schema miss those behind a reference."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.expectation import Symptom, argument_symptoms, is_open
from toolconform.judge.keywords import inlined, sites_along
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round


def _applies(played: Round, symptom: Symptom) -> bool:
    return is_open(symptom) and symptom.finding.code == Code.ARGS_WRONG_TYPE


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    tool = symptom.tool
    if not (tool and tool.parameters and symptom.path):
        return NO_CONCLUSION
    if not any(site.keyword == "$ref" for site, _ in sites_along(tool.parameters, symptom.path)):
        return NO_CONCLUSION
    flat = replace(tool, parameters=inlined(tool.parameters, tool.parameters))
    tools = tuple(flat if each.name == tool.name else each for each in played.conversation.tools)
    for label, conversation, cured in (
        ("with $ref inlined", replace(played.conversation, tools=tools), True),
        ("with $ref again", played.conversation, False),
    ):
        answer = yield from log.sample(f"{played.label}, {label}", 1, conversation, played.stream)
        calls = [call for call in answer.reply.calls if call.name == tool.name and call.arguments] if answer else []
        mistyped = any(each.keyword == "type" for call in calls for each in argument_symptoms(call, tool))
        if not calls or mistyped == cured:
            return NO_CONCLUSION
    return Conclusion(("the type is wrong both times behind $ref, and right with $ref inlined",), "server")


CONTROL = Control(_applies, _rule)
