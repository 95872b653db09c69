"""Holds a scenario or targets file to its JSON Schema, the one list of the format's keys, and words what is wrong."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema_rs import Draft7Validator, ValidationError

from toolconform.core.errors import InputError, Problems, did_you_mean
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsontext import brief
from toolconform.formats.node import Node
from toolconform.scenario.schemas import plain, type_name

SCHEMA_FILE = Path(__file__).with_name("scenario.schema.json")

_KINDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}
# For each of our keys, what other formats call the same thing.
_SYNONYMS = {
    "args": ("arguments", "parameters"),
    "parameters": ("input_schema", "inputSchema"),
    "calls": ("tool_calls",),
    "name": ("tool",),
    "id": ("name",),
    "text": ("content",),
    "content": ("text",),
    "scenarios": ("tests",),
    "then": ("turns",),
    "any_of": ("either", "one_of", "$any_of"),
    "never": ("forbidden", "not_calls"),
    "$any_of": ("$one_of", "$in"),
    "$regex": ("$matches",),
}
# By the end of a fault's description, what to do about it.
_CURES = {
    "'calls' has no value": "Write [] for no call.",
    "'expect' is empty": "Write 'calls: []' to expect no call.",
    "'model' must be text, not a list": "For several, use `models`.",
    "number, not text": "Write it with no quotes or unit.",
}


class Format:
    """A kind of file. Its errors quote no value but a wrong choice from an `enum`, since a value may be a secret."""

    def __init__(
        self,
        schema: dict[str, Any],
        list_key: str,
        advice: Callable[[str, list[str]], str],
        shown: Callable[[str], str],
    ) -> None:
        """A bare list stands for `list_key`. `advice` follows an unknown key, and `shown` is a key in a message."""
        self.schema = schema
        self._validator = Draft7Validator(schema, offline=True)
        self._list_key = list_key
        self._advice = advice
        self._shown = shown

    def checked(self, file: Node) -> Node:
        """Return the file's top mapping, or raise an error for each place where it breaks the format."""
        if file.value is None:
            raise file.error(f"the file is empty. It needs a list under '{self._list_key}'.")
        if isinstance(file.value, list):
            file = Node(file.source, {self._list_key: file.value})
        try:
            errors = list(self._validator.iter_errors(file.value))
        except UnicodeError:
            errors = list(self._validator.iter_errors(plain(file.value)))
        # A misspelt key is also a missing one: once is enough.
        misspelt = [error.instance_path for error in errors if error.kind.name == "additionalProperties"]
        errors = [error for error in errors if error.kind.name != "required" or error.instance_path not in misspelt]
        if faults := sorted((file.line(*keys), message) for error in errors for keys, message in self._faults(error)):
            raise Problems([InputError(file.source.file, line, message) for line, message in faults])
        return file

    def _faults(self, error: ValidationError) -> Iterator[tuple[list[str | int], str]]:
        keys = error.instance_path
        kind: Any = error.kind
        if kind.name == "additionalProperties":
            known = list(value_at(self.schema, error.schema_path[:-1])["properties"])
            noun = "matcher" if "$literal" in known else "key"
            for key in kind.unexpected:
                yield [*keys, key], f"unknown {noun} '{self._shown(key)}'.{self._advice(key, known)}"
        else:
            fault = f"{self._subject(keys)} {_complaint(error)}"
            yield keys, next((f"{fault}. {cure}" for end, cure in _CURES.items() if fault.endswith(end)), fault)

    def _subject(self, keys: list[str | int]) -> str:
        if not keys:
            return "the file"
        return f"'{self._shown(keys[-1])}'" if isinstance(keys[-1], str) else f"this item of {self._subject(keys[:-1])}"


def _complaint(error: ValidationError) -> str:
    kind: Any = error.kind
    value = error.instance
    match kind.name:
        case "required":
            return f"needs '{kind.property}'"
        case "type" if value is not None:
            # Where text is wanted, a number or a boolean is taken as text.
            names = set(kind.types) - {"number", "boolean"} if "string" in kind.types else kind.types
            wanted = " or ".join(text for name, text in _KINDS.items() if name in names)
            return f"must be {wanted}, not {_KINDS[type_name(value)]}"
        case "enum":
            options = [option or "null" for option in kind.options]
            return f"must be one of {', '.join(options)}, not {brief(value, 60)}.{did_you_mean(value, options)}"
        case "const":
            return "takes only the value true"
        case "minimum" | "maximum":
            return f"must be at {'least' if kind.name == 'minimum' else 'most'} {kind.limit}"
    return "has no value" if value is None else "is empty"


@cache
def scenario_format() -> Format:
    return Format(json.loads(SCHEMA_FILE.read_bytes()), "tools", _advice, str)


def _advice(key: str, known: list[str]) -> str:
    meant = next((ours for ours in known if key in _SYNONYMS.get(ours, ())), key.lower())
    if "$literal" in known:
        return f"{did_you_mean(meant, known)} Data with keys that start with $ goes inside $literal."
    return did_you_mean(meant, known) or f" The keys here are {', '.join(known)}."
