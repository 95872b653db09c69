"""Checks that the way a reply ends agrees with what it holds."""

import re
from collections.abc import Iterator

from toolconform.core.codes import Code, Severity
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext
from toolconform.wire import leaks
from toolconform.wire.assembly import broke_off, has_finding, lacks_required, show_calls
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

FEW_TOKENS = 8  # an end token, or an empty pair of thinking tags; any call takes more

_OVERSHOOT = 4  # servers that decode several tokens at once can pass the limit by so many
_FINISHED_PROSE = re.compile(r"""[.!?。！？][\s"')*`]*\Z""")
_HIDDEN_REASONING = re.compile(r"(?i)signature|encrypted|redacted")


def check_token_limit(request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report output that stops unfinished at the token limit, under a finish reason that does not say so."""
    if not _stops_at_limit(request, reply):
        return
    message = f"The output stops at the limit of {request.max_tokens} tokens, and the reply does not say so."
    tail = show_calls(reply.calls[-1]) if reply.calls else (reply.text or reply.reasoning)[-200:]
    yield finding(Code.LENGTH_MASKED, message, tail, f"{reply.usage.output} output tokens, finish {reply.finish}")


def hides_a_cut(request: RequestSummary, reply: Reply) -> bool:
    """Return whether the limit cut the reply and the finish reason hides it. Such damage gets no second finding."""
    return has_finding(reply, Code.LENGTH_MASKED) or _stops_at_limit(request, reply)


def _stops_at_limit(request: RequestSummary, reply: Reply) -> bool:
    limit, output = request.max_tokens, reply.usage.output
    if not limit or output is None or reply.finish not in ("stop", "tool_calls", "none") or broke_off(reply):
        return False
    # Some servers do not count reasoning against the limit. One that is far past it does not apply it at all.
    overshoot = _OVERSHOOT if reply.calls else 0
    reaches_limit = any(0 <= count - limit <= overshoot for count in (output, output - (reply.usage.reasoning or 0)))
    return reaches_limit and _is_unfinished(request, reply)


def _is_unfinished(request: RequestSummary, reply: Reply) -> bool:
    if reply.calls:
        return reply.calls[-1].arguments is None or lacks_required(request, reply.calls[-1])
    answer = leaks.split_thinking(reply.text)[1]
    if not answer.strip():
        return not reply.other_output and (reply.usage.output or 0) > FEW_TOKENS
    if _FINISHED_PROSE.search(answer[-20:]):
        return False
    found = leaks.find_markup(answer, request)
    return not found or found[-1].state != "complete"


def check_announced_call(request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report a finish reason that announces a call when there is none."""
    if reply.finish == "tool_calls" and not (reply.calls or reply.other_output or hides_a_cut(request, reply)):
        message = "The finish reason announces a call, and there is none."
        yield finding(Code.FINISH_WITHOUT_CALL, message, reply.text or "(no text)")


def check_unannounced_call(severity: Severity | None, request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report calls under a finish reason that does not announce them. `severity` is None if the dialect has none."""
    if severity is None or not reply.calls or reply.finish not in ("stop", "none"):
        return
    if request.tool_choice and request.tool_choice.mode != "auto":
        return  # with a forced choice, OpenAI itself gives either reason
    if has_finding(reply, Code.STREAM_UNTERMINATED) or broke_off(reply) or hides_a_cut(request, reply):
        return
    state = "is a plain stop" if reply.finish == "stop" else "is missing"
    message = f"There are calls, but the finish reason {state}."
    yield finding(Code.FINISH_NOT_TOOL_CALLS, message, show_calls(*reply.calls), severity=severity)


def call_left_in_reasoning(request: RequestSummary, reply: Reply) -> leaks.Markup | None:
    """Return the reasoning's last call, if it is to an offered tool and the reply has no call and no answer."""
    if reply.calls or reply.is_openly_cut or broke_off(reply) or leaks.split_thinking(reply.text)[1].strip():
        return None
    drafts = leaks.find_markup(leaks.reasoning_of(reply), request)
    return drafts[-1] if drafts and drafts[-1].name in request.tools else None


def check_empty_reply(request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report a reply with no text and no call, if the model may have written more than was delivered.

    One reply cannot show whose fault that is: what the server dropped may have been a bad call.
    """
    if not request.tools or reply.calls or reply.other_output or reply.finish not in ("stop", "none"):
        return
    answer = leaks.split_thinking(reply.text)[1]
    if answer.strip() or _emptiness_is_explained(request, reply):
        return
    usage = reply.usage
    if usage.output is None:
        message = "The reply is empty, and has no token count to show why."
        yield finding(Code.CALL_SWALLOWED, message, jsontext.dump(answer))
        return
    if usage.output - (usage.reasoning or 0) - len(answer) > FEW_TOKENS:
        has_reasoned = leaks.reasoning_of(reply) or _HIDDEN_REASONING.search(jsontext.dump(reply.echo))
        reasoning = usage.reasoning or ("unknown" if has_reasoned else 0)
        message = f"The reply has no text and no call, though {usage.output} tokens were generated."
        yield finding(Code.CALL_SWALLOWED, message, f"{usage.output} output tokens, of which reasoning: {reasoning}")


def forbids_calls(request: RequestSummary) -> bool:
    return request.tool_choice is not None and request.tool_choice.mode == "none"


def _emptiness_is_explained(request: RequestSummary, reply: Reply) -> bool:
    if forbids_calls(request):
        return True  # a model that wants to call and may not can have nothing to say
    if broke_off(reply) or has_finding(reply, Code.RESPONSES_EVENTS_BROKEN, Code.BLOCK_SEQUENCE_BROKEN):
        return True
    return hides_a_cut(request, reply) or call_left_in_reasoning(request, reply) is not None
