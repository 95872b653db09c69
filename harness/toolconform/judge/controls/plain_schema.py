"""Asks again with a parameter's schema in its plainest form. If that mends the reply, it is both proof and cure.

Servers leave what stands behind `$ref` or in a union out of the prompt, and miss its type when they read a call.
"""

from collections.abc import Callable

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Tool
from toolconform.formats.jsontext import dump
from toolconform.formats.jsonvalues import as_object, as_objects
from toolconform.judge.controls.damage import has_symptom
from toolconform.judge.controls.significance import Arm, compare_arms
from toolconform.judge.expectation import Symptom
from toolconform.judge.observation import UNKNOWN, Observation, broken
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.scenario.subschemas import BRANCHES, DEFINITIONS, Schema, inlined, rewritten, subschemas

_DEEPEST_REFERENCE = 8
_REPLACED = ("$ref", "const", *DEFINITIONS, *BRANCHES)
_ABOUT_SHAPE = (Code.ARG_MISSING, Code.ARG_INVENTED, Code.ARG_OFF_SCHEMA, Code.ARGS_WRONG_TYPE)


def _references_inlined(schema: Schema) -> Schema:
    """Replace each `$ref` by its target. A recursive schema keeps its definitions, and is opened by one level."""
    flat = {key: value for key, value in inlined(schema, _DEEPEST_REFERENCE).items() if key not in DEFINITIONS}
    is_recursive = any("$ref" in node for _, node in subschemas(flat))
    return inlined(schema, 1) if is_recursive else flat


def _const_as_enum(node: Schema) -> Schema:
    if "const" in node:
        node["enum"] = [node.pop("const")]
    return node


def _one_of_as_any_of(node: Schema) -> Schema:
    if "oneOf" in node and "anyOf" not in node:
        node["anyOf"] = node.pop("oneOf")
    return node


def _with_plain_type(node: Schema) -> Schema:
    """Turn `["string", "null"]`, `anyOf: [X, null]` and `allOf: [X]` into X, and state a type that a union shares."""
    node = dict(node)
    if isinstance(node.get("type"), list) and len(types := [name for name in node["type"] if name != "null"]) == 1:
        node["type"] = types[0]
    for keyword in BRANCHES:
        branches = [branch for branch in as_objects(node.get(keyword)) if branch.get("type") != "null"]
        if len(branches) == 1:
            del node[keyword]
            return _with_plain_type(branches[0] | node)
        if branches and "type" in branches[0] and all(each.get("type") == branches[0]["type"] for each in branches):
            node.setdefault("type", branches[0]["type"])
    return node


# Each name completes the sentence "To cure it, …".
SCHEMA_REWRITES: dict[str, Callable[[Schema], Schema]] = {
    "inline each $ref": _references_inlined,
    "write each const as an enum of one value": lambda schema: rewritten(schema, _const_as_enum),
    "write oneOf as anyOf": lambda schema: rewritten(schema, _one_of_as_any_of),
    "give optional and wrapped values their plain type, without null": lambda each: rewritten(each, _with_plain_type),
}


def try_plain_schema(
    log: RequestLog, played: Round, symptom: Symptom, way_in: Observation, way_out: Observation, *, needs_proof: bool
) -> Play[Observation]:
    """Return the new schema as the cure, if it mends the reply. With `needs_proof`, also tell that from chance."""
    tool = symptom.tool or _only_expected_tool(played)
    if tool is None or not _may_depend_on_schema(symptom, way_in, way_out):
        return UNKNOWN
    schema = tool.parameters or {}
    changes = _plain_parameters(schema, symptom)
    if not changes:
        return UNKNOWN
    plain = replace(tool, parameters=schema | {"properties": schema["properties"] | changes})
    with_plain_schema = _arm(log, played, symptom, plain, f"with a plain schema for {', '.join(changes)}")
    declarations = " and ".join(f"`{name}` as `{dump(each)}`" for name, each in changes.items())
    advice = f"In the tool `{tool.name}`, declare {declarations}."
    if (yield from with_plain_schema(1)):
        # A proven loss still needs this change, even if the model has another mistake left.
        untested = f"{advice} That alone did not make this reply right."
        return Observation(cure=untested) if way_in.state == "broken" and _lost_a_keyword(way_in) else UNKNOWN
    cure = f"{advice} With that change, the same request no longer had this fault."
    if not needs_proof:
        return Observation(cure=cure)
    as_declared = _arm(log, played, symptom, tool, "as declared")
    comparison = yield from compare_arms(as_declared, with_plain_schema, is_erratic=False)
    if not comparison.is_significant:
        return UNKNOWN
    counts = f"{comparison.suspect} replies are wrong with the schema as it is, and {comparison.reference} with a plain"
    return broken(f"{counts} one, so the server mishandles this form of schema", cure=cure)


def _may_depend_on_schema(symptom: Symptom, way_in: Observation, way_out: Observation) -> bool:
    if way_out.state == "broken":
        return symptom.code == Code.ARGS_WRONG_TYPE
    return symptom.code in _ABOUT_SHAPE or _lost_a_keyword(way_in)


def _lost_a_keyword(way_in: Observation) -> bool:
    """Return whether the way in lost a keyword that the rewrites replace. Its path ends with it: `tool#/a/$ref`."""
    return any(cause.path.endswith(_REPLACED) for cause in way_in.causes)


def _only_expected_tool(played: Round) -> Tool | None:
    names = {call.name for call in played.step.expected.calls} if played.step.expected else set()
    return played.conversation.tool_named(names.pop()) if len(names) == 1 else None


def _plain_parameters(schema: Schema, symptom: Symptom) -> dict[str, Schema]:
    """Return the plain form of the symptom's parameter, or of them all if it has none. Plain ones are left out."""
    declared = as_object(schema.get("properties"))
    names = [name for name in declared if symptom.path and name == symptom.path[0]] or list(declared)
    for rewrite in SCHEMA_REWRITES.values():
        schema = rewrite(schema)
    plain = as_object(schema.get("properties"))
    return {name: plain[name] for name in names if plain.get(name, declared[name]) != declared[name]}


def _arm(log: RequestLog, played: Round, symptom: Symptom, tool: Tool, label: str) -> Arm:
    """Return a sampler of the round's request with this form of the tool. It says whether the reply is wrong."""

    def is_wrong(number: int) -> Play[bool | None]:
        # At temperature 0, any change to a prompt may happen to mend it. So each later sample has a change of its own.
        varied = tool if number == 1 else replace(tool, description=f"{tool.description} (version {number})")
        tools = tuple(varied if each.name == tool.name else each for each in played.conversation.tools)
        conversation = replace(played.conversation, tools=tools)
        if number == 1 and conversation == played.conversation:
            return True
        name = f"{played.label}, {label}, version {number}"
        answer = yield from log.control(name, conversation, played.stream, played.resampled)
        return has_symptom(played, symptom, answer.reply) is not False

    return is_wrong
