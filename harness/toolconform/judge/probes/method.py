"""What each kind of probe provides, and the steps and rulings that several kinds share."""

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
from toolconform.judge.prompt.delivery import damage_finding
from toolconform.judge.prompt.parts import TOOLS, Part, outside
from toolconform.judge.prompt.sources import source_for
from toolconform.judge.requests import NoAnswer, NotRecorded, Play, RequestLog, if_recorded
from toolconform.judge.rounds import Round, Ruling, play_round
from toolconform.scenario.model import Scenario
from toolconform.targets.target import TemplateGaps
from toolconform.wire.leaks import reasoning_of
from toolconform.wire.reply import Failure, Reply
from toolconform.wire.request import Settings

Rule = Callable[[RequestLog, Scenario, Round], Play[Ruling]]
RefusalRule = Callable[[RequestLog, Round, Failure], Play[Ruling]]

# The evidence that marks a loss as no fault of the engine.
_TEMPLATE_GAP = "the family's own chat template does the same, when it is rendered without the engine"
_TEMPLATE_CURE = "Serve the model with a chat template that has a place for this."
_NOT_RECORDED = "the recording lacks a request that this probe needs; --record would add it"
_REFUSES_FORM = "the server refuses this form of request"
_TEMPLATE_REFUSAL = "Jinja Exception:"  # how llama.cpp reports a template's `raise_exception`, with status 500


def play_with_min_output(log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round]:
    """Send the request, asking for as little output as the server allows."""
    return play_round(log, log.with_min_output(opening), stream, repeat)


def lacked_room(reply: Reply) -> bool:
    """Return whether the output limit ended a reply on which the model had spent tokens thinking."""
    return reply.finish == "length" and bool(reasoning_of(reply) or reply.usage.reasoning)


def play_with_room(
    log: RequestLog, opening: Conversation, stream: bool, repeat: int, needs_more: Callable[[Reply], bool] = lacked_room
) -> Play[Round]:
    """Send the request with its own limit and, if the model needs more, again with the target's."""
    played = yield from play_round(log, opening, stream, repeat)
    if not (opening.max_tokens and needs_more(played.reply)):
        return played
    return (yield from if_recorded(play_round(log, replace(opening, max_tokens=None), stream, repeat))) or played


def ask_with_room(
    log: RequestLog, label: str, conversation: Conversation, stream: bool, settings: Settings | None = None
) -> Play[Reply]:
    """Return the reply to a control, asked again as in `play_with_room`."""
    answer = yield from log.control(label, conversation, stream, settings)
    if conversation.max_tokens and lacked_room(answer.reply):
        label, unhurried = f"{label}, with room to think", replace(conversation, max_tokens=None)
        answer = yield from log.control(label, unhurried, stream, settings)
    return answer.reply


def rule_on_refused_form(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Fail a server that refuses this request and takes a plain one, since the request is as real clients send it."""
    if failure.kind == "opaque-state":
        return inconclusive(f"the server takes only turns that its own model wrote. {quoted(failure)}")
    is_about_form = failure.kind in ("rejected", "unsupported")
    if is_about_form and (yield from log.accepts("a plain request with a tool", PLAIN_CALL, played.stream)):
        proof = "it takes a plain request with a tool, so it is this form that it refuses"
        refusal = finding(Code.FORM_REJECTED, _REFUSES_FORM, quoted(failure), proof)
        return model_limit(log, failure) or Ruling([refusal])
    ruling = yield from rule_on_failure(log, played, failure)
    if _TEMPLATE_REFUSAL in failure.message:
        refusal = finding(Code.FORM_REJECTED, _REFUSES_FORM, quoted(failure), "its chat template raised this error")
        findings = [refusal if found.code == Code.REQUEST_CRASHES_SERVER else found for found in ruling.findings]
        return replace(ruling, findings=findings)
    return ruling


@dataclass(frozen=True)
class ProbeMethod:
    """How one kind of probe is played and judged."""

    rule: Rule  # for a request that the server answered
    on_refusal: RefusalRule = rule_on_refused_form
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
            unsettled = replace(finding(Code.PROBE_INCONCLUSIVE, _NOT_RECORDED), control_missing=True)
            return Ruling([unsettled], _NOT_RECORDED)
        if self.also_streams and not ruling.findings:
            with suppress(NoAnswer):  # a server that streams nothing is for the probes of replies to report
                return Ruling((yield from self._faults_when_streamed(log, scenario, played)))
        return _without_blame_for_gaps(ruling)

    def rule_on_refusal(self, log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
        """Rule on a refusal. It is not the engine's if it repeats the error of a stand-in's own template."""
        ruling = yield from self.on_refusal(log, played, failure)
        if of_server(ruling.findings) and any(error in failure.message for error in _gaps(log, played).refusals):
            message, evidence = "the family's own chat template refuses this form of request", quoted(failure)
            refusal = finding(Code.REQUEST_REJECTED, message, evidence, blame="model", cure=_TEMPLATE_CURE)
            return Ruling([refusal], message)
        return ruling

    def _faults_when_streamed(self, log: RequestLog, scenario: Scenario, played: Round) -> Play[list[Finding]]:
        """Stream the same request. It is judged again only if it is refused, or its prompt is counted as shorter."""
        answer = yield from log.control("the same, streamed", played.conversation, stream=True)
        if failure := answer.reply.failure:
            if not (yield from log.accepts("a plain request with a tool", PLAIN_CALL, stream=True)):
                return []
            proof = "it takes this request unstreamed, and a plain one streamed"
            return [finding(Code.FORM_REJECTED, "the server refuses to stream this request", quoted(failure), proof)]
        if not 0 < (answer.reply.usage.prompt or 0) < (played.reply.usage.prompt or 0):
            return []
        faults = of_server((yield from self.rule(log, scenario, played.with_answer(answer))).findings)
        return [replace(found, message=f"{found.message}, only when streamed", cure=STREAM_CURE) for found in faults]


def of_server(findings: Iterable[Finding]) -> list[Finding]:
    return [found for found in findings if found.blame == "server"]


def inconclusive(why: str, *others: Finding) -> Ruling:
    """Return the ruling for a probe that could not show what it tests, with any findings that it did make."""
    return Ruling([*others, finding(Code.PROBE_INCONCLUSIVE, why)], f"inconclusive: {why}")


def rule_on_parts(log: RequestLog, played: Round, parts: list[Part]) -> Play[Ruling]:
    """Check each part in turn. The probe passes only if all of them are shown to reach the model."""
    source = yield from source_for(log, played)
    findings: list[Finding] = []
    lost: list[Part] = []
    doubt = "" if parts else "the request has nothing for this probe to test"
    for part in outside(lost, parts):
        delivery = yield from source.check(part)
        if delivery.state == "unknown":
            doubt = doubt or delivery.evidence or f"nothing can show whether {part.name} reached the model"
        if not delivery.is_damaged:
            continue
        damage = _gaps(log, played).damage
        if delivery.state == "lost":
            part = TOOLS if address_of(TOOLS) in damage and _stands_for_tools(part) else part
            lost.append(part)
        # A probe's own name says what it is about. Only a schema has places to tell apart.
        found = replace(damage_finding(part, delivery), path=part.path if part.kind == "keyword" else "")
        if damage.get(address_of(part)) == delivery.state:
            cure = found.cure if part.kind in ("keyword", "property") else _TEMPLATE_CURE
            found = replace(found, evidence=(*found.evidence, _TEMPLATE_GAP), cure=cure)
        findings.append(found)
    return inconclusive(doubt, *findings) if doubt else Ruling(findings)


def _without_blame_for_gaps(ruling: Ruling) -> Ruling:
    """Return a probe's last ruling with the losses that a stand-in's own template causes as warnings about the model.

    Until here they pass for the server's, since some rules keep no other finding. A probe that would have failed for
    them alone shows nothing of the engine.
    """
    gaps = [found for found in ruling.findings if _TEMPLATE_GAP in found.evidence]
    others = [found for found in ruling.findings if found not in gaps]
    reason = ruling.unsupported
    if losses := "; ".join(found.message for found in gaps if found.severity == "error"):
        reason = f"the family's own chat template, and not the engine, is why {losses}"
    return Ruling([*others, *(replace(found, blame="model", severity="warning") for found in gaps)], reason)


def address_of(part: Part) -> str:
    """Return what tells a part from the others of its request. Recordings hold it, so it may not change."""
    if part.tool.name:
        return f"{part.kind} {part.path}"
    return " ".join((part.kind, *(str(step) for step in (part.place, part.index) if step not in (-1, None))))


def _gaps(log: RequestLog, played: Round) -> TemplateGaps:
    return log.target.template_gaps(played.conversation) if log.target.template_gaps else TemplateGaps()


def _stands_for_tools(part: Part) -> bool:
    """Return whether the part is a plain tool's description. Servers drop rarer kinds of tool before any template."""
    tool = part.tool
    return part.kind == "description" and tool.kind == "function" and not (tool.namespace or tool.deferred)
