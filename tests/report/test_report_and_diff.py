import os
import subprocess
import sys

import pytest

from support.results import (
    INCONCLUSIVE,
    LEAK,
    LOST_CONSTRAINT,
    NO_INDEX,
    WRONG_VALUE,
    attempt,
    case,
    mixed,
    results,
    store,
)
from toolconform.cli import main
from toolconform.results.store import load_results


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        assert main(words) == status
        printed = capsys.readouterr()
        return printed.err if status == 2 else printed.out

    return run


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_report_writes_the_same_bytes_in_every_process(tmp_path):
    store(tmp_path / "reports", *mixed())
    seen = []
    for seed in "12":
        command = [sys.executable, "-m", "toolconform", "report"]
        environment = os.environ | {"PYTHONHASHSEED": seed}
        printed = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True).stdout
        seen.append((printed, files(tmp_path)))
    assert seen[0] == seen[1]
    assert {"index.html", "matrix.md", "matrix.csv"} < {path.name for path in seen[0][1]}


def test_shards_give_the_files_of_a_single_run(run, tmp_path):
    store(tmp_path / "whole", *mixed())
    for shard in range(3):  # One of them holds nothing of acme/brief, and one only its error.
        parts = mixed()
        for part in parts:
            part.cases = part.cases[shard::3]
        store(tmp_path / f"shard{shard}", *parts)
    run("report", "--reports", "whole")
    run("report", "shard2", "shard0", "shard1")
    assert files(tmp_path / "reports") == files(tmp_path / "whole")


@pytest.mark.parametrize("order", ["12", "21"])
def test_old_cases_in_a_shards_checkout_do_not_win(run, tmp_path, order):
    for folder in ("reports", "1", "2"):
        store(tmp_path / folder, results("t", case("a"), case("b")))
    store(tmp_path / "1", results("t", case("a", WRONG_VALUE)))
    store(tmp_path / "2", results("t", case("b", NO_INDEX)))
    run("report", *order)
    assert [one.verdict for one in load_results(tmp_path / "reports")[0].cases] == ["fail", "fail"]


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (results("t", case("a", WRONG_VALUE)), "2: 'a' on 't' has another result than in 1."),
        (results("t", case("b"), model="two"), "2: 't' has another provider, model, dialect or parameters than in 1."),
    ],
)
def test_shards_that_disagree_are_refused(run, tmp_path, other, message):
    store(tmp_path / "1", results("t", case("a")))
    store(tmp_path / "2", other)
    assert message in run("report", "1", "2", status=2)
    assert not (tmp_path / "reports").exists()


def test_a_folder_with_no_results_is_named(run, tmp_path):
    assert run("report", status=2).startswith("reports: there is no results/*.json")
    store(tmp_path / "1", *mixed())
    assert run("report", "1", "typo", status=2).startswith("typo: there is no results/*.json")


def test_diff_lists_what_changed_and_what_it_left_out(run, tmp_path):
    probe = {"probe": "schema"}
    pairs = [
        (case("broke"), case("broke", WRONG_VALUE)),
        (case("refused"), case("refused", verdict="unsupported", reason="no\x1b tools")),
        (case("lost", **probe), case("lost", LOST_CONSTRAINT, **probe)),
        (case("fixed", NO_INDEX), case("fixed")),
        (case("moved", NO_INDEX), case("moved", WRONG_VALUE)),
        (case("same", NO_INDEX), case("same", NO_INDEX)),
        (case("down"), case("down", verdict="error")),
        (case("edited"), case("edited", WRONG_VALUE, version="v2")),
        (case("old"), case("new")),
    ]
    store(tmp_path / "before", results("t", *(old for old, _ in pairs)), results("gone", case("a")))
    store(tmp_path / "after", results("t", *(new for _, new in pairs)))
    assert run("diff", "before", "after") == (
        "Do not switch yet: B's server breaks 1 case. It fixes 1 case.\n\n"
        "A: t in before\nB: t in after\n\n"
        "Broke (5)\n"
        "  broke: arg-wrong-value at add.a (model)\n"
        "  edited: arg-wrong-value at add.a (model)\n"
        "  lost: a warning of input-dropped (server)\n"
        "  moved: arg-wrong-value at add.a (model)\n"
        "  refused: inapplicable (no\\u001b tools)\n\n"
        "Not tested in B (2)\n  down: error\n  old: only in A\n\n"
        "Fixed (1)\n  fixed: was index-missing (server)\n\n"
        "Passed: A 6/9; B 2/8\n"
        "The server's doing, and no chance: 1 broke, 1 fixed.\n"
        "The rest could be noise (1 broke, 0 fixed; McNemar's exact test, p = 1.000).\n"
        "Agreement on when to call: F1 1.000 (in 8 attempts: both called 8, only A 0, only B 0)\n"
        "Schema-valid calls: A 8/8, 100%; B 8/8, 100%\n"
        "Left out of the comparison: 1 in different versions, 1 only in A, 1 only in B, "
        "1 unsupported or inconclusive, 1 with an error.\n\n"
        "Only in before: gone\n"
    )
    run("diff", "before", "after", "--check", status=1)
    run("diff", "before", "before", "--check")


@pytest.mark.parametrize(
    "after",
    [
        [results("t", case("a"), case("b", verdict="error"), case("c", NO_INDEX)), results("u", case("a"))],
        [results("t", case("a"), case("c", NO_INDEX)), results("u", case("a"))],
        [results("t", case("a"), case("b"), case("c", verdict="error")), results("u", case("a"))],
        [results("t", case("a"), case("b"), case("c", NO_INDEX))],
    ],
    ids=["pass became error", "scenario missing", "failure became error", "target missing"],
)
def test_check_fails_when_b_tested_less_than_a(run, tmp_path, after):
    store(tmp_path / "before", results("t", case("a"), case("b"), case("c", NO_INDEX)), results("u", case("a")))
    store(tmp_path / "after", *after)
    run("diff", "before", "after", "--check", status=1)
    run("diff", "after", "before", "--check")


def test_diff_of_two_vendors(run, tmp_path):
    def cases(*attempts):
        return [case(f"s{number}", attempts=[one]) for number, one in enumerate(attempts)]

    silent, missed, invalid = attempt(calls=[]), attempt(WRONG_VALUE, calls=[]), attempt(WRONG_VALUE, valid_calls=0)
    a = results("a/m", *cases(*[attempt()] * 8, silent, silent))
    b = results("b", *cases(*[attempt()] * 2, *[invalid] * 2, *[missed] * 4, attempt(WRONG_VALUE), silent))
    store(tmp_path / "reports", a, b)
    text = run("diff", "a/m", "reports/results/b.json")
    assert "B is worse by more than noise (7 broke, 0 fixed; McNemar's exact test, p = 0.016)." in text
    assert text.startswith("Do not switch yet: B's model does worse, and breaks 7 cases.")
    assert "F1 0.615 (in 10 attempts: both called 4, only A 4, only B 1)" in text
    assert "Schema-valid calls: A 8/8, 100%; B 3/5, 60%" in text
    assert "B is better by more than noise" in run("diff", "b", "a/m")


@pytest.mark.parametrize(
    ("after", "fields", "decision"),
    [
        ([case("a"), case("b")], {}, "You can switch"),
        ([case("a")], {}, "Cannot tell yet: B leaves 1 case untested."),
        ([case("a"), case("b", WRONG_VALUE)], {}, "Cannot tell yet: 1 case broke, perhaps by chance."),
        ([case("a"), case("b", NO_INDEX)], {}, "Do not switch yet: B's server breaks 1 case."),
        ([case("a"), case("b", LEAK)], {"standin": "GLM"}, "Do not switch yet"),
        ([case("a"), case("b", verdict="unsupported")], {"standin": "GLM"}, "Cannot tell yet: B leaves 1 case"),
        ([case("a"), case("b", INCONCLUSIVE, verdict="unsupported")], {}, "Cannot tell yet: B leaves 1 case"),
        ([case("a"), case("b", LEAK)], {"upstream": "scripted"}, "Do not switch yet"),
    ],
)
def test_diff_leads_with_a_decision_and_only_a_model_makes_noise(run, tmp_path, after, fields, decision):
    store(tmp_path / "reports", results("a", case("a"), case("b"), **fields), results("b", *after, **fields))
    text = run("diff", "a", "b")
    assert text.startswith(decision)
    assert ("noise" in text) == ("by chance" in decision)
    assert ("Schema-valid calls" in text) == (not fields)


def test_diff_warns_of_unlike_runs_and_claims_no_figure_that_it_lacks(run, tmp_path):
    store(tmp_path / "reports", results("a", case("s")), results("b", case("s", attempts=[attempt(valid_calls=None)])))
    text = run("diff", "a", "b")
    assert "1 scenario ran with another --stream or --repeat" in text
    assert "B not recorded" in text


def test_diff_names_what_it_cannot_find(run, tmp_path):
    store(tmp_path / "reports", *mixed())
    store(tmp_path / "other", results("t", case("unrelated")))
    assert "Did you mean 'acme/weak'?" in run("diff", "acme/week", "zeta/strong", status=2)
    assert "no target in common" in run("diff", "reports", "other", status=2)
    assert "No scenario was judged on both sides." in run("diff", "acme/weak", "other", "--check", status=1)
