"""Reads the patterns under `args` and `text` in a scenario file, and refuses those that nothing can match."""

from typing import Any

from toolconform.core.conversation import Tool
from toolconform.formats.jsontext import dump
from toolconform.scenario.feasibility import Obstacle, obstacle
from toolconform.scenario.matchers import is_matcher, is_number
from toolconform.scenario.node import Node
from toolconform.scenario.regexes import SearchUnfinished, regex_problem
from toolconform.scenario.schemas import schema_problem
from toolconform.scenario.subschemas import Schema, show_path


def read_args(call: Node, tool: Tool) -> Any:
    """Return the pattern for an expected call's arguments."""
    pattern = _read(call, "args", as_text=False)
    if found := _obstacle(call, "args", pattern, tool.parameters or {}, "object"):
        keys, reason = found
        name = show_path(tuple(key for key in keys if isinstance(key, str) and not key.startswith("$")))
        place = f"{name}: " if name else ""
        raise call.error(f"no call to '{tool.name}' can match: {place}{reason}", "args", *keys)
    return pattern


def read_text_pattern(expect: Node) -> Any:
    """Return the pattern for a reply's text."""
    pattern = _read(expect, "text", as_text=True)
    if found := _obstacle(expect, "text", pattern, {}, "string"):
        raise expect.error(
            f"no text can match: {found[1]}".replace("the schema wants", "the reply is"), "text", *found[0]
        )
    return pattern


def _obstacle(parent: Node, key: str, pattern: Any, schema: Schema, root_type: str) -> Obstacle:
    try:
        return obstacle(pattern, schema, root_type)
    except SearchUnfinished as error:
        raise parent.error(str(error), key) from None


def _read(parent: Node, key: str | int, *, as_text: bool) -> Any:
    """Return the pattern under `key`. With `as_text` it stands for a string, so `1.10` is taken as it was typed."""
    value = parent.value[key]
    if not isinstance(value, dict | list):
        return parent.text(key) if as_text and value is not None else value
    node = parent[key]
    if isinstance(value, list):
        return [_read(node, index, as_text=as_text) for index in range(len(value))]
    if not is_matcher(value):
        return {name: _read(node, name, as_text=as_text) for name in value}
    return {name: _operand(node, name, as_text=as_text) for name in value}


def _operand(matcher: Node, name: str, *, as_text: bool) -> Any:
    operand = matcher.value[name]
    match name:
        case "$regex":
            if problem := regex_problem(matcher.text(name)):
                raise matcher.error(problem, name)
            return matcher.text(name)
        case "$loose":
            return matcher.text(name)
        case "$label" if len(matcher.value) == 1:
            raise matcher.error("'$label' needs a matcher beside it. For a plain value V, use $any_of: [V].", name)
        case "$word" | "$label":
            if not matcher.text(name).strip():
                raise matcher.error(f"'{name}' is blank", name)
            return matcher.text(name)
        case "$schema":
            if fault := schema_problem(operand):
                raise matcher.error(f"invalid schema: {fault[1]}", name, *fault[0])
            return operand
        case "$literal" | "$approx" | "$any" | "$absent":
            return operand
        case "$contains" if not as_text and is_number(operand) and (typed := matcher.text(name)) != dump(operand):
            cure = f'Write "{typed}" for a part of a string, or {dump(operand)} for a number in an array.'
            raise matcher.error(f"'$contains: {typed}' can be read in two ways. {cure}", name)
    if not name.startswith("$"):
        raise matcher.error(f"the key '{name}' cannot stand beside a matcher. Join the two with $all_of.", name)
    if operand is None and not matcher.text(name):
        raise matcher.error(f"'{name}' has no value. Put quotes around text that starts with #.", name)
    return _read(matcher, name, as_text=as_text)
