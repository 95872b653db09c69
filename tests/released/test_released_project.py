"""A user's project that commit 4f0b8fc recorded keeps working, with no change to its files."""

import json
import shutil
from pathlib import Path

import pytest

from toolconform.cli import main

PROJECT = Path(__file__).with_name("project")


@pytest.fixture
def released(project):
    shutil.copytree(PROJECT, project.root, dirs_exist_ok=True)
    return project


def by_case(results, field):
    return {(target, name): case[field] for target, cases in results.items() for name, case in cases.items()}


@pytest.mark.parametrize("options", [[], ["--targets", "targets.yaml"]])
def test_it_replays_green_with_the_same_verdicts(released, options):
    stored = released.results()
    shutil.rmtree("reports/results")
    outcome = released.spawn("--replay", *options)
    assert outcome.code == 0, outcome.output
    assert len(by_case(stored, "verdict")) == 18
    assert by_case(released.results(), "verdict") == by_case(stored, "verdict")
    assert by_case(released.results(), "version") == by_case(stored, "version")


def test_its_results_compare_with_a_new_replay(released, capsys):
    shutil.copytree("reports", "before")
    assert released.spawn("--replay").code == 0
    assert main(["diff", "--check", "before", "reports"]) == 0, capsys.readouterr()


def test_its_results_render(released):
    assert main(["report", "reports"]) == 0
    assert "ollama/granite4:350m-q8" in Path("reports/matrix.csv").read_text("utf-8")


def test_its_baseline_still_catches_a_new_failure(released):
    path = Path("reports/baseline.json")
    baseline = json.loads(path.read_text("utf-8"))
    baseline["targets"]["llamacpp/granite"]["wrong-value"] = {"verdict": "pass"}
    path.write_text(json.dumps(baseline), "utf-8")
    outcome = released.spawn("--replay")
    assert outcome.code == 1
    assert "1 failed" in outcome.output
