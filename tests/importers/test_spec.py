import json

import pytest

from support.importing import OUT, imported, refused, saved
from toolconform.scenario.matchers import mismatches
from toolconform.scenario.model import Expectation, ExpectedCall

EXAMPLE = {"description": "When is high tide in Brest?", "parameters": {"port": "Brest"}, "returnValue": {"hour": 4}}


def spec(*examples, **changes):
    definition = {
        "name": "Get tide",
        "description": "The next high tide",
        "parameters": {"type": "object", "properties": {"port": {"type": "string"}, "filter": {"type": "object"}}},
        "returnType": {"type": ["object", "null"], "properties": {"hour": {"type": "integer"}}},
        "examples": list(examples),
    }
    return {"definition": definition | changes, "configuration": {"properties": {"licence": {"default": "s3cret"}}}}


def test_an_example_becomes_a_conversation():
    result = imported("spec", saved(spec(EXAMPLE)))
    assert list(result.scenarios) == ["mine.accepted", "mine.Get_tide.schema", "mine.Get_tide.example-1"]
    scenario = result.scenarios["mine.Get_tide.example-1"]
    assert scenario.opening.messages[0].text == "When is high tide in Brest?"
    assert [turn.expect for turn in scenario.turns] == [
        Expectation((ExpectedCall("Get_tide", {"port": "Brest"}, '{"hour": 4}'),)),
        Expectation(),
    ]
    assert result.tools["Get_tide"].original_name == "Get tide"
    assert "licence" not in OUT.read_text()


def test_a_null_result_is_sent_and_a_missing_one_ends_the_scenario():
    result = imported("spec", saved(spec(EXAMPLE | {"returnValue": None}, {"description": "Tide?"})))
    assert result.scenarios["mine.Get_tide.example-1"].turns[0].expect.calls[0].result == "null"
    [only_turn] = result.scenarios["mine.Get_tide.example-2"].turns
    assert only_turn.expect.calls == (ExpectedCall("Get_tide"),)


def test_data_that_looks_like_a_matcher_stays_data():
    arguments = {"filter": {"height": {"$any": True}}}
    result = imported("spec", saved(spec(EXAMPLE | {"parameters": arguments})))
    pattern = result.scenarios["mine.Get_tide.example-1"].turns[0].expect.calls[0].args
    assert not mismatches(pattern, arguments)
    assert mismatches(pattern, {"filter": {"height": 5}})


def test_several_specs_and_specs_without_examples():
    result = imported("spec", saved([spec(), spec(name="b")]), saved(spec(name="c"), "c.json"))
    assert list(result.tools) == ["Get_tide", "b", "c"]
    assert "mine.b.call" in result.scenarios


def test_a_file_saved_on_windows():
    text = "\ufeff" + json.dumps(spec(EXAMPLE), indent="\t").replace("\n", "\r\n")
    assert list(imported("spec", saved(text)).tools) == ["Get_tide"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (spec(EXAMPLE | {"returnValue": {"hour": "4"}}), "examples[0].returnValue.hour does not fit `returnType`"),
        (spec(EXAMPLE, EXAMPLE | {"parameters": {"port": 1}}), "examples[1].parameters.port does not fit `parameters`"),
        (spec(EXAMPLE | {"parameters": {"town": "x"}}), "examples[0].parameters.town is not declared"),
        (spec({"parameters": {}}), "$.definition.examples[0]: Object missing required field `description`"),
        (spec(returnType={"type": "dict"}), "$.definition.returnType.type: unknown type 'dict'"),
        ({"name": "a"}, "missing required field `definition`"),
    ],
)
def test_bad_specs_name_the_place(source, message):
    assert message in refused("spec", saved(source))
