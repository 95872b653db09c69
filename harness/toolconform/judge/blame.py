"""Turns one round into findings, running the controls that its blame needs and no others."""

from toolconform.core.findings import Finding
from toolconform.judge.controls import (
    dropped_input,
    dropped_keyword,
    inlined_references,
    logprobs,
    response_format,
    stream_mode,
    tool_choice_none,
)
from toolconform.judge.controls.control import Conclusion, Control
from toolconform.judge.controls.refusals import weigh_refusal
from toolconform.judge.expectation import Symptom
from toolconform.judge.masking import symptoms_of
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling

# Each symptom goes through these in order, until one gives a final conclusion.
CONTROLS = (
    stream_mode.CONTROL,
    logprobs.CONTROL,
    dropped_input.CONTROL,
    dropped_keyword.CONTROL,
    response_format.CONTROL,
    tool_choice_none.CONTROL,
    inlined_references.CONTROL,
)

_UNRECORDED = "a control that would rule the server out is not recorded: run again with --record"


def rule_on(log: RequestLog, played: Round) -> Play[Ruling]:
    """Return the findings of one round, each with its blame."""
    if played.reply.failure:
        return (yield from weigh_refusal(log, played, played.reply.failure))
    symptoms = symptoms_of(played.reply, played.step)
    findings = yield from run_controls(log, played, symptoms)
    if not any(control.applies(played, symptom) for symptom in symptoms for control in CONTROLS):
        findings += yield from dropped_input.check_abstention(log, played)
    return Ruling(findings)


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
            conclusion = Conclusion((_UNRECORDED,), "undecided", is_final=True)
        symptom = conclusion.applied_to(symptom)
        causes += conclusion.causes
        if conclusion.is_final or conclusion.blame == "server":
            break
    return [*causes, symptom.finding]
