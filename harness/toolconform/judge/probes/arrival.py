"""Probes of whether the server takes a request, and whether its messages, tools and schemas reach the model."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.judge.keywords import UNCOUNTABLE
from toolconform.judge.probes.method import Rule, inconclusive, of_server, rule_on_parts
from toolconform.judge.prompt.parts import TOOLS, Part, PartKind, keyword_parts, parts_in
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.scenario.model import Scenario

_UNCUED = "this probe has no cue, so the stand-in wrote nothing, which a real model rarely does"


def rule_on_acceptance(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Pass a request that was answered in the dialect's format. What a cut does is for the token-limit probe."""
    yield from ()
    reply = played.reply
    flaws = [found for found in reply.findings if found.code == Code.ENVELOPE_MALFORMED and reply.finish != "length"]
    if log.target.spec.standin and reply.finish == "stop" and not reply.text:
        return Ruling([replace(found, severity="warning", evidence=(*found.evidence, _UNCUED)) for found in flaws])
    return Ruling(flaws)


def of_kinds(played: Round, *kinds: PartKind) -> list[Part]:
    return [part for part in parts_in(played.conversation) if part.kind in kinds]


def arrival_of(*kinds: PartKind, path: str = "") -> Rule:
    """Return the rule that each part of these kinds must reach the model, or each of them with this path."""

    def rule(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
        return rule_on_parts(log, played, [part for part in of_kinds(played, *kinds) if path in ("", part.path)])

    return rule


rule_on_results = arrival_of("text", path="tool-result")


def rule_on_properties(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    properties = [part for part in of_kinds(played, "property") if scenario.about in ("", part.tool.name)]
    return rule_on_parts(log, played, [TOOLS, *properties])


def rule_on_schema(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Check one use of each keyword for each route to it. With no keywords named, check all that counts can show."""
    named = scenario.probe.keywords if scenario.probe else ()
    first: dict[tuple[str, ...], Part] = {}
    for part in of_kinds(played, "keyword"):
        is_wanted = part.value in named if named else part.value not in UNCOUNTABLE
        if is_wanted and scenario.about in ("", part.tool.name):
            first.setdefault((part.tool.name, *part.route), part)
    ruling = yield from rule_on_parts(log, played, [TOOLS, *first.values()])
    followed = {part.value for tool in played.conversation.tools for part in keyword_parts(tool)}
    if others := [keyword for keyword in named if keyword not in followed]:
        return inconclusive(f"no test is known for {', '.join(others)}", *ruling.findings)
    return ruling


def rule_on_messages(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Check each text, and then the marks that hold none. Few counters can show those, so only their loss counts."""
    ruling = yield from rule_on_parts(log, played, of_kinds(played, "system", "text"))
    if ruling.findings:
        return ruling
    marks = of_kinds(played, "empty-result", "error-flag")
    if not log.target.dialect.has_error_flag:
        marks = of_kinds(played, "empty-result")
    return Ruling(of_server((yield from rule_on_parts(log, played, marks)).findings))
