"""Observes the way out: whether the reply is what the model wrote, as far as one symptom is concerned."""

from toolconform.judge.controls import constraints, easy_calls, logprobs, stream_mode
from toolconform.judge.controls.damage import could_be_damage
from toolconform.judge.controls.dictation import observe_dictation
from toolconform.judge.expectation import Symptom
from toolconform.judge.observation import UNKNOWN, Observation, observe
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round

# A constraint changes the tokens themselves, so it comes before them. The rest are for where they cannot be had.
_CONTROLS = (
    constraints.observe_forced_json,
    constraints.observe_response_format,
    constraints.observe_parser_turned_off,
    logprobs.observe_tokens,
    stream_mode.observe_other_mode,
    easy_calls.observe_any_call,
    easy_calls.observe_bill,
)


def look_for_damage(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Run the controls in turn, until one shows the way out to be broken or intact."""
    way_out = UNKNOWN
    for control in () if symptom.has_other_cause else _CONTROLS:
        way_out = way_out.followed_by((yield from observe(control(log, played, symptom))))
        if way_out.state != "unknown":
            break
    return way_out


def rule_out_damage(log: RequestLog, played: Round, symptom: Symptom) -> Play[Observation]:
    """Show the way out intact where no control has found damage, if that can be done."""
    if symptom.has_other_cause:
        return UNKNOWN
    if not could_be_damage(played, symptom):
        return (yield from stream_mode.observe_streams_alone(log, played, symptom))
    return (yield from observe_dictation(log, played, symptom))
