"""Loads a targets file, and reports each fault in it with its line."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from toolconform.core.errors import InputError, did_you_mean
from toolconform.core.escaping import one_line
from toolconform.formats import yaml_reader
from toolconform.formats.node import Node
from toolconform.scenario.structure import Format
from toolconform.targets.secrecy import is_secret_name, safe_name
from toolconform.targets.spec import Prices, SpecError, TargetSpec, in_dialect
from toolconform.targets.target import resolve


def _mapping(properties: dict[str, Any], *required: str) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


# Any scalar serves as text, and one name as a list of names. A field that is null counts as left out.
_SCALAR = {"type": ["string", "number", "boolean"]}
_TEXT = {"type": ["string", "number", "boolean", "null"]}
_NAMES = {"type": ["array", "string", "number", "boolean", "null"], "items": _SCALAR}
_MAPPING = {"type": ["object", "null"]}
_PRICE = {"type": "number", "minimum": 0, "maximum": 10**9}
FIELDS: dict[str, dict[str, Any]] = {
    "provider": _SCALAR,
    "model": _TEXT,
    "models": _NAMES,
    "dialect": _NAMES | {"minItems": 1},
    "base_url": _TEXT,
    "api_key_env": _TEXT,
    "label": _TEXT,
    "server": _TEXT,
    "standin": _TEXT,
    "upstream": _TEXT,
    "params": _MAPPING,
    "body": _MAPPING,
    "headers": _MAPPING | {"additionalProperties": _SCALAR},
    "tags": _NAMES,
    "concurrency": {"type": ["integer", "null"]},
    "requests_per_minute": {"type": ["number", "null"]},
    "timeout": {"type": ["number", "null"]},
    "prices": _mapping({"input": _PRICE, "output": _PRICE}, "input", "output") | _MAPPING,
}
_SCHEMA = _mapping({"targets": {"type": "array", "minItems": 1, "items": _mapping(FIELDS, "provider")}}, "targets")
_QUOTED = re.compile(r"""(?<= )(["'])(\S.+)\1(?=[ .,]|$)""")


def load_targets(path: Path) -> list[TargetSpec]:
    """Return the targets in a file, or raise InputError at the line of a fault."""
    try:
        document = yaml_reader.load(Path(path))
    except InputError as error:
        # The reader quotes the text that it stumbles on, which here may be a key.
        error.args = (_QUOTED.sub(lambda match: f"'{safe_name(match[2])}'", str(error)),)
        raise
    specs: list[TargetSpec] = []
    lines: dict[str, int] = {}
    for entry in Format(_SCHEMA, "targets", _advice, safe_name).checked(document)["targets"]:
        for spec in _specs(entry):
            try:
                name = resolve(spec, offline=True).name
            except SpecError as error:
                raise entry.error(str(error), *error.keys) from None
            if name in lines:
                raise entry.error(f"The target on line {lines[name]} is also named {name}. Give each its own `label`.")
            lines[name] = entry.line()
            specs.append(spec)
    return specs


def _advice(key: str, known: list[str]) -> str:
    if "params" not in known:
        return did_you_mean(key, known) or f" The keys here are {', '.join(known)}."
    if is_secret_name(key) and "tokens" not in key and "env" not in key.lower():
        return " Keep the key in a variable, and name that with `api_key_env`."
    return did_you_mean(key, known) or " Request parameters go under `params`."


def _specs(entry: Node) -> Iterator[TargetSpec]:
    fields = {field.key: _value(field) for field in entry if field.value is not None}
    if "model" in fields and "models" in fields:
        raise entry.error("Give `model` or `models`, not both.", "models")
    models = [fields.pop("model")] if "model" in fields else fields.pop("models", ())
    if not models:
        raise entry.error("This target has no `model` or `models`.")
    if len(models) > 1 and "label" in fields:
        raise entry.error("A `label` names one model. Write a target for each.", "label")
    dialects = fields.pop("dialect", [None])
    for model in models:
        for dialect in dialects:
            spec = TargetSpec(model=model, dialect=dialect, **fields)
            yield in_dialect(spec, dialect) if isinstance(entry.get("dialect"), list) else spec


def _value(field: Node) -> Any:
    match field.key:
        case "models" | "dialect" | "tags":
            return _names(field)
        case "headers":
            return {header.key: header.text for header in field}
        case "prices":
            return Prices(**field.value)
        case "concurrency":
            return int(field.value)
    return field.text if FIELDS[field.key] in (_TEXT, _SCALAR) else field.value


def _names(field: Node) -> tuple[str, ...]:
    if isinstance(field.value, str) and "," in field.value:
        raise field.error(f"Write `{field.key}` as a list, in brackets: [a, b].")
    names = tuple(item.text for item in field) if isinstance(field.value, list) else (field.text,)
    if field.key != "tags" and (twice := next((name for name in names if names.count(name) > 1), None)):
        raise field.error(f"This target lists {one_line(twice)} twice.")
    return names
