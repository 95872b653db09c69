"""What the published recordings of real servers show. `.ci/run` checks that replay gives these results."""

import json
import re
from pathlib import Path

import pytest
import yaml

from support.project import errors

ROOT = Path(__file__).parents[1]
LAB = ROOT / "scripts/lab"


@pytest.fixture(scope="module")
def files():
    return [json.loads(path.read_bytes()) for path in (ROOT / "reports/results").glob("*.json")]


@pytest.fixture(scope="module")
def cases(files):
    return {(file["target"]["name"], case["scenario"]): case for file in files for case in file["cases"]}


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
        ("litellm/to-vllm@anthropic", "done-inside-arguments", "call-swallowed"),
        ("rosetta/to-chat@gemini", "calls-come-through", "input-dropped"),
        ("tensorzero/to-responses@openai-chat", "calls-come-through", "finish-wrong"),
    ],
)
def test_a_known_fault_is_the_servers(target, scenario, code, cases):
    assert (code, "server") in errors(cases[target, scenario])


@pytest.mark.parametrize("scenario", ["image-in-result", "image-after-result"])
def test_a_placeholder_is_not_taken_for_an_image(scenario, cases):
    assert cases["ollama/granite@chat", scenario]["verdict"] == "unsupported"


@pytest.mark.parametrize("target", ["ollama/granite@chat", "ollama/granite@responses"])
def test_the_labs_template_loses_no_developer_message(target, cases):
    assert cases[target, "developer-messages"]["verdict"] == "pass"


@pytest.mark.parametrize("target", ["ollama/granite", "ollama/granite@chat", "ollama/granite@responses"])
def test_a_model_that_cannot_think_is_no_fault_of_the_server(target, cases):
    assert "server" not in {blame for _, blame in errors(cases[target, "reasoning-settings"])}


def test_a_call_that_is_malformed_where_a_ref_was_lost_is_not_the_models(cases):
    assert errors(cases["ollama/granite", "pydantic-enum-and-tuple"]) == {("generation-rejected", "undecided")}


def test_every_case_has_a_verdict_and_every_target_a_version(cases, files):
    assert [name for name, case in cases.items() if case["verdict"] == "error"] == []
    servers = [file["target"] for file in files]
    assert all(re.search(r" .*\d", target["server"]) for target in servers)
    [mlx] = re.findall(r"mlx-lm==(\S+)", (LAB / "install.sh").read_text())
    assert {target["server"] for target in servers if target["provider"] == "mlx"} == {f"mlx-lm {mlx}"}


def test_each_gateway_is_published_with_the_package_and_version_that_the_lab_pins(files):
    pins = set()
    for path in LAB.glob("gateways.d/*/requirements.txt"):
        pins.add(re.sub(r"(\[.*\])?==", " ", path.read_text().strip()))
    for path in LAB.glob("gateways.d/*/package.json"):
        pins.update(map(" ".join, json.loads(path.read_text())["dependencies"].items()))
    assert {file["target"]["server"].lower() for file in files if "upstream" in file["target"]} == pins


def test_a_family_whose_template_prints_no_tools_says_so_beside_its_figure():
    row = re.search(r"(?m)^\| DeepSeek-V3.1 .*", (ROOT / "reports/matrix.md").read_text("utf-8"))[0]
    assert "(no tools arrive, " in row


def test_twelve_families_have_the_round_trip_suite_and_client_rows(cases):
    def families_with(scenario):
        return {target.partition("/")[2].partition("@")[0] for target, name in cases if name == scenario}

    standins = {model for model in families_with("rt-two-calls") if model.endswith("-standin")}
    assert len(standins) == 12
    for turn in ("codex-turn", "claude-code-turn", "opencode-turn"):
        assert standins <= families_with(turn)


def test_a_template_error_that_mlx_answers_with_404_is_the_templates_refusal(cases):
    case = cases["mlx/qwen3.5-standin", "system-after-result"]
    (found,) = case["findings"]
    assert (case["verdict"], found["code"], found["blame"]) == ("unsupported", "request-rejected", "model")
    assert found["evidence"][0].startswith("HTTP 404")


def test_every_route_of_every_gateway_in_the_lab_is_published(files):
    routes = set()
    for path in LAB.glob("gateways.d/*/targets.yaml"):
        for target in yaml.safe_load(path.read_text())["targets"]:
            routes |= {f"{target['label']}@{dialect}" for dialect in target["dialect"]}
    assert {file["target"]["name"] for file in files if "upstream" in file["target"]} == routes
