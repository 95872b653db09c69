"""Asks again without the target's response format, which on some servers leaves no way to write a call."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import finding
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.expectation import Symptom, is_open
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


def _applies(played: Round, symptom: Symptom) -> bool:
    lacks_call = symptom.finding.code in (Code.CALL_MISSING, Code.CALL_LEAKED_TO_TEXT)
    return is_open(symptom) and lacks_call and not played.reply.calls


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    settings = log.target.settings
    plain = replace(settings, params=_without_format(settings.params), body=_without_format(settings.body))
    if plain == settings:
        return NO_CONCLUSION
    answer = yield from log.control("without the response format", played.conversation, played.stream, settings=plain)
    if not (answer and answer.reply.calls):
        return NO_CONCLUSION
    proof = f"without the response format, the model called {answer.reply.calls[0].name}"
    blocked = finding(Code.FORMAT_BLOCKS_TOOLS, "the response format leaves no way to call a tool")
    return Conclusion((proof,), "server", restated=blocked)


def _without_format(fields: Mapping[str, Any]) -> Mapping[str, Any]:
    removals = {
        key: removal
        for key, removal in _NO_FORMAT.items()
        if key in fields and (removal is None or isinstance(fields[key], dict))
    }
    return merge(fields, removals)


CONTROL = Control(_applies, _rule)
