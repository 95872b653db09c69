"""Decides whether a difference between what a stand-in was to write and what arrived counts against the server."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import Finding, finding
from toolconform.judge.controls.refusals import quoted, rule_on_failure
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.standin.differences import faults_in
from toolconform.standin.script import Intent, Script

_STEERED = (
    "the stand-in left its script, as it does when the server's grammar forbids a token, "
    "so the reply says nothing about the parser"
)
_STALLED = "the server had answered until then, and was silent on the plain request that followed"
_UNCOUNTED = "the server gives no exact count of output tokens, so a grammar may have changed what the model wrote"


def rule_on(log: RequestLog, played: Round, intent: Intent, script: Script) -> Play[Ruling]:
    """Return the round's findings. A difference counts only if the stand-in is shown to have kept to its script."""
    reply = played.reply
    if played.answer.exchange.stalled:
        error = [quoted(reply.failure)] if reply.failure else []
        hang = finding(Code.REQUEST_HANGS_SERVER, "after this request, the model answers no other", *error, _STALLED)
        return Ruling([hang] if reply.failure else [*faults_in(reply, intent, script), hang])
    if reply.failure:
        return (yield from rule_on_failure(log, played, reply.failure))
    faults = faults_in(reply, intent, script)
    if not any(found.severity == "error" for found in faults):
        return Ruling(faults)
    if any(found.code in (Code.CALL_REFUSED, Code.STREAM_UNTERMINATED) for found in faults):
        return Ruling(faults)  # the server broke the reply off, and with it the count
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
