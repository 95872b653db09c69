"""Compares the output tokens that were billed with what was delivered, for servers that list no tokens.

A surplus may be output that the server lost, or reasoning that it neither shows nor reports. So it counts only where a
simple request is billed for no more than it delivers.
"""

import re

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, UserMessage
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.expectation import Symptom
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.wire.assembly import show_calls
from toolconform.wire.checks.endings import FEW_TOKENS
from toolconform.wire.reply import Reply

# A generous guess at one token: up to four letters, or any other byte. Real tokenizers need fewer for the same text.
_SMALL_TOKEN = re.compile(rb" ?[A-Za-z]{1,4}|.", re.DOTALL)
_MARKUP_TOKENS = 60  # the most that any format spends around one call
_ONE_WORD = Conversation((UserMessage("Reply with the one word: ready"),))


def most_tokens(text: str) -> int:
    """Return an upper bound on the tokens that a text takes."""
    return len(_SMALL_TOKEN.findall(text.encode(errors="replace")))


def unexplained_tokens(reply: Reply) -> int:
    """Return how many more tokens were billed than the reply can hold. It is not positive if the bill fits."""
    reasoning = reply.usage.reasoning or most_tokens(reply.reasoning)
    markup = _MARKUP_TOKENS * len(reply.calls) or FEW_TOKENS
    return (reply.usage.output or 0) - reasoning - most_tokens(reply.text + show_calls(*reply.calls)) - markup


def bills_only_what_it_delivers(log: RequestLog, stream: bool) -> Play[bool]:
    """Return whether a short answer, with no tool on offer, arrives with a bill that fits it."""
    answer = yield from log.control("one word, for its bill", _ONE_WORD, stream)
    return bool(answer and answer.reply.usage.output and unexplained_tokens(answer.reply) <= 0)


def may_have_lost_a_call(reply: Reply) -> bool:
    """Return whether a reply of words alone was billed for more than those words."""
    is_whole_prose = reply.finish == "stop" and bool(reply.text.strip()) and not (reply.calls or reply.other_output)
    return is_whole_prose and unexplained_tokens(reply) > 0


def _applies(played: Round, symptom: Symptom) -> bool:
    found = symptom.finding
    return found.code == Code.CALL_MISSING and found.blame == "model" and may_have_lost_a_call(played.reply)


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    if not (yield from bills_only_what_it_delivers(log, played.stream)):
        return NO_CONCLUSION
    # What was dropped may have been a bad call, and a model may reason only when it has tools.
    doubt = f"{played.reply.usage.output} tokens were billed, more than the text takes, so a call may have been dropped"
    return Conclusion((doubt,), "undecided")


CONTROL = Control(_applies, _rule)
