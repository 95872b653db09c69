"""Decides whether a difference between what a stand-in was to write and what arrived counts against the server."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation
from toolconform.core.findings import Finding, finding
from toolconform.judge.controls.refusals import quoted, rule_on_failure
from toolconform.judge.differences import faults_in
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.standin.script import Intent, Script

_STEERED = (
    "the stand-in left its script, as it does when the server's grammar forbids a token, "
    "so the reply says nothing about the parser"
)
_STALLED = "the server had answered until then, and was silent on the plain request that followed"
_UNCOUNTED = "the server gives no exact count of output tokens, so a grammar may have changed what the model wrote"
# The server gave an error in place of the reply's end, and so gave no count.
_BROKEN_OFF = (Code.CALL_REFUSED, Code.STREAM_UNTERMINATED, Code.REQUEST_CRASHES_SERVER)


def rule_on(log: RequestLog, played: Round, intent: Intent, script: Script) -> Play[Ruling]:
    """Return the round's findings. A difference counts only if the stand-in is shown to have kept to its script."""
    reply = played.reply
    written = replace(intent, reasoning=script.reasoning)
    # A stand-in that left its script runs into the token limit, so an error on a cut is the same either way.
    may_be_steered = not intent.cut and (script.steerable or _asks_for_grammar(played.conversation))
    if played.answer.exchange.stalled:
        error = [quoted(reply.failure)] if reply.failure else []
        hang = finding(Code.REQUEST_HANGS_SERVER, "after this request, the model answers no other", *error, _STALLED)
        faults = [] if reply.failure else faults_in(reply, written)
        if may_be_steered:
            faults = [_without_count(found, reply.findings) for found in faults]
        return Ruling([*faults, hang])
    if reply.failure and reply.failure.kind == "too-long":
        return Ruling([], f"the request is too long for the server's context. {quoted(reply.failure)}")
    if reply.failure:
        ruling = yield from rule_on_failure(log, played, reply.failure)
    else:
        ruling = Ruling(faults_in(reply, written))
    errors = {found.code for found in ruling.findings if found.severity == "error"}
    is_broken_off = not errors.isdisjoint(_BROKEN_OFF)
    needs_count = may_be_steered if is_broken_off else bool(errors) and not reply.failure
    return (yield from _weigh_count(log, played, intent, script, ruling.findings)) if needs_count else ruling


def _asks_for_grammar(conversation: Conversation) -> bool:
    """Return whether the request has a tool option, which servers enforce by limiting what the model may write."""
    choice = conversation.tool_choice
    is_strict = any(map(conversation.is_strict, conversation.tools))
    return is_strict or bool(choice and choice.mode != "auto") or conversation.parallel_tool_calls is False


def _weigh_count(log: RequestLog, played: Round, intent: Intent, script: Script, faults: list[Finding]) -> Play[Ruling]:
    """Return the faults as proved, as undecided or not at all, by the server's count of output tokens."""
    reply = played.reply
    reported = reply.usage.output
    if played.stream and script.count is not None and reported != script.count:
        # A stream may lack its count, or have a gateway's estimate. The model writes the same in both modes.
        twin = yield from log.control(f"{played.label}, unstreamed", played.conversation)
        reported = twin.reply.usage.output if twin else None
    if script.count is None or reported is None:
        if reply.finish == "length" and not intent.cut:
            return Ruling([], _STEERED)
        return Ruling([_without_count(found, reply.findings) for found in faults])
    if reported < script.count and reply.finish == "length":
        return Ruling([], f"the server stopped after {reported} of {script.count} tokens: its context is too small")
    if reported != script.count:
        return Ruling([], f"{_STEERED} ({reported} tokens were written, not {script.count})")
    proof = f"the server counted the script's {reported} tokens, so the model wrote exactly its script"
    return Ruling([replace(found, evidence=(*found.evidence, proof)) for found in faults])


def _without_count(found: Finding, from_wire: list[Finding]) -> Finding:
    if found in from_wire:  # the server's whatever the model wrote
        return found
    return replace(found, blame="undecided", evidence=(*found.evidence, _UNCOUNTED))
