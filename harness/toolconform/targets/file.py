"""Loads a targets file, and reports each fault in it with its line."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from toolconform.core.errors import InputError, did_you_mean
from toolconform.core.escaping import one_line
from toolconform.formats import jsontext, yaml_reader
from toolconform.targets.secrecy import is_secret_name, safe_name
from toolconform.targets.spec import Prices, SpecError, TargetSpec, in_dialect
from toolconform.targets.target import resolve

_QUOTED = re.compile(r"""(?<= )(["'])(\S.+)\1(?=[ .,]|$)""")
_TEXT = ((str,), "text")
_NAMES = ((list,), "a list of names")
_MAPPING = ((dict,), "a mapping")
_NUMBER = ((int, float), "a number")
FIELDS: dict[str, tuple[tuple[type, ...], str]] = {
    "provider": _TEXT,
    "model": _TEXT,
    "models": _NAMES,
    "dialect": _NAMES,
    "base_url": _TEXT,
    "api_key_env": _TEXT,
    "label": _TEXT,
    "standin": _TEXT,
    "upstream": _TEXT,
    "params": _MAPPING,
    "body": _MAPPING,
    "headers": _MAPPING,
    "tags": _NAMES,
    "concurrency": ((int,), "a whole number"),
    "requests_per_minute": _NUMBER,
    "timeout": _NUMBER,
    "prices": _MAPPING,
}


def load_targets(path: Path) -> list[TargetSpec]:
    """Return the targets in a file, or raise InputError at the line of its first fault."""
    try:
        document = yaml_reader.load(Path(path))
    except InputError as error:
        # The reader quotes the text that it stumbles on, which here may be a key.
        error.args = (_QUOTED.sub(lambda match: f"'{safe_name(match[2])}'", str(error)),)
        raise
    top: tuple[str, ...] = ()
    entries = document.data
    if isinstance(entries, dict):
        for key in entries:
            if key != "targets":
                hint = did_you_mean(key, ["targets"]) or " A targets file holds only `targets:`, a list."
                raise document.error([key], f"Unknown key {_shown(key)}.{hint}")
        top, entries = ("targets",) if entries else (), entries.get("targets")
    if not isinstance(entries, list) or not entries:
        raise document.error(top, "Expected `targets:` with a list of one target or more.")

    specs: list[TargetSpec] = []
    first_seen: dict[str, int] = {}
    for index, entry in enumerate(entries):
        try:
            for spec in _specs(document, entry):
                name = resolve(spec, offline=True).name
                if name in first_seen:
                    line = document.line([*top, first_seen[name]])
                    raise SpecError(f"The target on line {line} is also named {name}. Give each its own `label`.")
                first_seen[name] = index
                specs.append(spec)
        except SpecError as error:
            raise document.error([*top, index, *error.keys], str(error)) from None
    return specs


def _specs(document: yaml_reader.Document, entry: Any) -> Iterator[TargetSpec]:
    if not isinstance(entry, dict):
        raise SpecError("A target is a mapping with `provider` and `model`.")
    fields = {
        key: _field(document, entry, key) for key, value in entry.items() if value is not None or key not in FIELDS
    }
    if "provider" not in fields:
        raise SpecError("This target has no `provider`.")
    if "model" in fields and "models" in fields:
        raise SpecError("Give `model` or `models`, not both.", "models")
    models = [fields.pop("model")] if "model" in fields else fields.pop("models", ())
    if not models:
        raise SpecError("This target has no `model` or `models`.")
    is_list = isinstance(entry.get("dialect"), list)
    dialects = fields.pop("dialect", ())
    if is_list and not dialects:
        raise SpecError("Name one dialect or more, or leave `dialect` out.", "dialect")
    for key, names in (("models", models), ("dialect", dialects)):
        if twice := next((name for name, count in Counter(names).items() if count > 1), None):
            raise SpecError(f"This target lists {one_line(twice)} twice.", key)
    if len(models) > 1 and "label" in fields:
        raise SpecError("A `label` names one model. Write a target for each.", "label")
    for model in models:
        spec = TargetSpec(model=model, **fields)
        if is_list:
            yield from (in_dialect(spec, dialect) for dialect in dialects)
        else:
            yield replace(spec, dialect=dialects[0]) if dialects else spec


def _field(document: yaml_reader.Document, entry: dict[str, Any], key: str) -> Any:
    if key not in FIELDS:
        hint = did_you_mean(key, FIELDS) or " Request parameters go under `params`."
        if is_secret_name(key) and "tokens" not in key and "env" not in key.lower():
            hint = " Keep the key in a variable, and name that with `api_key_env`."
        raise SpecError(f"Unknown key {_shown(key)}.{hint}", key)
    value, kind = entry[key], FIELDS[key]
    if kind is _TEXT or (kind is _NAMES and not isinstance(value, list)):
        text = _text(document, entry, key, key)
        if kind is _NAMES and "," in text:
            raise SpecError(f"Write `{key}` as a list, in brackets: [a, b].", key)
        return text if kind is _TEXT else (text,)
    if type(value) not in kind[0]:
        raise SpecError(f"`{key}` must be {kind[1]}{', with no quotes or unit' if int in kind[0] else ''}.", key)
    if kind is _NAMES:
        return tuple(_text(document, value, index, key) for index in range(len(value)))
    if key == "prices":
        return _prices(value)
    if key == "headers":
        if slip := next((name for name in value if ":" in name), None):
            raise SpecError(f"The header {_shown(slip)} needs a space after its colon.", key, slip)
        return {name: _text(document, value, name, key, name) for name in value}
    return value


def _prices(value: dict[str, Any]) -> Prices:
    are_amounts = all(type(price) in (int, float) and 0 <= price < 1e9 for price in value.values())
    if value.keys() != {"input", "output"} or not are_amounts:
        raise SpecError("Write `prices` for a million tokens, as plain numbers: {input: 0.15, output: 0.6}.", "prices")
    return Prices(**value)


def _text(document: yaml_reader.Document, container: Any, place: str | int, *keys: str) -> str:
    """Return a value as it was typed, so that the label 3.10 does not become 3.1."""
    value = container[place]
    if value is None or isinstance(value, dict | list):
        hint = " For several, use `models`." if keys == ("model",) else ""
        raise SpecError(f"Expected text here, for `{keys[0]}`.{hint}", *keys)
    return value if isinstance(value, str) else document.spelling(container, place)


def _shown(key: str) -> str:
    return jsontext.brief(safe_name(key), 60)
