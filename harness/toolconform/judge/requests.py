"""How the judge gets replies without doing I/O: it yields a PendingRequest, and is sent a ParsedExchange."""

from collections.abc import Generator, Sequence
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Conversation
from toolconform.core.findings import Finding
from toolconform.targets.target import Target
from toolconform.wire.reply import Reply
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings

# Why no whole reply came.
Interruption = Literal["dropped", "timeout"]


class PendingRequest(Struct, frozen=True):
    label: str  # unique within a case; names the recording
    request: Request
    summary: RequestSummary
    control: bool = False
    shared: bool = False  # any case's answer to the same request will do
    overlapping: tuple["PendingRequest", ...] = ()  # sent at the same moment as this one; the judge yields them next


class Exchange(Struct, frozen=True):
    status: int
    body: bytes
    recorded: str  # UTC, ISO 8601
    seconds: float
    first_call_seconds: float | None = None
    retries: int = 0
    content_type: str = ""
    interruption: Interruption | None = None  # the body is then what had arrived, and the status may be 0


class ParsedExchange(Struct, frozen=True):
    pending: PendingRequest
    exchange: Exchange
    reply: Reply


class NoAnswer(Exception):
    """Thrown into the judge when a question got nothing to judge. The message says why."""

    def __init__(self, message: str, findings: Sequence[Finding] = (), retries: int = 0) -> None:
        super().__init__(message)
        self.findings = list(findings)
        self.retries = retries


class NotRecorded(NoAnswer):
    """Replay has no recording of this request."""


T = TypeVar("T")
Play = Generator[PendingRequest, ParsedExchange, T]


class RequestLog:
    """Builds one case's questions, and remembers the answers so that none is asked twice."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.answers: dict[str, ParsedExchange] = {}

    def ask(self, label: str, conversation: Conversation, stream: bool) -> Play[ParsedExchange]:
        return self._answer(self._question(label, conversation, stream, self.target.settings))

    def control(
        self,
        label: str,
        conversation: Conversation,
        stream: bool = False,
        *,
        shared: bool = True,
        settings: Settings | None = None,
    ) -> Play[ParsedExchange | None]:
        """An extra request that blame rests on. None when the dialect cannot express it."""
        try:
            pending = self._question(f"control: {label}", conversation, stream, settings or self.target.settings)
        except Inexpressible:
            return None
        if shared and (answer := self._known(pending.request)):
            return answer
        return (yield from self._answer(replace(pending, control=True, shared=shared)))

    def sample(
        self, label: str, number: int, conversation: Conversation, stream: bool, settings: Settings | None = None
    ) -> Play[ParsedExchange | None]:
        """Return a fresh answer to a request that may have been sent before: sample `number`, from 1, of `label`.

        Each sample is asked once in a case, however many symptoms need it.
        """
        name = label if number == 1 else f"{label} #{number}"
        if answer := self.answers.get(f"control: {name}"):
            return answer
        return (yield from self.control(name, conversation, stream, shared=False, settings=settings))

    def _known(self, request: Request) -> ParsedExchange | None:
        return next((answer for answer in self.answers.values() if answer.pending.request == request), None)

    def _question(self, label: str, conversation: Conversation, stream: bool, settings: Settings) -> PendingRequest:
        dialect = self.target.dialect
        request = dialect.build(conversation, settings, stream)
        unique, count = label, 1
        while unique in self.answers:
            count += 1
            unique = f"{label} #{count}"
        return PendingRequest(unique, request, dialect.summarize(request.path, request.body))

    def _answer(self, pending: PendingRequest) -> Play[ParsedExchange]:
        answer = self.answers[pending.label] = yield pending
        return answer
