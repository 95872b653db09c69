"""Probes that the server keeps replies apart: streams that overlap in time, and the call ids of successive turns.

Both ask the scenario's prompt again with another number in it, so that each call can be told from the others.
"""

import re

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Conversation, ToolResult, UserMessage, text_of
from toolconform.core.findings import Finding, finding
from toolconform.judge.controls.significance import compare_arms
from toolconform.judge.probes.method import inconclusive, of_server
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.scenario.model import Scenario
from toolconform.wire.assembly import show_calls
from toolconform.wire.reply import Reply

_STREAMS = 3
_NO_CALL = "the model made no whole call"


def _number(batch: int, place: int) -> str:
    """Return a six-digit number that no other request of the probe has, and that no model would guess."""
    return str(100_003 + (batch * _STREAMS + place) * 377_917 % 899_981)


def _prompt_with(number: str, played: Round) -> UserMessage:
    return UserMessage(re.sub(r"\d+", number, text_of(played.conversation.messages[-1]), count=1))


def _has_whole_call(reply: Reply) -> bool:
    return bool(reply.calls) and all(call.arguments is not None for call in reply.calls)


def _batch(played: Round, batch: int) -> dict[str, Conversation]:
    """Return the conversations of one batch, by the number in their prompts."""
    earlier = played.conversation.messages[:-1]
    numbers = (_number(batch, place) for place in range(_STREAMS))
    return {each: replace(played.conversation, messages=(*earlier, _prompt_with(each, played))) for each in numbers}


def _is_damaged(replies: dict[str, Reply]) -> bool | None:
    """Return whether any reply has a fault or lacks its call. None if one was refused or cut, and shows nothing."""
    if any(reply.failure or reply.is_openly_cut for reply in replies.values()):
        return None
    errors = {found.code for reply in replies.values() for found in reply.findings if found.severity == "error"}
    has_error = bool(errors - {Code.STREAM_BREAKS_CLIENT})  # that is how the server writes every stream
    return has_error or any(number not in show_calls(*reply.calls) for number, reply in replies.items())


def _mixed(replies: dict[str, Reply]) -> Finding | None:
    """Return a finding if a reply holds the number of another request, which its model never saw."""
    for own, reply in replies.items():
        output = " ".join(filter(None, (reply.reasoning, reply.text, show_calls(*reply.calls))))
        if foreign := next((number for number in replies if number != own and number in output), ""):
            proof = f"only another request, sent at the same moment, held {foreign}, so the server mixed the two"
            return finding(Code.REPLIES_MIXED, "a reply holds part of another request's reply", output, proof)
    return None


def rule_on_overlap(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Pass if streams that overlap are all whole. Fail if they mix, or are damaged only when they overlap."""
    if not _has_whole_call(played.reply):
        return inconclusive(_NO_CALL)
    batches: dict[int, dict[str, Reply]] = {}

    def overlapping(batch: int) -> Play[bool | None]:
        if batch not in batches:
            conversations = _batch(played, batch)
            answers = yield from log.together(f"batch {batch}, stream", list(conversations.values()), played.resampled)
            batches[batch] = {number: answer.reply for number, answer in zip(conversations, answers, strict=True)}
        return _is_damaged(batches[batch])

    def one_by_one(batch: int) -> Play[bool | None]:
        replies = {}
        for number, conversation in _batch(played, batch).items():
            answer = yield from log.sample(f"{number} alone", 1, conversation, stream=True, settings=played.resampled)
            replies[number] = answer.reply
        return _is_damaged(replies)

    is_damaged = yield from overlapping(1)
    if mixed := _mixed(batches[1]):
        return Ruling([mixed])
    if is_damaged is None:
        return inconclusive("the server refused or cut one of the streams")
    if not is_damaged:
        return Ruling([])
    comparison = yield from compare_arms(overlapping, one_by_one)
    if mixed := next(filter(None, map(_mixed, batches.values())), None):
        return Ruling([mixed])
    faults = [found for reply in batches[1].values() for found in reply.findings if found.severity == "error"]
    if not comparison.is_significant:
        return inconclusive("a stream was damaged, and nothing shows that the overlap did it", *of_server(faults))
    proof = (
        f"{comparison.suspect} batches of {_STREAMS} streams were damaged when sent together, and "
        f"{comparison.reference} when sent in turn, so the server shares state between requests"
    )
    example = faults[0].message if faults else "A call was lost or changed."
    return Ruling([finding(Code.REPLIES_MIXED, "streams are damaged when they overlap in time", example, proof)])


def rule_on_call_ids(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Answer the first call and ask for another. Fail if the second has the id of the first."""
    reply = played.reply
    if not _has_whole_call(reply):
        return inconclusive(_NO_CALL)
    turn = AssistantMessage(reply.text, tuple(reply.calls), reply.echo)
    results = (ToolResult(call, "Accepted.") for call in reply.calls)
    # Some templates refuse a user's message straight after a result.
    later = (turn, *results, AssistantMessage("That is done."), _prompt_with(_number(1, 0), played))
    conversation = replace(played.conversation, messages=(*played.conversation.messages, *later))
    answer = yield from log.control("a second call", conversation, played.stream, played.resampled)
    if not answer.reply.calls:
        return inconclusive("no second call came")
    findings = answer.reply.findings
    # Elsewhere this may be a warning, so that it does not fail every scenario of several turns.
    repeated = [replace(found, severity="error") for found in findings if found.code == Code.ID_DUPLICATE]
    return Ruling(repeated + [found for found in findings if found.code == Code.ID_OR_TYPE_MISSING])
