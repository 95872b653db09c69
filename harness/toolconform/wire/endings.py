"""Checks that the way a reply ends agrees with what it holds."""

import re

from toolconform import jsontext
from toolconform.findings import Severity
from toolconform.wire import leaks
from toolconform.wire.assembly import has_finding, note
from toolconform.wire.checks import lacks_required, show
from toolconform.wire.reply import Reply
from toolconform.wire.request import Offer

FEW_TOKENS = 8  # an end token, or an empty pair of thinking tags; any call takes more

_OVERSHOOT = 4  # servers that decode several tokens at once can pass the limit by so many
_SIGNS_OF_A_CUT = ("args-invalid-json", "args-empty", "finish-without-call", "finish-not-tool-calls", "call-swallowed")
_FINISHED_PROSE = re.compile(r"""[.!?。！？][\s"')*`]*\Z""")
_HIDDEN_REASONING = re.compile(r"(?i)signature|encrypted|redacted")


def check_length(reply: Reply, offer: Offer) -> None:
    """A cut that the finish reason hides replaces the findings for the damage that it did."""
    if reply.finish in ("stop", "tool_calls", "none") and _reaches_limit(reply, offer) and _is_unfinished(reply, offer):
        message = f"The output stops at the limit of {offer.max_tokens} tokens, and the reply does not say so."
        tail = show(reply.calls[-1]) if reply.calls else (reply.text or reply.reasoning)[-200:]
        note(reply, "length-masked", message, tail, f"{reply.usage.output} output tokens, finish {reply.finish}")
    if has_finding(reply, "length-masked"):
        reply.findings = [
            found
            for found in reply.findings
            if found.code not in _SIGNS_OF_A_CUT
            and (found.code != "call-leaked-to-text" or _has_whole_leak(reply, offer))
        ]


def _reaches_limit(reply: Reply, offer: Offer) -> bool:
    limit, output = offer.max_tokens, reply.usage.output
    if not limit or output is None:
        return False
    # Some servers do not count reasoning against the limit. One that is far past it does not apply it at all.
    overshoot = _OVERSHOOT if reply.calls else 0
    return any(0 <= count - limit <= overshoot for count in (output, output - (reply.usage.reasoning or 0)))


def _is_unfinished(reply: Reply, offer: Offer) -> bool:
    if reply.calls:
        return reply.calls[-1].arguments is None or lacks_required(offer, reply.calls[-1])
    answer = leaks.split_thinking(reply.text)[1]
    if not answer.strip():
        return not reply.other_output and (reply.usage.output or 0) > FEW_TOKENS
    return not _FINISHED_PROSE.search(answer[-20:]) and not _has_whole_leak(reply, offer)


def _has_whole_leak(reply: Reply, offer: Offer) -> bool:
    found = leaks.find_markup(leaks.split_thinking(reply.text)[1], offer)
    return bool(found) and found[-1].state == "complete"


def check_finish(reply: Reply, offer: Offer, unannounced_call: Severity | None) -> None:
    if reply.finish == "tool_calls" and not reply.calls and not reply.other_output:
        message = "The finish reason announces a call, and there is none."
        note(reply, "finish-without-call", message, reply.text or "(no text)")
    # With a forced choice, OpenAI itself gives either reason.
    is_free = offer.tool_choice is None or offer.tool_choice.mode == "auto"
    if reply.calls and reply.finish in ("stop", "none") and is_free and unannounced_call:
        said = "is a plain stop" if reply.finish == "stop" else "is missing"
        message = f"There are calls, but the finish reason {said}."
        if not has_finding(reply, "stream-unterminated"):
            note(reply, "finish-not-tool-calls", message, show(*reply.calls), severity=unannounced_call)


def check_swallowed(reply: Reply, offer: Offer) -> None:
    if not offer.tools or reply.calls or reply.other_output or reply.finish not in ("stop", "none"):
        return
    thinking, answer = leaks.split_thinking(reply.text)
    if answer.strip() or has_finding(reply, "call-leaked-to-text", "responses-events-broken", "block-sequence-broken"):
        return
    usage = reply.usage
    if usage.output is None:
        note(reply, "call-swallowed", "The reply is empty, and has no token count to show why.", jsontext.dump(answer))
        return
    shown = reply.reasoning or thinking
    # Uncounted reasoning is guessed at, which is too little to blame anyone on.
    is_guess = not usage.reasoning and bool(shown or _HIDDEN_REASONING.search(jsontext.dump(reply.echo)))
    unseen = usage.output - (usage.reasoning or len(shown.encode(errors="replace")) // 4) - len(answer)
    if unseen > FEW_TOKENS:
        message = f"The reply has no text and no call, though {usage.output} tokens were generated."
        counts = f"{usage.output} output tokens, of which reasoning: {'unknown' if is_guess else usage.reasoning or 0}"
        note(reply, "call-swallowed", message, counts, blame="undecided" if is_guess else "server")
