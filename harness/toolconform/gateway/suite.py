"""The bundled suite of a route: the probes, the round-trip suite, and what only a scripted upstream can do."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, Tool, UserMessage
from toolconform.gateway.scripts import PACKED
from toolconform.scenario.digest import digest
from toolconform.scenario.discovery import bundled_suite, scenario_files
from toolconform.scenario.load import load_file
from toolconform.scenario.model import Expectation, ExpectedCall, Scenario, Turn
from toolconform.scenario.subschemas import Schema, rewritten
from toolconform.standin.intents import intended_turns
from toolconform.wire.message_groups import NO_PARAMETERS

_ROUND_TRIPS = Path(__file__).parents[1] / "standin" / "suite"
_PACK_TOOL = "save"
_PACKED_FILES = ("strings", "look-alikes", "control-characters", "numbers", "types", "names", "files")
_WHOLE_FILES = ("calls", "text", "cuts")
# These differ only in a model's own text. A provider sends the same for each as for a scenario that is kept.
_ABOUT_MARKUP = re.compile(r"cut-in-(opening|name|key|closing)|text-ends-in|with-brackets|with-json")


def borrowed_scenarios() -> list[Scenario]:
    """Return the bundled probes and the round-trip suite, as a route plays them."""
    scenarios = [each for file in scenario_files(bundled_suite()) for each in load_file(file) if each.probe]
    for name in _WHOLE_FILES:
        loaded = load_file(_ROUND_TRIPS / f"{name}.yaml")
        scenarios += (each for each in loaded if not _ABOUT_MARKUP.search(each.id))
    for name in _PACKED_FILES:
        scenarios += _packed(f"rt-{name}", load_file(_ROUND_TRIPS / f"{name}.yaml"))
    return [*map(_described, scenarios), _long_names()]


def _described(scenario: Scenario) -> Scenario:
    """Give each tool a description, so that a gateway that needs one fails only the probe that is about that."""
    if scenario.id == "tool-without-description":
        return scenario
    tools = tuple(
        replace(tool, description=f"Run {tool.name}.") if tool.kind == "function" and not tool.description else tool
        for tool in scenario.opening.tools
    )
    return replace(scenario, opening=replace(scenario.opening, tools=tools))


def _long_names() -> Scenario:
    """Return a scenario with names that Anthropic takes and OpenAI does not, and that a scenario file cannot hold."""
    stem = "mcp__customer_relationship_management__search_archived_contacts_by_"
    tools = tuple(Tool(stem + field, f"Search by {field}.", NO_PARAMETERS) for field in ("name", "town"))
    opening = Conversation((UserMessage("Go."),), tools, extra_body={"anthropic": {}})
    calls = tuple(ExpectedCall(tool.name, {}, "Nobody.") for tool in reversed(tools))
    return _two_turns("long-tool-names", "upstream-state", opening, calls)


def _two_turns(name: str, capability: str, opening: Conversation, calls: tuple[ExpectedCall, ...]) -> Scenario:
    """Return a scenario whose second request takes the calls of its first reply back to the upstream."""
    turns = (Turn(Expectation(calls)), Turn(Expectation()))
    return Scenario(name, capability, opening, turns, _ROUND_TRIPS, 1, digest([opening, turns]))


def _packed(name: str, scenarios: list[Scenario]) -> Iterator[Scenario]:
    """Yield one scenario whose call holds each scenario's arguments under its id, and those that cannot join it.

    A gateway reads JSON, whose values do not affect one another as they do in a model's text, so one request does for
    a whole file. A call that is damaged is halved until the value to blame is found.
    """
    schemas: dict[str, Schema] = {}
    values: dict[str, Any] = {}
    for scenario in scenarios:
        first, *later = intended_turns(scenario)
        is_about_name = name == "rt-names" and [tool.name for tool in scenario.opening.tools] != [_PACK_TOOL]
        if later or len(first.intent.calls) != 1 or is_about_name:
            yield scenario
            continue
        call = first.intent.calls[0]
        schemas[scenario.id] = scenario.opening.tool_named(call.name).parameters or {}
        values[scenario.id] = call.arguments
    tool = Tool(_PACK_TOOL, "Save values.", _joined(schemas))
    opening = Conversation((UserMessage("Go."),), (tool,))
    calls = (ExpectedCall(_PACK_TOOL, {"$literal": values}, "Saved."),)
    yield replace(_two_turns(name, scenarios[0].capability, opening, calls), tags=(PACKED,))


def _joined(schemas: dict[str, Schema]) -> Schema:
    """Return a schema with each of these as an optional property. Their definitions move to its top."""
    properties: Schema = {}
    definitions: Schema = {}
    for key, schema in schemas.items():
        prefix = key.replace("-", "_") + "_"

        def with_prefix(node: Schema, prefix: str = prefix) -> Schema:
            return node | {"$ref": node["$ref"].replace("#/$defs/", f"#/$defs/{prefix}")} if "$ref" in node else node

        properties[key] = rewritten(schema, with_prefix)
        definitions |= {prefix + name: each for name, each in properties[key].pop("$defs", {}).items()}
    return {"type": "object", "properties": properties} | ({"$defs": definitions} if definitions else {})
