"""Gives a model that thinks the room to reach what a probe with a low output limit wants to see."""

from contextlib import suppress

from msgspec.structs import replace

from toolconform.core.conversation import Conversation
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round, play_round
from toolconform.wire.leaks import reasoning_of
from toolconform.wire.reply import Reply
from toolconform.wire.request import Settings


def lacked_room(reply: Reply) -> bool:
    """Return whether the output limit ended a reply on which the model had spent tokens thinking."""
    return reply.finish == "length" and bool(reasoning_of(reply) or reply.usage.reasoning)


def play_with_room(log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round]:
    """Send the request with its own limit and, if thinking used that up, again with the target's."""
    played = yield from play_round(log, opening, stream, repeat)
    if opening.max_tokens and lacked_room(played.reply):
        with suppress(NotRecorded):
            return (yield from play_round(log, replace(opening, max_tokens=None), stream, repeat))
    return played


def ask_with_room(
    log: RequestLog, label: str, conversation: Conversation, stream: bool, settings: Settings | None = None
) -> Play[Reply | None]:
    """Return the reply to a control, asked again as in `play_with_room`, or None if the server gave none."""
    answer = yield from log.control(label, conversation, stream, settings=settings)
    if answer and conversation.max_tokens and lacked_room(answer.reply):
        unhurried = replace(conversation, max_tokens=None)
        with suppress(NotRecorded):
            answer = yield from log.control(f"{label}, with room to think", unhurried, stream, settings=settings)
    return answer.reply if answer and not answer.reply.failure else None
