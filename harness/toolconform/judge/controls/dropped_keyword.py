"""Tests whether the schema keywords and descriptions that a wrong call depends on reached the model."""

from toolconform.core.codes import Blame, Code, Severity
from toolconform.core.conversation import Tool
from toolconform.core.findings import Finding
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.controls.dropped_input import dropped, token_test_for
from toolconform.judge.controls.prompt_tokens import UNKNOWN, Delivery
from toolconform.judge.expectation import Symptom, is_open
from toolconform.judge.keywords import STRUCTURE, UNCOUNTABLE, WRAPPERS, KeywordLocation, sites_along
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.scenario.schemas import violations


def dropped_keyword(tool: Tool, site: KeywordLocation, delivery: Delivery, severity: Severity) -> Finding:
    """Return the finding that a keyword of `tool` never reached the model."""
    return dropped(f"{site.keyword} in the schema of {tool.name}", delivery, severity, f"{tool.name}#{site.pointer}")


def _applies(played: Round, symptom: Symptom) -> bool:
    return is_open(symptom) and symptom.tool is not None


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    test = yield from token_test_for(log, played)
    tool = symptom.tool
    if tool and tool.description and symptom.finding.code == Code.TOOL_WRONG:
        delivery = yield from _unless_unrecorded(test.description(tool))
        if delivery.state == "lost":
            cause = dropped(f"the description of {tool.name}", delivery)
            return Conclusion((delivery.evidence,), "undecided", causes=(cause,))
    if tool is None or tool.parameters is None or symptom.path is None:
        return NO_CONCLUSION
    cleared: list[str] = []
    for site, blame in _sites_needed(played, symptom, tool):
        measuring = test.keyword(tool, site)
        delivery = yield from (_unless_unrecorded(measuring) if site.keyword == "description" else measuring)
        if delivery.state == "lost":
            cause = dropped_keyword(tool, site, delivery, "error" if blame == "server" else "warning")
            return Conclusion((*cleared, delivery.evidence), blame, causes=(cause,))
        if delivery.evidence:
            cleared.append(delivery.evidence)
    return Conclusion(tuple(cleared))


def _unless_unrecorded(measuring: Play[Delivery]) -> Play[Delivery]:
    """Nearly every argument has a description. An edited expectation keeps its plain reading without this control."""
    try:
        return (yield from measuring)
    except NotRecorded:
        return UNKNOWN


def _sites_needed(played: Round, symptom: Symptom, tool: Tool) -> list[tuple[KeywordLocation, Blame]]:
    """The keywords that a wrong argument could depend on, each with whose fault it is if that one was lost."""
    schema, path, broken = tool.parameters or {}, symptom.path or (), symptom.keyword
    code = symptom.finding.code
    if not broken and _breaks_format(played, tool, path):
        broken = "format"
    about_its_name = code in (Code.ARG_MISSING, Code.ARG_INVENTED)
    declared = schema.get("properties") or {}
    knew_names = any(call.name == tool.name and declared.keys() & (call.arguments or {}) for call in played.reply.calls)
    needed: list[tuple[KeywordLocation, Blame]] = []
    for site, describes in sites_along(schema, path[:-1] if about_its_name else path):
        if site.keyword == "properties" and not site.location and (knew_names or not about_its_name):
            continue
        if site.keyword in STRUCTURE:
            # An argument's own enum, say, does not explain a break of its own minimum.
            hides_it = about_its_name or not describes or site.keyword in (*WRAPPERS, broken)
            needed.append((site, "server" if hides_it and (broken or code == Code.ARG_INVENTED) else "undecided"))
        elif describes and site.keyword == broken and broken not in ("additionalProperties", *UNCOUNTABLE):
            needed.append((site, "server"))
        elif describes and not broken and not about_its_name and site.keyword in ("description", "default"):
            needed.append((site, "undecided"))
    return needed


def _breaks_format(played: Round, tool: Tool, path: tuple[str | int, ...]) -> bool:
    return any(
        violation.keyword == "format" and violation.path == path
        for call in played.reply.calls
        if call.name == tool.name and call.arguments is not None
        for violation in violations(tool.parameters, call.arguments, formats=True)
    )


CONTROL = Control(_applies, _rule)
