"""Steps through a scenario whose replies we write ourselves, through a stand-in or through a scripted upstream."""

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Conversation, UserMessage
from toolconform.formats.jsontext import strings_in
from toolconform.judge.case import AttemptState
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.returning import with_results
from toolconform.judge.rounds import Round, Ruling, Step
from toolconform.scenario.model import Expectation, ExpectedCall, Scenario
from toolconform.standin.intents import IntendedTurn
from toolconform.standin.script import Intent

PlayedTurn = tuple[Round, Ruling, bool]  # the last says whether the reply came whole, so that a client could answer it


class Player(Struct):
    """Plays one attempt. A subclass says how the writer of the replies is told each one."""

    log: RequestLog
    scenario: Scenario
    attempt: AttemptState

    def play_turn(self, conversation: Conversation, intent: Intent, number: int) -> Play[PlayedTurn]:
        raise NotImplementedError

    def play(self, turns: list[IntendedTurn]) -> Play[None]:
        """Play the turns until one cannot be answered, and add them to the attempt."""
        conversation, habits = self.scenario.opening, self.scenario.probe.habits if self.scenario.probe else ()
        for number, (prompt, intent, outcomes) in enumerate(turns, 1):
            if prompt is not None:
                conversation = replace(conversation, messages=(*conversation.messages, UserMessage(prompt)))
            played, ruling, can_go_on = yield from self.play_turn(conversation, intent, number)
            # Results show the conversation without what told the writer its reply.
            self.attempt.rounds.append(replace(played, conversation=conversation, step=Step([], _expectation(intent))))
            self.attempt.rulings.append(ruling)
            if not can_go_on:
                return
            conversation = with_results(conversation, played.reply, outcomes, self.log.target.dialect.name, habits)


def _expectation(intent: Intent) -> Expectation:
    calls = []
    for call in intent.calls:
        looks_like_matcher = any(text.startswith("$") for text in strings_in(call.arguments))
        calls.append(ExpectedCall(call.name, {"$literal": call.arguments} if looks_like_matcher else call.arguments))
    return Expectation(tuple(calls), intent.text or None)
