"""Turns one round into findings, running the controls that its blame needs and no others."""

from contextlib import suppress

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import Finding, finding
from toolconform.judge.controls import (
    billing,
    cut_value,
    dropped_input,
    dropped_keyword,
    easy_calls,
    forced_json,
    logprobs,
    plain_call,
    plain_type,
    response_format,
    stream_mode,
    tool_choice_none,
)
from toolconform.judge.controls.control import Conclusion, Control
from toolconform.judge.controls.refusals import rule_on_failure
from toolconform.judge.expectation import Symptom
from toolconform.judge.masking import symptoms_of
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, is_all_thinking

# Each symptom goes through these in order, until one gives a final conclusion.
CONTROLS = (
    stream_mode.CONTROL,
    logprobs.CONTROL,
    forced_json.CONTROL,
    dropped_input.CONTROL,
    dropped_keyword.CONTROL,
    response_format.CONTROL,
    tool_choice_none.CONTROL,
    easy_calls.CONTROL,
    plain_call.CONTROL,
    cut_value.CONTROL,
    billing.CONTROL,
    plain_type.CONTROL,
)

_UNSETTLED = "the recording lacks a control that this ruling needs, so only --record can settle the blame"


def rule_on(log: RequestLog, played: Round) -> Play[Ruling]:
    """Return the findings of one round, each with its blame."""
    if played.reply.failure:
        return (yield from rule_on_failure(log, played, played.reply.failure))
    symptoms = symptoms_of(played.reply, played.step)
    findings = yield from run_controls(log, played, symptoms)
    if not any(control.applies(played, symptom) for symptom in symptoms for control in CONTROLS):
        with suppress(NotRecorded):
            findings += yield from dropped_input.check_abstention(log, played)
    return Ruling([*findings, *_unfinished_thinking(played)])


def run_controls(
    log: RequestLog, played: Round, symptoms: list[Symptom], controls: tuple[Control, ...] = CONTROLS
) -> Play[list[Finding]]:
    """Return each symptom's finding as the controls leave it, after any causes that they found."""
    findings = []
    for symptom in symptoms:
        findings += yield from _rule_on_symptom(log, played, symptom, controls)
    return list(dict.fromkeys(findings))


def _rule_on_symptom(
    log: RequestLog, played: Round, symptom: Symptom, controls: tuple[Control, ...]
) -> Play[list[Finding]]:
    causes: list[Finding] = []
    for control in controls:
        if not control.applies(played, symptom):
            continue
        try:
            conclusion = yield from control.rule(log, played, symptom)
        except NotRecorded:
            conclusion = Conclusion(unsettled=True)
        symptom = conclusion.applied_to(symptom)
        causes += conclusion.causes
        if conclusion.is_final or conclusion.blame == "server":
            # What an earlier control lacked no longer matters.
            return [*causes, replace(symptom.finding, unsettled=conclusion.unsettled)]
    if symptom.finding.unsettled:
        symptom = Conclusion((_UNSETTLED,)).applied_to(symptom)
    return [*causes, symptom.finding]


def _unfinished_thinking(played: Round) -> list[Finding]:
    """Return a warning if thinking ran to the target's token limit, in this reply or in the one that it replaced."""
    if is_all_thinking(played.reply) and played.conversation.max_tokens is None:
        message = "the model thought until the token limit"
        if played.resampled:
            message += ", at temperature 0 and with the server's own sampling alike"
    elif played.resampled:
        message = "at temperature 0 the model thought until the token limit, so the server's own sampling was used"
    else:
        return []
    return [finding(Code.THINKING_UNFINISHED, message)]
