"""Probes of whether the server takes a request, and whether the text of its messages reaches the model."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from toolconform.core.conversation import (
    AssistantMessage,
    Conversation,
    Json,
    Message,
    SystemMessage,
    Text,
    ToolResult,
    part_text,
)
from toolconform.judge.controls.dropped_input import dropped
from toolconform.judge.controls.refusals import rule_on_failure
from toolconform.judge.controls.token_counts import GREETING
from toolconform.judge.probes.empty_results import lost_empty_results
from toolconform.judge.probes.method import (
    PartTest,
    ProbeMethod,
    check_scalable,
    envelope_findings,
    rule_on_parts,
    token_test,
    unless_estimated,
    with_message,
)
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.scenario.model import Scenario

_FLAG_SLOTS = 8


def rule_on_acceptance(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Pass a request that was answered in the dialect's format."""
    yield from ()
    return Ruling(envelope_findings(played))


def _rule_on_system(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    return rule_on_parts([("the system prompt", token_test(log, played).system())])


def _rule_on_results(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    return rule_on_parts([("a tool result", token_test(log, played).tool_results())])


def _rule_on_messages(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    ruling = yield from rule_on_parts(text_tests(log, played))
    if not ruling.findings:
        ruling = Ruling((yield from lost_empty_results(log, played)))
    failed = [each for each in played.conversation.messages if isinstance(each, ToolResult) and each.is_error]
    if ruling.findings or not failed or not log.target.dialect.has_error_flag:
        return ruling
    with_flags = partial(_with_error_flags, played.conversation, failed[0])
    delivery = yield from unless_estimated(log, check_scalable(log, "an error flag", with_flags, _FLAG_SLOTS))
    # The error's own text has arrived, so the model lacks only a hint.
    return Ruling([dropped("a result's error flag", delivery, "warning")] if delivery.state == "lost" else [])


def _with_error_flags(conversation: Conversation, result: ToolResult, flags: int) -> Conversation:
    """Return a history of several copies of a call and its result, of which `flags` are marked as errors."""
    calls = tuple(replace(result.call, id=f"call{slot:05}") for slot in range(_FLAG_SLOTS))
    results = (replace(result, call=call, is_error=slot < flags) for slot, call in enumerate(calls))
    return replace(conversation, messages=(*GREETING.messages, AssistantMessage(calls=calls), *results))


def text_tests(log: RequestLog, played: Round) -> Iterator[PartTest]:
    """Yield a test of the system prompt, and one of each text in each message."""
    test, conversation = token_test(log, played), played.conversation
    if conversation.system:
        yield "the system prompt", test.system()
    for place, message in enumerate(conversation.messages):
        whole = f"message {place + 1} ({_describe(message)})"
        if message.content if isinstance(message, ToolResult) else message.text:
            yield whole, test.check_message(f"with a longer {whole}", partial(_with_longer_text, conversation, place))
        for index, part in enumerate(message.parts):
            if isinstance(part, Text | Json):
                name = f"part {index + 1} of {whole}"
                enlarged = partial(_with_longer_part, conversation, place, index)
                yield name, unless_estimated(log, test.check_text(f"with a longer {name}", enlarged))


def _describe(message: Message) -> str:
    match message:
        case SystemMessage():
            return f"a {message.role} message"
        case AssistantMessage():
            return "the assistant's text beside its calls" if message.calls else "the assistant's text"
        case ToolResult():
            return f"{'an error from' if message.is_error else 'a result of'} {message.call.name}"
    return "a user's message"


def _with_longer_text(conversation: Conversation, place: int, filler: str) -> Conversation:
    message = conversation.messages[place]
    if isinstance(message, ToolResult):
        return with_message(conversation, place, replace(message, content=message.content + filler))
    return with_message(conversation, place, replace(message, text=message.text + filler))


def _with_longer_part(conversation: Conversation, place: int, index: int, filler: str) -> Conversation:
    if not filler:
        return conversation
    message = conversation.messages[place]
    parts = list(message.parts)
    match parts[index]:
        case Text() as part:
            parts[index] = replace(part, text=part.text + filler)
        case Json(value=dict(fields)):
            parts[index] = Json(fields | {"note": filler})
        case part:
            parts[index] = Json(part_text(part) + filler)
    return with_message(conversation, place, replace(message, parts=tuple(parts)))


ACCEPTED = ProbeMethod(rule_on_acceptance, rule_on_failure)
SYSTEM = ProbeMethod(_rule_on_system, rule_on_failure)
TOOL_RESULT = ProbeMethod(_rule_on_results, rule_on_failure)
MESSAGES = ProbeMethod(_rule_on_messages)
