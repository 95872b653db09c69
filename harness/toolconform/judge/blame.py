"""Turns one round into findings, running the controls that its blame needs and no others."""

from collections.abc import Callable

from toolconform.judge.controls.dropped_input import weigh_inputs
from toolconform.judge.controls.logprobs import is_disputed, weigh_written
from toolconform.judge.controls.refusals import Ruling, weigh_refusal
from toolconform.judge.controls.stream_mode import weigh_twin
from toolconform.judge.controls.variants import weigh_variants
from toolconform.judge.expectation import Symptom, is_open, reblame
from toolconform.judge.masking import symptoms_of
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round

_Weigh = Callable[[RequestLog, Round, list[Symptom]], Play[list[Symptom]]]

_UNRECORDED = "a control that would rule the server out is not recorded: run again with --record"


def rule_on(log: RequestLog, played: Round) -> Play[Ruling]:
    if played.reply.failure:
        return (yield from weigh_refusal(log, played, played.reply.failure))
    symptoms = symptoms_of(played.reply, played.step)
    # Each control, in order, with the symptoms that call for it.
    controls: list[tuple[_Weigh, Callable[[Symptom], bool]]] = [
        (weigh_twin, is_open),
        (weigh_written, lambda symptom: is_disputed(symptom, played)),
        (weigh_inputs, is_open),
        (weigh_variants, is_open),
    ]
    if any(calls_for(symptom) for symptom in symptoms for _, calls_for in controls):
        try:
            for weigh, calls_for in controls:
                if any(map(calls_for, symptoms)):
                    symptoms = yield from weigh(log, played, symptoms)
        except NotRecorded:
            symptoms = [reblame(each, "undecided", _UNRECORDED) if is_open(each) else each for each in symptoms]
    elif played.turn == 1 and _abstained(played):
        symptoms = yield from weigh_inputs(log, played, symptoms)
    return Ruling(list(dict.fromkeys(symptom.finding for symptom in symptoms)))


def _abstained(played: Round) -> bool:
    """Making no call is only a choice if the tools were there. Under `none`, a server may leave them out."""
    choice = played.conversation.tool_choice
    return not played.reply.calls and not played.step.symptoms and not (choice and choice.mode == "none")
