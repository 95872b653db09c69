"""Shrinks a generated case that fails to the smallest one that fails in the same way."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation, Tool
from toolconform.core.findings import is_server_error
from toolconform.formats import yaml_writer
from toolconform.formats.jsonpaths import Path, edited, value_at
from toolconform.formats.jsontext import dump, parts
from toolconform.judge.case import AttemptState
from toolconform.judge.expectation import argument_symptoms
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.judge.shrinking import needed_parts
from toolconform.scenario.matchers import is_number
from toolconform.scenario.model import Scenario
from toolconform.scenario.subschemas import Schema, plain_forms, subschemas
from toolconform.standin import cue
from toolconform.standin.generating import is_generated, scenario_entry
from toolconform.standin.intents import intended_turns
from toolconform.standin.rulings import rule_on
from toolconform.standin.script import Intent, ScriptSource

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
    calls, schema = intended_turns(scenario)[0].intent.calls, scenario.opening.tools[0].parameters
    whole = Example(calls[0].name, schema or {}, calls[0].arguments or {}, len(calls))
    search = _Search(log, scripts, scenario.opening, failed.stream, code, whole, {dump(whole): True})
    try:
        example = yield from search.run()
    except NoAnswer:
        return ""  # the case keeps its verdict
    shown = f"smallest case: {example.name} {dump(example.arguments)}, with the schema {dump(example.schema)}"
    findings[:] = [replace(each, evidence=(*each.evidence, shown)) if each.code == code else each for each in findings]
    entry = scenario_entry(f"smallest-of-{scenario.id}", example.tool, example.calls)
    return yaml_writer.dump({"scenarios": [entry]})


def _proven_codes(ruling: Ruling) -> list[Code]:
    return [found.code for found in ruling.findings if is_server_error(found)]


class _Search(Struct):
    """Holds the smallest example that has been seen to fail with `code`, within the limit on requests."""

    log: RequestLog
    scripts: ScriptSource
    opening: Conversation
    stream: bool
    code: Code
    smallest: Example
    tried: dict[str, bool]

    def run(self) -> Play[Example]:
        yield from self._remove_needless(())
        candidates = _plainer(self.smallest)
        while candidate := next(candidates, None):
            if dump(candidate) != dump(self.smallest) and (yield from self._fails(candidate)):
                candidates = _plainer(self.smallest)
        return self.smallest

    def _remove_needless(self, path: Path) -> Play[None]:
        """Keep only those keys, items or characters of an argument that the failure needs, and so on inside them."""
        example = self.smallest
        whole = value_at(example.arguments, path)
        if not isinstance(whole, dict | list | str):
            return

        def fails_with(places: Collection[int]) -> Play[bool]:
            return self._fails(example._replace(arguments=edited(example.arguments, {path: _only(whole, places)})))

        yield from needed_parts(range(len(whole)), fails_with)
        for steps, _ in parts(value_at(self.smallest.arguments, path)):
            if len(steps) == 1:
                yield from self._remove_needless((*path, *steps))

    def _fails(self, example: Example) -> Play[bool]:
        example = example._replace(schema=_without_unused(example.schema, example.arguments))
        key = dump(example)
        if key not in self.tried:
            if len(self.tried) > _MOST_TRIES or argument_symptoms(example.calls[0], example.tool):
                return False
            self.tried[key] = yield from self._still_fails(example)
        if self.tried[key]:
            self.smallest = example
        return self.tried[key]

    def _still_fails(self, example: Example) -> Play[bool]:
        conversation, intent = replace(self.opening, tools=(example.tool,)), Intent(example.calls)
        script = self.scripts(conversation, intent)
        if script.unsupported:
            return False
        request = cue.cued(conversation, script)
        answer = yield from self.log.control("a smaller form", request, self.stream, shared=False)
        played = Round(answer.pending.label, 1, self.stream, request, answer)
        return self.code in _proven_codes((yield from rule_on(self.log, played, intent, script)))


def _only(whole: Any, places: Collection[int]) -> Any:
    """Return an object, an array or a string with only the members at these places."""
    kept = [member for place, member in enumerate(whole) if place in places]
    if isinstance(whole, dict):
        return {key: whole[key] for key in kept}
    return "".join(kept) if isinstance(whole, str) else kept


def _plainer(example: Example) -> Iterator[Example]:
    """Yield the examples that are one step plainer. Some may not fit their schema."""
    schema, arguments = example.schema, example.arguments
    yield example._replace(repeats=1)
    for key, value in arguments.items():
        for inner_schema, inner in _children(schema["properties"][key], value):
            hoisted = edited(schema, {("properties", key): inner_schema})
            yield example._replace(schema=hoisted, arguments=arguments | {key: inner})
    for path, node in subschemas(schema):
        yield from (example._replace(schema=edited(schema, {path: each})) for each in plain_forms(node, schema))
    for path, value in parts(arguments):
        if is_number(value):
            yield example._replace(arguments=edited(arguments, {path: 0}))
    yield example._replace(name="f")


def _children(schema: Schema, value: Any) -> Iterator[tuple[Schema, Any]]:
    if isinstance(value, list) and "items" in schema:
        yield from ((schema["items"], item) for item in value)
    if isinstance(value, dict) and "properties" in schema:
        yield from ((schema["properties"][key], item) for key, item in value.items())


def _without_unused(root: Schema, arguments: dict[str, Any]) -> Schema:
    """Return the schema without the properties and definitions that the arguments do not use."""
    used: Schema = {}

    def fitted(schema: Schema, values: list[Any]) -> Schema:
        schema = {keyword: each for keyword, each in schema.items() if keyword != "$defs"}
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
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
