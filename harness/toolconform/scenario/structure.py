"""Holds a file to the published JSON Schema, the one list of the format's keys, and words what is wrong."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema_rs import Draft7Validator, ValidationError

from toolconform.core.errors import InputError, did_you_mean
from toolconform.formats.jsontext import brief
from toolconform.scenario.node import Node, Problems
from toolconform.scenario.schemas import plain

SCHEMA_FILE = Path(__file__).with_name("scenario.schema.json")

_KINDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}
# What other formats call the same thing.
_SYNONYMS = {
    "arguments": "args",
    "parameters": "args",
    "input_schema": "parameters",
    "inputSchema": "parameters",
    "tool_calls": "calls",
    "tool": "name",
    "name": "id",
    "content": "text",
    "text": "content",
    "tests": "scenarios",
    "turns": "then",
    "either": "any_of",
    "one_of": "any_of",
    "$any_of": "any_of",
    "forbidden": "never",
    "not_calls": "never",
    "$one_of": "$any_of",
    "$in": "$any_of",
    "$matches": "$regex",
}


@cache
def format_schema() -> dict[str, Any]:
    return dict(json.loads(SCHEMA_FILE.read_bytes()))


@cache
def _validator() -> Draft7Validator:
    return Draft7Validator(format_schema(), offline=True)


def check_structure(file: Node) -> None:
    """Raise an error for each place where the file breaks the format. A bare list is read as `tools`."""
    bare = isinstance(file.value, list)
    data = {"tools": file.value} if bare else file.value
    try:
        if _validator().is_valid(data):
            return
    except UnicodeError:
        pass
    errors = list(_validator().iter_errors(plain(data)))
    # A misspelt key is also a missing one: once is enough.
    misspelt = {tuple(error.instance_path) for error in errors if error.kind.name == "additionalProperties"}
    found = [
        (file.line(keys[bare:]), message)
        for error in errors
        if error.kind.name != "required" or tuple(error.instance_path) not in misspelt
        for keys, message in _explain(error)
    ]
    if found:
        raise Problems([InputError(file.document.file, line, message) for line, message in sorted(found)])


def _explain(error: ValidationError) -> Iterator[tuple[list[str | int], str]]:
    keys, value = error.instance_path, error.instance
    kind: Any = error.kind
    rule: Any = format_schema()
    for step in error.schema_path[:-1]:
        rule = rule[step]
    subject = _subject(keys)
    match kind.name:
        case "additionalProperties":
            for key in kind.unexpected:
                yield [*keys, key], _unknown_key(key, list(rule["properties"]))
        case "required":
            yield keys, f"{subject} needs '{kind.property}'"
        case "type" if value is None:
            yield keys, f"{subject} has no value." + (" Write [] for no call." if keys[-1:] == ["calls"] else "")
        case "type":
            wanted = next(text for name, text in _KINDS.items() if name in kind.types)
            if wanted == "a mapping" and "string" in kind.types:
                wanted = "text or a matcher"
            yield keys, f"{subject} must be {wanted}, not {brief(value, 60)}"
        case "enum":
            options = ["null" if option is None else option for option in kind.options]
            choices = ", ".join(options)
            yield (
                keys,
                f"{subject} must be one of {choices}, not {brief(value, 60)}.{did_you_mean(value, options)}",
            )
        case "const":
            yield keys, f"{subject} takes only the value true"
        case "minimum":
            yield keys, f"{subject} must be at least {kind.limit}"
        case "minProperties" if keys[-1:] == ["expect"]:
            yield keys, f"{subject} is empty. Write 'calls: []' to expect no call."
        case _:
            yield keys, f"{subject} is empty"


def _subject(keys: list[str | int]) -> str:
    if not keys:
        return "the file"
    return f"'{keys[-1]}'" if isinstance(keys[-1], str) else f"this item of {_subject(keys[:-1])}"


def _unknown_key(key: str, known: list[str]) -> str:
    hint = did_you_mean(_SYNONYMS[key] if _SYNONYMS.get(key) in known else key.lower(), known)
    if "$literal" in known:
        return f"unknown matcher '{key}'.{hint} Data with keys that start with $ goes inside $literal."
    return f"unknown key '{key}'." + (hint or f" The keys here are {', '.join(known)}.")
