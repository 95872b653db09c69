"""Chooses the best source that a target has for a request: its rendered prompt, free counts, or counts of replies."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import AssistantMessage, Conversation, Message, ToolResult, text_of
from toolconform.formats.jsontext import parse
from toolconform.judge.prompt import changes
from toolconform.judge.prompt.counter import TokenCounter
from toolconform.judge.prompt.counts import Counts
from toolconform.judge.prompt.delivery import UNKNOWN, Delivery, arrived, lost
from toolconform.judge.prompt.engines import ENGINES, Asking, Body, Engine, identify
from toolconform.judge.prompt.parts import Part, results_after
from toolconform.judge.prompt.reading import Prompt
from toolconform.judge.requests import GREETING, Play, RequestLog, if_recorded
from toolconform.judge.rounds import Round, attempt_label
from toolconform.wire.request import Inexpressible, Request

T = TypeVar("T")
_Question = Callable[[Engine], Callable[[str, Body], Asking[T]]]

_UNKNOWN_SERVER = "openai-compatible"
_SHORTER_PROMPT = 0.9  # counts of one prompt differ by less than this between the modes
_SHORT_TEXT = 40  # characters


class FreeLook(Struct, frozen=True):
    """An engine's lookups, asked through a case's log. With no engine, each gives None and sends nothing."""

    log: RequestLog
    engine: Engine | None

    def render(self, conversation: Conversation) -> Play[str | None]:
        return self._about(conversation, lambda engine: engine.render)

    def count(self, conversation: Conversation) -> Play[int | None]:
        return self._about(conversation, lambda engine: engine.count)

    def overflows(self, conversation: Conversation) -> Play[bool | None]:
        return self._about(conversation, lambda engine: engine.overflows)

    def context(self) -> Play[int | None]:
        return (yield from _ask(self.log, self.engine.context(self.log.target.model))) if self.engine else None

    def _about(self, conversation: Conversation, question: _Question[T]) -> Play[T | None]:
        with suppress(Inexpressible):
            if self.engine:
                body = self.log.build(self.log.with_min_output(conversation)).body
                return (yield from _ask(self.log, question(self.engine)(self.log.target.dialect.name, body)))
        return None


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
    return FreeLook(log, engine)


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
            proof = f"the prompt exceeds {size}: the server drops its oldest messages, and cuts the rest"
            return Delivery("lost", proof)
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
                return arrived(f"the rendered prompt changes {wording}")
            elif delivery.state != "lost":
                delivery = lost(seen.evidence or f"the rendered prompt is the same {wording}")
        return delivery

    def _order(self, part: Part) -> Play[Delivery]:
        results = results_after(self._conversation, part.place)
        is_kept = self.prompt.shows_in_order([text_of(result) for result in results])
        if not is_kept:  # a text may be found in another place, and a mark cannot
            marks = [f"marked{number}result" for number in range(len(results))]
            with_marks = [ToolResult(result.call, mark) for result, mark in zip(results, marks, strict=True)]
            marked = changes.with_results(self._conversation, part.place, with_marks)
            is_kept = Prompt(marked, (yield from self._look.render(marked)) or "").shows_in_order(marks)
        if is_kept:
            return Delivery("intact", "the rendered prompt has the results in the order of their calls")
        if is_kept is None or all(result.call.id and result.call.id in self.prompt.text for result in results):
            return Delivery("unknown", "the rendered prompt does not show the results in the order of their calls")
        return Delivery("altered", "the rendered prompt has the results in another order than their calls, and no ids")

    def _pairing(self, part: Part) -> Play[Delivery]:
        """Leave each result where it is, but give it to the call that has its position."""
        turn, results = self._conversation.messages[part.place], results_after(self._conversation, part.place)
        assert isinstance(turn, AssistantMessage)
        results = [replace(result, call=call) for result, call in zip(results, turn.calls, strict=True)]
        exchanged = yield from self._look.render(changes.with_results(self._conversation, part.place, results))
        if exchanged == self.prompt.text:
            proof = "the rendered prompt is the same when the results are given to each other's calls"
            return Delivery("altered", f"{proof}, so the model takes them in the order of the calls")
        return Delivery("intact", "the rendered prompt shows which call each result answers") if exchanged else UNKNOWN


# Knows what became of one request. `check` says whether a part arrived, and `is_free` that this costs no tokens.
Source = Rendered | Counts


def source_for(log: RequestLog, played: Round) -> Play[Source]:
    """Return the source for a round's request."""
    conversation, tokens = played.conversation, played.reply.usage.prompt
    look = yield from free_look(log)
    text, counted = (yield from look.render(conversation)), (yield from look.count(conversation))
    # A gateway may pass a lookup on untouched, and change the real request. The reply's own count then disagrees.
    is_faithful = not (tokens and counted) or tokens == counted
    if text and tokens and tokens < len(text.split()):  # a word takes a token at least, so this prompt was cut
        is_faithful = bool((yield from look.overflows(conversation)))
    if text and is_faithful:
        return Rendered(look, conversation, text)
    if counted and counted == tokens:
        return Counts(TokenCounter(log, for_free=look.count), conversation, counted)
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
        return Counts(TokenCounter(log), played.conversation, unstreamed)
    return Counts(TokenCounter(log, stream=played.stream), played.conversation, tokens)


def _unstreamed_count(log: RequestLog, played: Round) -> Play[int]:
    """Return the count of the round's request when it is not streamed, without paying for a whole reply."""
    twin = log.known(played.conversation, stream=False, settings=played.resampled) if played.turn == 1 else None
    if twin is None:
        tokens = yield from if_recorded(TokenCounter(log).count("unstreamed, for its count", played.conversation))
        if tokens is not None:
            return tokens
        # It was recorded with both modes, of which this replay plays one.
        label = attempt_label(stream=False, repeat=1, turn=played.turn)
        twin = yield from log.once(label, played.conversation, stream=False, settings=played.resampled)
    return twin.reply.usage.prompt or 0


def check_part(log: RequestLog, played: Round, source: Source, part: Part) -> Play[tuple[Part, Delivery]]:
    """Check a part, and return it with what became of it.

    The context is checked by a text that a cut would hit. If a short request loses that text too, it was dropped and
    not cut, and the text is returned in place of the context.
    """
    delivery = yield from source.check(part)
    if part.kind != "context" or not delivery.is_damaged:
        return part, delivery
    if delivery.is_minor:
        return part, replace(delivery, state="intact")
    text = replace(part, kind="text")
    return text if (yield from _is_lost_when_short(log, played, text)) else part, delivery


def _is_lost_when_short(log: RequestLog, played: Round, text: Part) -> Play[bool]:
    messages, system = tuple(map(_shortened, played.conversation.messages)), played.conversation.system
    short = Conversation(messages, system=system and system[:_SHORT_TEXT])
    answer = yield from log.control("with short texts", log.with_min_output(short), played.stream)
    if answer.reply.failure:
        return False
    value = short.system if text.place < 0 else text_of(messages[text.place])
    source = yield from source_for(log, replace(played.with_answer(answer), conversation=short))
    return (yield from source.check(replace(text, value=value, index=None))).state == "lost"


def _shortened(message: Message) -> Message:
    text = text_of(message)[:_SHORT_TEXT]
    if isinstance(message, ToolResult):
        return ToolResult(message.call, text)
    if isinstance(message, AssistantMessage):
        return AssistantMessage(text, tuple(replace(call, arguments={}) for call in message.calls))
    return replace(message, text=text, parts=())
