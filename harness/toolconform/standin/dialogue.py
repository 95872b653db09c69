"""Steps through a scenario whose replies we write ourselves, through a stand-in or through a scripted upstream."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, UserMessage
from toolconform.formats.jsontext import strings_in
from toolconform.judge.case import AttemptState
from toolconform.judge.differences import WrittenReply
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.returning import with_results
from toolconform.judge.rounds import Round, Ruling, Step
from toolconform.scenario.model import Expectation, ExpectedCall, Scenario
from toolconform.standin.intents import IntendedTurn


class PlayedTurn(NamedTuple):
    played: Round
    ruling: Ruling
    can_go_on: bool  # the reply came whole, so a client could answer it


def play_turns(
    log: RequestLog,
    scenario: Scenario,
    turns: list[IntendedTurn],
    attempt: AttemptState,
    play_turn: Callable[[Conversation, IntendedTurn, int], Play[PlayedTurn]],
) -> Play[None]:
    """Play the turns until one cannot be answered, and add them to `attempt`. `play_turn` gets each one's number."""
    conversation, habits = scenario.opening, scenario.probe.habits if scenario.probe else ()
    for number, intended in enumerate(turns, 1):
        if intended.prompt is not None:
            conversation = replace(conversation, messages=(*conversation.messages, UserMessage(intended.prompt)))
        played, ruling, can_go_on = yield from play_turn(conversation, intended, number)
        # Results show the conversation without what told the writer its reply.
        attempt.rounds.append(replace(played, conversation=conversation, step=Step([], _expectation(intended.intent))))
        attempt.rulings.append(ruling)
        if not can_go_on:
            return
        conversation = with_results(conversation, played.reply, intended.outcomes, log.target.dialect.name, habits)


def _expectation(intent: WrittenReply) -> Expectation:
    calls = []
    for call in intent.calls:
        looks_like_matcher = any(text.startswith("$") for text in strings_in(call.arguments))
        calls.append(ExpectedCall(call.name, {"$literal": call.arguments} if looks_like_matcher else call.arguments))
    return Expectation(tuple(calls), intent.text or None)
