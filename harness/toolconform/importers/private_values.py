"""Keeps keys, and values read from the environment, out of the files that importers write."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Tool
from toolconform.formats.jsontext import scalars
from toolconform.scenario.subschemas import Path as SchemaPath
from toolconform.scenario.subschemas import Schema, resolve, subschemas, with_children
from toolconform.targets.environment import all_variables
from toolconform.targets.redaction import SCHEMA_VALUE_KEYWORDS, Redaction
from toolconform.targets.scrubbing import REDACTED
from toolconform.targets.secrecy import is_secret

_SHORTEST_SECRET = 8  # a shorter value may be an ordinary word, and is not searched for in text


def secrets_in_environment() -> list[str]:
    """Return the secrets that the environment and `.env` hold."""
    long_enough = ((name, value) for name, value in all_variables() if len(value) >= _SHORTEST_SECRET)
    return [value for name, value in long_enough if is_secret(name, value) and not os.path.isabs(value)]


def new_redaction() -> Redaction:
    """Return a redaction that knows the environment's secrets."""
    return Redaction(secrets_in_environment())


def tool_without_secrets(tool: Tool, known: Sequence[str], notes: list[str]) -> Tool:
    """Return the tool without secret defaults and examples, and without keys anywhere in its text."""

    def holds_secret(name: str, value: Any) -> bool:
        is_named = any(type(item) in (str, int) and is_secret(name, str(item)) for item in scalars(value))
        return is_named or Redaction(known).scrub(value, name) != value

    cleaned = _without_values(tool, holds_secret, "it may be a secret", notes)
    scrubbed = Redaction(known).scrub(cleaned)
    if scrubbed != cleaned:
        notes.append(f"Changed '{tool.name}': a key in its text is now {REDACTED}.")
    return scrubbed


def without_environment_values(tool: Tool, module_name: str, notes: list[str]) -> Tool:
    """Return a Python tool without the defaults that its code took from the environment.

    A default came from there if it holds a variable's value, and the user's source files do not spell that value out.
    """
    values = {value for _, value in all_variables()}

    def is_from_environment(name: str, default: Any) -> bool:
        held = {
            value
            for text in _texts(default)
            for value in values
            if value == text or (len(value) >= _SHORTEST_SECRET and value in text)
        }
        return any(all(value not in source for source in _source_texts(module_name)) for value in held)

    return _without_values(tool, is_from_environment, "it comes from the environment", notes)


def _texts(value: Any) -> Iterator[str]:
    for item in scalars(value):
        if isinstance(item, str) or (type(item) is int and abs(item) > 99):  # small numbers match by chance
            yield str(item)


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
    root = tool.parameters
    if not root:
        return tool
    # A definition holds the values of each property that refers to it.
    names_of: dict[int, list[str]] = {}
    for path, node in subschemas(root):
        if "$ref" in node:
            names_of.setdefault(id(resolve(root, node["$ref"])), []).append(_property_name(path))

    def cleaned(path: SchemaPath, node: Schema) -> Schema:
        names = [_property_name(path), *names_of.get(id(node), ())]
        keywords = [keyword for keyword in SCHEMA_VALUE_KEYWORDS if keyword in node]
        if isinstance(node.get("enum"), list) and len(node["enum"]) == 1:
            keywords.append("enum")
        private = [keyword for keyword in keywords if any(is_private(name, node[keyword]) for name in names)]
        notes.extend(
            f"Left out the {keyword} of {names[0] or 'the parameters'} in '{tool.name}': {reason}."
            for keyword in private
        )
        kept = {keyword: value for keyword, value in node.items() if keyword not in private}
        return with_children(kept, lambda steps, child: cleaned((*path, *steps), child))

    return replace(tool, parameters=cleaned((), root))


def _property_name(path: SchemaPath) -> str:
    names = [name for keyword, name in pairwise(path) if keyword == "properties"]
    return str(names[-1]) if names else ""
