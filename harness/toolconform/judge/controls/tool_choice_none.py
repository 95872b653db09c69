"""Asks again without `tool_choice: none`, under which some servers show the tools but turn their parser off."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.expectation import Symptom, is_open
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round


def _applies(played: Round, symptom: Symptom) -> bool:
    return is_open(symptom) and symptom.finding.code == Code.CALL_LEAKED_TO_TEXT and played.forbids_calls


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    free = replace(played.conversation, tool_choice=None)
    answer = yield from log.control("without the control", free, played.stream)
    if not (answer and answer.reply.calls):
        return NO_CONCLUSION
    return Conclusion(("without tool_choice: none, the server reads the model's markup as a call",), "server")


CONTROL = Control(_applies, _rule)
