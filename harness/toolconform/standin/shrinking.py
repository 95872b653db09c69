"""Shrinks a generated case that fails to the smallest one that fails in the same way."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from toolconform.core.conversation import Call, Tool
from toolconform.formats.jsontext import dump
from toolconform.judge.expectation import argument_symptoms
from toolconform.judge.requests import Play
from toolconform.scenario.matchers import is_number
from toolconform.standin.generating import Schema
from toolconform.standin.values import parts, with_value

MOST_TRIES = 80


class Example(NamedTuple):
    """One tool, which is called `repeats` times with the same arguments."""

    name: str
    schema: Schema
    arguments: dict[str, Any]
    repeats: int

    @property
    def tool(self) -> Tool:
        return Tool(self.name, "", self.schema)

    @property
    def calls(self) -> tuple[Call, ...]:
        return (Call(self.name, self.arguments),) * self.repeats


def shrink(example: Example, still_fails: Callable[[Example], Play[bool]]) -> Play[Example]:
    """Return the smallest failing example that is reached, a step at a time, within MOST_TRIES requests."""
    tried = {dump(example)}
    candidates = _smaller(example)
    while len(tried) <= MOST_TRIES and (candidate := next(candidates, None)):
        candidate = candidate._replace(schema=_without_unused(candidate.schema, candidate.arguments))
        if dump(candidate) in tried or argument_symptoms(candidate.calls[0], candidate.tool):
            continue
        tried.add(dump(candidate))
        if (yield from still_fails(candidate)):
            example, candidates = candidate, _smaller(candidate)
    return example


def _smaller(example: Example) -> Iterator[Example]:
    """Yield the examples that are one step smaller, the largest steps first. Some may not fit their schema."""
    schema, arguments = example.schema, example.arguments
    yield example._replace(repeats=1)
    for key, value in arguments.items():
        yield example._replace(arguments={key: value})
        for inner_schema, inner in _children(schema["properties"][key], value):
            hoisted = with_value(schema, ("properties", key), inner_schema)
            yield example._replace(schema=hoisted, arguments=arguments | {key: inner})
    for path, part in parts(schema):
        for plainer in _unwrapped(part, schema.get("$defs", {})) if isinstance(part, dict) else ():
            yield example._replace(schema=with_value(schema, path, plainer))
    for path, part in parts(arguments):
        for value in _smaller_values(part):
            yield example._replace(arguments=with_value(arguments, path, value))
    yield example._replace(name="f")


def _children(schema: Schema, value: Any) -> Iterator[tuple[Schema, Any]]:
    if isinstance(value, list) and "items" in schema:
        yield from ((schema["items"], item) for item in value)
    if isinstance(value, dict) and "properties" in schema:
        yield from ((schema["properties"][key], item) for key, item in value.items())


def _unwrapped(schema: Schema, definitions: Schema) -> Iterator[Schema]:
    """Yield the schema with its type declared plainly."""
    if "$ref" in schema:
        yield definitions[_definition_name(schema["$ref"])]
    yield from (*schema.get("anyOf", ()), *schema.get("oneOf", ()))
    if isinstance(schema.get("type"), list):
        yield schema | {"type": schema["type"][0]}


def _smaller_values(value: Any) -> Iterator[Any]:
    if isinstance(value, dict):
        yield from ({key: item for key, item in value.items() if key != dropped} for dropped in value)
    elif isinstance(value, str | list):
        yield from _with_a_stretch_removed(value)
    elif is_number(value):
        yield 0


def _with_a_stretch_removed(sequence: Any) -> Iterator[Any]:
    size = len(sequence)
    while size:
        yield from (sequence[:start] + sequence[start + size :] for start in range(0, len(sequence), size))
        size //= 2


def _without_unused(root: Schema, arguments: dict[str, Any]) -> Schema:
    """Return the schema without the properties and definitions that the arguments do not use."""
    used: Schema = {}

    def fitted(schema: Schema, values: list[Any]) -> Schema:
        schema = {keyword: each for keyword, each in schema.items() if keyword != "$defs"}
        if "$ref" in schema:
            name = _definition_name(schema["$ref"])
            used[name] = fitted(root["$defs"][name], values)
        for keyword in schema.keys() & {"anyOf", "oneOf"}:
            schema[keyword] = [fitted(branch, values) for branch in schema[keyword]]
        if "items" in schema:
            items = [item for value in values if isinstance(value, list) for item in value]
            schema["items"] = fitted(schema["items"], items)
        if "properties" in schema:
            objects = [value for value in values if isinstance(value, dict)]
            given = {key: [each[key] for each in objects if key in each] for key in schema["properties"]}
            schema["properties"] = {key: fitted(schema["properties"][key], own) for key, own in given.items() if own}
            schema["required"] = [key for key, own in given.items() if own and len(own) == len(objects)]
        return schema

    pruned = fitted(root, [arguments])
    return pruned | {"$defs": used} if used else pruned


def _definition_name(reference: str) -> str:
    return reference.rpartition("/")[2]
