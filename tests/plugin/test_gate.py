"""The baseline, the pass rate, and what is left of scenarios that were deleted."""

import json

import pytest

from support.server import Says, refusal
from support.sums import OFF, adder, cassette, files, number, sums, verdicts, write_sums, wrong_on


@pytest.fixture
def run(project, serve):
    write_sums(project, 2)
    return lambda model, *more: project.pytest(*serve(model).arguments(), *OFF, *more)


def baseline(project):
    (entries,) = json.loads((project.root / "reports/baseline.json").read_text())["targets"].values()
    return {name: entry["verdict"] for name, entry in entries.items()}


def test_known_failures_are_xfailed_and_new_ones_fail(project, run):
    assert run(wrong_on(0), "--update-baseline").code == 0
    assert baseline(project) == {"s0": "fail", "s1": "pass"}
    known = run(wrong_on(0))
    assert known.code == 0
    assert "1 passed, 1 xfailed" in known.output
    assert run(wrong_on(0), "--runxfail").code == 1
    worse = run(wrong_on(0, 1))
    assert worse.code == 1
    assert "Regression: passes in the baseline" in worse.output


@pytest.mark.parametrize(
    ("scenario", "answer", "message"),
    [
        (0, Says("No"), "fails for a new reason"),
        (1, refusal(400, "tools are not supported"), "is now unsupported"),
        (0, refusal(400, "blocked by the content filter"), "error: a content filter"),
    ],
)
def test_the_baseline_excuses_nothing_else(run, scenario, answer, message):
    run(wrong_on(0), "--update-baseline")
    outcome = run(lambda seen: answer if number(seen) == scenario else wrong_on(0)(seen))
    assert outcome.code == 1
    assert message in outcome.output


def test_fixed_cases_are_listed(run):
    run(wrong_on(0), "--update-baseline")
    outcome = run(adder)
    assert outcome.code == 0
    assert "fixed since the baseline: s0." in outcome.output


def test_an_update_takes_no_errors_and_leaves_what_did_not_run(project, run):
    run(wrong_on(0), "--update-baseline")
    assert run(lambda seen: refusal(401, "bad key"), "--update-baseline").code == 1
    run(wrong_on(1), "--update-baseline", "-k", "s1", "--param", "seed=1")
    assert baseline(project) == {"s0": "fail", "s1": "fail"}


@pytest.mark.parametrize(("rate", "code"), [("0.5", 0), ("50%", 0), ("0.51", 1)])
def test_min_pass_rate_is_the_gate(run, rate, code):
    outcome = run(wrong_on(0), "--min-pass-rate", rate)
    assert outcome.code == code
    assert ("50.0% passed, and --min-pass-rate is 51.0%" in outcome.output) == bool(code)


def test_min_pass_rate_is_not_met_by_judging_nothing(run):
    outcome = run(lambda seen: refusal(400, "tools are not supported"), "--min-pass-rate", "0")
    assert outcome.code == 1
    assert "nothing was judged" in outcome.output


def test_recordings_of_deleted_scenarios_are_reported_and_removed_only_on_request(project, run):
    run(wrong_on(1), "--record", "--update-baseline")
    orphan = cassette(project, "s1")
    write_sums(project, 1)
    assert project.pytest("--replay", "--prune").code == 1  # the baseline still expects s1
    assert "no longer exist: s1. Delete them with --prune." in project.pytest("--replay", "--update-baseline").output
    assert orphan.exists()
    assert list(verdicts(project)) == ["s0"]
    assert project.pytest("--replay", "--prune", "--update-baseline").code == 0
    assert not orphan.exists()
    assert baseline(project) == {"s0": "pass"}


def test_prune_spares_what_was_only_left_out_or_moved(project, run):
    project.write("other.yaml", sums(7))
    run(adder, "--record", "scenarios", "other.yaml")
    before = files(project.root / "cassettes")
    write_sums(project, 1)
    project.write("scenarios/moved.yaml", sums(1))
    for selection in (["-k", "s0"], ["scenarios/sums.yaml"], ["other.yaml"], ["--shard", "1/2"]):
        assert project.pytest("--replay", "--prune", *selection).code == 0
    project.write("scenarios/moved.yaml", sums(1).replace("prompt", "promt"))
    project.pytest("--replay", "--prune", "--continue-on-collection-errors")
    assert files(project.root / "cassettes") == before
    assert set(verdicts(project)) == {"s0", "s1", "s7"}


@pytest.mark.parametrize("pattern", ["baseline.json", "results/*.json"])
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:-20], "cut short. Restore it from git"),
        (lambda text: "<<<<<<< HEAD\n" + text, "merge-conflict markers. Restore it from git"),
        (lambda text: text.replace('"format":1', '"format":2'), "Upgrade toolconform"),
    ],
)
def test_a_damaged_file_is_refused_before_any_request(project, run, serve, pattern, damage, message):
    run(adder, "--update-baseline")
    (path,) = (project.root / "reports").glob(pattern)
    path.write_text(damage(path.read_text()))
    before = files(project.root / "reports")
    server = serve(adder)
    outcome = project.pytest(*server.arguments(), "--update-baseline")
    assert outcome.code == 4
    assert path.name in outcome.output
    assert message in outcome.output
    assert server.requests == []
    assert files(project.root / "reports") == before


def test_replay_names_a_damaged_results_file_once_and_fails(project, run):
    run(adder, "--record")
    (path,) = project.root.glob("reports/results/*.json")
    path.write_text("{")
    outcome = project.pytest("--replay")
    assert outcome.code == 1
    assert outcome.output.count("cut short") == 1
    assert path.read_text() == "{"
