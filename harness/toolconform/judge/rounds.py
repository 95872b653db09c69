"""The conversation itself: ask, let the script respond, and go on while it has more to say."""

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Conversation
from toolconform.core.findings import Finding
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.judge.script import Script, Step
from toolconform.wire.reply import Reply


class Round(Struct, frozen=True):
    """One request and its reply."""

    label: str
    turn: int
    stream: bool
    conversation: Conversation
    answer: ParsedExchange
    step: Step

    @property
    def reply(self) -> Reply:
        return self.answer.reply

    @property
    def forbids_calls(self) -> bool:
        choice = self.conversation.tool_choice
        return choice is not None and choice.mode == "none"


class Ruling(Struct, frozen=True):
    """The findings of one round, once the controls have run."""

    findings: list[Finding]
    unsupported: str = ""  # the reason, when there is nothing to pass or fail


def mode_name(stream: bool) -> str:
    return "streamed" if stream else "unstreamed"


def play_round(log: RequestLog, conversation: Conversation, stream: bool, repeat: int, turn: int = 1) -> Play[Round]:
    label = f"{mode_name(stream)} {repeat}, turn {turn}"
    return Round(label, turn, stream, conversation, (yield from log.ask(label, conversation, stream)), Step([]))


def converse(log: RequestLog, script: Script, stream: bool, repeat: int, rounds: list[Round]) -> Play[None]:
    """Appends to `rounds`, so that the caller keeps those that were played if a later one gets no answer."""
    conversation = script.opening
    while True:
        played = yield from play_round(log, conversation, stream, repeat, len(rounds) + 1)
        reply = played.reply
        if not reply.failure:
            played = replace(played, step=script.respond(reply))
        rounds.append(played)
        if not played.step.follow_up or not _can_be_answered(reply):
            return
        said = AssistantMessage(reply.text, tuple(reply.calls), reply.echo)
        conversation = replace(conversation, messages=(*conversation.messages, said, *played.step.follow_up))
        if conversation.tool_choice and conversation.tool_choice.mode in ("required", "named"):
            # Forcing a call on every turn would leave the model no way to answer.
            conversation = replace(conversation, tool_choice=None)


def _can_be_answered(reply: Reply) -> bool:
    """A call that only the server damaged is answered, so that the model's later turns are judged too."""
    # A call that looks doubled only gets this far if the script wants it twice.
    errors = (found for found in reply.findings if found.severity == "error" and found.code != Code.CALL_PHANTOM)
    beyond_repair = any(found.blame != "server" for found in errors)
    return not beyond_repair and all(call.arguments is not None for call in reply.calls)
