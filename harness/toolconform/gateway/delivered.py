"""Compares the reply that the upstream wrote with the one that the gateway delivered."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict, replace

from toolconform.core.codes import Code, Severity
from toolconform.core.conversation import AssistantMessage
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_objects
from toolconform.gateway.evidence import contrast, fault, unavoidable
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.differences import WrittenReply, faults_in
from toolconform.judge.requests import ParsedExchange
from toolconform.serving.contract import Arrival, ScriptedReply
from toolconform.wire.dialect import Dialect
from toolconform.wire.exact_request import ExactRequest, read_exactly
from toolconform.wire.reading import read_reply
from toolconform.wire.reply import Reply

_ENDS = ("written", "delivered")
_FIRST_PIECE = 8  # characters of a text that the first event of a stream holds
_BAD_REQUEST = 400
_TOO_MANY_REQUESTS = 429
_SERVER_ERROR = 500
_BREAKS = {
    "stream-error": "a stream that the upstream ends with an error",
    "early-end": "a stream that the upstream cuts off",
    "break": "a stream that the upstream cuts off",
}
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
    "none": "no reason",
}
_ABOUT_OPTIONS = (Code.TOOL_CHOICE_IGNORED, Code.PARALLEL_FALSE_IGNORED, Code.STRICT_NOT_ENFORCED)
_WITHOUT_SIGNATURES = ("openai-chat", "ollama")


def reply_faults(
    answer: ParsedExchange, script: ScriptedReply, client: Dialect, received: ExactRequest
) -> list[Finding]:
    """Return each way in which the reply that was delivered says something else than the upstream's last one."""
    arrival = answer.exchange.arrivals[-1]
    if answer.exchange.interruption == "timeout":
        return [finding(Code.REQUEST_HANGS_SERVER, "the upstream had answered, and the gateway's reply never ended")]
    if script.ending in ("prompt-too-long", "rate-limit", "server-error"):
        return list(_status_faults(answer, arrival))
    if script.ending in _BREAKS:
        return list(_break_faults(answer.reply, script.ending))
    if script.ending in _STOPS:
        return list(_stop_faults(answer, script.ending, client))
    if failure := answer.reply.failure:
        return [finding(Code.CALL_REFUSED, "the gateway turns a well-formed reply into an error", quoted(failure))]
    written = replace(arrival.written or script, calls=script.calls)  # a renamed tool must get its own name back
    if script.ending == "refusal":
        is_told = answer.reply.finish == "filtered" or script.text in f"{answer.reply.text}{answer.reply.echo}"
        return (
            []
            if is_told
            else [fault(Code.TEXT_ALTERED, "a model's refusal is lost", *contrast(script.text, None, _ENDS))]
        )
    if not (answer.reply.reasoning or _wants_reasoning(answer, client, received)):
        written = replace(written, reasoning="")
    findings = _content_faults(answer.reply, written, client, received.dialect)
    if findings and client is received.dialect:
        # What the upstream's own bytes show, such as an id in every piece, was only passed on.
        own = {found.code for found in read_reply(client, received.summary, arrival.status, arrival.reply).findings}
        findings = [found for found in findings if found.code not in own]
    return [*findings, *_usage_faults(answer.reply, written)] if script.usage else findings


def _wants_reasoning(answer: ParsedExchange, client: Dialect, received: ExactRequest) -> bool:
    """Return whether the client is owed reasoning. Most vendors show it only to a client that asks for it."""
    request = answer.pending.request
    return client is received.dialect or "reasoning" in read_exactly(client, request.path, request.body).options


def _status_faults(answer: ParsedExchange, arrival: Arrival) -> Iterator[Finding]:
    status, failure = answer.exchange.status, answer.reply.failure
    evidence = contrast({"status": arrival.status}, {"status": status}, _ENDS)
    if failure is None:
        yield fault(Code.ERROR_HIDDEN, "the upstream's error arrives as a reply", *evidence)
    elif arrival.status == _TOO_MANY_REQUESTS != status:
        # A stream that has begun with 200 can only name the rate limit in an event.
        severity: Severity = "warning" if failure.kind == "rate-limit" and status == 200 else "error"
        yield fault(Code.ERROR_HIDDEN, f"a 429 arrives as a {status}", *evidence, quoted(failure), severity=severity)
    elif arrival.status >= _SERVER_ERROR > status >= 400:
        yield fault(Code.ERROR_HIDDEN, f"a 500 arrives as a {status}", *evidence, quoted(failure))
    elif arrival.status < _SERVER_ERROR <= status:
        yield fault(Code.ERROR_HIDDEN, f"a 400 arrives as a {status}", *evidence, quoted(failure))
    elif arrival.status == _BAD_REQUEST and failure.kind != "too-long":
        # Agents shorten their history when they see the vendor's words.
        yield fault(Code.ERROR_HIDDEN, "the error no longer says that the prompt is too long", quoted(failure))


def _break_faults(reply: Reply, ending: str) -> Iterator[Finding]:
    if reply.failure or _has(reply, Code.GENERATION_REJECTED) or reply.is_openly_cut or reply.finish == "other":
        return
    evidence = contrast({"finish": ending}, {"finish": reply.finish}, _ENDS)
    is_closed = bool(reply.text or reply.calls) and not _has(reply, Code.STREAM_UNTERMINATED)
    if reply.finish != "none" or is_closed:
        yield fault(Code.ERROR_HIDDEN, f"{_BREAKS[ending]} ends as if it were whole", *evidence)
    elif ending == "stream-error":
        yield fault(Code.ERROR_HIDDEN, "an error in mid-stream is swallowed", *evidence)
    elif ending == "break":
        topic = "a stream whose connection breaks ends with no error and no finish reason"
        yield fault(Code.ERROR_HIDDEN, topic, *evidence, severity="warning")


def _stop_faults(answer: ParsedExchange, ending: str, client: Dialect) -> Iterator[Finding]:
    reply, (what, telling) = answer.reply, _STOPS[ending]
    is_limit = telling == ("length",)
    if reply.failure or _has(reply, Code.GENERATION_REJECTED):
        # An error may stand for any of these but the token limit. A 5xx for a filter only makes clients try again.
        if is_limit or (telling == ("filtered",) and answer.exchange.status >= _SERVER_ERROR):
            error = quoted(reply.failure) if reply.failure else reply.findings[0].message
            yield fault(Code.CALL_REFUSED, f"{what} gives an error", *contrast({"finish": ending}, error, _ENDS))
        return
    evidence = contrast({"finish": ending}, {"finish": reply.finish}, _ENDS)
    if reply.finish in telling:
        return
    if client.name == "ollama" and "length" not in telling:
        yield unavoidable(what, client.name, *evidence)
        return
    topic = f"{what} is reported as {_FINISHES.get(reply.finish, 'a normal end')}"
    code = Code.LENGTH_MASKED if is_limit else Code.FINISH_WRONG
    has_whole_calls = ending == "length" and bool(reply.calls)  # nothing was cut but the end of the turn
    yield fault(code, topic, *evidence, severity="warning" if reply.finish == "other" or has_whole_calls else "error")


def _has(reply: Reply, code: Code) -> bool:
    return any(found.code == code for found in reply.findings)


def _content_faults(reply: Reply, written: ScriptedReply, client: Dialect, upstream: Dialect) -> list[Finding]:
    text = written.text + written.text_after
    if written.text_after and "".join(reply.text.split()) == "".join(text.split()):
        text = reply.text  # any space may join the texts on either side of the calls
    is_reasoning_lost = bool(written.reasoning) and not reply.reasoning
    findings = faults_in(
        reply, WrittenReply(written.calls, text, reasoning="" if is_reasoning_lost else written.reasoning)
    )
    # The upstream follows its script, whatever the request's options say. Those are compared where they arrive.
    findings = [found for found in findings if found.code not in _ABOUT_OPTIONS]
    if len(reply.calls) == len(written.calls):  # a call that comes twice was then written twice
        findings = [found for found in findings if found.code != Code.CALL_PHANTOM]
    ends = _said(written.calls, text.strip()), _said(reply.calls, reply.text.strip())
    if ends[0] != ends[1]:
        findings = [replace(found, evidence=found.evidence or contrast(*ends, _ENDS)) for found in findings]
    if reply.other_output:
        topic = "the reply gains output that the upstream never wrote"
        findings.append(fault(Code.CALL_PHANTOM, topic, f"delivered: {jsontext.dump(reply.echo)}"))
    # Chat has no standard field for reasoning, so a gateway may use one of its own.
    has_own_field = client.name == "openai-chat" and written.reasoning[:_FIRST_PIECE] in str(reply.echo)
    if is_reasoning_lost and not has_own_field:
        evidence = contrast({"reasoning": written.reasoning}, None, _ENDS)
        has_no_place = client.name == "openai-chat" and upstream is not client
        lost = fault(Code.TEXT_ALTERED, "the reasoning is lost from the reply", *evidence, path="reasoning")
        findings.append(unavoidable("reasoning", client.name, *evidence) if has_no_place else lost)
    # The wire check excuses this after a forced choice, as OpenAI does it. These two vendors never do.
    is_unannounced = reply.calls and reply.finish == "stop" and client.name in ("anthropic", "bedrock")
    if is_unannounced and not _has(reply, Code.FINISH_NOT_TOOL_CALLS):
        message = "There are calls, but the finish reason is a plain stop."
        findings.append(finding(Code.FINISH_NOT_TOOL_CALLS, message, severity="error"))
    return findings


def _said(calls: Any, text: str) -> list[Any]:
    shown = [{call.name: call.raw_arguments if call.arguments is None else call.arguments} for call in calls]
    return [text, *shown] if text else shown


def _usage_faults(reply: Reply, written: ScriptedReply) -> Iterator[Finding]:
    if written.usage:
        counts = [{key: asdict(usage)[key] for key in ("prompt", "output")} for usage in (written.usage, reply.usage)]
        if counts[0] != counts[1]:
            verb = "altered" if any(counts[1].values()) else "lost"
            yield fault(Code.USAGE_ALTERED, f"the token counts are {verb}", *contrast(counts[0], counts[1], _ENDS))


def returnable(
    written: ScriptedReply, answer: ParsedExchange, client: Dialect, received: ExactRequest
) -> ScriptedReply:
    """Return the upstream's reply without the state that a gateway cannot be held to bring back."""
    if not _wants_reasoning(answer, client, received):
        return ScriptedReply()
    if not answer.reply.reasoning:
        # It is lost already, or stands in a field that is the gateway's own, which our echo may have joined wrongly.
        return replace(written, reasoning="")
    return written


def state_faults(earlier: ScriptedReply, client: Dialect, received: ExactRequest) -> Iterator[Finding]:
    """Yield the reasoning and signatures of the upstream's earlier reply that the next request does not bring back."""
    upstream = received.dialect
    turns = [each for each in received.conversation.messages if isinstance(each, AssistantMessage)]
    body = received.summary.body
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
        evidence = contrast(written, returned.strip() or None, ("written", "sent back"))
        if client.name in _WITHOUT_SIGNATURES and client is not upstream:
            yield unavoidable(what, client.name, *evidence)
        else:
            topic = f"{what} does not come back in the next request"
            yield fault(
                Code.OPAQUE_STATE_LOST, topic, *evidence, severity="warning" if is_stored else "error", path=what
            )
