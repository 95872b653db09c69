"""Shrinks a generated case that fails to the smallest one that fails in the same way."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Tool
from toolconform.formats import yaml_writer
from toolconform.formats.jsontext import dump, parts
from toolconform.judge.case import AttemptState
from toolconform.judge.expectation import argument_symptoms
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.judge.script import Step
from toolconform.scenario.matchers import is_number
from toolconform.scenario.model import Scenario
from toolconform.scenario.subschemas import Schema
from toolconform.standin import cue
from toolconform.standin.generating import is_generated, scenario_entry
from toolconform.standin.intents import intended_turns
from toolconform.standin.rulings import rule_on
from toolconform.standin.script import Intent, ScriptSource
from toolconform.standin.values import with_value

_MOST_TRIES = 80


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


def smallest_failure(
    log: RequestLog, scenario: Scenario, attempts: list[AttemptState], scripts: ScriptSource
) -> Play[str]:
    """Return the smallest form of a generated case that fails, as YAML, and name it in the finding's evidence."""
    failed = next((each for each in attempts if each.rulings and _proven_codes(each.rulings[0])), None)
    if failed is None or not is_generated(scenario):
        return ""
    findings = failed.rulings[0].findings
    code = _proven_codes(failed.rulings[0])[0]

    def still_fails(example: Example) -> Play[bool]:
        conversation, intent = replace(scenario.opening, tools=(example.tool,)), Intent(example.calls)
        script = scripts(conversation, intent)
        if script.unsupported:
            return False
        request = cue.cued(conversation, script)
        answer = yield from log.control("a smaller case", request, failed.stream, shared=False)
        if answer is None:
            return False
        played = Round(answer.pending.label, 1, failed.stream, request, answer, Step([]))
        return code in _proven_codes((yield from rule_on(log, played, intent, script)))

    calls, schema = intended_turns(scenario)[0].intent.calls, scenario.opening.tools[0].parameters
    try:
        example = yield from _shrink(
            Example(calls[0].name, schema or {}, calls[0].arguments or {}, len(calls)), still_fails
        )
    except NoAnswer:
        return ""  # the case keeps its verdict
    shown = f"smallest case: {example.name} {dump(example.arguments)}, with the schema {dump(example.schema)}"
    findings[:] = [replace(each, evidence=(*each.evidence, shown)) if each.code == code else each for each in findings]
    entry = scenario_entry(f"smallest-of-{scenario.id}", example.tool, example.calls)
    return yaml_writer.dump({"scenarios": [entry]})


def _proven_codes(ruling: Ruling) -> list[Code]:
    return [found.code for found in ruling.findings if found.blame == "server" and found.severity == "error"]


def _shrink(example: Example, still_fails: Callable[[Example], Play[bool]]) -> Play[Example]:
    """Return the smallest failing example that is reached, a step at a time, within the limit on requests."""
    tried = {dump(example)}
    candidates = _smaller(example)
    while len(tried) <= _MOST_TRIES and (candidate := next(candidates, None)):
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
