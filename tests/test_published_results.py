"""What the published recordings of real servers show. `.ci/run` checks that replay gives these results."""

import json
import re
from pathlib import Path

import pytest

from support.project import errors

FILES = [json.loads(path.read_bytes()) for path in (Path(__file__).parents[1] / "reports/results").glob("*.json")]
CASES = {(file["target"]["name"], case["scenario"]): case for file in FILES for case in file["cases"]}


@pytest.mark.parametrize(
    ("target", "scenario", "code"),
    [
        ("ollama/granite", "schema-ref", "input-dropped"),
        ("ollama/granite", "type-big-integer", "args-value-altered"),
        ("ollama/granite", "long-system-prompt", "context-truncated"),
        ("ollama/granite@responses", "item-reference", "form-rejected"),
        ("ollama/granite@responses", "namespaced-tools", "input-dropped"),
        ("llamacpp/granite@responses", "namespaced-tools", "input-dropped"),
        ("litellm/granite", "parameters-named-as-options", "input-dropped"),
        ("litellm/granite@gemini", "image-in-result", "input-dropped"),
        ("vllm/granite@responses", "additional-tools", "input-dropped"),
        ("ollama/smollm3", "schema-ref", "input-dropped"),
    ],
)
def test_a_known_fault_is_the_servers(target, scenario, code):
    assert (code, "server") in errors(CASES[target, scenario])


@pytest.mark.parametrize("scenario", ["image-in-result", "image-after-result"])
def test_a_placeholder_is_not_taken_for_an_image(scenario):
    assert CASES["ollama/granite@chat", scenario]["verdict"] == "unsupported"


def test_a_call_that_is_malformed_where_a_ref_was_lost_is_not_the_models():
    assert errors(CASES["ollama/granite", "pydantic-enum-and-tuple"]) == {("generation-rejected", "undecided")}


def test_every_case_has_a_verdict_and_every_target_a_version():
    assert [name for name, case in CASES.items() if case["verdict"] == "error"] == []
    assert all(re.search(r" .*\d", file["target"]["server"]) for file in FILES)
