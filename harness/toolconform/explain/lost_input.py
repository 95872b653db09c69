"""Explains a part of a request that never reached the model. The judge has named it, so no search is needed."""

from contextlib import suppress
from functools import partial

from toolconform.core.findings import Finding
from toolconform.explain import parts, rewrites
from toolconform.explain.explanation import Explanation
from toolconform.explain.layout import tool_entries
from toolconform.explain.sending import Sender
from toolconform.explain.trials import Variant, play, variant_of
from toolconform.formats.jsonpaths import edited
from toolconform.judge.keywords import STRUCTURE, along_route
from toolconform.judge.losses import find_losses
from toolconform.judge.prompt.parts import Part, PartKind, parts_in
from toolconform.judge.requests import NoAnswer
from toolconform.judge.rounds import Round
from toolconform.scenario.model import Expectation, Probe, ProbeKind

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
    whole = variant_of(result.smallest)
    others = [part for part in parts.tool_parts(whole.body) if part.tool != lost.tool.name]
    body = parts.without(whole.body, [*others, *parts.message_parts(whole.body)])
    routes = {tool.schema_path: along_route(tool.schema, lost.location) for tool in tool_entries(body)}
    body = edited(body, {path: schema for path, schema in routes.items() if path})
    played = result.smallest if body == whole.body else play(sender, Variant(body, whole.stream))
    same = [part for part in parts_in(played.conversation) if part.path == lost.path]
    if same and not played.reply.failure and sender.judge(partial(find_losses, parts=same), played).findings:
        result.smallest, result.is_shrunk = played, True


def _try_rewrites(sender: Sender, result: Explanation, lost: Part, whole: Round) -> None:
    """Find a rewrite that takes the lost keyword away, and whose own keywords all reach the model in its place."""
    smallest = variant_of(result.smallest)
    for rewrite in rewrites.schema_rewrites():
        body = rewrite.apply(smallest.body)
        if body == smallest.body:
            continue
        played = play(sender, Variant(body, smallest.stream))
        keywords = [part for part in parts_in(played.conversation) if part.kind == "keyword"]
        shaping = [part for part in keywords if part.tool.name == lost.tool.name and part.value in STRUCTURE]
        result.rewrites[rewrite.name] = "no-effect"
        if played.reply.failure or not shaping or any(part.path == lost.path for part in keywords):
            continue
        losses = sender.judge(partial(find_losses, parts=shaping), played)
        if not (losses.findings or losses.untested):
            result.rewrites[rewrite.name] = "cures"
            result.new_schemas = rewrites.new_schemas(rewrite, variant_of(whole).body, smallest.body)
            return
