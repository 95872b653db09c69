"""Compares the reply that the upstream wrote with the one that the gateway delivered."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Code, Severity
from toolconform.core.conversation import AssistantMessage
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_objects
from toolconform.gateway.evidence import contrast, fault, unavoidable
from toolconform.gateway.far_side import FarSide, of_kind
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.differences import WrittenReply, faults_in
from toolconform.judge.probes.replies import OPTION_CODES
from toolconform.judge.requests import ParsedExchange
from toolconform.serving.contract import Arrival, ScriptedReply
from toolconform.wire.assembly import has_finding
from toolconform.wire.dialect import Dialect
from toolconform.wire.reading import read_reply
from toolconform.wire.reply import Reply, Usage

_FIRST_PIECE = 8  # characters of a text that the first event of a stream holds
_BAD_REQUEST, _TOO_MANY_REQUESTS, _SERVER_ERROR = 400, 429, 500
_SEND_RETRY_AFTER = ("openai-chat", "openai-responses", "anthropic")  # the other vendors are not known to
BREAKS = ("stream-error", "early-end", "break")
# Each ending that is not the model's own choice: its name, and the finish reasons that tell of it.
_STOPS = {
    "length": ("the token limit", ("length",)),
    "cut-call": ("a call that the token limit cut", ("length",)),
    "context-full": ("a full context window", ("length", "other")),
    "filtered": ("a content filter", ("filtered",)),
    "blocked-prompt": ("a blocked prompt", ("filtered",)),
    "malformed-call": ("a call that the vendor could not read", ("other", "filtered", "length")),
}
_FINISHES = {
    "length": "the token limit",
    "filtered": "a content filter",
    "other": "an unknown reason",
    "none": "an end with no finish reason",
}

_contrast = partial(contrast, names=("written", "delivered"))


def reply_faults(answer: ParsedExchange, script: ScriptedReply, far_side: FarSide) -> list[Finding]:
    """Return each way in which the reply that was delivered says something else than the upstream's last one."""
    reply, arrival, client = answer.reply, answer.exchange.arrivals[-1], far_side.client
    if answer.exchange.interruption == "timeout":
        return [finding(Code.REQUEST_HANGS_SERVER, "the upstream had answered, and the gateway's reply never ended")]
    if script.ending in ("prompt-too-long", "rate-limit", "server-error"):
        return list(_status_faults(arrival, answer))
    if script.ending in BREAKS:
        return list(_break_faults(reply, script.ending))
    if script.ending in _STOPS:
        return list(_stop_faults(answer, script.ending, client))
    if reply.failure:
        topic = "the gateway turns a well-formed reply into an error"
        return [finding(Code.CALL_REFUSED, topic, quoted(reply.failure))]
    if script.ending == "refusal":
        if reply.finish == "filtered" or script.text in f"{reply.text}{reply.echo}":
            return []
        return [fault(Code.TEXT_ALTERED, "a model's refusal is lost", *_contrast(script.text, None))]
    written = replace(arrival.written or script, calls=script.calls)  # a renamed tool must get its own name back
    findings = _content_faults(reply, written, far_side)
    if findings and client is far_side.upstream:
        # What the upstream's own bytes show, such as an id in every piece, was only passed on.
        own = read_reply(client, far_side.received.summary, arrival.status, arrival.reply)
        findings = [found for found in findings if not has_finding(own, found.code)]
    if script.usage and written.usage:
        findings += _usage_faults(written.usage, reply.usage)
    return findings


def is_owed_reasoning(far_side: FarSide) -> bool:
    """Return whether reasoning must reach the client. Most vendors show it only to a client that asks for it."""
    return far_side.client is far_side.upstream or "reasoning" in far_side.sent.options


def _status_faults(arrival: Arrival, answer: ParsedExchange) -> Iterator[Finding]:
    written, status, failure = arrival.status, answer.exchange.status, answer.reply.failure
    evidence = _contrast({"status": written}, {"status": status})
    changes_side = status >= _BAD_REQUEST and (status >= _SERVER_ERROR) != (written >= _SERVER_ERROR)
    if failure is None:
        yield fault(Code.ERROR_HIDDEN, "the upstream's error arrives as a reply", *evidence)
    elif changes_side or written == _TOO_MANY_REQUESTS != status:
        # A stream that has begun with 200 can only name the rate limit in an event.
        severity: Severity = "warning" if failure.kind == "rate-limit" and status == 200 else "error"
        topic = f"a {written} arrives as a {status}"
        yield fault(Code.ERROR_HIDDEN, topic, *evidence, quoted(failure), severity=severity)
    elif written == _BAD_REQUEST and failure.kind != "too-long":
        # Agents shorten their history when they see the vendor's words.
        yield fault(Code.ERROR_HIDDEN, "the error no longer says that the prompt is too long", quoted(failure))
    elif answer.exchange.lacks_retry_after and arrival.dialect in _SEND_RETRY_AFTER:
        evidence = _contrast({"header": "Retry-After"}, None)
        yield fault(Code.ERROR_HIDDEN, "a 429 loses its Retry-After", *evidence, severity="warning")


def _break_faults(reply: Reply, ending: str) -> Iterator[Finding]:
    if reply.failure or has_finding(reply, Code.GENERATION_REJECTED) or reply.is_openly_cut or reply.finish == "other":
        return
    evidence = _contrast({"finish": ending}, {"finish": reply.finish})
    is_closed = bool(reply.text or reply.calls) and not has_finding(reply, Code.STREAM_UNTERMINATED)
    if reply.finish != "none" or is_closed:
        what = "ends with an error" if ending == "stream-error" else "cuts off"
        yield fault(Code.ERROR_HIDDEN, f"a stream that the upstream {what} ends as if it were whole", *evidence)
    elif ending == "stream-error":
        yield fault(Code.ERROR_HIDDEN, "an error in mid-stream is swallowed", *evidence)
    elif ending == "break":
        topic = "a stream whose connection breaks ends with no error and no finish reason"
        yield fault(Code.ERROR_HIDDEN, topic, *evidence, severity="warning")


def _stop_faults(answer: ParsedExchange, ending: str, client: Dialect) -> Iterator[Finding]:
    reply, (what, telling) = answer.reply, _STOPS[ending]
    is_limit = telling == ("length",)
    if reply.failure or has_finding(reply, Code.GENERATION_REJECTED):
        # An error may stand for any of these but the token limit. A 5xx for a filter only makes clients try again.
        if is_limit or (telling == ("filtered",) and answer.exchange.status >= _SERVER_ERROR):
            error = quoted(reply.failure) if reply.failure else reply.findings[0].message
            yield fault(Code.CALL_REFUSED, f"{what} gives an error", *_contrast({"finish": ending}, error))
    elif reply.finish not in telling:
        evidence = _contrast({"finish": ending}, {"finish": reply.finish})
        has_whole_calls = ending == "length" and bool(reply.calls)  # nothing was cut but the end of the turn
        severity: Severity = "warning" if reply.finish == "other" or has_whole_calls else "error"
        topic = f"{what} is reported as {_FINISHES.get(reply.finish, 'a normal end')}"
        if client.name == "ollama" and "length" not in telling:
            yield unavoidable(what, client, *evidence)
        else:
            yield fault(Code.LENGTH_MASKED if is_limit else Code.FINISH_WRONG, topic, *evidence, severity=severity)


def _content_faults(reply: Reply, written: ScriptedReply, far_side: FarSide) -> list[Finding]:
    client, text = far_side.client, written.text + written.text_after
    if written.text_after and "".join(reply.text.split()) == "".join(text.split()):
        text = reply.text  # any space may join the texts on either side of the calls
    findings = faults_in(reply, WrittenReply(written.calls, text, reasoning=reply.reasoning and written.reasoning))
    # The upstream follows its script, whatever the request's options say. Those are compared where they arrive.
    findings = [found for found in findings if found.code not in OPTION_CODES]
    if len(reply.calls) == len(written.calls):  # a call that comes twice was then written twice
        findings = [found for found in findings if found.code != Code.CALL_PHANTOM]
    ends = _said(written.calls, text.strip()), _said(reply.calls, reply.text.strip())
    if ends[0] != ends[1]:
        findings = [replace(found, evidence=found.evidence or _contrast(*ends)) for found in findings]
    if reply.other_output:
        topic = "the reply gains output that the upstream never wrote"
        findings.append(fault(Code.CALL_PHANTOM, topic, f"delivered: {jsontext.dump(reply.echo)}"))
    # Chat has no standard field for reasoning, so a gateway may use one of its own.
    is_chat = client.name == "openai-chat"
    is_lost = written.reasoning and not reply.reasoning and is_owed_reasoning(far_side)
    if is_lost and not (is_chat and written.reasoning[:_FIRST_PIECE] in str(reply.echo)):
        evidence = _contrast({"reasoning": written.reasoning}, None)
        lost = fault(Code.TEXT_ALTERED, "the reasoning is lost from the reply", *evidence, path="reasoning")
        has_no_place = is_chat and far_side.upstream is not client
        findings.append(unavoidable("reasoning", client, *evidence) if has_no_place else lost)
    # The wire check excuses this after a forced choice, as OpenAI does it. Anthropic and Bedrock never do.
    is_unannounced = reply.calls and reply.finish == "stop" and client.unannounced_call == "error"
    if is_unannounced and not has_finding(reply, Code.FINISH_NOT_TOOL_CALLS):
        message = "There are calls, but the finish reason is a plain stop."
        findings.append(finding(Code.FINISH_NOT_TOOL_CALLS, message, severity="error"))
    return findings


def _said(calls: Any, text: str) -> list[Any]:
    shown = [{call.name: call.raw_arguments if call.arguments is None else call.arguments} for call in calls]
    return [text, *shown] if text else shown


def _usage_faults(written: Usage, delivered: Usage) -> Iterator[Finding]:
    ours, theirs = ({"prompt": usage.prompt, "output": usage.output} for usage in (written, delivered))
    if ours != theirs:
        verb = "altered" if any(theirs.values()) else "lost"
        yield fault(Code.USAGE_ALTERED, f"the token counts are {verb}", *_contrast(ours, theirs))


def state_faults(earlier: ScriptedReply, far_side: FarSide) -> Iterator[Finding]:
    """Yield the reasoning and signatures of the upstream's earlier reply that the next request does not bring back."""
    client, upstream, body = far_side.client, far_side.upstream, far_side.received.summary.body
    turns = of_kind(far_side.received.conversation, AssistantMessage)
    # Unless it is told to encrypt reasoning, OpenAI keeps it, and takes it back by the id of its item.
    is_stored = upstream.name == "openai-responses" and "reasoning.encrypted_content" not in str(body.get("include"))
    if is_stored and any(item.get("type") in ("reasoning", "item_reference") for item in as_objects(body.get("input"))):
        return
    signatures = "\n".join(turn.signature for turn in turns)
    wanted = {
        "a signature": (earlier.signature, signatures),
        "redacted reasoning": (earlier.redacted_reasoning, signatures),
    }
    # Gemini and OpenAI read their reasoning back from the signature alone.
    if upstream.name not in ("gemini", "openai-responses"):
        wanted["reasoning"] = earlier.reasoning.strip(), "\n".join(turn.reasoning for turn in turns)
    for what, (written, returned) in wanted.items():
        if written in returned:
            continue
        evidence = contrast(written, returned.strip() or None, names=("written", "sent back"))
        if client.signs_reasoning or client is upstream:
            topic = f"{what} does not come back in the next request"
            severity: Severity = "warning" if is_stored else "error"
            yield fault(Code.OPAQUE_STATE_LOST, topic, *evidence, severity=severity, path=what)
        else:
            yield unavoidable(what, client, *evidence)
