"""The bundled suite, as commit 4f0b8fc recorded it on real servers, replays green and shows the same faults."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.project import errors

RELEASED = Path(__file__).with_name("suite")
OLLAMA, LLAMACPP = "ollama/smollm2-1.7b", "llamacpp/smollm2-1.7b"
OLLAMA_V1 = [f"{OLLAMA}@{dialect}" for dialect in ("chat", "responses", "anthropic")]
LLAMACPP_ALL = [LLAMACPP, f"{LLAMACPP}@responses", f"{LLAMACPP}@anthropic"]
STOCK = "llamacpp-stock/smollm2-135m"
LOST_STRUCTURE = ["ref", "one-of", "all-of", "const"]
LOST_CONSTRAINTS = ["bounds", "pattern", "format", "default", "additional-properties"]
KEPT = ["enum", "any-of", "nested-object", "items"]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    reports = shutil.copytree(RELEASED / "reports", folder / "reports")
    command = [sys.executable, "-m", "pytest", "--replay", f"--cassettes={RELEASED / 'cassettes'}", "-q"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, env={}, check=False)
    assert run.returncode == 0, run.stdout
    files = [json.loads(path.read_bytes()) for path in reports.glob("results/*.json")]
    return {file["target"]["name"]: {case["scenario"]: case for case in file["cases"]} for file in files}


def server_findings(case):
    return {(found["code"], found["severity"]) for found in case["findings"] if found["blame"] == "server"}


def test_every_case_was_judged(results):
    assert sum(map(len, results.values())) == 678
    assert {case["verdict"] for cases in results.values() for case in cases.values()} == {"pass", "fail", "unsupported"}


@pytest.mark.parametrize("target", [OLLAMA, *OLLAMA_V1, *LLAMACPP_ALL])
def test_each_dialect_completes_a_tool_loop(results, target):
    attempts = results[target]["weather-then-answer"]["attempts"]
    assert [(attempt["stream"], "37" in attempt["turns"][1]["text"]) for attempt in attempts] == [
        (False, True),
        (True, True),
    ]


@pytest.mark.parametrize(
    ("targets", "scenario", "code", "severity"),
    [
        ([f"{OLLAMA}@responses", f"{LLAMACPP}@responses"], "add-and-multiply", "responses-events-broken", "error"),
        ([f"{OLLAMA}@responses", f"{LLAMACPP}@responses"], "token-limit-reported", "length-masked", "error"),
        (OLLAMA_V1 + LLAMACPP_ALL, "tool-choice-named", "tool-choice-ignored", "error"),
        (OLLAMA_V1, "tool-choice-required", "tool-choice-ignored", "error"),
        (OLLAMA_V1, "tool-choice-none", "tool-choice-ignored", "error"),
        (OLLAMA_V1, "parallel-calls-off", "parallel-false-ignored", "error"),
        ([LLAMACPP], "tool-choice-none", "call-leaked-to-text", "error"),
        ([OLLAMA, *OLLAMA_V1], "long-prompt-delivered", "context-truncated", "error"),
        ([OLLAMA], "type-big-integer", "args-value-altered", "error"),
        ([STOCK], "tools-delivered", "input-dropped", "error"),
        ([f"{LLAMACPP}@anthropic"], "add-and-multiply", "block-sequence-broken", "warning"),
    ],
)
def test_a_known_fault_is_found(results, targets, scenario, code, severity):
    assert [target for target in targets if (code, severity) not in server_findings(results[target][scenario])] == []


@pytest.mark.parametrize("keyword", LOST_STRUCTURE + LOST_CONSTRAINTS + KEPT)
def test_keywords_are_lost_where_the_rendered_prompt_lacks_them(results, keyword):
    lost = set() if keyword in KEPT else {("input-dropped", "error" if keyword in LOST_STRUCTURE else "warning")}
    for target in (OLLAMA, f"{OLLAMA}@chat"):
        assert server_findings(results[target][f"schema-{keyword}"]) == lost
    assert results[LLAMACPP][f"schema-{keyword}"]["verdict"] == "pass"
    assert results[LLAMACPP][f"schema-{keyword}"]["findings"] == []


@pytest.mark.parametrize("scenario", ["add", "weather", "add-and-multiply", "type-boolean"])
def test_the_same_weak_model_is_blamed_only_where_it_saw_the_tools(results, scenario):
    findings = results["ollama/smollm2-135m"][scenario]["findings"]
    rulings = {(found["blame"], found.get("unsettled", False)) for found in findings if found["severity"] == "error"}
    # Some of these recordings lack the control that shows that no call was lost, or that the second tool arrived.
    assert rulings
    assert rulings <= {("model", False), ("undecided", True)}
    assert {blame for _, blame in errors(results[STOCK][scenario])} == {"server"}
