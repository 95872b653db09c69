"""Makes the scenarios that any set of tools can have without an author."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Tool
from toolconform.core.errors import ToolconformError
from toolconform.formats import jsontext
from toolconform.importers.conversations import tool_entry
from toolconform.importers.names import with_legal_names
from toolconform.importers.private_values import new_redaction, tools_without_secrets
from toolconform.importers.source import Example, Found, Notes, schema_fault
from toolconform.scenario.subschemas import KEYWORDS, show_path, subschemas
from toolconform.targets.redaction import Redaction

MAX_TOOLS_BYTES = 8 * 2**20


def scenario_document(found: list[Found], prefix: str, notes: Notes) -> dict[str, Any]:
    """Return a scenario file for the tools. Ids start with `prefix`, so that several files can be run together."""
    if any(size > MAX_TOOLS_BYTES for size in accumulate(len(jsontext.encode(f.tool.parameters)) for f in found)):
        limit = MAX_TOOLS_BYTES // 2**20
        raise ToolconformError(f"The tools' schemas come to more than the limit of {limit} MiB. Pick some with --only.")
    known = new_redaction().secrets
    tools = tools_without_secrets((item.tool for item in found), notes)
    scrubbed = [replace(item, tool=tool) for item, tool in zip(found, tools, strict=True)]
    usable = [item for item in scrubbed if is_usable(item.tool, notes)]
    entries = [tool_entry(tool) for tool in with_legal_names([item.tool for item in usable])]
    accepted: dict[str, Any] = {"id": f"{prefix}.accepted", "probe": "accepted", "prompt": "Say hello."}
    scenarios = [accepted] if entries else []
    for item, entry in zip(usable, entries, strict=True):
        name = entry["name"]
        for suffix, scenario in _about(name, item):
            strict = {"strict": True} if item.strict else {}
            fields = Redaction(known).scrub(scenario)
            scenarios.append({"id": f"{prefix}.{name}.{suffix}", "about": name, **strict, **fields, "tools": [entry]})
    return {"tools": entries, "scenarios": scenarios}


def exactly(value: Any) -> Any:
    """Return a pattern for this value, even if it has keys that look like matchers."""
    if isinstance(value, list):
        return [exactly(item) for item in value]
    if not isinstance(value, dict):
        return value
    if any(key.startswith("$") for key in value):
        return {"$literal": value}
    return {key: exactly(item) for key, item in value.items()}


def is_usable(tool: Tool, notes: Notes) -> bool:
    """Return whether a scenario can offer the tool, and note what is wrong with its schema."""
    schema = tool.parameters or {}
    fault = schema_fault(schema, "parameters")
    if not fault and "object" not in schema.get("type", "object"):
        fault = "its parameters are not an object"
    if fault:
        notes.append(f"Left out '{tool.name}': {fault}")
        return False
    for path, node in subschemas(schema):
        if path and node and not any(key in KEYWORDS or key.startswith(("$", "x-")) for key in node):
            where = show_path((tool.name, "parameters", *path))
            notes.append(f"Kept {where}, which has no schema keyword and so checks nothing. Is it sample values?")
    return True


def _about(name: str, item: Found) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield the scenarios about one tool, each with the last part of its id."""
    request = f"Call the tool {name} once, now. Make up plausible values for any arguments that it needs."
    schema = item.tool.parameters or {}
    if any(value for key, value in schema.items() if key not in ("type", "title", "$schema")):
        yield "schema", {"probe": "schema", "prompt": request}
    for number, example in enumerate(item.examples, 1):
        yield f"example-{number}", _from_example(name, example)
    if not item.examples:
        yield "call", {"prompt": request, "expect": {"calls": [{"name": name}]}}


def _from_example(name: str, example: Example) -> dict[str, Any]:
    call: dict[str, Any] = {"name": name}
    scenario: dict[str, Any] = {"prompt": example.prompt, "expect": {"calls": [call]}}
    if example.arguments is not None:
        call["args"] = exactly(example.arguments)
    if example.result is not None:
        call["result"] = example.result
        scenario["then"] = [{"expect": {"calls": []}}]
    return scenario
