"""Checks that the way a reply ends agrees with what it holds."""

import re

from toolconform.core.codes import Code, Severity
from toolconform.formats import jsontext
from toolconform.wire import leaks
from toolconform.wire.assembly import has_finding, note
from toolconform.wire.checks import lacks_required, show
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

FEW_TOKENS = 8  # an end token, or an empty pair of thinking tags; any call takes more

_OVERSHOOT = 4  # servers that decode several tokens at once can pass the limit by so many
_SIGNS_OF_A_CUT = (
    Code.ARGS_INVALID_JSON,
    Code.ARGS_EMPTY,
    Code.FINISH_WITHOUT_CALL,
    Code.FINISH_NOT_TOOL_CALLS,
    Code.CALL_SWALLOWED,
)
_FINISHED_PROSE = re.compile(r"""[.!?。！？][\s"')*`]*\Z""")
_HIDDEN_REASONING = re.compile(r"(?i)signature|encrypted|redacted")


def check_length(reply: Reply, summary: RequestSummary) -> None:
    """A cut that the finish reason hides replaces the findings for the damage that it did."""
    if (
        reply.finish in ("stop", "tool_calls", "none")
        and _reaches_limit(reply, summary)
        and _is_unfinished(reply, summary)
    ):
        message = f"The output stops at the limit of {summary.max_tokens} tokens, and the reply does not say so."
        tail = show(reply.calls[-1]) if reply.calls else (reply.text or reply.reasoning)[-200:]
        note(reply, Code.LENGTH_MASKED, message, tail, f"{reply.usage.output} output tokens, finish {reply.finish}")
    if has_finding(reply, Code.LENGTH_MASKED):
        reply.findings = [
            found
            for found in reply.findings
            if found.code not in _SIGNS_OF_A_CUT
            and (found.code != Code.CALL_LEAKED_TO_TEXT or _has_whole_leak(reply, summary))
        ]


def _reaches_limit(reply: Reply, summary: RequestSummary) -> bool:
    limit, output = summary.max_tokens, reply.usage.output
    if not limit or output is None:
        return False
    # Some servers do not count reasoning against the limit. One that is far past it does not apply it at all.
    overshoot = _OVERSHOOT if reply.calls else 0
    return any(0 <= count - limit <= overshoot for count in (output, output - (reply.usage.reasoning or 0)))


def _is_unfinished(reply: Reply, summary: RequestSummary) -> bool:
    if reply.calls:
        return reply.calls[-1].arguments is None or lacks_required(summary, reply.calls[-1])
    answer = leaks.split_thinking(reply.text)[1]
    if not answer.strip():
        return not reply.other_output and (reply.usage.output or 0) > FEW_TOKENS
    return not _FINISHED_PROSE.search(answer[-20:]) and not _has_whole_leak(reply, summary)


def _has_whole_leak(reply: Reply, summary: RequestSummary) -> bool:
    found = leaks.find_markup(leaks.split_thinking(reply.text)[1], summary)
    return bool(found) and found[-1].state == "complete"


def check_finish(reply: Reply, summary: RequestSummary, unannounced_call: Severity | None) -> None:
    if reply.finish == "tool_calls" and not reply.calls and not reply.other_output:
        message = "The finish reason announces a call, and there is none."
        note(reply, Code.FINISH_WITHOUT_CALL, message, reply.text or "(no text)")
    # With a forced choice, OpenAI itself gives either reason.
    is_free = summary.tool_choice is None or summary.tool_choice.mode == "auto"
    if reply.calls and reply.finish in ("stop", "none") and is_free and unannounced_call:
        said = "is a plain stop" if reply.finish == "stop" else "is missing"
        message = f"There are calls, but the finish reason {said}."
        if not has_finding(reply, Code.STREAM_UNTERMINATED):
            note(reply, Code.FINISH_NOT_TOOL_CALLS, message, show(*reply.calls), severity=unannounced_call)


def check_swallowed(reply: Reply, summary: RequestSummary) -> None:
    if not summary.tools or reply.calls or reply.other_output or reply.finish not in ("stop", "none"):
        return
    thinking, answer = leaks.split_thinking(reply.text)
    if answer.strip() or has_finding(
        reply, Code.CALL_LEAKED_TO_TEXT, Code.RESPONSES_EVENTS_BROKEN, Code.BLOCK_SEQUENCE_BROKEN
    ):
        return
    usage = reply.usage
    if usage.output is None:
        note(
            reply, Code.CALL_SWALLOWED, "The reply is empty, and has no token count to show why.", jsontext.dump(answer)
        )
        return
    shown = reply.reasoning or thinking
    # Uncounted reasoning is guessed at, which is too little to blame anyone on.
    is_guess = not usage.reasoning and bool(shown or _HIDDEN_REASONING.search(jsontext.dump(reply.echo)))
    unseen = usage.output - (usage.reasoning or len(shown.encode(errors="replace")) // 4) - len(answer)
    if unseen > FEW_TOKENS:
        message = f"The reply has no text and no call, though {usage.output} tokens were generated."
        counts = f"{usage.output} output tokens, of which reasoning: {'unknown' if is_guess else usage.reasoning or 0}"
        note(reply, Code.CALL_SWALLOWED, message, counts, blame="undecided" if is_guess else "server")
