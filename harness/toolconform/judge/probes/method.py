"""What each kind of probe provides, and the steps and rulings that several kinds share."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Conversation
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
from toolconform.targets.target import TemplateGap
from toolconform.wire.leaks import reasoning_of
from toolconform.wire.reply import Failure, Reply
from toolconform.wire.request import Settings

Rule = Callable[[RequestLog, Scenario, Round], Play[Ruling]]
RefusalRule = Callable[[RequestLog, Round, Failure], Play[Ruling]]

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
            return (yield from self.on_refusal(log, played, played.reply.failure))
        try:
            ruling = yield from self.rule(log, scenario, played)
        except NotRecorded:
            unsettled = replace(finding(Code.PROBE_INCONCLUSIVE, _NOT_RECORDED), control_missing=True)
            return Ruling([unsettled], _NOT_RECORDED)
        if self.also_streams and not ruling.findings:
            with suppress(NoAnswer):  # a server that streams nothing is for the probes of replies to report
                return Ruling((yield from self._faults_when_streamed(log, scenario, played)))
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
        if delivery.state == "lost":
            lost.append(part)
            if (gap := _gap_that_loses(part, played.conversation)) in log.target.template_gaps:
                doubt = f"the family's own chat template has no place for {gap}, so this shows nothing of the engine"
                lost.append(TOOLS if gap == "tools" else part)
                continue
        if delivery.is_damaged:
            # A probe's own name says what it is about. Only a schema has places to tell apart.
            findings.append(replace(damage_finding(part, delivery), path=part.path if part.kind == "keyword" else ""))
    return inconclusive(doubt, *findings) if doubt else Ruling(findings)


def _gap_that_loses(part: Part, conversation: Conversation) -> TemplateGap | None:
    """Return what a template that loses this part may lack. Servers drop rarer kinds of tool before any template."""
    tool = part.tool
    is_plain_tool = tool.kind == "function" and not (tool.namespace or tool.deferred)
    if part.kind == "tools" or (part.kind == "description" and is_plain_tool):
        return "tools"
    if part.kind == "call" and part.index:
        return "parallel calls"
    message = conversation.messages[part.place]
    if part.kind == "text" and isinstance(message, AssistantMessage) and message.calls:
        return "text beside calls"
    return None
