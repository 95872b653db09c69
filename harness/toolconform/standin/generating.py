"""Makes seeded random scenarios for `--generate`: one tool with a random schema, and calls with awkward values."""

import atexit
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from toolconform.core.conversation import Call, Tool
from toolconform.formats import yaml_writer
from toolconform.scenario.model import Scenario
from toolconform.scenario.subschemas import Schema

CAPABILITY = "round-trip-generated"

_FILE_NAME = "generated.yaml"
_WORDS = ("a", "save", "Paris", "x1", "path/to", "null", "true", "None", "0", "42", "-1.5", "1e3", "007")
_AWKWARD = (
    *"\"'\\{}[]<>&,:=/%$`|#",
    *(" ", "  ", "\n", "\n\n", "\t", "\r\n", "\\n", "\\u00e9", "&amp;", "é", "東", "🎉", "\u00a0", "\u200b"),
    *('"}', "</", "<a>", "<b=c>", "]]>", "<tool_call>", "</tool_call>", "</think>", "</function>", "```"),
)
_KEYS = ("a", "id", "path", "name", "type", "items", "arguments", "max-count", "user.id", "userName", "_x", "k2")
_TOOL_NAMES = ("f", "save", "get_data", "get-data", "getData2")
_DEEPEST = 2


@cache
def generated_file(count: int) -> Path:
    """Return a temporary scenario file with the first `count` random cases. Each case has its number as its seed."""
    folder = tempfile.TemporaryDirectory(prefix="toolconform-")
    atexit.register(folder.cleanup)
    scenarios = [scenario_entry(f"generated-{number}", *_random_case(Random(number))) for number in range(1, count + 1)]
    path = Path(folder.name, _FILE_NAME)
    path.write_text(yaml_writer.dump({"capability": CAPABILITY, "scenarios": scenarios}), encoding="utf-8")
    return path


def is_generated(scenario: Scenario) -> bool:
    return scenario.capability == CAPABILITY and scenario.file.name == _FILE_NAME


def scenario_entry(name: str, tool: Tool, calls: Sequence[Call]) -> dict[str, Any]:
    """Return a scenario that expects these calls, in the form that a scenario file gives it."""
    return {
        "id": name,
        "tools": [{"name": tool.name, "parameters": tool.parameters}],
        "prompt": "Go.",
        "expect": {"calls": [{"name": call.name, "args": call.arguments} for call in calls]},
    }


def _random_case(random: Random) -> tuple[Tool, list[Call]]:
    definitions: Schema = {}
    schema, arguments = _random_object(random, definitions, 0)
    if definitions:
        schema["$defs"] = definitions
    tool = Tool(random.choice(_TOOL_NAMES), "", schema)
    return tool, [Call(tool.name, arguments)] * random.choice((1, 1, 1, 2))


def _random_object(random: Random, definitions: Schema, depth: int) -> tuple[Schema, dict[str, Any]]:
    fields = {key: _random_field(random, definitions, depth) for key in random.sample(_KEYS, random.randint(1, 3))}
    properties = {key: schema for key, (schema, _) in fields.items()}
    value = {key: item for key, (_, item) in fields.items()}
    return {"type": "object", "properties": properties, "required": list(fields)}, value


def _random_field(random: Random, definitions: Schema, depth: int) -> tuple[Schema, Any]:
    """Return a schema and a value that fits it. The schema declares the type in one of several ways."""
    schema, value = _random_typed(random, definitions, depth)
    match random.choice(("plain",) * 8 + ("type-list", "any-of", "one-of", "reference")):
        case "type-list":
            return schema | {"type": [schema["type"], "null"]}, random.choice((value, value, None))
        case "any-of":
            return {"anyOf": [schema, {"type": "null"}]}, random.choice((value, value, None))
        case "one-of":
            return {"oneOf": [schema, {"type": "null"}]}, value
        case "reference":
            name = f"T{len(definitions)}"
            definitions[name] = schema
            return {"$ref": f"#/$defs/{name}"}, value
    return schema, value


def _random_typed(random: Random, definitions: Schema, depth: int) -> tuple[Schema, Any]:
    containers = ("array", "object") if depth < _DEEPEST else ()
    match kind := random.choice(("string",) * 4 + ("integer", "number", "boolean", *containers)):
        case "object":
            return _random_object(random, definitions, depth + 1)
        case "array":
            items, item = _random_field(random, definitions, depth + 1)
            return {"type": kind, "items": items}, [item] * random.randint(0, 2)
        case "integer":
            return {"type": kind}, random.randint(-9, 10 ** random.randint(1, 15))
        case "number":
            return {"type": kind}, round(random.uniform(-1000, 1000), random.randint(1, 6))
        case "boolean":
            return {"type": kind}, random.random() < 0.5
    pieces = [random.choice(random.choice((_WORDS, _AWKWARD))) for _ in range(random.randint(0, 6))]
    return {"type": "string"}, "".join(pieces)
