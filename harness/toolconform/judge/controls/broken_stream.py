"""Tests whether a server that failed a streamed request fails every stream, which is one fault and no outage."""

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, UserMessage
from toolconform.core.findings import Finding, finding
from toolconform.judge.controls.token_counts import with_min_output
from toolconform.judge.requests import NotRecorded, Play, RequestLog

_GREETINGS = ("Hello", "Good day")


def check_streaming(log: RequestLog, error: str) -> Play[Finding | None]:
    """Return a finding if plain requests fail when streamed and are answered when not.

    The modes take turns, so that an outage, which would fail both, cannot pass for it.
    """
    try:
        for text in _GREETINGS:
            greeting = with_min_output(log, Conversation((UserMessage(text),)))
            for stream in (True, False):
                answer = yield from log.control(f"{text}, to test streaming", greeting, stream)
                if answer is None or bool(answer.reply.failure) != stream:
                    return None
    except NotRecorded:
        return None
    proof = "two plain greetings fail when streamed and are answered when not, so the server cannot stream"
    return finding(Code.STREAM_BROKEN, "every streamed request fails", error, proof)
