"""The cases here are made up, in BFCL's format. The last tests read the real ones."""

import json
import os
import runpy
from pathlib import Path

import pytest

from support.importing import imported, refused, saved
from toolconform.core.conversation import Call
from toolconform.importers.bfcl import CATEGORIES
from toolconform.judge.expectation import judge_calls

PROPERTIES = {
    "town": {"type": "string"},
    "price": {"type": "float", "optional": True},
    "code": {"type": "any"},
    "note": {"type": "string", "default": None},
    "year": {"type": "integer", "enum": ["2024", "dontcare"], "default": "dontcare"},
    "views": {"type": "tuple", "items": {"type": "string"}, "enum": ["sea", "park"]},
    "guest": {"type": "dict"},
}
FUNCTION = {
    "name": "hotel.book",
    "description": "Book.",
    "parameters": {"type": "dict", "properties": PROPERTIES, "required": ["town"]},
}
ASK = [{"role": "user", "content": "Book a room."}]


def files(*truth, id="parallel_0", messages=ASK):
    if truth:
        saved(
            json.dumps({"id": id, "ground_truth": [{"hotel.book": call} for call in truth]}), "possible_answer/q.json"
        )
    return saved(json.dumps({"id": id, "question": [messages], "function": [FUNCTION]}) + "\n\n", "q.json")


def passes(source, *calls):
    [scenario] = imported("bfcl", source).scenarios.values()
    made = [Call("hotel_book", arguments) for arguments in calls]
    return not judge_calls(scenario.turns[0].expect, made, scenario.opening.tools).findings


def test_types_and_names():
    result = imported("bfcl", files({"town": ["Oslo"]}))
    assert result.scenarios["parallel_0"].capability == "bfcl-parallel"
    assert result.tools["hotel_book"].original_name == "hotel.book"
    assert result.tools["hotel_book"].parameters["properties"] == {
        "town": {"type": "string"},
        "price": {"type": "number"},
        "code": {"type": "string"},
        "note": {"type": "string", "default": None},
        "year": {"type": "integer", "enum": [2024], "default": "dontcare"},
        "views": {"type": "array", "items": {"type": "string", "enum": ["sea", "park"]}},
        "guest": {"type": "object"},
    }


@pytest.mark.parametrize(
    ("name", "possible", "right", "wrong"),
    [
        ("town", ["New York, NY", "NYC"], "new-york ny", "York"),
        ("price", ["", 5.0], 5, 6),
        ("code", ["1500"], "1,500", "-1.500"),
        ("code", ["-1.5"], "-1.5", "15"),
        ("note", ["", None], None, "late"),
        ("note", ["", "late"], "", None),
        ("year", ["", "dontcare"], "dontcare", 2024),
        ("views", [["sea", "park"]], ["sea", "park"], ["park", "sea"]),
        ("views", [""], [], ["sea"]),
        ("guest", [{"name": ["Ann Lee"], "age": ["", 3]}], {"name": "ann lee"}, {"name": "Ann Lee", "pet": "cat"}),
    ],
)
def test_possible_values(name, possible, right, wrong):
    source = files({"town": ["Oslo"], name: possible})
    assert passes(source, {"town": "Oslo", name: right})
    Path("mine.yaml").unlink()
    assert not passes(source, {"town": "Oslo", name: wrong})


@pytest.mark.parametrize(
    ("arguments", "verdict"), [({"code": "a"}, True), ({"price": 1}, False), ({"code": "a", "note": "x"}, False)]
)
def test_optional_missing_and_unlisted_arguments(arguments, verdict):
    assert passes(files({"town": ["Oslo"], "price": ["", 1], "code": ["a"]}), {"town": "Oslo", **arguments}) is verdict


def test_calls_are_not_paired_greedily():
    assert passes(files({"town": ["Oslo", "Bergen"]}, {"town": ["Oslo"]}), {"town": "Oslo"}, {"town": "Bergen"})


@pytest.mark.parametrize("category", ["live_relevance", "irrelevance"])
@pytest.mark.parametrize("calls", [[], [{"town": "Oslo"}]])
def test_relevance_needs_no_answers(category, calls):
    assert passes(files(id=f"{category}_1-0-2"), *calls) is (bool(calls) == (category == "live_relevance"))


def test_a_history():
    roles = ["system", "user", "assistant", "user"]
    source = files(id="live_irrelevance_0", messages=[{"role": role, "content": f"{role} words"} for role in roles])
    opening = imported("bfcl", source).scenarios["live_irrelevance_0"].opening
    assert [opening.system, *(message.text for message in opening.messages)] == [f"{role} words" for role in roles]


@pytest.mark.parametrize("flaw", [{"town": [True]}, {"town": []}, {"town": ["Oslo"], "undeclared": ["x"]}, {}])
def test_an_answer_that_no_valid_call_could_meet_is_named_and_blames_no_model(flaw):
    source = files(flaw)
    assert passes(source, {"town": "Oslo"})
    result = imported("bfcl", source, "--force")
    assert "Changed parallel_0: BFCL's answer contradicts the schema" in result.output
    assert result.scenarios["parallel_0"].tags == ("bfcl", "flawed-answer")


def test_bad_sources():
    assert "its answers should be in possible_answer" in refused("bfcl", files())
    assert "q.json:1: simple_java_0 is not in one of" in refused("bfcl", files(id="simple_java_0"))
    files({"town": ["Oslo"]})
    assert "these are answers" in refused("bfcl", "possible_answer/q.json")
    assert "Left out parallel_1: the answer file has no answer" in refused("bfcl", files(id="parallel_1"))
    line = Path("q.json").read_text()
    assert "q.json:3: the id parallel_1 is used twice" in refused("bfcl", saved(line * 2, "q.json"))
    assert "q.json:3: this is not JSON" in refused("bfcl", saved(line + line[:30], "q.json"))


BFCL = os.environ.get("TOOLCONFORM_BFCL") and Path(os.environ["TOOLCONFORM_BFCL"]).resolve()
needs_bfcl = pytest.mark.skipif(not BFCL, reason="set TOOLCONFORM_BFCL to the folder that holds bfcl_eval/")


@needs_bfcl
def test_every_real_case_imports():
    results = [imported("bfcl", str(BFCL / f"bfcl_eval/data/BFCL_v4_{name}.json"), "--force") for name in CATEGORIES]
    assert sum(len(result.scenarios) for result in results) == 3491


@needs_bfcl
def test_a_sample_agrees_with_bfcls_checker():
    benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/bfcl_agreement.py"))
    categories = ["simple_python", "parallel_multiple", "live_simple", "live_parallel"]
    trials = [t for t in benchmark["trials"](BFCL, categories, 100) if t.answer not in benchmark["RESPELLINGS"]]
    assert min(sum(t.bfcl_passes for t in trials), sum(not t.bfcl_passes for t in trials)) > 900
    assert benchmark["agreement"](trials) >= 0.99
