"""Chooses the best source that a target has for a request: its rendered prompt, free counts, or counts of replies."""

from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from toolconform.core.conversation import AssistantMessage, Conversation, Message, ToolResult, text_of
from toolconform.formats.jsontext import parse
from toolconform.judge.controls.token_counts import TokenCounter, with_min_output
from toolconform.judge.prompt import changes
from toolconform.judge.prompt.counts import Counts
from toolconform.judge.prompt.delivery import UNKNOWN, Delivery, Source
from toolconform.judge.prompt.engines import ENGINES, Asking, Engine, identify
from toolconform.judge.prompt.parts import Part, results_after
from toolconform.judge.prompt.reading import Prompt
from toolconform.judge.requests import GREETING, NotRecorded, ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round, attempt_label
from toolconform.wire.request import Inexpressible, Request

T = TypeVar("T")

_UNKNOWN_SERVER = "openai-compatible"
_SHORTER_PROMPT = 0.9  # counts of one prompt differ by less than this between the modes
_SHORT_TEXT = 40  # characters


class FreeLook:
    """An engine's lookups, asked through a case's log."""

    def __init__(self, log: RequestLog, engine: Engine) -> None:
        self.engine = engine
        self._log = log
        self._dialect = log.target.dialect.name

    def render(self, conversation: Conversation) -> Play[str | None]:
        with suppress(Inexpressible):
            return (yield from _ask(self._log, self.engine.render(self._dialect, self._body(conversation))))
        return None

    def count(self, conversation: Conversation) -> Play[int | None]:
        with suppress(Inexpressible):
            return (yield from _ask(self._log, self.engine.count(self._dialect, self._body(conversation))))
        return None

    def overflows(self, conversation: Conversation) -> Play[bool]:
        return _ask(self._log, self.engine.overflows(self._dialect, self._body(conversation)))

    def context(self) -> Play[int | None]:
        return _ask(self._log, self.engine.context(self._log.target.model))

    def _body(self, conversation: Conversation) -> dict[str, object]:
        return self._log.build(with_min_output(self._log, conversation)).body


def _ask(log: RequestLog, asking: Asking[T]) -> Play[T]:
    answer = None
    while True:
        try:
            lookup = asking.send(answer)
        except StopIteration as finished:
            result: T = finished.value
            return result
        found = yield from log.look_up(Request(lookup.path, lookup.body, is_lookup=True), lookup.reduce)
        answer = parse(found.exchange.body.decode()) if found else None


def may_look(log: RequestLog) -> bool:
    """Return whether the target may be an engine that shows its prompts."""
    return log.target.provider.name in (*ENGINES, _UNKNOWN_SERVER)


def free_look(log: RequestLog) -> Play[FreeLook]:
    """Return the lookups of the target's engine. Those of any other server tell nothing, and send nothing."""
    engine: Engine | None = ENGINES.get(log.target.provider.name)
    if log.target.provider.name == _UNKNOWN_SERVER:
        engine = yield from _ask(log, identify(log.target.model))
    # Ollama renders on a flag, and what ignores that flag generates. One greeting settles it for the whole target.
    if engine and engine.cuts_to_fit and not (yield from FreeLook(log, engine).render(GREETING)):
        engine = None
    return FreeLook(log, engine or Engine())


class Rendered:
    """The source for a request whose prompt the server has shown."""

    is_free = True

    def __init__(self, look: FreeLook, conversation: Conversation, text: str) -> None:
        self._look = look
        self._conversation = conversation
        self.prompt = Prompt(conversation, text)

    def check(self, part: Part) -> Play[Delivery]:
        """Look for the part. Where it is not plainly there, change it and render again, which no notation can fool."""
        if part.kind == "context" and (yield from self._look.overflows(self._conversation)):
            context = yield from self._look.context()
            size = f"the context of {context:,} tokens" if context else "the context"
            return Delivery(
                "lost", f"the prompt exceeds {size}: the server drops its oldest messages, and cuts the rest"
            )
        if part.kind == "pairing":
            return (yield from self._pairing(part))
        if part.kind == "order":
            return (yield from self._order(part))
        seen = self.prompt.find(part)
        if seen.state in ("intact", "altered"):
            return seen
        before = yield from self._look.render(changes.baseline(self._conversation, part))
        delivery = UNKNOWN
        for wording, changed in changes.small_changes(self._conversation, part):
            after = yield from self._look.render(changed)
            if not (before and after):
                delivery = Delivery("unknown", f"the server refuses to render the request {wording}")
            elif after != before and seen.evidence:  # a piece of it arrives, and the rest may be in another notation
                return Delivery("unknown", f"{seen.evidence}, so the model may have seen it altered")
            elif after != before:
                return Delivery("intact", f"the rendered prompt changes {wording}, so the model saw it")
            elif delivery.state != "lost":
                proof = seen.evidence or f"the rendered prompt is the same {wording}"
                delivery = Delivery("lost", f"{proof}, so the model never saw it")
        return delivery

    def _order(self, part: Part) -> Play[Delivery]:
        results = results_after(self._conversation, part.place)
        is_kept = self.prompt.shows_in_order([text_of(result) for result in results])
        if not is_kept:  # a text may be found in another place, and a mark cannot
            marks = [f"marked{number}result" for number in range(len(results))]
            marked = self._conversation
            for place, (result, mark) in enumerate(zip(results, marks, strict=True), part.place + 1):
                marked = changes.with_messages(marked, place, ToolResult(result.call, mark))
            is_kept = Prompt(marked, (yield from self._look.render(marked)) or "").shows_in_order(marks)
        if is_kept:
            return Delivery("intact", "the rendered prompt has the results in the order of their calls")
        if is_kept is None or all(result.call.id and result.call.id in self.prompt.text for result in results):
            return Delivery("unknown", "the rendered prompt does not show the results in the order of their calls")
        return Delivery("altered", "the rendered prompt has the results in another order than their calls, and no ids")

    def _pairing(self, part: Part) -> Play[Delivery]:
        exchanged = yield from self._look.render(changes.with_results_exchanged(self._conversation, part))
        if exchanged == self.prompt.text:
            proof = "the rendered prompt is the same when the results are given to each other's calls"
            return Delivery("altered", f"{proof}, so the model takes them in the order of the calls")
        return Delivery("intact", "the rendered prompt shows which call each result answers") if exchanged else UNKNOWN


def source_for(log: RequestLog, played: Round) -> Play[Source]:
    """Return the source for a round's request."""
    conversation, tokens = played.conversation, played.reply.usage.prompt
    look = yield from free_look(log)
    text, counted = (yield from look.render(conversation)), (yield from look.count(conversation))
    # A gateway may pass a lookup on untouched, and change the real request. The reply's own count then disagrees.
    is_faithful = not (tokens and counted) or tokens == counted
    if text and tokens and tokens < len(text.split()):  # a word takes a token at least, so this prompt was cut
        is_faithful = yield from look.overflows(conversation)
    if text and is_faithful:
        return Rendered(look, conversation, text)
    if counted and counted == tokens:
        return Counts(TokenCounter(log, stream=False, for_free=look.count), conversation, counted)
    return (yield from counts_for(log, played))


def counts_for(log: RequestLog, played: Round) -> Play[Counts]:
    """Return the counts for a round. Unstreamed ones serve both modes, unless the stream's are lower or alone.

    The choice must not depend on which attempts were played, or a replay of one mode would miss its recordings.
    """
    tokens = played.reply.usage.prompt or 0
    unstreamed = 0
    if played.stream and (played.turn == 1 or not tokens):
        unstreamed = yield from _unstreamed_count(log, played)
    if unstreamed and not 0 < tokens < _SHORTER_PROMPT * unstreamed:
        return Counts(TokenCounter(log, stream=False), played.conversation, unstreamed)
    return Counts(TokenCounter(log, stream=played.stream), played.conversation, tokens)


def _unstreamed_count(log: RequestLog, played: Round) -> Play[int]:
    """Return the count of the round's request when it is not streamed, without paying for a whole reply."""
    twin = log.known(played.conversation, False, played.resampled) if played.turn == 1 else None
    if twin is None:
        with suppress(NotRecorded):
            return (yield from TokenCounter(log, stream=False).count("unstreamed, for its count", played.conversation))
        # It was recorded with both modes, of which this replay plays one.
        twin = yield from log.once(attempt_label(False, 1, played.turn), played.conversation, False, played.resampled)
    return twin.reply.usage.prompt or 0 if twin else 0


def with_answer(played: Round, conversation: Conversation, answer: ParsedExchange) -> Round:
    return replace(played, conversation=conversation, answer=answer, stream=answer.pending.summary.stream)


def check_context(log: RequestLog, played: Round, source: Source, first: Part) -> Play[tuple[Part, Delivery]]:
    """Check that a long prompt fits, by the text that a cut would hit first. Return the part that is concerned.

    A text that is also lost from a short request was dropped, and not cut.
    """
    context = replace(first, kind="context")
    delivery = yield from source.check(context)
    if not delivery.is_damaged or delivery.is_minor:
        return context, replace(delivery, state="intact") if delivery.is_minor else delivery
    messages = tuple(map(_shortened, played.conversation.messages))
    short = Conversation(messages, system=played.conversation.system and played.conversation.system[:_SHORT_TEXT])
    with suppress(NotRecorded):
        answer = yield from log.control("with short texts", with_min_output(log, short), played.stream)
        if answer and not answer.reply.failure:
            value = short.system if first.place < 0 else text_of(messages[first.place])
            again = yield from source_for(log, with_answer(played, short, answer))
            if (yield from again.check(replace(first, value=value, index=None))).state == "lost":
                return first, delivery
    return context, delivery


def _shortened(message: Message) -> Message:
    text = text_of(message)[:_SHORT_TEXT]
    if isinstance(message, ToolResult):
        return ToolResult(message.call, text)
    if isinstance(message, AssistantMessage):
        return AssistantMessage(text, tuple(replace(call, arguments={}) for call in message.calls))
    return replace(message, text=text, parts=())
