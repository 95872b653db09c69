"""Probes with a low output limit, on a model that thinks first and on a server that enforces every schema."""

import json
from pathlib import Path

import pytest

from support.planting import Plant, findings_of, judged, stack
from support.server import Says, calls

SUITE = Path(__file__).parents[2] / "scenarios"
THINKING_TOKENS = 300
THOUGHT = "<think>Let me see.</think>"
NOTE = {"text": "The ferry leaves the north pier at seven. " * 8}


def answers(seen, *, enforces):
    """Do as the prompt says, unless the server enforces a tool option against it."""
    choice = seen.body.get("tool_choice") if enforces else None
    lamp = next((tool["function"] for tool in seen.body["tools"] if tool["function"]["name"] == "set_lamp"), None)
    if lamp:
        is_bound = enforces and "enum" in json.dumps(lamp["parameters"])
        return calls("set_lamp", color="red" if is_bound else "purple")
    if "save_note" in seen.tools:
        return calls("save_note", **NOTE)
    if isinstance(choice, dict):
        return calls("multiply", a=1, b=2)
    if choice == "none" or ("hello" in seen.prompt and choice != "required"):
        return Says("Hello.")
    is_serial = enforces and seen.body.get("parallel_tool_calls") is False
    cities = ["Oslo", "Lima"] if "Lima" in seen.prompt and not is_serial else ["Oslo"]
    return Says(calls=[("get_weather", {"city": city}) for city in cities])


def thinker(*, enforces, cut_finish="length"):
    def model(seen):
        if seen.max_tokens <= THINKING_TOKENS:
            return Says("<think>Let me", finish="length", output_tokens=seen.max_tokens)
        says = answers(seen, enforces=enforces)
        whole = THINKING_TOKENS + len(json.dumps(says.calls)) // 4
        if seen.max_tokens < whole:
            return Says(THOUGHT, [("save_note", '{"text":"The ferry')], cut_finish, output_tokens=seen.max_tokens)
        return Says(THOUGHT + says.text, says.calls, output_tokens=whole)

    return stack(model)


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    tags = "request-controls prompt-delivery tool-forms"
    plants = {
        "honest": Plant(tags, thinker(enforces=True)),
        "faulty": Plant(tags, thinker(enforces=False, cut_finish="tool_calls")),
    }
    selection = "request-controls or token-limit-reported or calls-come-through"
    with judged(tmp_path_factory, plants, "-k", selection, scenarios=SUITE) as judged_plants:
        yield judged_plants


def test_an_honest_server_passes_although_thinking_uses_up_each_limit(bench):
    verdicts = {name: case["verdict"] for name, case in bench.results["honest"].items()}
    assert len(verdicts) == 7
    assert set(verdicts.values()) == {"pass"}, verdicts


def test_a_faulty_server_is_found_behind_the_thinking(bench):
    errors = {
        name: {each for each in findings_of(case) if not each.endswith("warning")}
        for name, case in bench.results["faulty"].items()
    }
    assert errors == {
        "calls-come-through": set(),
        "token-limit-reported": {"length-masked server"},
        "tool-choice-required": {"tool-choice-ignored server"},
        "tool-choice-named": {"tool-choice-ignored server"},
        "tool-choice-none": {"tool-choice-ignored server"},
        "parallel-calls-off": {"parallel-false-ignored server"},
        "strict-schema": {"strict-not-enforced server"},
    }
