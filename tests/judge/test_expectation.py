from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolconform.core.conversation import Call, Tool
from toolconform.judge.expectation import is_altered, judge_calls
from toolconform.scenario.model import Expectation, ExpectedCall

SCHEMA = {"type": "object", "properties": {"x": {"type": "integer"}, "y": {"type": "integer"}}, "required": ["x"]}
TOOLS = (Tool("f", "", SCHEMA), Tool("g", "", SCHEMA))


def call(name, x, **more):
    return Call(name, {"x": x, **more})


def want(name, *values, **options):
    return ExpectedCall(name, {"x": {"$any_of": list(values)}}, **options)


def faults(expected, calls, **options):
    return [
        (found.code, found.path)
        for found in judge_calls(Expectation(tuple(expected), **options), calls, TOOLS).findings
    ]


@pytest.mark.parametrize(
    ("expected", "calls", "found"),
    [
        ([want("f", 1, 2), want("f", 1)], [call("f", 1), call("f", 2)], []),
        ([want("f", 1), want("f", 1)], [call("f", 1), call("f", 1)], []),
        ([want("f", 1), want("f", 1)], [call("f", 1)], [("call-missing", "f")]),
        ([want("f", 1, optional=True), want("f", 1)], [call("f", 1)], []),
        ([want("f", 1, optional=True)], [call("f", 2)], [("arg-wrong-value", "f.x")]),
        ([want("f", 1), want("f", 2)], [call("f", 3), call("f", 1)], [("arg-wrong-value", "f.x")]),
        ([want("f", 1)], [call("f", 1, y=5)], []),
        ([want("f", 1)], [call("f", 1, z=5)], [("arg-invented", "f.z")]),
        ([want("f", 1)], [call("f", True)], [("args-wrong-type", "f.x")]),
        ([want("f", 1)], [Call("f", {})], [("arg-missing", "f.x")]),
        ([want("f", 1)], [call("g", 1)], [("tool-wrong", "f")]),
        ([want("f", 1)], [call("f", 1), call("g", 1)], [("call-unexpected", "g")]),
        # A miss is set against the required call, even where an optional one is nearer.
        (
            [ExpectedCall("f", {"x": 1, "y": 1}), want("f", 2, optional=True)],
            [call("f", 3, y=3)],
            [("arg-wrong-value", "f.x"), ("arg-wrong-value", "f.y")],
        ),
        # Unreadable arguments are for the wire checks to report, and that call is not a stray one.
        ([want("f", 1)], [call("h", 1), Call("f", None)], [("tool-unknown", "")]),
    ],
)
def test_differences(expected, calls, found):
    assert faults(expected, calls) == found


@pytest.mark.parametrize(
    ("calls", "codes"),
    [
        ([call("g", 1), call("f", 2)], []),
        ([], ["call-missing"]),
        ([call("h", 1)], ["tool-unknown"]),
        ([call("f", "1")], ["args-wrong-type"]),
    ],
)
def test_any_call(calls, codes):
    assert [code for code, _ in faults([], calls, any_call=True)] == codes


NAMES, VALUES = st.sampled_from("fg"), st.integers(0, 2)
EXPECTED = st.builds(
    lambda name, values, optional: want(name, *values, optional=optional),
    NAMES,
    st.lists(VALUES, min_size=1, max_size=3),
    st.booleans(),
)


def fits(expected, made):
    return expected.name == made.name and made.arguments["x"] in expected.args["x"]["$any_of"]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.lists(EXPECTED, max_size=4), st.lists(st.builds(call, NAMES, VALUES), max_size=3))
def test_calls_pass_in_any_order_exactly_when_some_pairing_fits(expected, calls):
    required = {place for place, each in enumerate(expected) if not each.optional}
    possible = any(
        required <= set(places) and all(fits(expected[place], made) for place, made in zip(places, calls, strict=True))
        for places in permutations(range(len(expected)), len(calls))
    )
    for order in permutations(calls):
        judgement = judge_calls(Expectation(tuple(expected)), order, TOOLS)
        assert (not judgement.symptoms) == possible
        assert all(fits(each, order[place]) for place, each in judgement.met.items())
        assert len(judgement.met) + len(judgement.unmet) == len(expected)


@pytest.mark.parametrize(
    ("whole", "other", "altered"),
    [
        (" a\n", "a", True),
        ("40_12", "4012", True),
        ("né", "n\ufffd", True),
        ("né", "nÃ©", True),
        (2**53 + 1, 2**53, True),
        ("a", " a", False),
        ("a", "a", False),
        ("Oslo", "oslo", False),
        (2**53 + 1, 2**53 + 9, False),
        (1, 1.0, False),
    ],
)
def test_what_counts_as_an_altered_value(whole, other, altered):
    assert is_altered(whole, other) == altered
