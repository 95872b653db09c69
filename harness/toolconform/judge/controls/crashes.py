"""The crash control: whether a request that keeps failing has broken a server that is otherwise healthy."""

import re

from toolconform.core.codes import Code
from toolconform.core.findings import Finding, finding
from toolconform.judge.controls.token_counts import GREETING, with_min_output
from toolconform.judge.requests import NoAnswer, NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.wire.reply import Failure

_PASSING_TROUBLE = r"overload|unavailable|capacity|timed? ?out|upstream|provider|try again"
_SYMPTOMS = {
    None: (Code.REQUEST_CRASHES_SERVER, "this request always gets a server error"),
    "dropped": (Code.REQUEST_CRASHES_SERVER, "the server drops the connection on this request every time"),
    "timeout": (Code.REQUEST_HANGS_SERVER, "the server never finishes its reply to this request"),
}


def looks_like_crash(failure: Failure) -> bool:
    """Return whether an error is a 500, or its like inside a stream whose status had already been sent."""
    return failure.status == 500 or (failure.status == 200 and not re.search(_PASSING_TROUBLE, failure.message.lower()))


def confirm_crash(log: RequestLog, played: Round, error: str) -> Play[Finding]:
    """Return the finding for a request that failed on every try, if a plain request is answered after it.

    Otherwise the server is simply out of order, which says nothing about tool calling, and this raises NoAnswer.
    """
    exchange = played.answer.exchange
    try:
        plain = yield from log.control(
            f"{played.label}, a plain request afterwards", with_min_output(log, GREETING), shared=False
        )
    except NotRecorded:
        plain = None  # earlier releases made the same check before they recorded a crash, but did not record it
    if plain and plain.reply.failure:
        raise NoAnswer(f"the server fails even a plain request. {error}")
    code, message = _SYMPTOMS[exchange.interruption]
    proof = f"the same on all {exchange.retries + 1} tries, while a plain request was answered"
    return finding(code, message, error, proof)
