import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolconform.core.errors import ToolconformError
from toolconform.scenario.feasibility import obstacle
from toolconform.scenario.matchers import MATCHERS, Mismatch, mismatches
from toolconform.scenario.pattern_words import describe_pattern
from toolconform.scenario.schemas import violations
from toolconform.scenario.structure import scenario_format

ABSENT = object()
# A pattern, values that match it, and values that do not.
CASES = [
    (1, [1, 1.0], ["1", True, 2, None, [1], ABSENT]),
    (False, [False], [0, None, "false"]),
    (None, [None], [0, "", ABSENT]),
    (2**53 + 1, [2**53 + 1], [float(2**53)]),
    ("a", ["a"], ["A", "a ", ["a"]]),
    ([1, 2], [[1, 2.0]], [[2, 1], [1], [1, 2, 3], "[1, 2]"]),
    ({"b": 1}, [{"b": 1}], [{}, {"b": 1, "c": 1}, {"b": True}]),
    ({"$any_of": [1, {"$absent": True}]}, [1, ABSENT], [2]),
    ({"$all_of": [{"$contains": "a"}, {"$contains": "b"}]}, ["ba"], ["a"]),
    ({"$contains": "a", "$not": {"$contains": "b"}}, ["ca"], ["ab", "c", ABSENT]),
    ({"$not": 1}, [2, True, ABSENT], [1.0]),
    ({"$contains": "on"}, ["London", ["on"]], ["LONDON", ["London"], {"on": 1}, 1]),
    ({"$contains": 33}, ["it is 33.", [1, 33.0]], ["3", 33, ["33"]]),
    ({"$contains": {"b": {"$any": True}}}, [[1, {"b": 2}]], [[], "b"]),
    ({"$regex": r"\b\d+$"}, ["a 12"], ["12 a", 12]),
    ({"$regex": r"(?<!\d)33(?!\d)"}, ["33\ud800"], ["133"]),
    ({"$regex": r"^\w+$"}, ["Zürich"], ["a b"]),
    ({"$regex": "^(a+)+$"}, ["aa"], ["a" * 5000 + "b"]),
    ({"$regex": "^a$"}, ["a"], ["a\n"]),
    ({"$regex": "(?m)^a$"}, ["a\n", "b\na\nc"], ["ab"]),
    ({"$regex": r"/{e}\x{e9}[a-z&&[^e]]"}, ["/{e}éa"], ["/éa", "/{e}ée"]),
    ({"$not": {"$regex": "(?i).*(?<!not )refunded"}}, ["not refunded"], ["Some words. " * 100 + "It was refunded."]),
    (
        {"$word": "33"},
        ["33", "It is 33.", "**33**", "33.0 °C", "33km", "20-33", "33, 34", "答案是３３。", "$33"],
        ["133", "330", "33.5", "3.33", "1,033", "33,000", "-33", "is −33", "A33", "is .33", 33],
    ),
    ({"$word": "-15953.50"}, ["-15,953.5", "is −15953.500."], ["15953.5", "-15953.55", "-15953"]),
    ({"$word": "New York"}, ["in New\nYork.", "_New York_", "去New York吧"], ["New Yorker", "new york", "a_New York"]),
    ({"$word": "C++"}, ["C++17", "(C++)"], ["ObjC++", "C"]),
    ({"$word": "札幌"}, ["明日の札幌は雪"], ["札"]),
    ({"$ignore_case": {"$word": "Zürich"}}, ["ZU\u0308RICH!"], ["Zürichsee"]),
    ({"$label": "a greeting", "$contains": "hi"}, ["hi"], ["a greeting"]),
    ({"$ignore_case": "Straße"}, ["STRASSE"], ["Strase", 1]),
    ({"$ignore_case": [{"$contains": "É"}, {"$regex": "^a"}]}, [["café", "Ab"]], [["cafe", "Ab"]]),
    ({"$ignore_case": {"b": "x"}}, [{"b": "X"}], [{"B": "x"}]),
    ({"$approx": 3.14159265}, [3.141593], [3.1416, "3.14159265", float("nan"), 10**400]),
    ({"$approx": 0}, [1e-13], [1e-9, False]),
    ({"$approx": {"value": 1.1, "tolerance": 0.1}}, [1, 1.2], [1.2000001]),
    ({"$approx": {"value": 10**40 + 1, "tolerance": 1}}, [10**40, 10**40 + 2], [10**40 + 3]),
    ({"$unordered": [{"$any": True}, 1]}, [[1, 2], [2, 1]], [[2, 2], [1], [1, 1, 1]]),
    ({"$optional": "c"}, ["c", ABSENT], ["f", None]),
    ({"$absent": True}, [ABSENT], [None]),
    ({"$any": True}, [None, {"b": []}], [ABSENT]),
    ({"$schema": {"type": "integer", "minimum": 2}}, [2], [1, "2", ABSENT]),
    ({"$literal": {"$gt": {"$any": True}}}, [{"$gt": {"$any": True}}], [{"$gt": 1}]),
    ({"$loose": "New York, 'NY'"}, ['new-york"ny"'], ["New York", None]),
]


@pytest.mark.parametrize(("pattern", "right", "wrong"), CASES, ids=[str(case[0]) for case in CASES])
def test_matchers(pattern, right, wrong):
    def matches(value):
        return not mismatches({"a": pattern}, {} if value is ABSENT else {"a": value})

    assert [matches(value) for value in right + wrong] == [True] * len(right) + [False] * len(wrong)


@pytest.mark.parametrize("pattern", [case[0] for case in CASES if "$literal" not in str(case[0])], ids=str)
def test_every_matcher_reads_as_words(pattern):
    assert not any(name in describe_pattern(pattern) for name in MATCHERS)


def test_a_label_stands_for_its_matchers():
    city = {"$label": "Madrid", "$all_of": [{"$regex": "^M"}, {"$regex": "d$"}]}
    (found,) = mismatches({"city": city}, {"city": "Paris"})
    assert describe_pattern(found.expected) == "Madrid"
    pattern = {"city": city, "days": {"$not": {"$any_of": [1, 2]}}, "note": {"$word": "33"}}
    assert describe_pattern(pattern) == '{"city": Madrid, "days": not (1 or 2), "note": text with the number 33}'


def test_the_published_schema_lists_the_same_matchers():
    assert set(scenario_format().schema["definitions"]["pattern"]["properties"]) == set(MATCHERS)


def test_a_misspelt_matcher_from_python_is_an_error():
    with pytest.raises(ToolconformError, match=r"Did you mean '\$contains'"):
        mismatches({"$contain": "a"}, "a")


def test_each_mismatch_names_its_place():
    pattern = {"a": [{"b": {"$ignore_case": "x"}}], "c": 1, "d": {"$absent": True}}
    assert mismatches(pattern, {"a": [{"b": "y"}], "d": 2, "e": 3}) == [
        Mismatch(("a", 0, "b"), "value", {"$ignore_case": "x"}, "y"),
        Mismatch(("c",), "missing", 1, None),
        Mismatch(("d",), "unexpected", {"$absent": True}, 2),
        Mismatch(("e",), "unexpected", None, 3),
    ]


POINT = {"type": "object", "properties": {"x": {}}}


@pytest.mark.parametrize(
    ("inner", "value", "invented"),
    [
        (POINT, {"x": 1, "z": 1}, [("z",)]),
        ({"$ref": "#/$defs/point"}, {"x": 1, "z": 1}, [("z",)]),
        ({"anyOf": [POINT, {"type": "null"}]}, {"x": 1, "z": 1}, [("z",)]),
        ({"allOf": [POINT, {"properties": {"y": {}}}]}, {"x": 1, "y": 1, "z": 1}, [("z",)]),
        ({**POINT, "anyOf": [{"required": ["x"]}, {"required": ["y"]}]}, {"y": 1, "z": 1}, [("z",)]),
        ({**POINT, "if": {"required": ["x"]}, "then": {"properties": {"y": {}}}}, {"y": 1, "z": 1}, [("z",)]),
        ({"patternProperties": {"^x": {}}}, {"x1": 1, "z": 1}, [("z",)]),
        ({"items": POINT}, [{"x": 1}, {"z": 1}], [(1, "z")]),
        ({"prefixItems": [{}], "items": POINT}, [{"z": 1}, {"z": 1}], [(1, "z")]),
        ({"additionalProperties": POINT}, {"any": {"z": 1}}, [("any", "z")]),
        ({"properties": {"next": {"$ref": "#/properties/a"}}}, {"next": {"next": {"z": 1}}}, [("next", "next", "z")]),
        ({"anyOf": [{"properties": {"p": POINT}}, POINT]}, {"p": {"z": 1}}, [("p", "z")]),
        ({**POINT, "additionalProperties": True}, {"z": 1}, []),
        ({"type": "object"}, {"z": {"y": 1}}, []),
        ({"type": "object", "properties": {}}, {"z": 1}, []),
        ({"anyOf": [POINT, {"type": "object"}]}, {"z": 1}, []),
        ({"anyOf": [{"items": POINT}, {"type": "array"}]}, [{"z": 1}], []),
        ({"type": "string"}, {"z": 1}, []),
        ({"$ref": "#/properties/a"}, {"z": 1}, []),
        ({"allOf": [{"anyOf": [POINT, POINT]}] * 40}, {"x": 1}, []),
    ],
)
def test_invented_keys(inner, value, invented):
    schema = {"properties": {"a": inner}, "$defs": {"point": POINT}}
    for pattern in (None, {}, {"a": {"$any": True}}, {"a": {"$not": 1}}, {"$any_of": [{"a": 1}, {}]}):
        assert [found.path[1:] for found in mismatches(pattern, {"a": value}, schema)] == invented


def test_arguments_are_not_free_form_at_the_top():
    assert [found.kind for found in mismatches(None, {"z": 1}, {"type": "object"})] == ["unexpected"]


scalars = st.sampled_from([None, True, 0, 1, 1.5, "a", "A", "ab", "1"])
keys = st.sampled_from("pq")
values = st.recursive(scalars, lambda v: st.lists(v, max_size=2) | st.dictionaries(keys, v), max_leaves=5)


@st.composite
def schemas_for(draw, value):
    """A schema that the value satisfies."""
    kind = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number"}
    schema = {"type": kind.get(type(value), "null")} if draw(st.booleans()) else {}
    if isinstance(value, dict):
        schema["properties"] = {key: draw(schemas_for(item)) for key, item in value.items()}
        schema["required"] = [key for key in value if draw(st.booleans())]
    elif isinstance(value, list) and value:
        items = [draw(schemas_for(item)) for item in value]
        schema |= draw(st.sampled_from([{"prefixItems": items}, {"items": {"anyOf": items}}, {"maxItems": len(value)}]))
    elif draw(st.booleans()):
        schema["enum"] = [value, "other"]
    other = {"type": draw(st.sampled_from(["object", "array", "string"])), "items": False, "properties": {"p": False}}
    return draw(st.sampled_from([schema, {"anyOf": [other, schema]}, {"allOf": [schema, {}]}]))


@st.composite
def patterns_for(draw, value):
    """A pattern that the value matches."""
    choices = [{"$any": True}, {"$literal": value}, {"$not": "zz"}]
    if isinstance(value, dict):
        choices += [{key: draw(patterns_for(item)) for key, item in value.items()} | {"r": {"$absent": True}}] * 4
    elif isinstance(value, list):
        parts = [draw(patterns_for(item)) for item in value]
        choices += [parts, {"$unordered": parts[::-1]}, *({"$contains": part} for part in parts)]
    elif isinstance(value, str):
        choices += [value, {"$ignore_case": value.swapcase()}, {"$contains": value[:1]}, {"$loose": f"{value}."}]
    else:
        choices += [value] if value is None or value is True else [value, {"$approx": value}]
    pattern = draw(st.sampled_from(choices[::-1]))
    wrapped = [{"$any_of": ["zz", pattern]}, {"$optional": pattern}, {"$all_of": [pattern, {"$any": True}]}]
    return draw(st.sampled_from([pattern, *wrapped]))


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.dictionaries(keys, values, min_size=1), st.data())
def test_a_pattern_that_can_be_met_matches_and_is_never_refused(value, data):
    schema, pattern = data.draw(schemas_for(value)), data.draw(patterns_for(value))
    assert violations(schema, value) == []
    assert mismatches(pattern, value, schema) == []
    assert obstacle(pattern, schema, "object") is None
