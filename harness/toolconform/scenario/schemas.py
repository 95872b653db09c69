"""Checks that a tool's schema is valid, and finds where a value breaks it. No reference is ever fetched."""

import json
import re
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from difflib import get_close_matches
from functools import lru_cache
from typing import Any
from urllib.parse import quote

import jsonschema_rs
import msgspec
from jsonschema_rs import ValidationError, Validator

from toolconform.core.errors import did_you_mean
from toolconform.formats.jsontext import brief, dump, encode
from toolconform.formats.jsonvalues import as_list, as_objects
from toolconform.scenario import regexes
from toolconform.scenario.foreign_schemas import also_taking
from toolconform.scenario.subschemas import Path, Schema, resolve, show_path, subschemas

TYPES = {
    "string": "a string",
    "integer": "an integer",
    "number": "a number",
    "boolean": "a boolean",
    "array": "an array",
    "object": "an object",
    "null": "null",
}
_TYPE_NAMES = {str: "string", int: "number", float: "number", bool: "boolean", list: "array", dict: "object"}
PYTHON_TYPES = {kind.__name__: name for kind, name in _TYPE_NAMES.items()} | {"int": "integer"}
_DRAFTS: dict[str, Any] = {
    "2020-12": jsonschema_rs.Draft202012Validator,
    "2019-09": jsonschema_rs.Draft201909Validator,
    "draft-07": jsonschema_rs.Draft7Validator,
    "draft-06": jsonschema_rs.Draft6Validator,
    "draft-04": jsonschema_rs.Draft4Validator,
}
# Unknown keywords are legal, but a slip in one of these would switch a check off unseen.
_VITAL_KEYWORDS = {"required": list, "enum": list, "properties": dict, "additionalProperties": bool}
_COMMON_KEYWORDS = {"type", "description", "title", "default", "items", "examples", "$defs", *_VITAL_KEYWORDS}
_NEEDS_MENDING = re.compile(rb'"(?:\$ref|\$schema|nullable|patternProperties)"')
# For `patternProperties`, which the validator matches itself: JavaScript's syntax, then Perl's.
_KEY_SYNTAXES = (jsonschema_rs.FancyRegexOptions(), jsonschema_rs.FancyRegexOptions(syntax="engine"))
# The validator turns any exception from a keyword into a violation, so these reach `violations` by another way.
_unfinished_searches: ContextVar[list[regexes.SearchUnfinished]] = ContextVar("unfinished_searches")


class Violation(msgspec.Struct, frozen=True):
    """One place where a value breaks a schema."""

    path: Path
    keyword: str
    message: str
    wanted: tuple[str, ...] = ()  # for `type`: the types that would do


def type_name(value: Any) -> str:
    """Return the JSON type of a value. An integer is a `number`."""
    return _TYPE_NAMES.get(type(value), "null")


def wrong_type(found: str, wanted: Iterable[str]) -> str:
    names = set(wanted)
    return f"{found} where the schema wants {' or '.join(text for name, text in TYPES.items() if name in names)}"


def violations(schema: Any, value: Any, *, formats: bool = False) -> list[Violation]:
    """Return each place where the value breaks the schema. An unusable schema proves nothing, and gives none.

    Raises SearchUnfinished if a `pattern` could not be checked in time.
    """
    unfinished: list[regexes.SearchUnfinished] = []
    _unfinished_searches.set(unfinished)
    try:
        validator = _validator(encode(schema), formats)
        found = [] if isinstance(validator, ValueError) else _described(validator.iter_errors(plain(value)))
    except (ValueError, TypeError, RecursionError):
        found = []
    if unfinished:
        raise unfinished[0]
    return found


class _PatternKeyword:
    """Checks `pattern` with our own search. The validator's gives up on some expressions without saying so."""

    def __init__(self, parent_schema: Schema, value: Any, schema_path: list[str | int]) -> None:
        if problem := regexes.regex_problem(value, in_schema=True):
            raise ValueError(problem)
        self.expression: str = value

    def validate(self, instance: Any) -> None:
        unfinished = _unfinished_searches.get()
        if unfinished or not isinstance(instance, str):
            return
        try:
            if not regexes.search(self.expression, instance, in_schema=True):
                raise ValueError(f'{dump(instance)} does not match "{self.expression}"')
        except regexes.SearchUnfinished as error:
            unfinished.append(error)


def plain(value: Any) -> Any:
    """Return the value as the validator must see it: without lone surrogates, and with 1.0 as 1.

    Draft 4 alone does not count 1.0 as an integer.
    """
    if isinstance(value, str):
        return regexes.encodable(value)
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value


@lru_cache(maxsize=2048)
def _validator(encoded: bytes, formats: bool) -> Validator | ValueError:
    """Return a validator for the encoded schema, or the reason why there can be none."""
    schema = plain(json.loads(encoded))
    if not isinstance(schema, dict | bool):
        return ValueError("a schema must be a mapping")
    declared = str(schema.get("$schema")) if isinstance(schema, dict) else ""
    if _NEEDS_MENDING.search(encoded):
        _mend(schema)
    options = {"validate_formats": formats, "keywords": {"pattern": _PatternKeyword}, "offline": True}
    errors = []
    # Few tool schemas name their draft, and some name the wrong one: the newest that can read it is used.
    for draft in sorted(_DRAFTS, key=lambda name: name not in declared):
        for syntax in _KEY_SYNTAXES:
            try:
                validator: Validator = _DRAFTS[draft](schema, pattern_options=syntax, **options)
                return validator
            except ValueError as error:
                errors.append(error.with_traceback(None))
    return errors[1]


def _mend(schema: Any) -> None:
    """Rewrite, in the validator's own copy, what generators commonly emit and the standard does not allow."""
    for _, node in subschemas(schema):
        node.pop("$schema", None)
        if isinstance(node.get("$ref"), str):
            node["$ref"] = quote(node["$ref"], safe="#/$%:~?&=@+,;!*'()")
        if isinstance(named := node.get("patternProperties"), dict):
            node["patternProperties"] = {regexes.portable(regex): child for regex, child in named.items()}
        if node.get("nullable") is True:
            _allow_null(node)


def _allow_null(node: Schema) -> None:
    """Let a subschema take null. Its own subschemas stay where they are, since a `$ref` may point at them."""
    node |= also_taking(node, None, "null")
    if "const" in node:
        node["enum"] = [node.pop("const"), None]
    if "$ref" in node:
        node["allOf"] = [*as_list(node.get("allOf")), {"anyOf": [{"$ref": node.pop("$ref")}]}]
    for part in as_objects(node.get("allOf")):
        part["nullable"] = True
    if choices := as_list(node.get("anyOf")):
        choices.append({"type": "null"})
    # A second branch for null would make null break `oneOf`.
    branches = as_objects(node.get("oneOf"))
    if branches and not any(branch.get("nullable") or "null" in str(branch.get("type")) for branch in branches):
        node["oneOf"].append({"type": "null"})


def _described(errors: Iterable[ValidationError]) -> list[Violation]:
    """Return the violations, without others at a place whose type is already wrong."""
    found = list(dict.fromkeys(violation for error in errors for violation in _describe(error)))
    mistyped = {violation.path for violation in found if violation.keyword == "type"}
    return [violation for violation in found if violation.keyword == "type" or violation.path not in mistyped]


def _describe(error: ValidationError) -> Iterator[Violation]:
    path, keyword = tuple(error.instance_path), error.kind.name
    kind: Any = error.kind
    if keyword == "type":
        yield Violation(path, keyword, wrong_type(type_name(error.instance), kind.types), tuple(kind.types))
    elif keyword == "required":
        yield Violation((*path, kind.property), keyword, "missing, but the schema requires it")
    elif keyword in ("additionalProperties", "unevaluatedProperties"):
        for key in kind.unexpected:
            yield Violation((*path, key), "additionalProperties", "not allowed by the schema")
    elif keyword == "enum":
        yield Violation(path, keyword, f"{brief(error.instance)} is not one of {brief(kind.options)}")
    elif keyword == "const":
        yield Violation(path, keyword, f"{brief(error.instance)} where the schema wants {brief(kind.expected_value)}")
    elif keyword == "anyOf" or isinstance(kind, jsonschema_rs.ValidationErrorKind.OneOfNotValid):
        yield from _describe_choice(error, [_described(branch) for branch in kind.context])
    else:
        message = error.message
        yield Violation(path, keyword, message if len(message) <= 240 else f"{message[:100]}…{message[-139:]}")


def _describe_choice(error: ValidationError, branches: list[list[Violation]]) -> list[Violation]:
    """Return the violations of the `anyOf` or `oneOf` branch that the value was meant for.

    The value's type or a tag such as `const` shows which branch that is. If nothing does, one violation covers all.
    """
    path = tuple(error.instance_path)
    if not all(branches):
        return []
    wanted = [[name for found in branch if found.path == path for name in found.wanted] for branch in branches]
    meant = [branch for branch, types in zip(branches, wanted, strict=True) if not types]
    if not meant:
        types = tuple(dict.fromkeys(name for names in wanted for name in names))
        return [Violation(path, "type", wrong_type(type_name(error.instance), types), types)]
    if len(meant) > 1:
        meant = [branch for branch in meant if not any(found.keyword in ("const", "enum") for found in branch)]
    if len(meant) == 1:
        return meant[0]
    return [Violation(path, error.kind.name, f"{brief(error.instance)} fits none of the schema's alternatives")]


def schema_problem(schema: Any) -> tuple[Path, str] | None:
    """Return the path and a description of the first fault in a schema, or None if it has none."""
    validator = _validator(encode(schema), False)
    unusable = isinstance(validator, ValueError)
    nodes = list(subschemas(schema))
    for path, node in nodes:
        if (unusable or not _COMMON_KEYWORDS.issuperset(node)) and (problem := _keyword_problem(node, unusable)):
            return (*path, problem[0]), problem[1]
        ref = node.get("$ref")
        if not isinstance(ref, str) or resolve(schema, ref) is not None:
            continue
        # An `$id` moves the base of references, and then only the validator can follow them.
        if unusable or all("$id" not in each for _, each in nodes):
            return (*path, "$ref"), _reference_problem(ref, nodes)
    if isinstance(validator, ValidationError):
        path = tuple(validator.instance_path)
        return path, f"{show_path(path)}: {validator.message[:240]}".removeprefix(": ")
    return ((), str(validator)) if unusable else None


def _keyword_problem(node: dict[str, Any], unusable: bool) -> tuple[str, str] | None:
    """Return a keyword of this subschema that is misspelt or has an invalid value, and what is wrong with it."""
    for key, value in node.items():
        if key not in _COMMON_KEYWORDS and isinstance(value, list | dict | bool) and not key.startswith("x-"):
            meant = _vital_keyword_like(key)
            if meant and meant not in node and isinstance(value, _VITAL_KEYWORDS[meant]):
                return key, f"unknown keyword '{key}'. Did you mean '{meant}'?"
    if not unusable:
        return None
    types = node.get("type", [])
    for name in types if isinstance(types, list) else [types]:
        if name is None:
            return "type", 'the type null needs quotes: "null"'
        if isinstance(name, str) and name not in TYPES:
            hint = did_you_mean(PYTHON_TYPES.get(name, name.lower()), TYPES) or f" The types are {', '.join(TYPES)}."
            return "type", f"unknown type '{name}'.{hint}"
    if isinstance(node.get("required"), bool):
        return "required", "'required' is a list of names, which stands beside 'properties'"
    if isinstance(node.get("pattern"), str) and (problem := regexes.regex_problem(node["pattern"], in_schema=True)):
        return "pattern", problem
    return None


@lru_cache(maxsize=256)
def _vital_keyword_like(key: str) -> str | None:
    close = get_close_matches(key, _VITAL_KEYWORDS, n=1, cutoff=0.85)
    return close[0] if close else None


def _reference_problem(ref: str, nodes: list[tuple[Path, dict[str, Any]]]) -> str:
    if not ref.startswith("#"):
        return f"$ref '{ref}' points outside the schema, and nothing is fetched. Copy its target into $defs."
    known = ["#/" + "/".join(map(str, path)) for path, _ in nodes if len(path) == 2]
    return f"$ref '{ref}' points at nothing.{did_you_mean(ref, known)}"
