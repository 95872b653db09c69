"""Probes of whether the tools, their properties and their schemas' keywords reach the model."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, Tool
from toolconform.judge.controls.dropped_keyword import dropped_keyword
from toolconform.judge.controls.prompt_tokens import is_shown
from toolconform.judge.controls.refusals import rule_on_failure
from toolconform.judge.controls.token_counts import Delivery
from toolconform.judge.keywords import STRUCTURE, UNCOUNTABLE, KeywordUse, keyword_uses
from toolconform.judge.probes.method import (
    PartTest,
    ProbeMethod,
    inconclusive,
    rule_on_parts,
    token_test,
    unless_estimated,
)
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.scenario.model import Scenario
from toolconform.scenario.subschemas import Path, children, show_path


def _rule_on_tools(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    return rule_on_parts([("the tools", token_test(log, played).tools())])


def _rule_on_each_tool(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Test each tool that the model should see, by the end of its description."""
    return rule_on_parts(
        (_describe(tool), description_test(log, played, tool)) for tool in _visible_tools(played.conversation)
    )


def description_test(log: RequestLog, played: Round, tool: Tool) -> Play[Delivery]:
    """Test whether the end of a tool's description reached the model."""
    enlarged = partial(with_longer_description, played.conversation, tool.name)
    test = token_test(log, played).check_text(f"with a longer description of {tool.name}", enlarged)
    return unless_estimated(log, test)


def with_longer_description(conversation: Conversation, name: str, filler: str) -> Conversation:
    tools = (
        replace(tool, description=tool.description + filler) if tool.name == name else tool
        for tool in conversation.tools
    )
    return replace(conversation, tools=tuple(tools))


def _visible_tools(conversation: Conversation) -> list[Tool]:
    """Return the tools that belong in the prompt: not those that the server describes, or that are still deferred."""
    found = conversation.found_tools()
    return [tool for tool in conversation.tools if is_shown(tool) or tool.name in found]


def _describe(tool: Tool) -> str:
    if tool.namespace:
        return f"the tool {tool.name} in the namespace {tool.namespace.name}"
    if tool.deferred:
        return f"the tool {tool.name}, which a search found,"
    return f"the custom tool {tool.name}" if tool.kind == "custom" else f"the description of {tool.name}"


def _tools_to_test(scenario: Scenario) -> list[Tool]:
    return [tool for tool in _visible_tools(scenario.opening) if scenario.about in ("", tool.name)]


def _rule_on_properties(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    ruling = yield from _rule_on_tools(log, scenario, played)
    if ruling.findings:
        return ruling
    return (yield from rule_on_parts(_property_tests(log, scenario, played)))


def _property_tests(log: RequestLog, scenario: Scenario, played: Round) -> Iterator[PartTest]:
    test = token_test(log, played)
    for tool in _tools_to_test(scenario):
        for path in _property_paths(tool.parameters):
            yield f"the parameter {show_path(path)} of {tool.name}", test.argument(tool, path)


def _property_paths(schema: Any, path: Path = ()) -> Iterator[Path]:
    """Yield the path of each argument that the schema declares directly, in objects and in arrays of them."""
    for steps, child in children(schema, ("properties", "items")):
        if steps[0] == "properties":
            yield (*path, steps[1])
            yield from _property_paths(child, (*path, steps[1]))
        else:
            yield from _property_paths(child, (*path, 0))


def _rule_on_schema(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    ruling = yield from _rule_on_tools(log, scenario, played)
    if ruling.findings:
        return ruling
    test = token_test(log, played)
    keywords = scenario.probe.keywords if scenario.probe else ()
    findings = []
    unmeasured = []
    followed = set()
    for tool in _tools_to_test(scenario):
        lost: list[KeywordUse] = []
        for use in _distinct_uses(tool.parameters, keywords):
            followed.add(use.keyword)
            if any(use.is_under(outer) for outer in lost):
                continue
            delivery = yield from test.keyword(tool, use)
            if delivery.state == "lost":
                lost.append(use)
                is_structure = use.keyword in STRUCTURE
                findings.append(dropped_keyword(tool, use, delivery, "error" if is_structure else "warning"))
            elif delivery.state == "unknown":
                unmeasured.append(use.keyword)
    unmeasured += [keyword for keyword in keywords if keyword not in followed]
    if unmeasured:
        return inconclusive(f"no count could be had for {', '.join(dict.fromkeys(unmeasured))}", *findings)
    return Ruling(findings)


def _distinct_uses(schema: object, keywords: tuple[str, ...]) -> list[KeywordUse]:
    """Return one location for each keyword and route to it. With no keywords named, all that can be counted."""
    first: dict[tuple[str, ...], KeywordUse] = {}
    for use in keyword_uses(schema):
        if use.keyword in keywords or not (keywords or use.keyword in UNCOUNTABLE):
            first.setdefault((*use.route, use.keyword), use)
    return list(first.values())


TOOLS = ProbeMethod(_rule_on_tools, rule_on_failure)
EACH_TOOL = ProbeMethod(_rule_on_each_tool)
PROPERTIES = ProbeMethod(_rule_on_properties)
SCHEMA = ProbeMethod(_rule_on_schema, rule_on_failure)
