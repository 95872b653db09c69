"""Looks for whatever the server keeps from the model, and explains a part that is found to be lost."""

from collections.abc import Hashable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, SystemMessage, UserMessage
from toolconform.core.findings import Finding
from toolconform.explain import parts, rewrites
from toolconform.explain.explanation import Explanation
from toolconform.explain.sending import Sender
from toolconform.judge.keywords import STRUCTURE, UNCOUNTABLE, along_route
from toolconform.judge.probes.method import of_server, rule_on_parts
from toolconform.judge.prompt.delivery import UNKNOWN, damage_finding
from toolconform.judge.prompt.parts import Part, PartKind, first_prompt, keyword_parts, outside, parts_in
from toolconform.judge.prompt.reading import cut_before, what_never_arrived
from toolconform.judge.prompt.sources import check_part, free_look, source_for
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.judge.shrinking import fewest
from toolconform.scenario.model import Expectation, Probe, ProbeKind
from toolconform.scenario.subschemas import DEFINITIONS
from toolconform.wire.request import Inexpressible

_OF_MESSAGES = ("system", "text", "call")
_PROBE_KINDS: dict[PartKind, ProbeKind] = {
    "system": "system",
    "text": "messages",
    "call": "calls",
    "tools": "tools",
    "tool": "each-tool",
    "description": "each-tool",
    "property": "properties",
    "keyword": "schema",
}


def find_cut(log: RequestLog, played: Round) -> Play[list[Finding]]:
    """Return the finding that counts the dropped messages, if the rendered prompt shows a cut to fit the context."""
    look, conversation = (yield from free_look(log)), played.conversation
    if not (yield from look.overflows(conversation)) or not (prompt := (yield from look.render(conversation))):
        return []
    messages = conversation.messages

    def changes_prompt(place: int) -> Play[bool]:
        # Messages may repeat each other's words. Those that the server drops can go without changing the prompt.
        kept = (*(each for each in messages[:place] if isinstance(each, SystemMessage)), *messages[place:])
        return (yield from look.render(replace(conversation, messages=kept))) != prompt

    dropped = (yield from fewest(len(messages), changes_prompt)) - 1
    context = yield from look.context()
    size = f"the model is loaded with a context of {context:,} tokens" if context else ""
    missing = (found.evidence[0] for found in what_never_arrived(conversation, prompt)[:1] if dropped)
    return [cut_before(conversation, dropped, size, *missing)]


def find_losses(log: RequestLog, played: Round) -> Play[tuple[list[Finding], list[Part]]]:
    """Check a sample of the parts. Return the losses, errors first, and the parts of which nothing could be shown.

    Where checks cost tokens, the first loss ends the search.
    """
    source = yield from source_for(log, played)
    sample = _every_sort(played.conversation) if source.is_free else _few_sorts(played.conversation)
    lost: list[Part] = []
    findings, untested = [], []
    for part in outside(lost, sample):
        try:
            checked, delivery = yield from check_part(log, played, source, part)
        except (NoAnswer, Inexpressible):
            checked, delivery = part, UNKNOWN
        if delivery.state == "unknown":
            untested.append(part)
        elif delivery.is_damaged and not delivery.is_minor:
            lost.append(part)
            findings.append(damage_finding(checked, delivery))
            if not source.is_free:
                break
    return sorted(findings, key=lambda found: found.severity != "error"), untested


def _every_sort(conversation: Conversation) -> list[Part]:
    """Return every text, call, tool and parameter, and one use of each keyword for each route to it."""
    sample: dict[Hashable, Part] = {}
    for part in parts_in(conversation):
        if part.kind in (*_OF_MESSAGES, "tools", "tool", "property"):
            sample[part.name] = part
        elif part.kind == "keyword" and part.value not in DEFINITIONS:
            sample.setdefault(part.route, part)
    return list(sample.values())


def _few_sorts(conversation: Conversation) -> list[Part]:
    """Return the context, the tools, each keyword's deepest use, and one part of each sort of message.

    Servers lose more of what is nested, and a cut to fit the context hits the user's first text.
    """
    messages, parts = conversation.messages, _every_sort(conversation)
    keywords = [part for part in parts if part.kind == "keyword" and part.value not in UNCOUNTABLE]
    deepest = {part.value: part for part in sorted(keywords, key=lambda part: len(part.location))}
    of_messages = (part for part in parts if part.kind in _OF_MESSAGES)
    others = [part for part in of_messages if part.place < 0 or not isinstance(messages[part.place], UserMessage)]
    sorts = {(part.kind, part.path): part for part in reversed(others)}
    tools = [part for part in parts if part.kind == "tools"]
    sample = [*tools, *sorted(deepest.values(), key=lambda part: part.is_hint), *sorts.values()]
    context = first_prompt(conversation)
    return [context, *sample] if context else sample


def explain_loss(sender: Sender, played: Round, findings: list[Finding], expected: Expectation | None) -> Explanation:
    """Explain the loss that the first finding names. One in a schema is shown on a small request, and cured there."""
    result = Explanation(played, findings, expected)
    named = (part for part in parts_in(played.conversation) if findings[0].message.startswith(f"{part.name} "))
    lost = next(named, None)
    if lost is None or lost.kind not in _PROBE_KINDS:
        return result
    result.probe = Probe(_PROBE_KINDS[lost.kind], (lost.value,) if lost.kind == "keyword" else ())
    if lost.kind in ("keyword", "property"):
        with suppress(NoAnswer):
            _isolate(sender, result, lost)
            # A symptom after the loss means that the judge has tried its rewrites on the whole request.
            if all(found.code == findings[0].code for found in findings):
                _try_rewrites(sender, result, lost, played)
    return result


def _isolate(sender: Sender, result: Explanation, lost: Part) -> None:
    """Keep only the user's last message and the parameter concerned, if the loss still shows then."""
    whole = result.smallest
    others = [part for part in parts.tool_parts(whole.body) if part.tool != lost.tool.name]
    body = parts.without(whole.body, [*others, *parts.message_parts(whole.body)])
    body = rewrites.with_schemas(partial(along_route, location=lost.location), body)
    played = whole if body == whole.body else sender.play(body, whole.stream)
    same = [part for part in parts_in(played.conversation) if part.path == lost.path]
    check = partial(rule_on_parts, parts=same)
    if not played.reply.failure and of_server(sender.judge(check, played).findings):
        result.smallest, result.is_shrunk = played, True


def _try_rewrites(sender: Sender, result: Explanation, lost: Part, whole: Round) -> None:
    """Find a rewrite that takes the lost keyword away, and whose own keywords all reach the model in its place."""
    smallest = result.smallest
    for rewrite in rewrites.schema_rewrites():
        body = rewrite.apply(smallest.body)
        if body == smallest.body:
            continue
        played = sender.play(body, smallest.stream)
        keywords = list(keyword_parts(played.conversation.tool_named(lost.tool.name)))
        shaping = [part for part in keywords if part.value in STRUCTURE]
        result.rewrites[rewrite.name] = "no-effect"
        if played.reply.failure or not shaping or any(part.path == lost.path for part in keywords):
            continue
        if not sender.judge(partial(rule_on_parts, parts=shaping), played).findings:
            result.rewrites[rewrite.name] = "cures"
            result.new_schemas = rewrites.new_schemas(rewrite, whole.body, smallest.body)
            return
