"""Tests whether the schema keywords and descriptions that a wrong call depends on reached the model."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from toolconform.core.codes import Blame, Code, Severity
from toolconform.core.conversation import Tool
from toolconform.core.findings import Finding
from toolconform.judge.controls.control import Conclusion, Control
from toolconform.judge.controls.dropped_input import dropped, token_test_for, with_delivery
from toolconform.judge.controls.prompt_tokens import PromptTokenTest, is_shown
from toolconform.judge.controls.token_counts import Delivery
from toolconform.judge.expectation import Symptom, is_open
from toolconform.judge.keywords import (
    STRUCTURE,
    UNCOUNTABLE,
    WRAPPERS,
    KeywordUse,
    keyword_uses,
    property_at,
    tag_uses,
    uses_along,
)
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.scenario.schemas import violations
from toolconform.scenario.subschemas import BRANCHES, Path

_MOST_GUESSED = 2
_MALFORMED = (Code.GENERATION_REJECTED, Code.ARGS_INVALID_JSON, Code.CALL_LEAKED_TO_TEXT)


def dropped_keyword(tool: Tool, use: KeywordUse, delivery: Delivery, severity: Severity) -> Finding:
    """Return the finding that a keyword of `tool` never reached the model."""
    return dropped(f"{use.keyword} in the schema of {tool.name}", delivery, severity, f"{tool.name}#{use.pointer}")


class _SchemaPart(Struct, frozen=True):
    """A part of a tool's definition, how to test that it reached the model, and what its loss means."""

    measure: Callable[[], Play[Delivery]]
    name: str
    path: str
    blame_if_lost: Blame
    severity: Severity = "error"


def _applies(played: Round, symptom: Symptom) -> bool:
    if not is_open(symptom):
        return False
    return is_shown(symptom.tool) if symptom.tool else bool(_wrappers_of_malformed_call(played, symptom))


def _wrappers_of_malformed_call(played: Round, symptom: Symptom) -> list[tuple[Tool, KeywordUse]]:
    """Return one use of each wrapper in the expected tools. A model that lacks a shape may write no valid JSON."""
    if symptom.finding.code not in _MALFORMED or symptom.finding.blame != "model" or not played.step.expected:
        return []
    names = {call.name for call in played.step.expected.calls}
    tools = [tool for tool in played.conversation.tools if tool.name in names and is_shown(tool)]
    first_uses: dict[str, tuple[Tool, KeywordUse]] = {}
    for tool in tools:
        for use in keyword_uses(tool.parameters):
            if use.keyword in WRAPPERS:
                first_uses.setdefault(use.keyword, (tool, use))
    return list(first_uses.values())


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    test = yield from token_test_for(log, played)
    conclusion = Conclusion()
    for part in _parts_to_test(test, played, symptom):
        try:
            delivery = yield from part.measure()
        except NotRecorded:
            delivery = Delivery("unknown", unsettled=True)
        if delivery.state == "lost":
            cause = dropped(part.name, delivery, part.severity, part.path)
            return Conclusion((delivery.evidence,), part.blame_if_lost, causes=(cause,), unsettled=delivery.unsettled)
        conclusion = with_delivery(conclusion, delivery, "undecided" if part.blame_if_lost == "server" else None)
    return conclusion


def _parts_to_test(test: PromptTokenTest, played: Round, symptom: Symptom) -> Iterator[_SchemaPart]:
    """Yield the parts of the tool's definition whose loss could explain `symptom`, the outermost first."""
    for expected_tool, use in _wrappers_of_malformed_call(played, symptom):
        yield _keyword_part(test, expected_tool, use, "undecided")
    tool, code = symptom.tool, symptom.finding.code
    if tool and tool.description and code == Code.TOOL_WRONG:
        name = f"the description of {tool.name}"
        yield _SchemaPart(partial(test.description, tool), name, f"{tool.name}#description", "undecided")
    if tool is None or tool.parameters is None or symptom.path is None:
        return
    routes = set()
    for use, blame in _keywords_needed(played, symptom, tool):
        # A server treats a keyword alike in all branches of a union.
        if use.keyword in ("const", "enum") and (use.route, use.keyword) in routes:
            continue
        routes.add((use.route, use.keyword))
        yield _keyword_part(test, tool, use, blame)
    for argument, blame in _properties_needed(symptom, tool):
        if found := property_at(tool.parameters, argument):
            name, pointer = f"the property {argument[-1]} of {tool.name}", "/".join(map(str, found[0]))
            yield _SchemaPart(partial(test.argument, tool, argument), name, f"{tool.name}#{pointer}", blame)


def _keyword_part(test: PromptTokenTest, tool: Tool, use: KeywordUse, blame: Blame) -> _SchemaPart:
    name, path = f"{use.keyword} in the schema of {tool.name}", f"{tool.name}#{use.pointer}"
    severity: Severity = "error" if blame == "server" else "warning"
    return _SchemaPart(partial(test.keyword, tool, use), name, path, blame, severity)


def _keywords_needed(played: Round, symptom: Symptom, tool: Tool) -> Iterator[tuple[KeywordUse, Blame]]:
    """Yield the keywords that a wrong argument could depend on, each with whose fault it is if that one was lost."""
    schema, path, code = tool.parameters or {}, symptom.path or (), symptom.finding.code
    broken = symptom.keyword or ("format" if _breaks_format(played, tool, path) else "")
    about_its_name = code in (Code.ARG_MISSING, Code.ARG_INVENTED)
    declared = schema.get("properties") or {}
    knew_names = any(call.name == tool.name and declared.keys() & (call.arguments or {}) for call in played.reply.calls)
    for use, describes in uses_along(schema, path[:-1] if about_its_name else path):
        if use.keyword == "properties" and not use.location and (knew_names or not about_its_name):
            continue
        # A value that fits no branch of a union may break any keyword in them.
        is_broken = use.keyword == broken or (broken in BRANCHES and broken in use.route)
        if use.keyword in STRUCTURE:
            # An argument's own enum, say, does not explain a break of its own minimum.
            hides_it = about_its_name or not describes or use.keyword in WRAPPERS or is_broken
            yield use, "server" if hides_it and (broken or code == Code.ARG_INVENTED) else "undecided"
        elif describes and use.keyword == broken and broken not in ("additionalProperties", *UNCOUNTABLE):
            yield use, "server"
        elif describes and not broken and not about_its_name and use.keyword in ("description", "default"):
            yield use, "undecided"
    if broken in BRANCHES:
        yield from ((use, "server") for use in tag_uses(schema, path))


def _properties_needed(symptom: Symptom, tool: Tool) -> Iterator[tuple[Path, Blame]]:
    """Yield the arguments whose whole declaration the symptom could depend on."""
    code, path = symptom.finding.code, symptom.path or ()
    if code in (Code.ARG_MISSING, Code.ARGS_WRONG_TYPE):
        yield path, "server"
    elif code == Code.ARG_INVENTED and len(path) == 1 and symptom.call:
        # The model may have guessed at the name of an argument that it was not shown.
        absent = [
            name for name in (tool.parameters or {}).get("properties", ()) if name not in (symptom.call.arguments or {})
        ]
        yield from (((name,), "undecided") for name in absent[:_MOST_GUESSED])


def _breaks_format(played: Round, tool: Tool, path: Path) -> bool:
    return any(
        violation.keyword == "format" and violation.path == path
        for call in played.reply.calls
        if call.name == tool.name and call.arguments is not None
        for violation in violations(tool.parameters, call.arguments, formats=True)
    )


CONTROL = Control(_applies, _rule)
