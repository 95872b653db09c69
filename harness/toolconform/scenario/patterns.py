"""Reads the patterns under `args` and `text` in a scenario file, and refuses those that nothing can match."""

from typing import Any

from toolconform.core.conversation import Tool
from toolconform.formats.jsontext import dump
from toolconform.formats.node import Node
from toolconform.scenario.feasibility import obstacle
from toolconform.scenario.matchers import is_matcher, is_number
from toolconform.scenario.regexes import SearchUnfinished, regex_problem
from toolconform.scenario.schemas import schema_problem
from toolconform.scenario.subschemas import show_path


def read_pattern(source: Node, tool: Tool | None) -> Any:
    """Return the pattern for the arguments of a call to this tool or, without one, for a reply's text."""
    pattern = _read(source, as_text=tool is None)
    try:
        found = obstacle(pattern, tool.parameters or {}, "object") if tool else obstacle(pattern, {}, "string")
    except SearchUnfinished as error:
        raise source.error(str(error)) from None
    if found is None:
        return pattern
    keys, reason = found
    if tool is None:
        raise source.error(f"no text can match: {reason.replace('the schema wants', 'the reply is')}", *keys)
    name = show_path(tuple(key for key in keys if isinstance(key, str) and not key.startswith("$")))
    raise source.error(": ".join(filter(None, (f"no call to '{tool.name}' can match", name, reason))), *keys)


def _read(node: Node, *, as_text: bool) -> Any:
    """Return a part of a pattern. With `as_text` it stands for a string, so `1.10` is taken as it was typed."""
    if isinstance(node.value, list):
        return [_read(item, as_text=as_text) for item in node]
    if isinstance(node.value, dict):
        read_member = _operand if is_matcher(node.value) else _read
        return {member.key: read_member(member, as_text=as_text) for member in node}
    return node.text if as_text and node.value is not None else node.value


def _operand(operand: Node, *, as_text: bool) -> Any:
    match operand.key:
        case "$regex" if problem := regex_problem(operand.text):
            raise operand.error(problem)
        case "$label" if operand.parent and len(operand.parent.value) == 1:
            raise operand.error("'$label' needs a matcher beside it. For a plain value V, use $any_of: [V].")
        case "$schema" if fault := schema_problem(operand.value):
            raise operand.error(f"invalid schema: {fault[1]}", *fault[0])
        case "$contains" if not as_text and is_number(operand.value) and operand.text != dump(operand.value):
            cure = f'Write "{operand.text}" for a part of a string, or {dump(operand.value)} for a number in an array.'
            raise operand.error(f"'$contains: {operand.text}' can be read in two ways. {cure}")
        case "$regex" | "$loose":
            return operand.text
        case "$word" | "$label":
            return operand.prose()
        case "$schema" | "$literal" | "$approx" | "$any" | "$absent":
            return operand.value
    if not operand.key.startswith("$"):
        raise operand.error(f"the key '{operand.key}' cannot stand beside a matcher. Join the two with $all_of.")
    operand.refuse_no_value("Put quotes around text that starts with #.")
    return _read(operand, as_text=as_text)
