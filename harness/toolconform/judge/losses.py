"""Looks for whatever the server keeps from the model, where no symptom points to one part of the request."""

from collections.abc import Hashable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Conversation, SystemMessage, UserMessage
from toolconform.core.findings import Finding
from toolconform.judge.keywords import UNCOUNTABLE
from toolconform.judge.prompt.delivery import UNKNOWN, damage_finding
from toolconform.judge.prompt.parts import Part, is_inside, parts_in
from toolconform.judge.prompt.reading import cut_before, what_never_arrived
from toolconform.judge.prompt.sources import check_context, free_look, source_for
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.scenario.subschemas import DEFINITIONS

_OF_MESSAGES = ("system", "text", "call")


class Losses(Struct, frozen=True):
    """What became of the parts of a request."""

    findings: list[Finding]  # errors first
    untested: list[Part]  # neither shown to arrive nor shown to be lost


def find_cut(log: RequestLog, played: Round) -> Play[list[Finding]]:
    """Return the finding that counts the dropped messages, if the rendered prompt shows a cut to fit the context."""
    look, conversation = (yield from free_look(log)), played.conversation
    if not (yield from look.overflows(conversation)) or not (prompt := (yield from look.render(conversation))):
        return []
    # Messages may repeat each other's words. Those that the server drops can go without changing the prompt.
    messages = conversation.messages
    dropped, too_many = 0, len(messages)
    while too_many - dropped > 1:
        middle = (dropped + too_many) // 2
        kept = (each for place, each in enumerate(messages) if place >= middle or isinstance(each, SystemMessage))
        if (yield from look.render(replace(conversation, messages=tuple(kept)))) == prompt:
            dropped = middle
        else:
            too_many = middle
    context = yield from look.context()
    size = f"the model is loaded with a context of {context:,} tokens" if context else ""
    missing = (found.evidence[0] for found in what_never_arrived(conversation, prompt)[:1] if dropped)
    return [cut_before(conversation, dropped, size, *missing)]


def find_losses(log: RequestLog, played: Round, parts: Sequence[Part] = ()) -> Play[Losses]:
    """Check these parts, or by default a sample of all. Where checks cost tokens, the first loss ends the search."""
    if not parts and (cut := (yield from find_cut(log, played))):
        return Losses(cut, [])
    source = yield from source_for(log, played)
    conversation = played.conversation
    lost: list[Part] = []
    findings, untested = [], []
    for part in parts or (_every_sort(conversation) if source.is_free else _few_sorts(conversation)):
        if any(is_inside(part, outer) for outer in lost):
            continue
        checked = part
        try:
            if part.kind == "context":
                checked, delivery = yield from check_context(log, played, source, replace(part, kind="text"))
            else:
                delivery = yield from source.check(part)
        except NoAnswer:
            delivery = UNKNOWN
        if delivery.state == "unknown":
            untested.append(part)
        elif delivery.is_damaged and not delivery.is_minor:
            lost.append(part)
            findings.append(damage_finding(checked, delivery))
            if not source.is_free:
                break
    return Losses(sorted(findings, key=lambda found: found.severity != "error"), untested)


def _every_sort(conversation: Conversation) -> list[Part]:
    """Return every text, call, tool and parameter, and one use of each keyword for each route to it."""
    sample: dict[Hashable, Part] = {}
    for part in parts_in(conversation):
        if part.kind in (*_OF_MESSAGES, "tools", "tool", "property"):
            sample[part.name] = part
        elif part.kind == "keyword" and part.value not in DEFINITIONS:
            sample.setdefault((*part.use.route, part.value), part)
    return list(sample.values())


def _few_sorts(conversation: Conversation) -> list[Part]:
    """Return the context, the tools, each keyword's deepest use, and one part of each sort of message.

    Servers lose more of what is nested, and a cut to fit the context hits the user's first text.
    """
    messages, parts = conversation.messages, _every_sort(conversation)
    prompts = [part for part in parts if part.kind == "text" and isinstance(messages[part.place], UserMessage)]
    context = [replace(part, kind="context") for part in prompts[:1]]
    keywords = [part for part in parts if part.kind == "keyword" and part.value not in UNCOUNTABLE]
    deepest = {part.value: part for part in sorted(keywords, key=lambda part: len(part.location))}
    others = [part for part in parts if part.kind in _OF_MESSAGES and part not in prompts]
    sorts = {(part.kind, part.path): part for part in reversed(others)}
    tools = [part for part in parts if part.kind == "tools"]
    return [*context, *tools, *sorted(deepest.values(), key=lambda part: part.is_hint), *sorts.values()]
