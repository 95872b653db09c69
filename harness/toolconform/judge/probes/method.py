"""What each kind of probe provides, and the rulings that several kinds share."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation
from toolconform.core.findings import Finding, finding
from toolconform.judge.controls.easy_calls import PLAIN_CALL
from toolconform.judge.controls.refusals import model_limit, quoted, rule_on_failure
from toolconform.judge.controls.stream_mode import STREAM_CURE
from toolconform.judge.controls.token_counts import server_accepts, with_min_output
from toolconform.judge.prompt.delivery import Source, damage_finding
from toolconform.judge.prompt.parts import Part, is_inside
from toolconform.judge.requests import NoAnswer, NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, play_round
from toolconform.scenario.model import Scenario
from toolconform.wire.reply import Failure

_NOT_RECORDED = "the recording lacks a request that this probe needs; --record would add it"


def play_with_min_output(log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round]:
    """Send the request, asking for as little output as the server allows."""
    return play_round(log, with_min_output(log, opening), stream, repeat)


def rule_on_refused_form(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Fail a server that refuses this request and takes a plain one, since the request is as real clients send it."""
    if failure.kind == "opaque-state":
        return inconclusive(f"the server takes only turns that its own model wrote. {quoted(failure)}")
    is_about_form = failure.kind in ("rejected", "unsupported")
    if is_about_form and (yield from server_accepts(log, "a plain request with a tool", PLAIN_CALL, played.stream)):
        proof = "it takes a plain request with a tool, so it is this form that it refuses"
        refusal = finding(Code.FORM_REJECTED, "the server refuses this form of request", quoted(failure), proof)
        return model_limit(log, failure) or Ruling([refusal])
    return (yield from rule_on_failure(log, played, failure))


@dataclass(frozen=True)
class ProbeMethod:
    """How one kind of probe is played and judged."""

    rule: Callable[[RequestLog, Scenario, Round], Play[Ruling]]  # for a request that the server answered
    rule_on_refusal: Callable[[RequestLog, Round, Failure], Play[Ruling]] = rule_on_refused_form
    play: Callable[[RequestLog, Conversation, bool, int], Play[Round]] = play_with_min_output
    judges_reply: bool = False  # replies differ between modes and repeats; a request is judged once
    also_streams: bool = False  # the same request is streamed too, to see that it is taken and arrives whole
    follow_up: Callable[[RequestLog, Scenario, Round], Conversation | None] = lambda *_: None  # a second request

    def rule_on(self, log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
        if played.reply.failure:
            return (yield from self.rule_on_refusal(log, played, played.reply.failure))
        try:
            ruling = yield from self.rule(log, scenario, played)
        except NotRecorded:
            return Ruling(
                [replace(found, control_missing=True) for found in inconclusive(_NOT_RECORDED).findings], _NOT_RECORDED
            )
        if self.also_streams and not ruling.findings:
            with suppress(NoAnswer):  # a server that streams nothing is for the probes of replies to report
                return Ruling((yield from self._faults_when_streamed(log, scenario, played)))
        return ruling

    def _faults_when_streamed(self, log: RequestLog, scenario: Scenario, played: Round) -> Play[list[Finding]]:
        """Stream the same request. It is judged again only if it is refused, or its prompt is counted as shorter."""
        answer = yield from log.control("the same, streamed", played.conversation, True)
        if answer and answer.reply.failure:
            return (yield from _refusal_when_streamed(log, answer.reply.failure))
        if answer and 0 < (answer.reply.usage.prompt or 0) < (played.reply.usage.prompt or 0):
            ruling = yield from self.rule(log, scenario, replace(played, stream=True, answer=answer))
            faults = (found for found in ruling.findings if found.blame == "server")
            return [
                replace(found, message=f"{found.message}, only when streamed", cure=STREAM_CURE) for found in faults
            ]
        return []


def _refusal_when_streamed(log: RequestLog, failure: Failure) -> Play[list[Finding]]:
    if not (yield from server_accepts(log, "a plain request with a tool", PLAIN_CALL, True)):
        return []
    proof = "it takes this request unstreamed, and a plain one streamed"
    return [finding(Code.FORM_REJECTED, "the server refuses to stream this request", quoted(failure), proof)]


def inconclusive(why: str, *others: Finding) -> Ruling:
    """Return the ruling for a probe that could not show what it tests, with any findings that it did make."""
    return Ruling([*others, finding(Code.PROBE_INCONCLUSIVE, why)], f"inconclusive: {why}")


def rule_on_parts(source: Source, parts: Iterable[Part]) -> Play[Ruling]:
    """Check each part in turn. The probe passes only if all of them are shown to reach the model."""
    findings: list[Finding] = []
    lost: list[Part] = []
    doubt = "the request has nothing for this probe to test"
    is_first = True
    for part in parts:
        if any(is_inside(part, outer) for outer in lost):
            continue
        delivery = yield from source.check(part)
        if is_first:
            doubt, is_first = "", False
        if delivery.state == "unknown":
            doubt = doubt or delivery.evidence or f"nothing can show whether {part.name} reached the model"
        if delivery.state == "lost":
            lost.append(part)
        if delivery.is_damaged:
            # A probe's own name says what it is about. Only a schema has places to tell apart.
            findings.append(replace(damage_finding(part, delivery), path=part.path if part.kind == "keyword" else ""))
    return inconclusive(doubt, *findings) if doubt else Ruling(findings)


def envelope_findings(played: Round) -> list[Finding]:
    """Return what is wrong with the outside of a reply, which is all that a reply of one token can show.

    What a cut does to the envelope is for the token-limit probe.
    """
    if played.reply.finish == "length":
        return []
    return [found for found in played.reply.findings if found.code == Code.ENVELOPE_MALFORMED]
