"""How the judge gets replies without doing I/O: it yields a PendingRequest, and is sent a ParsedExchange."""

import re
from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Conversation, UserMessage
from toolconform.core.findings import Finding
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.serving.contract import Arrival
from toolconform.targets.target import Target
from toolconform.wire.reply import Reply
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings

GREETING = Conversation((UserMessage("Hi"),))  # the plainest request, which any working server answers

_REPLY_ID = re.compile(rb'"(?:id|responseId|created_at)": ?"([^"]+)"')  # Ollama gives only a time, in nanoseconds

# Why no whole reply came.
Interruption = Literal["dropped", "timeout"]


class PendingRequest(Struct, frozen=True):
    """A request that the judge wants answered, by a server or by a cassette."""

    label: str  # unique within a case; names the recording
    request: Request
    summary: RequestSummary
    control: bool = False
    shared: bool = False  # any case's answer to the same request will do
    overlapping: tuple["PendingRequest", ...] = ()  # sent at the same moment as this one; the judge yields them next
    with_tokens: bool = False  # also ask for the model's tokens; a recording without them answers it all the same
    reduce: Callable[[Any], int | None] | None = None  # for a lookup: the one number of its answer that is kept


class Exchange(Struct, frozen=True):
    """What came back for one request, as bytes, with its timing."""

    status: int
    body: bytes
    recorded: str  # UTC, ISO 8601
    seconds: float
    first_call_seconds: float | None = None
    retries: int = 0
    content_type: str = ""
    interruption: Interruption | None = None  # the body is then what had arrived, and the status may be 0
    stalled: bool = False  # the server answered no plain request after it; checked only for stand-ins
    lacks_retry_after: bool = False  # it is a 429 that does not say how long to wait; checked only for gateways
    arrivals: tuple[Arrival, ...] = ()  # what reached the scripted upstream, if the server is a gateway before one


class ParsedExchange(Struct, frozen=True):
    """A request, the bytes that came back, and the reply that was read from them."""

    pending: PendingRequest
    exchange: Exchange
    reply: Reply


class NoAnswer(Exception):
    """Thrown into the judge when a request got nothing to judge. The message says why."""

    def __init__(self, message: str, findings: Sequence[Finding] = (), retries: int = 0) -> None:
        super().__init__(message)
        self.findings = list(findings)
        self.retries = retries


class NotRecorded(NoAnswer):
    """Replay has no recording of this request."""


T = TypeVar("T")
Question = TypeVar("Question")
Answer = TypeVar("Answer")
Play = Generator[PendingRequest, ParsedExchange, T]


def drive(play: Generator[Question, Answer, T], answer: Callable[[Question], Answer]) -> T:
    """Answer each request that `play` yields, and return its result. A NoAnswer from `answer` is thrown into it."""
    try:
        pending = next(play)
        while True:
            try:
                exchange = answer(pending)
            except NoAnswer as error:
                pending = play.throw(error.with_traceback(None))
            except SearchUnfinished as error:  # from a wire check of the reply
                pending = play.throw(NoAnswer(str(error)))
            else:
                pending = play.send(exchange)
    except StopIteration as finished:
        result: T = finished.value
        return result


def if_recorded(play: Play[T]) -> Play[T | None]:
    """Run a shortcut or a second try, or return None if the recording lacks it.

    The case then goes on from the requests that it has. A check is never left out this way: see `observe`.
    """
    try:
        return (yield from play)
    except NotRecorded:
        return None


class RequestLog:
    """Builds one case's requests, and remembers their answers so that none is sent twice.

    A method that sends a conversation raises Inexpressible if the dialect cannot express it.
    """

    def __init__(self, target: Target, repeat: int = 1) -> None:
        self.target = target
        self.repeat = repeat  # how many attempts the case has in each mode
        self.answers: dict[str, ParsedExchange] = {}
        self.wants_tokens = False  # a reply has failed, on a target that lists the model's tokens

    def ask(
        self, label: str, conversation: Conversation, stream: bool, settings: Settings | None = None
    ) -> Play[ParsedExchange]:
        """Send a request of the conversation itself."""
        pending = self._pending(label, self.build(conversation, stream, settings))
        return self._send(replace(pending, with_tokens=self.wants_tokens and not stream))

    def control(
        self,
        label: str,
        conversation: Conversation,
        stream: bool = False,
        settings: Settings | None = None,
        *,
        shared: bool = True,
        with_tokens: bool = False,
    ) -> Play[ParsedExchange]:
        """Return the answer to an extra request that blame rests on.

        A shared control is sent once for all of a target's cases, and recorded with each case that uses it.
        The label identifies a control in replay, even after its wording or filler has changed.
        """
        request = self.build(conversation, stream, settings)
        if shared and (answer := _answer_to(request, self.answers.values())):
            return answer
        pending = self._pending(f"control: {label}", request)
        return (yield from self._send(replace(pending, control=True, shared=shared, with_tokens=with_tokens)))

    def accepts(self, label: str, conversation: Conversation, stream: bool = False) -> Play[bool]:
        """Return whether the dialect can express a request, and the server answers it without an error."""
        try:
            answer = yield from self.control(label, self.with_min_output(conversation), stream)
        except Inexpressible:
            return False
        return not answer.reply.failure

    def sample(
        self, label: str, number: int, conversation: Conversation, stream: bool, settings: Settings | None = None
    ) -> Play[ParsedExchange]:
        """Return a fresh answer to a request that may have been sent before: sample `number`, from 1, of `label`."""
        return self.once(f"control: {_numbered(label, number)}", conversation, stream, settings)

    def once(
        self, label: str, conversation: Conversation, stream: bool, settings: Settings | None = None
    ) -> Play[ParsedExchange]:
        """Return the answer that this request got under `label`, sending it as a control if there is none yet."""
        request = self.build(conversation, stream, settings)
        known = _answer_to(request, self._labelled(label))
        return known or (yield from self._send(replace(self._pending(label, request), control=True)))

    def together(
        self, label: str, conversations: Sequence[Conversation], settings: Settings | None = None
    ) -> Play[list[ParsedExchange]]:
        """Stream several controls at the same moment, and return their answers in order."""
        requests = [self.build(conversation, True, settings) for conversation in conversations]
        first, *others = (
            replace(self._pending(f"control: {label} {number}", request), control=True)
            for number, request in enumerate(requests, 1)
        )
        answers = []
        for pending in (replace(first, overlapping=tuple(others)), *others):
            answers.append((yield from self._send(pending)))
        return answers

    def look_up(self, request: Request, reduce: Callable[[Any], int | None] | None) -> Play[ParsedExchange | None]:
        """Return the answer to a request that generates nothing, or None. No server has to answer one."""
        label = self._unique(f"control: look up {request.path}")
        pending = PendingRequest(label, request, RequestSummary(), control=True, shared=True, reduce=reduce)
        try:
            return _answer_to(request, self.answers.values()) or (yield from self._send(pending))
        except NoAnswer:
            return None

    def known(
        self, conversation: Conversation, stream: bool, settings: Settings | None = None
    ) -> ParsedExchange | None:
        """Return the first answer that the case has had to this very request, if any."""
        return _answer_to(self.build(conversation, stream, settings), self.answers.values())

    def is_copy(self, answer: ParsedExchange) -> bool:
        """Return whether an answer has the id of an earlier one to the same request, as one from a cache does.

        A copy is no new sample. An id that the answers to other requests have too is a constant, and shows nothing.
        """
        own_id = _reply_id(answer)
        alike = [each for each in self.answers.values() if _reply_id(each) == own_id] if own_id else []
        is_constant = any(each.pending.request != answer.pending.request for each in alike)
        return bool(alike) and alike[0] is not answer and not is_constant

    def with_min_output(self, conversation: Conversation) -> Conversation:
        """Return the same request, asking for as little output as the server allows."""
        return replace(conversation, max_tokens=self.target.min_max_tokens)

    def build(self, conversation: Conversation, stream: bool = False, settings: Settings | None = None) -> Request:
        if conversation.max_tokens and conversation.max_tokens < self.target.min_max_tokens:
            conversation = self.with_min_output(conversation)
        return self.target.dialect.build(conversation, settings or self.target.settings, stream)

    def _pending(self, label: str, request: Request) -> PendingRequest:
        return PendingRequest(self._unique(label), request, self.target.dialect.summarize(request.path, request.body))

    def _unique(self, label: str) -> str:
        return _numbered(label, len(self._labelled(label)) + 1)

    def _labelled(self, label: str) -> list[ParsedExchange]:
        """Return the answers under `label`, `label #2`, `label #3` and so on."""
        answers: list[ParsedExchange] = []
        while answer := self.answers.get(_numbered(label, len(answers) + 1)):
            answers.append(answer)
        return answers

    def _send(self, pending: PendingRequest) -> Play[ParsedExchange]:
        answer = self.answers[pending.label] = yield pending
        return answer


def _numbered(label: str, number: int) -> str:
    return label if number == 1 else f"{label} #{number}"


def _answer_to(request: Request, answers: Iterable[ParsedExchange]) -> ParsedExchange | None:
    return next((answer for answer in answers if answer.pending.request == request), None)


def _reply_id(answer: ParsedExchange) -> bytes:
    found = _REPLY_ID.search(answer.exchange.body)
    return found[1] if found else b""
