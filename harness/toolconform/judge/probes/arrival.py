"""Probes of whether the server takes a request, and whether its messages, tools and schemas reach the model."""

from collections.abc import Callable, Iterator
from functools import partial

from toolconform.judge.controls.refusals import rule_on_failure
from toolconform.judge.keywords import UNCOUNTABLE, keyword_uses
from toolconform.judge.probes.method import ProbeMethod, envelope_findings, inconclusive, rule_on_parts
from toolconform.judge.prompt import parts
from toolconform.judge.prompt.parts import Part, PartKind
from toolconform.judge.prompt.sources import source_for
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.scenario.model import Scenario

# Chooses the parts that a probe is about.
Selection = Callable[[Scenario, Round], Iterator[Part]]


def rule_on_acceptance(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Pass a request that was answered in the dialect's format."""
    yield from ()
    return Ruling(envelope_findings(played))


def rule_on_selection(select: Selection, log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    return (yield from rule_on_parts((yield from source_for(log, played)), select(scenario, played)))


def of_kinds(*kinds: PartKind) -> Selection:
    return lambda scenario, played: (part for part in parts.parts_in(played.conversation) if part.kind in kinds)


def results(scenario: Scenario, played: Round) -> Iterator[Part]:
    return (part for part in of_kinds("text")(scenario, played) if part.path == "tool-result")


def _properties(scenario: Scenario, played: Round) -> Iterator[Part]:
    yield parts.TOOLS
    yield from (part for part in of_kinds("property")(scenario, played) if scenario.about in ("", part.tool.name))


def _keywords(scenario: Scenario, played: Round) -> Iterator[Part]:
    """Yield one use of each keyword for each route to it. With no keywords named, all that counts can show."""
    named = scenario.probe.keywords if scenario.probe else ()
    yield parts.TOOLS
    first: dict[tuple[str, ...], Part] = {}
    for part in of_kinds("keyword")(scenario, played):
        is_wanted = part.value in named if named else part.value not in UNCOUNTABLE
        if is_wanted and scenario.about in ("", part.tool.name):
            first.setdefault((part.tool.name, *part.use.route, part.value), part)
    yield from first.values()


def _rule_on_schema(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    ruling = yield from rule_on_selection(_keywords, log, scenario, played)
    followed = {use.keyword for tool in played.conversation.tools for use in keyword_uses(tool.parameters)}
    if others := [
        keyword for keyword in (scenario.probe.keywords if scenario.probe else ()) if keyword not in followed
    ]:
        return inconclusive(f"no test is known for {', '.join(others)}", *ruling.findings)
    return ruling


def _rule_on_messages(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Check each text, and then the marks that hold none. Few counters can show those, so only their loss counts."""
    source = yield from source_for(log, played)
    ruling = yield from rule_on_parts(source, of_kinds("system", "text")(scenario, played))
    if ruling.findings:
        return ruling
    marks = of_kinds("empty-result", "error-flag") if log.target.dialect.has_error_flag else of_kinds("empty-result")
    try:
        ruling = yield from rule_on_parts(source, marks(scenario, played))
    except NotRecorded:
        return ruling
    return Ruling([found for found in ruling.findings if found.blame == "server"])


ACCEPTED = ProbeMethod(rule_on_acceptance, rule_on_failure, also_streams=True)
SYSTEM = ProbeMethod(partial(rule_on_selection, of_kinds("system")), rule_on_failure, also_streams=True)
TOOL_RESULT = ProbeMethod(partial(rule_on_selection, results), rule_on_failure, also_streams=True)
MESSAGES = ProbeMethod(_rule_on_messages, also_streams=True)
CALLS = ProbeMethod(partial(rule_on_selection, of_kinds("system", "text", "call")), also_streams=True)
TOOLS = ProbeMethod(partial(rule_on_selection, of_kinds("tools")), rule_on_failure, also_streams=True)
EACH_TOOL = ProbeMethod(partial(rule_on_selection, of_kinds("description")), also_streams=True)
PROPERTIES = ProbeMethod(partial(rule_on_selection, _properties))
SCHEMA = ProbeMethod(_rule_on_schema, rule_on_failure)
