"""Under `--fail-on server`, whatever a stand-in wrote and did not arrive fails the run."""

import json

import pytest

from support.server import refusal
from support.standins import Engine, parse_json_calls

TOOLS = [{"name": "save", "parameters": {"type": "object", "properties": {"v": {"type": "string"}}}}]


def refusing(engine):
    def model(seen):
        says = engine(seen)
        return refusal(400, "could not parse the call") if "awkward" in str(says.calls) else says

    return model


def cutting(text):
    return parse_json_calls(text.replace("awkward", "awk"))


@pytest.mark.parametrize("fault", ["refusal", "cut behind an estimated count"])
def test_a_lost_call_fails_until_the_baseline_accepts_it(project, serve, model, folder, fault):
    scenarios = [
        {"id": value, "prompt": "Go.", "expect": {"calls": [{"name": "save", "args": {"v": value}}]}}
        for value in ("plain", "awkward")
    ]
    project.write("scenarios/s.yaml", json.dumps({"tools": TOOLS, "scenarios": scenarios}))
    engine = refusing(Engine(model)) if fault == "refusal" else Engine(model, cutting, counts_tokens=False)
    options = [*serve(engine).arguments(), "--standin", folder, "--fail-on", "server"]
    outcome = project.pytest(*options, "--record")
    assert outcome.code == 1
    assert "1 failed, 1 passed" in outcome.output
    assert project.pytest("--replay", "--fail-on", "server").code == 1
    assert project.pytest(*options, "--update-baseline").code == project.pytest(*options).code == 0
