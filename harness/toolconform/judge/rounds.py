"""Plays a conversation: sends a request, lets the driver respond, and goes on while the driver has more to say."""

from typing import Any, Protocol

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, Message, ToolChoice
from toolconform.core.findings import Finding
from toolconform.judge.expectation import Symptom
from toolconform.judge.requests import ParsedExchange, Play, RequestLog, if_recorded
from toolconform.judge.returning import continued, with_placeholder_state
from toolconform.scenario.model import Expectation
from toolconform.wire.leaks import split_thinking
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary, Settings


class Step(Struct, frozen=True):
    """A driver's response to one reply: how the reply differs from `expected`, and the messages to send next."""

    symptoms: list[Symptom] = []
    expected: Expectation | None = None
    follow_up: tuple[Message, ...] = ()  # with none, the conversation ends


class Driver(Protocol):
    """One side of one conversation: a scenario's turns, or a test's real functions."""

    opening: Conversation

    def respond(self, reply: Reply) -> Step: ...


class Round(Struct, frozen=True):
    """One request and its reply."""

    label: str
    turn: int
    stream: bool
    conversation: Conversation
    answer: ParsedExchange
    step: Step = Step()
    resampled: Settings | None = None  # the settings used, where the target's own gave only endless thinking

    @property
    def reply(self) -> Reply:
        return self.answer.reply

    @property
    def body(self) -> dict[str, Any]:
        return self.answer.pending.request.body

    @property
    def summary(self) -> RequestSummary:
        return self.answer.pending.summary

    @property
    def forbids_calls(self) -> bool:
        return self.conversation.tool_choice == ToolChoice("none")

    def with_answer(self, answer: ParsedExchange) -> "Round":
        """Return the round as if it had got the answer to a control, which may be in the other mode."""
        return replace(self, answer=answer, stream=answer.pending.summary.stream)


class Ruling(Struct, frozen=True):
    """The findings of one round, once the controls have run."""

    findings: list[Finding]
    unsupported: str = ""  # the reason, when there is nothing to pass or fail


def mode_name(stream: bool) -> str:
    return "streamed" if stream else "unstreamed"


def attempt_label(stream: bool, repeat: int, turn: int) -> str:
    """Return the name under which a turn of an attempt is recorded."""
    return f"{mode_name(stream)} {repeat}, turn {turn}"


def play_round(
    log: RequestLog,
    conversation: Conversation,
    stream: bool,
    repeat: int,
    turn: int = 1,
    resampled: Settings | None = None,
) -> Play[Round]:
    """Send one request of an attempt. If the reply is all thinking, send it once more with the server's sampling."""
    label = attempt_label(stream, repeat, turn)
    answer = yield from log.ask(label, conversation, stream, resampled)
    failure = answer.reply.failure
    if failure and (adapted := with_placeholder_state(conversation, failure, log.target.dialect)) != conversation:
        # Cassettes hold this label, so it keeps its wording. It has nothing to do with stand-in models.
        again = yield from if_recorded(log.ask(f"{label}, with stand-in state", adapted, stream, resampled))
        if again:
            answer, conversation = again, adapted
    # Under a scenario's own limit, a cut is to be expected.
    may_resample = resampled is None and conversation.max_tokens is None
    if may_resample and is_all_thinking(answer.reply) and (settings := _with_server_sampling(log.target.settings)):
        again = yield from if_recorded(log.ask(f"{label}, with the server's sampling", conversation, stream, settings))
        if again:
            answer, resampled = again, settings
    return Round(label, turn, stream, conversation, answer, resampled=resampled)


def ask_twin(log: RequestLog, played: Round, *, with_tokens: bool = False) -> Play[ParsedExchange]:
    """Return the answer to the same request in the other mode. It is free where the case has played that already."""
    label = f"{played.label}, {mode_name(not played.stream)}"
    return log.control(label, played.conversation, not played.stream, played.resampled, with_tokens=with_tokens)


def is_all_thinking(reply: Reply) -> bool:
    """Return whether the token limit ended the reply before the model had finished thinking."""
    if reply.finish != "length" or reply.calls:
        return False
    thinking, answer = split_thinking(reply.text)
    return bool(thinking or reply.reasoning or reply.usage.reasoning) and not answer.strip()


def _with_server_sampling(settings: Settings) -> Settings | None:
    """Return the settings without their temperature of 0, or None if they have none."""
    if settings.params.get("temperature") != 0:
        return None
    return replace(settings, params={key: value for key, value in settings.params.items() if key != "temperature"})


def converse(log: RequestLog, driver: Driver, stream: bool, repeat: int, rounds: list[Round]) -> Play[None]:
    """Play one attempt to its end.

    Rounds are appended to `rounds`, so that the caller keeps those that were played if a later one gets no answer.
    """
    conversation, resampled = driver.opening, None
    while True:
        played = yield from play_round(log, conversation, stream, repeat, len(rounds) + 1, resampled)
        if not played.reply.failure:
            played = replace(played, step=driver.respond(played.reply))
        rounds.append(played)
        if not played.step.follow_up or not _can_be_answered(played.reply):
            return
        conversation = continued(played.conversation, played.reply, *played.step.follow_up)
        resampled = played.resampled


def _can_be_answered(reply: Reply) -> bool:
    """Return whether the conversation can go on.

    A call that only the server damaged is answered, so that the model's later turns are judged too.
    """
    # A call that looks doubled or altered only gets this far if the driver accepts it.
    accepted = (Code.CALL_PHANTOM, Code.ARGS_VALUE_ALTERED)
    errors = (found for found in reply.findings if found.severity == "error" and found.code not in accepted)
    beyond_repair = any(found.blame != "server" for found in errors)
    return not beyond_repair and all(call.arguments is not None for call in reply.calls)
