"""Observes the way in: whether the parts of the request that a symptom could depend on reached the model."""

from toolconform.judge.controls import dropped_input, dropped_keyword
from toolconform.judge.expectation import Symptom
from toolconform.judge.observation import Observation
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round


def observe_way_in(log: RequestLog, played: Round, symptom: Symptom | None) -> Play[Observation]:
    """Return the state of the way in for a symptom or, with none, for a reply that may have passed by accident."""
    if symptom is None:
        return Observation(causes=tuple((yield from dropped_input.check_abstention(log, played))))
    seen = Observation(state="intact")
    for control in (dropped_input.CONTROL, dropped_keyword.CONTROL):
        if not control.applies(played, symptom):
            continue
        found = yield from control.rule(log, played, symptom)
        if found.unsettled:
            raise NotRecorded("a count is not recorded")
        evidence = seen.evidence + found.evidence
        if found.blame == "server":
            return Observation(state="broken", evidence=found.evidence, causes=found.causes)
        state = "unknown" if found.blame else seen.state
        seen = Observation(state=state, evidence=evidence, causes=seen.causes + found.causes)
    return seen
