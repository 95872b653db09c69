"""Probes of large requests and high output limits. A server may refuse these openly, but must not cut in silence."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, ToolResult, UserMessage, text_of
from toolconform.core.findings import finding
from toolconform.judge.controls.prompt_tokens import PromptTokenTest, server_accepts
from toolconform.judge.controls.refusals import rule_on_failure
from toolconform.judge.controls.token_counts import Delivery, count_tokens
from toolconform.judge.probes.messages import rule_on_acceptance
from toolconform.judge.probes.method import (
    NO_COUNT,
    ProbeMethod,
    inconclusive,
    play_with_min_output,
    rule_on_parts,
    rule_on_refused_form,
    token_test,
    with_message,
)
from toolconform.judge.probes.tools import description_test, with_longer_description
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, play_round
from toolconform.scenario.model import Scenario
from toolconform.wire.reply import Failure

_LINE = "The old road runs past the mill and home.\n"  # 42 bytes, and ten tokens
_FEWEST_TOKENS_A_LINE = 8
_PROMPT_LINES, _MEDIUM_LINES, _SHORT_LINES = 1000, 12, 2
_FIELD_LINES = 120  # for a description or a result: 5 kB, which still fits a context of 2,048 tokens

Padding = Callable[[Conversation, int], Conversation]


def _pad_prompt(conversation: Conversation, lines: int) -> Conversation:
    *earlier, last = conversation.messages
    if isinstance(last, UserMessage):
        return replace(conversation, messages=(*earlier, replace(last, text=_LINE * lines + last.text)))
    return replace(conversation, messages=(*conversation.messages, UserMessage(_LINE * lines)))


def _pad_system(conversation: Conversation, lines: int) -> Conversation:
    return replace(conversation, system=f"{conversation.system}\n{_LINE * lines}".rstrip())


def _pad_description(conversation: Conversation, lines: int) -> Conversation:
    return with_longer_description(conversation, conversation.tools[0].name, f"\n{_LINE * lines}".rstrip())


def _pad_result(conversation: Conversation, lines: int) -> Conversation:
    last = conversation.messages[-1]
    assert isinstance(last, ToolResult)
    longer = replace(last, content=f"{last.content}\n{_LINE * lines}".rstrip())
    return with_message(conversation, len(conversation.messages) - 1, longer)


def _play_padded(
    pad: Padding, lines: int, log: RequestLog, opening: Conversation, stream: bool, repeat: int
) -> Play[Round]:
    return play_with_min_output(log, pad(opening, lines), stream, repeat)


def _rule_on_length(
    pad: Padding, check: Callable[[PromptTokenTest], Play[Delivery]], log: RequestLog, scenario: Scenario, played: Round
) -> Play[Ruling]:
    """Pass a count that two short prompts predict, and fail a lower one that no longer grows with the prompt.

    The prediction spares a healthy server a second long prompt.
    """
    tokens = played.reply.usage.prompt
    short = yield from count_tokens(log, "short", pad(scenario.opening, _SHORT_LINES), played.stream)
    medium = yield from count_tokens(log, "a little longer", pad(scenario.opening, _MEDIUM_LINES), played.stream)
    if not (tokens and short and medium and medium > short):
        return inconclusive(NO_COUNT)
    predicted = short + (medium - short) * (_PROMPT_LINES - _SHORT_LINES) // (_MEDIUM_LINES - _SHORT_LINES)
    if tokens >= max(0.85 * predicted, _FEWEST_TOKENS_A_LINE * _PROMPT_LINES):
        return Ruling([])
    proof = (
        f"{short} tokens for {_SHORT_LINES} lines, {medium} for {_MEDIUM_LINES}, and only {tokens} for {_PROMPT_LINES}"
    )
    cut = finding(
        Code.CONTEXT_TRUNCATED, f"a prompt of about {predicted} tokens was cut to {tokens}, with no error", proof
    )
    try:
        delivery = yield from check(token_test(log, played))
    except NotRecorded:
        return Ruling([replace(cut, unsettled=True)])
    if delivery.state != "lost":
        return inconclusive("the count is lower than predicted, but that may be the count's own error")
    return Ruling([replace(cut, evidence=(proof, delivery.evidence), unsettled=delivery.unsettled)])


def _rule_on_refused_prompt(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Pass a server that says that the prompt is too long, or that takes the same request with a short one."""
    messages = played.conversation.messages
    short = replace(
        messages[-1], text=text_of(messages[-1]).removeprefix(_LINE * (_PROMPT_LINES - _SHORT_LINES)), parts=()
    )
    shortened = with_message(played.conversation, len(messages) - 1, short)
    if failure.kind == "too-long":
        return Ruling([])
    if failure.kind == "rejected" and (yield from server_accepts(log, "short", shortened, played.stream)):
        return Ruling([])
    return (yield from rule_on_failure(log, played, failure))


def _rule_on_refused_size(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Skip the probe if the request exceeds the model's context. Any other refusal is of its form."""
    return (rule_on_failure if failure.kind == "too-long" else rule_on_refused_form)(log, played, failure)


def _rule_on_description(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    tool = played.conversation.tools[0]
    return rule_on_parts([(f"the end of a 5 kB description of {tool.name}", description_test(log, played, tool))])


def _rule_on_result(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    return rule_on_parts([("the end of a 5 kB result", token_test(log, played).tool_results())])


LONG_PROMPT = ProbeMethod(
    partial(_rule_on_length, _pad_prompt, PromptTokenTest.start),
    _rule_on_refused_prompt,
    partial(_play_padded, _pad_prompt, _PROMPT_LINES),
)
LONG_SYSTEM = ProbeMethod(
    partial(_rule_on_length, _pad_system, PromptTokenTest.system),
    rule_on_failure,
    partial(_play_padded, _pad_system, _PROMPT_LINES),
)
LONG_DESCRIPTION = ProbeMethod(
    _rule_on_description, _rule_on_refused_size, partial(_play_padded, _pad_description, _FIELD_LINES)
)
LONG_RESULT = ProbeMethod(_rule_on_result, _rule_on_refused_size, partial(_play_padded, _pad_result, _FIELD_LINES))
OUTPUT_LIMIT = ProbeMethod(rule_on_acceptance, rule_on_failure, play_round)
