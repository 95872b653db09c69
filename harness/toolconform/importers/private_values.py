"""Keeps keys, and values read from the environment, out of the files that importers write."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Tool
from toolconform.formats.jsonpaths import REMOVE, edited
from toolconform.formats.jsonpaths import Path as SchemaPath
from toolconform.formats.jsontext import scalars
from toolconform.formats.jsonvalues import as_list
from toolconform.scenario.subschemas import resolve, subschemas
from toolconform.targets.environment import all_variables
from toolconform.targets.redaction import SCHEMA_VALUE_KEYWORDS, Redaction
from toolconform.targets.scrubbing import REDACTED
from toolconform.targets.secrecy import is_secret

_SHORTEST_SECRET = 8  # a shorter value may be an ordinary word, and is not searched for in text


def new_redaction() -> Redaction:
    """Return a redaction that knows the secrets which the environment and `.env` hold."""
    long_enough = ((name, value) for name, value in all_variables() if len(value) >= _SHORTEST_SECRET)
    return Redaction(value for name, value in long_enough if is_secret(name, value) and not os.path.isabs(value))


def tools_without_secrets(tools: Iterable[Tool], notes: list[str]) -> list[Tool]:
    """Return the tools without secret defaults and examples, and without keys anywhere in their text."""
    known = new_redaction().secrets

    def holds_secret(name: str, value: Any) -> bool:
        is_named = any(type(item) in (str, int) and is_secret(name, str(item)) for item in scalars(value))
        return is_named or Redaction(known).scrub(value, name) != value

    scrubbed = []
    for tool in tools:
        cleaned = _without_values(tool, holds_secret, "it may be a secret", notes)
        scrubbed.append(Redaction(known).scrub(cleaned))
        if scrubbed[-1] != cleaned:
            notes.append(f"Changed '{tool.name}': a key in its text is now {REDACTED}.")
    return scrubbed


def without_environment_values(tool: Tool, module_name: str, notes: list[str]) -> Tool:
    """Return a Python tool without the defaults that its code took from the environment.

    A default came from there if it holds a variable's value, and the user's source files do not spell that value out.
    """
    values = {value for _, value in all_variables()}

    def is_from_environment(name: str, default: Any) -> bool:
        # Small numbers match by chance.
        texts = [str(item) for item in scalars(default) if type(item) is str or (type(item) is int and abs(item) > 99)]
        held = {value for value in values if len(value) >= _SHORTEST_SECRET and any(value in text for text in texts)}
        held |= values.intersection(texts)
        return any(all(value not in source for source in _source_texts(module_name)) for value in held)

    return _without_values(tool, is_from_environment, "it comes from the environment", notes)


def _source_texts(module_name: str) -> Iterator[str]:
    """Yield the text of this module, and of every loaded module that belongs to the project in the working folder."""
    project = os.path.join(os.getcwd(), "")
    for name, module in list(sys.modules.items()):
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        if name == module_name or (file.startswith(project) and "site-packages" not in file):
            with suppress(OSError):
                yield Path(file).read_text("utf-8", "replace")


def _without_values(tool: Tool, is_private: Callable[[str, Any], bool], reason: str, notes: list[str]) -> Tool:
    """Return the tool without each default, example or constant for which `is_private(property name, value)` holds."""
    nodes = list(subschemas(tool.parameters))
    # A definition holds the values of each property that refers to it.
    names_of: dict[int, list[str]] = {}
    for path, node in nodes:
        if "$ref" in node:
            names_of.setdefault(id(resolve(tool.parameters, node["$ref"])), []).append(_property_name(path))
    removals: dict[SchemaPath, Any] = {}
    for path, node in nodes:
        names = [_property_name(path), *names_of.get(id(node), ())]
        keywords = (*SCHEMA_VALUE_KEYWORDS, "enum") if len(as_list(node.get("enum"))) == 1 else SCHEMA_VALUE_KEYWORDS
        for keyword in keywords:
            if keyword in node and any(is_private(name, node[keyword]) for name in names):
                notes.append(f"Left out the {keyword} of {names[0] or 'the parameters'} in '{tool.name}': {reason}.")
                removals[*path, keyword] = REMOVE
    return replace(tool, parameters=edited(tool.parameters, removals))


def _property_name(path: SchemaPath) -> str:
    names = [name for keyword, name in pairwise(path) if keyword == "properties"]
    return str(names[-1]) if names else ""
