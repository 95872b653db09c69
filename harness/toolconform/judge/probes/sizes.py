"""Probes of large requests and high output limits. A server may refuse these openly, but must not cut in silence.

Reading a long prompt takes a local model minutes. So where an engine tells both its prompt and its context size, the
long request is only rendered, and never run.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Conversation, UserMessage, text_of
from toolconform.judge.controls.refusals import rule_on_failure
from toolconform.judge.probes.method import ProbeMethod, RefusalRule, inconclusive, rule_on_parts, rule_on_refused_form
from toolconform.judge.prompt.changes import enlarged, with_messages
from toolconform.judge.prompt.counts import NO_COUNT, Counts
from toolconform.judge.prompt.delivery import cut_finding, damage_finding
from toolconform.judge.prompt.parts import Part, description_part, message_parts
from toolconform.judge.prompt.sources import check_part, free_look, may_look, source_for
from toolconform.judge.requests import NotRecorded, Play, RequestLog, if_recorded
from toolconform.judge.rounds import Round, Ruling, attempt_label, play_round
from toolconform.scenario.model import Scenario
from toolconform.wire.reply import Failure, Reply, Usage

_LINE = "The old road runs past the mill and home.\n"  # 42 bytes, and ten tokens
_FEWEST_TOKENS_A_LINE = 8
_PROMPT_LINES, _MEDIUM_LINES, _SHORT_LINES = 1000, 12, 2
_FIELD_LINES = 120  # for a description or a result: 5 kB, which still fits a context of 2,048 tokens
_LEAST_SHARE = 0.85  # of the predicted count, which rests on two short prompts


class _Padding(Struct, frozen=True):
    """One place in a request, and how many lines make it long."""

    kind: Literal["prompt", "system", "description", "result"]
    lines: int

    def part_of(self, conversation: Conversation) -> Part:
        if self.kind == "description":
            return description_part(conversation.tools[0])
        parts = list(message_parts(conversation))
        return parts[0] if self.kind == "system" else [part for part in parts if part.kind == "text"][-1]

    def padded(self, conversation: Conversation, lines: int) -> Conversation:
        if self.kind != "prompt":
            return enlarged(conversation, self.part_of(conversation), f"\n{_LINE * lines}".rstrip())
        *earlier, last = conversation.messages
        if isinstance(last, UserMessage):
            return replace(conversation, messages=(*earlier, replace(last, text=_LINE * lines + last.text)))
        return replace(conversation, messages=(*conversation.messages, UserMessage(_LINE * lines)))

    def play(self, log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round]:
        short, long = (log.with_min_output(self.padded(opening, lines)) for lines in (_SHORT_LINES, self.lines))
        rendered = (yield from if_recorded(_rendered_round(log, short, long))) if may_look(log) else None
        return rendered or (yield from play_round(log, long, stream, repeat))


def _rendered_round(log: RequestLog, short: Conversation, long: Conversation) -> Play[Round | None]:
    """Return a round whose answer is a lookup, if the lookups are true of `short`, and tell what becomes of `long`."""
    answer = yield from log.control("short", short)
    if answer.reply.failure:
        return None
    label = attempt_label(stream=False, repeat=1, turn=1)
    played = Round(label, turn=1, stream=False, conversation=short, answer=answer)
    if not (yield from source_for(log, played)).is_free:
        return None
    look = yield from free_look(log)
    context, earlier = (yield from look.context()), len(log.answers)
    text, tokens = (yield from look.render(long)), (yield from look.count(long))
    is_settled = text if look.engine and look.engine.cuts_to_fit else tokens and context and tokens < context
    if not (context and is_settled):
        return None
    lookup = list(log.answers.values())[earlier]
    return replace(played, conversation=long, answer=replace(lookup, reply=Reply(usage=Usage(tokens))))


def _rule_on_length(padding: _Padding, log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Fail a prompt that is cut. A count that two short prompts predict spares a healthy server a second long one."""
    source, part = (yield from source_for(log, played)), padding.part_of(played.conversation)
    what, proof = "a prompt of about 10,000 tokens was cut", ""
    if isinstance(source, Counts):
        short = yield from source.counter.count("short", padding.padded(scenario.opening, _SHORT_LINES))
        medium = yield from source.counter.count("a little longer", padding.padded(scenario.opening, _MEDIUM_LINES))
        if not (source.tokens and 0 < short < medium):
            return inconclusive(NO_COUNT.evidence)
        predicted = short + (medium - short) * (_PROMPT_LINES - _SHORT_LINES) // (_MEDIUM_LINES - _SHORT_LINES)
        if source.tokens >= max(_LEAST_SHARE * predicted, _FEWEST_TOKENS_A_LINE * _PROMPT_LINES):
            return Ruling([])
        what = f"a prompt of about {predicted} tokens was cut to {source.tokens}"
        proof = f"{short} tokens for {_SHORT_LINES} lines, {medium} for {_MEDIUM_LINES}, and {source.tokens} for all"
    try:
        part, delivery = yield from check_part(log, played, source, replace(part, kind="context"))
    except NotRecorded:
        return Ruling([replace(cut_finding(what, proof), control_missing=True)])
    if delivery.state == "intact" and not proof:
        return Ruling([])
    if not delivery.is_damaged:
        return inconclusive("the count is lower than predicted, but that may be the count's own error")
    if part.kind != "context":
        return Ruling([replace(damage_finding(part, delivery), path="")])
    return Ruling([cut_finding(what, proof, delivery.evidence)])


def _rule_on_field(padding: _Padding, log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    look, part = (yield from free_look(log)), padding.part_of(played.conversation)
    if (yield from look.overflows(played.conversation)):
        return Ruling([cut_finding("a prompt of about 1,400 tokens was cut", "the server drops its oldest messages")])
    return (yield from rule_on_parts(log, played, [replace(part, name=f"the end of 5 kB in {part.name}")]))


def _rule_on_refused_prompt(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Pass a server that says that the prompt is too long, or that takes the same request with a short one."""
    *earlier, last = played.conversation.messages
    short = replace(last, text=text_of(last).removeprefix(_LINE * (_PROMPT_LINES - _SHORT_LINES)), parts=())
    shortened = with_messages(played.conversation, len(earlier), short)
    if failure.kind == "too-long":
        return Ruling([])
    if failure.kind == "rejected" and (yield from log.accepts("short", shortened, played.stream)):
        return Ruling([])
    return (yield from rule_on_failure(log, played, failure))


def _rule_on_refused_size(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Skip the probe if the request exceeds the model's context. Any other refusal is of its form."""
    return (rule_on_failure if failure.kind == "too-long" else rule_on_refused_form)(log, played, failure)


def _method(padding: _Padding, rule: Callable[..., Play[Ruling]], on_refusal: RefusalRule) -> ProbeMethod:
    return ProbeMethod(partial(rule, padding), on_refusal, padding.play)


LONG_PROMPT = _method(_Padding("prompt", _PROMPT_LINES), _rule_on_length, _rule_on_refused_prompt)
LONG_SYSTEM = _method(_Padding("system", _PROMPT_LINES), _rule_on_length, rule_on_failure)
LONG_DESCRIPTION = _method(_Padding("description", _FIELD_LINES), _rule_on_field, _rule_on_refused_size)
LONG_RESULT = _method(_Padding("result", _FIELD_LINES), _rule_on_field, _rule_on_refused_size)
