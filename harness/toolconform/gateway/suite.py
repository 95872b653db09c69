"""The bundled suite of a route: the probes, the round-trip suite, and what only a scripted upstream can do."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from toolconform.core.conversation import Conversation, Tool, UserMessage
from toolconform.gateway.scripts import PACKED
from toolconform.scenario.digest import digest
from toolconform.scenario.discovery import bundled_suite, scenario_files
from toolconform.scenario.load import load_file
from toolconform.scenario.model import Expectation, ExpectedCall, Scenario, Turn
from toolconform.scenario.subschemas import Schema, rewritten
from toolconform.standin.intents import intended_turns

_ROUND_TRIPS = Path(__file__).parents[1] / "standin" / "suite"
_PACK_TOOL = "save"
_PACKED_FILES = ("strings", "look-alikes", "control-characters", "numbers", "types", "names", "files")
_WHOLE_FILES = ("calls", "text", "cuts")
# These differ only in a model's own text. A provider sends the same for each as for a scenario that is kept.
_CUTS_IN_MARKUP = ("opening", "name", "key", "closing")


def borrowed_scenarios() -> list[Scenario]:
    """Return the bundled probes and the round-trip suite, as a route plays them."""
    scenarios = [each for file in scenario_files(bundled_suite()) for each in load_file(file) if each.probe]
    for name in _WHOLE_FILES:
        loaded = load_file(_ROUND_TRIPS / f"{name}.yaml")
        scenarios += (each for each in loaded if each.turns[0].standin.cut not in _CUTS_IN_MARKUP)
    for name in _PACKED_FILES:
        scenarios += _packed(f"rt-{name}", load_file(_ROUND_TRIPS / f"{name}.yaml"))
    return scenarios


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
    turns = (Turn(Expectation(calls)), Turn(Expectation()))  # the second takes the values the other way
    version = digest([opening, turns])
    yield Scenario(name, scenarios[0].capability, opening, turns, scenarios[0].file, 1, version, (PACKED,))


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
