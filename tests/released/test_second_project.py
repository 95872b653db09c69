"""A user's project that commit d1df112 recorded opens whole and replays green, with no change to its files."""

import json
import shutil
from pathlib import Path

import pytest

from support.sums import files
from toolconform.cli import main
from toolconform.traffic.origin import is_same_route

PROJECT = Path(__file__).with_name("second_project")
OLLAMA, WITH_HEADER, STANDIN = "ollama/granite4:350m-q8", "llamacpp/granite", "llamacpp/tagged"


@pytest.fixture
def released(project):
    shutil.copytree(PROJECT, project.root, dirs_exist_ok=True)
    return project


def by_case(results, field):
    return {(target, name): case[field] for target, cases in results.items() for name, case in cases.items()}


@pytest.mark.parametrize("options", [[], ["--targets", "targets.yaml"], ["--fail-on", "server"]])
def test_it_replays_green_with_the_same_verdicts(released, options):
    stored = released.results()
    shutil.rmtree("reports/results")
    outcome = released.pytest("--replay", *options)
    assert outcome.code == 0, outcome.output
    assert len(by_case(stored, "verdict")) == 24
    assert by_case(released.results(), "verdict") == by_case(stored, "verdict")
    assert by_case(released.results(), "version") == by_case(stored, "version")
    assert files(Path("cassettes")) == files(PROJECT / "cassettes")
    assert Path("reports/baseline.json").read_bytes() == (PROJECT / "reports/baseline.json").read_bytes()


def test_its_results_compare_with_a_new_replay(released, capsys):
    shutil.copytree("reports", "before")
    assert released.pytest("--replay").code == 0
    assert main(["diff", "--check", "before", "reports"]) == 0, capsys.readouterr()


def test_its_results_render_and_its_history_is_kept(released):
    def history():
        targets = json.loads(Path("reports/history.json").read_bytes())["targets"]
        return {
            (name, scenario): [published and published[:3] for published in entry]
            for name, entries in targets.items()
            for scenario, entry in entries.items()
        }

    before = history()
    assert main(["report", "reports"]) == 0
    assert history() == before
    assert "No outcome has changed." in Path("reports/matrix.md").read_text("utf-8")
    assert all(name in Path("reports/matrix.csv").read_text("utf-8") for name in (OLLAMA, WITH_HEADER, STANDIN))


def test_its_target_with_a_header_would_not_be_recorded_again():
    (path,) = PROJECT.glob("cassettes/llamacpp-granite--*/target.json")
    stored = json.loads(path.read_bytes())
    assert is_same_route(stored["route"], stored["target"]["base_url"], {"X-Title": "app"})
    assert not is_same_route(stored["route"], stored["target"]["base_url"], {"X-Title": "other"})


def test_its_stand_in_opens():
    from toolconform.standin.writing import ScriptWriter

    assert ScriptWriter.from_folder(PROJECT / "standin").turns.family.name == "Tagged"


@pytest.mark.parametrize(("target", "scenario"), [(OLLAMA, "wrong-value"), (STANDIN, "text-ends-in-bracket")])
def test_its_baseline_still_catches_a_new_failure(released, target, scenario):
    path = Path("reports/baseline.json")
    baseline = json.loads(path.read_text("utf-8"))
    baseline["targets"][target][scenario] = {"verdict": "pass", "warnings": []}
    path.write_text(json.dumps(baseline), "utf-8")
    outcome = released.pytest("--replay")
    assert outcome.code == 1
    assert "1 failed" in outcome.output
