"""What the published recordings of real servers show. `.ci/run` checks that replay gives these results."""

import json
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
    ],
)
def test_a_known_fault_is_the_servers(target, scenario, code):
    assert (code, "server") in errors(CASES[target, scenario])


@pytest.mark.parametrize("scenario", ["image-in-result", "image-after-result"])
def test_a_placeholder_is_not_taken_for_an_image(scenario):
    assert CASES["ollama/granite@chat", scenario]["verdict"] == "unsupported"
