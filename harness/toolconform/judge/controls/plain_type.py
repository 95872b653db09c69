"""Asks again with a parameter's type stated plainly.

XML-like calls carry no types, so the server takes each from the schema. Many miss a type that stands behind `$ref`, in
`anyOf` or in a list of types, and deliver the right value as the wrong type.
"""

from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation, Tool
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object, as_objects
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.controls.significance import compare_arms
from toolconform.judge.expectation import Symptom
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.scenario.subschemas import BRANCHES, Schema, inlined

_TYPE_NAMES = {dict: "object", list: "array", bool: "boolean", int: "integer", float: "number", str: "string"}


def _applies(played: Round, symptom: Symptom) -> bool:
    found = symptom.finding
    # The model's own tokens, where they were listed, have settled a wrong type already.
    is_open_type = found.code == Code.ARGS_WRONG_TYPE and found.blame == "undecided"
    return is_open_type and _with_plain_type(symptom) is not None


def _argument(call: Call | None, symptom: Symptom) -> Any:
    return (call.arguments or {}).get(str(symptom.path[0])) if call and symptom.path else None


def _meant(value: Any) -> Any:
    """Return the value that a string spells in JSON, or the string that spells any other value."""
    if not isinstance(value, str):
        return jsontext.dump(value)
    try:
        return jsontext.parse(value)
    except ValueError:
        return None


def _with_plain_type(symptom: Symptom) -> Tool | None:
    """Return the tool with the type of the mistyped parameter stated plainly, or None if it is so already."""
    tool, value = symptom.tool, _argument(symptom.call, symptom)
    if not (tool and tool.parameters and symptom.path and len(symptom.path) == 1) or value is None:
        return None
    key, meant = str(symptom.path[0]), _meant(value)
    declared = as_object(as_object(tool.parameters.get("properties")).get(key))
    if meant is None or not declared or isinstance(declared.get("type"), str):
        return None
    schema = inlined(tool.parameters)
    plain = _stating(schema["properties"][key], _TYPE_NAMES[type(meant)])
    return replace(tool, parameters=schema | {"properties": schema["properties"] | {key: plain}})


def _stating(schema: Schema, type_name: str) -> Schema:
    """Return the schema with one plain type, and without a wrapper that holds only one branch besides null."""
    for keyword in BRANCHES:
        branches = [branch for branch in as_objects(schema.get(keyword)) if branch.get("type") != "null"]
        if len(branches) == 1:
            schema = branches[0] | {key: value for key, value in schema.items() if key != keyword}
    return schema if isinstance(schema.get("type"), str) else schema | {"type": type_name}


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    tool = _with_plain_type(symptom)
    if tool is None:
        return NO_CONCLUSION
    tools = tuple(tool if each.name == tool.name else each for each in played.conversation.tools)
    wrong, where = _argument(symptom.call, symptom), symptom.finding.path

    def is_mistyped(label: str, number: int, conversation: Conversation) -> Play[bool | None]:
        answer = yield from log.sample(
            f"{played.label}, {label}", number, conversation, played.stream, played.resampled
        )
        values = [_argument(call, symptom) for call in answer.reply.calls if call.name == tool.name] if answer else []
        shown = set(map(jsontext.dump, values))
        if jsontext.dump(wrong) in shown:
            return True
        return False if jsontext.dump(_meant(wrong)) in shown else None

    def as_declared(number: int) -> Play[bool | None]:
        return number == 1 or (yield from is_mistyped("as declared", number - 1, played.conversation))

    def stated_plainly(number: int) -> Play[bool | None]:
        return is_mistyped(f"with a plain type for {where}", number, replace(played.conversation, tools=tools))

    comparison = yield from compare_arms(as_declared, stated_plainly)
    if not comparison.is_significant:
        return Conclusion(unsettled=comparison.unsettled)
    proof = (
        f"the right value has the wrong type in {comparison.suspect} replies with the schema as it is, and in "
        f"{comparison.reference} with a plain type, so the server misses the type when it reads the call"
    )
    return Conclusion((proof,), "server")


CONTROL = Control(_applies, _rule)
