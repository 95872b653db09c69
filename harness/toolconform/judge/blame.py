"""Gives each finding of a round its blame, from what the controls observe of the way in and the way out."""

from msgspec.structs import replace

from toolconform.core.codes import Blame, Code
from toolconform.core.findings import Finding, finding
from toolconform.judge.controls.plain_schema import try_plain_schema
from toolconform.judge.controls.refusals import rule_on_failure
from toolconform.judge.expectation import Symptom
from toolconform.judge.masking import symptoms_of
from toolconform.judge.observation import UNKNOWN, Observation, observe
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, is_all_thinking
from toolconform.judge.way_in import observe_way_in
from toolconform.judge.way_out import look_for_damage, rule_out_damage

_CONTROL_MISSING = "a control that this ruling needs has no answer, so only --record can settle the blame"


def blame_for(symptom: Symptom, way_in: Observation, way_out: Observation) -> Blame:
    """Return whose fault a symptom is. This is the whole rule."""
    if "broken" in (way_in.state, way_out.state):
        return "server"
    if way_in.state == way_out.state == "intact" and not symptom.has_other_cause:
        return "model"
    return "undecided"


def rule_on(log: RequestLog, played: Round) -> Play[Ruling]:
    """Return the findings of one round, each with its blame."""
    if played.reply.failure:
        return (yield from rule_on_failure(log, played, played.reply.failure))
    symptoms = symptoms_of(played.reply, played.step)
    findings: list[Finding] = []
    for symptom in symptoms:
        findings += (yield from _rule_on_symptom(log, played, symptom)) if symptom.is_open else [symptom.finding]
    if not any(symptom.is_open for symptom in symptoms):
        # A reply may be right only because the model was never shown what would have tempted it.
        findings += (yield from observe(observe_way_in(log, played, None))).causes
    return Ruling([*dict.fromkeys(findings), *_unfinished_thinking(played)])


def proven_damage(log: RequestLog, played: Round, symptoms: list[Symptom]) -> Play[list[Finding]]:
    """Return only the findings that the server's side of the reply is shown to cause, as a probe reports them."""
    findings: list[Finding] = []
    for symptom in symptoms:
        way_out = (yield from look_for_damage(log, played, symptom)) if symptom.is_open else UNKNOWN
        if way_out.state == "broken":
            findings += _findings(way_out.restated or symptom, UNKNOWN, way_out)
        elif symptom.finding.blame == "server":
            findings.append(symptom.finding)
    return list(dict.fromkeys(findings))


def _rule_on_symptom(log: RequestLog, played: Round, symptom: Symptom) -> Play[list[Finding]]:
    """Observe both links, the cheapest controls first, and only for as long as the blame can still change."""
    way_out = yield from look_for_damage(log, played, symptom)
    way_in = UNKNOWN
    if way_out.state != "broken":
        way_in = yield from observe(observe_way_in(log, played, way_out.restated or symptom))
    if way_in.state == "intact" and way_out.state == "unknown" and not way_out.raises_doubt:
        way_out = way_out.followed_by((yield from observe(rule_out_damage(log, played, symptom))))

    about = way_out.restated if way_out.restated and way_out.state == "intact" else symptom
    needs_proof = blame_for(symptom, way_in, way_out) == "undecided"
    rewrite = yield from observe(try_plain_schema(log, played, about, way_in, way_out, needs_proof=needs_proof))
    # A server reads the schema on both links, so the rewrite speaks of whichever is still in question.
    if way_out.state == "unknown":
        way_out = way_out.followed_by(rewrite)
    else:
        way_in = way_in.followed_by(rewrite)
    return _findings(way_out.restated or symptom, way_in, way_out)


def _findings(symptom: Symptom, way_in: Observation, way_out: Observation) -> list[Finding]:
    """Return the causes that the controls found, and then the symptom with its blame, evidence and cure."""
    blame = blame_for(symptom, way_in, way_out)
    evidence = (*symptom.finding.evidence, *way_out.evidence, *way_in.evidence)
    control_missing = blame == "undecided" and (way_in.control_missing or way_out.control_missing)
    if control_missing:
        evidence += (_CONTROL_MISSING,)
    cure = way_in.cure or way_out.cure
    losses = [replace(cause, cure=cure or cause.cure) for cause in way_in.causes]
    cure = next((loss.cure for loss in losses), cure) or symptom.finding.cure
    ruled = replace(symptom.finding, blame=blame, evidence=evidence, cure=cure, control_missing=control_missing)
    return [*way_out.causes, *losses, ruled]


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
