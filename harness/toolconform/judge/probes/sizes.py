"""Probes of large requests and high output limits. A server may refuse these openly, but must not cut in silence.

Reading a long prompt takes a local model minutes. So where an engine tells both its prompt and its context size, the
long request is only rendered, and never run.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, UserMessage, text_of
from toolconform.judge.controls.refusals import rule_on_failure
from toolconform.judge.controls.token_counts import server_accepts, with_min_output
from toolconform.judge.probes.arrival import rule_on_acceptance
from toolconform.judge.probes.method import (
    ProbeMethod,
    inconclusive,
    play_with_min_output,
    rule_on_parts,
    rule_on_refused_form,
)
from toolconform.judge.prompt.changes import enlarged, with_messages
from toolconform.judge.prompt.counts import NO_COUNT, Counts
from toolconform.judge.prompt.delivery import cut_finding, damage_finding
from toolconform.judge.prompt.parts import Part, description_part, message_parts
from toolconform.judge.prompt.sources import check_context, free_look, may_look, source_for
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, Step, attempt_label, play_round
from toolconform.scenario.model import Scenario
from toolconform.wire.reply import Failure, Reply, Usage

_LINE = "The old road runs past the mill and home.\n"  # 42 bytes, and ten tokens
_FEWEST_TOKENS_A_LINE = 8
_PROMPT_LINES, _MEDIUM_LINES, _SHORT_LINES = 1000, 12, 2
_FIELD_LINES = 120  # for a description or a result: 5 kB, which still fits a context of 2,048 tokens
_LEAST_SHARE = 0.85  # of the predicted count, which rests on two short prompts

Padding = Callable[[Conversation, int], Conversation]
PartOf = Callable[[Conversation], Part]


def _last_text(conversation: Conversation) -> Part:
    return [part for part in message_parts(conversation) if part.kind == "text"][-1]


def _system(conversation: Conversation) -> Part:
    return next(message_parts(conversation))


def _description(conversation: Conversation) -> Part:
    return description_part(conversation.tools[0])


def _pad_prompt(conversation: Conversation, lines: int) -> Conversation:
    *earlier, last = conversation.messages
    if isinstance(last, UserMessage):
        return replace(conversation, messages=(*earlier, replace(last, text=_LINE * lines + last.text)))
    return replace(conversation, messages=(*conversation.messages, UserMessage(_LINE * lines)))


def _pad_end(part_of: PartOf, conversation: Conversation, lines: int) -> Conversation:
    return enlarged(conversation, part_of(conversation), f"\n{_LINE * lines}".rstrip())


def _play(pad: Padding, lines: int, log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round]:
    long = with_min_output(log, pad(opening, lines))
    if may_look(log):
        with suppress(NotRecorded):
            short = with_min_output(log, pad(opening, _SHORT_LINES))
            if rendered := (yield from _rendered_round(log, short, long)):
                return rendered
    return (yield from play_with_min_output(log, long, stream, repeat))


def _rendered_round(log: RequestLog, short: Conversation, long: Conversation) -> Play[Round | None]:
    """Return a round whose answer is a lookup, if the lookups are true of `short`, and tell what becomes of `long`."""
    answer = yield from log.control("short", short)
    if answer is None or answer.reply.failure:
        return None
    played = Round(attempt_label(False, 1, 1), 1, False, short, answer, Step([]))
    if not (yield from source_for(log, played)).is_free:
        return None
    look = yield from free_look(log)
    context, earlier = (yield from look.context()), len(log.answers)
    text, tokens = (yield from look.render(long)), (yield from look.count(long))
    is_settled = text if look.engine.cuts_to_fit else tokens and context and tokens < context
    if not (context and is_settled):
        return None
    lookup = list(log.answers.values())[earlier]
    return replace(played, conversation=long, answer=replace(lookup, reply=Reply(usage=Usage(tokens))))


def _rule_on_length(pad: Padding, part_of: PartOf, log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Fail a prompt that is cut. A count that two short prompts predict spares a healthy server a second long one."""
    source, part = (yield from source_for(log, played)), part_of(played.conversation)
    what, proof = "a prompt of about 10,000 tokens was cut", ""
    if isinstance(source, Counts):
        short = yield from source.counter.count("short", pad(scenario.opening, _SHORT_LINES))
        medium = yield from source.counter.count("a little longer", pad(scenario.opening, _MEDIUM_LINES))
        if not (source.tokens and 0 < short < medium):
            return inconclusive(NO_COUNT.evidence)
        predicted = short + (medium - short) * (_PROMPT_LINES - _SHORT_LINES) // (_MEDIUM_LINES - _SHORT_LINES)
        if source.tokens >= max(_LEAST_SHARE * predicted, _FEWEST_TOKENS_A_LINE * _PROMPT_LINES):
            return Ruling([])
        what = f"a prompt of about {predicted} tokens was cut to {source.tokens}"
        proof = f"{short} tokens for {_SHORT_LINES} lines, {medium} for {_MEDIUM_LINES}, and {source.tokens} for all"
    try:
        part, delivery = yield from check_context(log, played, source, part)
    except NotRecorded:
        return Ruling([replace(cut_finding(what, proof), control_missing=True)])
    if delivery.state == "intact" and not proof:
        return Ruling([])
    if not delivery.is_damaged:
        return inconclusive("the count is lower than predicted, but that may be the count's own error")
    if part.kind != "context":
        return Ruling([replace(damage_finding(part, delivery), path="")])
    return Ruling([cut_finding(what, proof, delivery.evidence)])


def _rule_on_field(part_of: PartOf, log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    source, part = (yield from source_for(log, played)), part_of(played.conversation)
    look = yield from free_look(log)
    if (yield from look.overflows(played.conversation)):
        return Ruling([cut_finding("a prompt of about 1,400 tokens was cut", "the server drops its oldest messages")])
    return (yield from rule_on_parts(source, [replace(part, name=f"the end of 5 kB in {part.name}")]))


def _rule_on_refused_prompt(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Pass a server that says that the prompt is too long, or that takes the same request with a short one."""
    *earlier, last = played.conversation.messages
    short = replace(last, text=text_of(last).removeprefix(_LINE * (_PROMPT_LINES - _SHORT_LINES)), parts=())
    shortened = with_messages(played.conversation, len(earlier), short)
    if failure.kind == "too-long":
        return Ruling([])
    if failure.kind == "rejected" and (yield from server_accepts(log, "short", shortened, played.stream)):
        return Ruling([])
    return (yield from rule_on_failure(log, played, failure))


def _rule_on_refused_size(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Skip the probe if the request exceeds the model's context. Any other refusal is of its form."""
    return (rule_on_failure if failure.kind == "too-long" else rule_on_refused_form)(log, played, failure)


def _long_field(part_of: PartOf) -> ProbeMethod:
    play = partial(_play, partial(_pad_end, part_of), _FIELD_LINES)
    return ProbeMethod(partial(_rule_on_field, part_of), _rule_on_refused_size, play)


_pad_system = partial(_pad_end, _system)
LONG_PROMPT = ProbeMethod(
    partial(_rule_on_length, _pad_prompt, _last_text),
    _rule_on_refused_prompt,
    partial(_play, _pad_prompt, _PROMPT_LINES),
)
LONG_SYSTEM = ProbeMethod(
    partial(_rule_on_length, _pad_system, _system), rule_on_failure, partial(_play, _pad_system, _PROMPT_LINES)
)
LONG_DESCRIPTION = _long_field(_description)
LONG_RESULT = _long_field(_last_text)
OUTPUT_LIMIT = ProbeMethod(rule_on_acceptance, rule_on_failure, play_round, also_streams=True)
