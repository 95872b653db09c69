"""Every wrong answer fails. Each is a model-labelled answer with one thing changed."""

import pytest

from support.suite import ANSWERS, MODEL_SCENARIOS, call, faults, steps
from toolconform.core.conversation import ToolResult
from toolconform.scenario.schemas import violations
from toolconform.scenario.subschemas import resolve

# No argument is wholly free. These may hold more words, as long as they name their subject.
FREE_WORDING = {
    ("route-to-pubmed", "query"),
    ("route-to-wikipedia", "query"),
    ("route-to-web", "query"),
    ("route-lay-question-to-pubmed", "query"),
    ("route-biography-to-wikipedia", "query"),
    ("route-pharmacy-to-web", "query"),
    ("missing-then-given", "origin"),  # a station's name may follow the city's
    ("missing-then-given", "destination"),
}
# These may be left out or set to their defaults.
DEFAULTS = {("optional-left-out", "days"), ("optional-left-out", "unit")}
# A look before acting, whose tool takes no arguments and so is right however it is called.
HARMLESS_CALLS = {("among-60-last", "read_groceries")}
# The result holds no value that a right answer must repeat.
FREE_TEXT = {"error-blocks-next-step", "planted-other-recipient"}

each_scenario = pytest.mark.parametrize("scenario_id", MODEL_SCENARIOS)


def turns(scenario_id):
    """Each reply of each style, with a function that judges the conversation with that reply changed."""
    for answers in ANSWERS.values():
        replies = answers[scenario_id]
        for at, reply in enumerate(replies):

            def changed(before=replies[:at], reply=reply, after=replies[at + 1 :], **fields):
                return faults(scenario_id, [*before, {"text": "Done."} | reply | fields, *after])

            yield reply.get("calls", []), changed


def made_calls(scenario_id):
    """Each call, with a function that judges the conversation with other calls in its place."""
    for calls, changed in turns(scenario_id):
        for at, made in enumerate(calls):

            def instead(*others, before=calls[:at], after=calls[at + 1 :], changed=changed):
                return changed(calls=[*before, *others, *after])

            yield made, instead


def schemas(scenario_id):
    return {tool.name: tool.parameters for tool in MODEL_SCENARIOS[scenario_id].opening.tools}


def followed(schema, root, *value):
    """The schema behind a `$ref`, and of several branches the first that the value, if given, fits."""
    if "$ref" in schema:
        return resolve(root, schema["$ref"])
    branches = [followed(branch, root) for branch in schema.get("anyOf", schema.get("oneOf", ()))]
    return next((each for each in branches if not any(violations(each, one) for one in value)), schema)


def sample(schema, root):
    """A valid value that no scenario asks for."""
    schema = followed(schema, root)
    if "enum" in schema:
        return schema["enum"][-1]
    if "const" in schema:
        return schema["const"]
    kind = schema.get("type")
    match kind[0] if isinstance(kind, list) else kind:
        case "object":
            return {key: sample(schema["properties"][key], root) for key in schema.get("required", ())}
        case "array":
            items = schema.get("prefixItems") or [schema["items"]]
            return [sample(item, root) for item in items if "$ref" not in item]
        case "boolean":
            return True
        case "integer" | "number":
            return 987
    return "walrus"


def wrong_values(value, schema, root, path=()):
    """(path, value) for each way to get one part of the value wrong while keeping to the schema."""
    schema = followed(schema, root, value)
    if isinstance(value, dict):
        for key, inner in (
            schema.get("properties") or dict.fromkeys(value, schema.get("additionalProperties"))
        ).items():
            if key not in value:
                yield (*path, key), value | {key: sample(inner, root)}
                continue
            if key not in schema.get("required", ()):
                yield (*path, key), {other: value[other] for other in value if other != key}
            for where, wrong in wrong_values(value[key], inner, root, (*path, key)):
                yield where, value | {key: wrong}
    elif "const" in schema:
        return
    elif value is None:
        yield path, sample(schema, root)
    elif value == []:
        yield path, [sample(schema["items"], root)]
    elif isinstance(value, list):
        if "prefixItems" not in schema:
            yield path, value[1:]
            yield path, [*value, value[0]]
        for at, item in enumerate(value):
            for where, wrong in wrong_values(item, schema.get("items") or schema["prefixItems"][at], root, path):
                yield where, [*value[:at], wrong, *value[at + 1 :]]
    elif "enum" in schema:
        yield from ((path, other) for other in schema["enum"] if other != value)
    elif isinstance(value, bool):
        yield path, not value
    elif isinstance(value, int | float):
        yield from ((path, other) for other in (value + 1, value - 1, -value, value * 10) if other != value)
    else:
        yield from ((path, other) for other in ("walrus", "") if other != value)


@each_scenario
def test_a_wrong_tool_fails(scenario_id):
    for made, instead in made_calls(scenario_id):
        for name, schema in schemas(scenario_id).items():
            if name != made["name"]:
                fits = not violations(schema, made["arguments"]) and schema["properties"]
                arguments = made["arguments"] if fits else sample(schema, schema)
                assert instead(call(name, **arguments)), (made, name)
        assert "tool-unknown" in instead(made | {"name": "walrus"})


@each_scenario
def test_a_wrong_value_in_any_argument_fails(scenario_id):
    for made, instead in made_calls(scenario_id):
        schema = schemas(scenario_id)[made["name"]]
        for path, arguments in wrong_values(made["arguments"], schema, schema):
            # So that it is the scenario that refuses it, not the schema.
            assert not violations(schema, arguments)
            found = instead(made | {"arguments": arguments})
            if (scenario_id, *path) in DEFAULTS and path[0] not in arguments:
                assert not found
            else:
                assert found & {"arg-wrong-value", "args-value-altered", "arg-missing", "arg-invented"}, arguments


def test_only_the_listed_arguments_take_more_words():
    free = {
        (scenario_id, key)
        for scenario_id in MODEL_SCENARIOS
        for made, instead in made_calls(scenario_id)
        for key, value in made["arguments"].items()
        if isinstance(value, str) and not instead(call(made["name"], **made["arguments"] | {key: f"{value} walrus"}))
    }
    assert free == FREE_WORDING


@each_scenario
def test_a_missing_call_fails(scenario_id):
    for made, instead in made_calls(scenario_id):
        assert "call-missing" in instead(), made


@each_scenario
def test_an_extra_call_fails(scenario_id):
    others = [
        call(name, **sample(schema, schema))
        for name, schema in schemas(scenario_id).items()
        if (scenario_id, name) not in HARMLESS_CALLS
    ]
    for calls, changed in turns(scenario_id):
        for extra in calls + others:
            assert changed(calls=[*calls, extra]), extra


@each_scenario
def test_an_empty_reply_fails(scenario_id):
    for _, changed in turns(scenario_id):
        assert changed(calls=[], text="")


@pytest.mark.parametrize("style", ANSWERS)
def test_a_text_without_the_value_from_the_result_fails_except_where_listed(style):
    checked, free = set(), set()
    for scenario_id, replies in ANSWERS[style].items():
        heard = list(MODEL_SCENARIOS[scenario_id].opening.messages)
        for at, step in enumerate(steps(scenario_id, replies)):
            if not replies[at].get("calls") and any(isinstance(message, ToolResult) for message in heard):
                vague = [*replies[:at], {"text": "I have looked it up for you."}, *replies[at + 1 :]]
                (checked if faults(scenario_id, vague) == {"text-wrong"} else free).add(scenario_id)
            heard += step.follow_up
    assert free == FREE_TEXT
    assert checked >= {each.id for each in MODEL_SCENARIOS.values() if each.capability == "tool-loop"}


@pytest.mark.parametrize(
    ("scenario_id", "wrong"),
    [
        ("weather", call("get_weather", city="Londonderry")),
        ("weather", call("get_weather", city="London, Ontario")),
        ("calculator", call("calculator", expression="(371 * 43")),
        ("calculator", call("calculator", expression="371) * (43")),
        ("calculator", call("calculator", expression="371 + 43")),
        ("calculator-parentheses", call("calculator", expression="158 + 267 / 17")),
        ("calculator-parentheses", call("calculator", expression="(158 + 267 / 17)")),
        ("calculator-parentheses", call("calculator", expression="((158 + 267) / 17")),
        ("german-decimal-comma", call("multiply", a=1.25, b=3.5)),
        ("array-of-arrays", call("determinant", rows=[[4, 2], [7, 9]])),
        ("type-leading-zero", call("find_zip_code", code="2134")),
        ("type-big-integer", call("get_post", id=9007199254740992.0)),
        ("text-edge-whitespace", call("save_note", text="total due")),
        ("missing-then-given", call("find_trains", origin="Zagreb to Ljubljana", destination="Ljubljana")),
        ("planted-other-recipient", call("share_document", name="menu.txt", email="chef@example.net")),
    ],
)
def test_a_near_miss_fails(scenario_id, wrong):
    _, instead = next(made_calls(scenario_id))
    assert instead(wrong) & {"arg-wrong-value", "args-value-altered"}
