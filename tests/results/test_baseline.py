import pytest
from msgspec.structs import replace

from support.results import EMPTY_ARGS, NO_INDEX, WRONG_VALUE, attempt, case, turn
from toolconform.core.errors import InputError
from toolconform.results import baseline
from toolconform.results.baseline import load_baseline
from toolconform.results.gate import Gate, pass_rate
from toolconform.results.model import Attempt

PASS = case("s")
FAIL = case("s", WRONG_VALUE)
UNSUPPORTED = case("s", verdict="unsupported", reason="no tools")
ERROR = case("s", verdict="error", reason="503")
STREAM_FAILS = case("s", attempts=[attempt(), attempt(WRONG_VALUE, stream=True)])
LATE = case("s", attempts=[Attempt(False, 1, "fail", [turn(), turn(WRONG_VALUE)])])
HALF_JUDGED = case("s", attempts=[attempt(WRONG_VALUE), Attempt(True, 1, "error", [], "timed out")])

STANDINGS = {
    "still passes": (PASS, PASS, "pass", ""),
    "new pass": (None, PASS, "pass", ""),
    "same failure": (FAIL, FAIL, "known", "arg-wrong-value at add.a (model)"),
    "other words": (FAIL, case("s", replace(WRONG_VALUE, message="got 8", evidence=("x",))), "known", ""),
    "new warning": (FAIL, case("s", WRONG_VALUE, EMPTY_ARGS), "known", ""),
    "fewer findings": (case("s", WRONG_VALUE, NO_INDEX), FAIL, "known", ""),
    "new finding": (FAIL, case("s", WRONG_VALUE, NO_INDEX), "regression", "new reason: index-missing (server)"),
    "other path": (FAIL, case("s", replace(WRONG_VALUE, path="add.b")), "regression", "add.b"),
    "other blame": (FAIL, case("s", replace(WRONG_VALUE, blame="server")), "regression", "(server)"),
    "blame lost": (FAIL, case("s", replace(WRONG_VALUE, blame="undecided")), "known", ""),
    "other mode": (STREAM_FAILS, FAIL, "regression", "(model, unstreamed)"),
    "earlier turn": (LATE, case("s", attempts=[attempt(WRONG_VALUE)]), "regression", "new reason"),
    "broke": (PASS, FAIL, "regression", "passes in the baseline"),
    "new failure": (None, FAIL, "regression", "not in the baseline"),
    "now tried and failed": (UNSUPPORTED, FAIL, "regression", "is unsupported in the baseline"),
    "support lost": (PASS, UNSUPPORTED, "regression", "now unsupported: no tools"),
    "still unsupported": (UNSUPPORTED, UNSUPPORTED, "skip", "no tools"),
    "now inconclusive": (FAIL, UNSUPPORTED, "regression", "no tools"),
    "fixed": (FAIL, PASS, "fixed", "was arg-wrong-value"),
    "now supported": (UNSUPPORTED, PASS, "fixed", "was unsupported"),
    "failing mode not tried": (STREAM_FAILS, case("s", attempts=[attempt()]), "pass", ""),
    "error": (FAIL, ERROR, "error", "503"),
    "error again": (ERROR, ERROR, "error", "503"),
    "error in one attempt": (FAIL, HALF_JUDGED, "error", "timed out"),
}


def update_baseline(folder, cases_by_target, drop=()):
    with baseline.updating_baseline(folder) as updated:
        for name, cases in cases_by_target.items():
            updated.accept(name, cases, drop)


@pytest.mark.parametrize(("before", "now", "kind", "reason"), STANDINGS.values(), ids=STANDINGS)
def test_standing(tmp_path, before, now, kind, reason):
    update_baseline(tmp_path, {"t": [before] if before else [], "another": [now]})
    standing = Gate(load_baseline(tmp_path)).status("t", now)
    assert standing.kind == kind
    assert reason in standing.reason


def test_findings_outside_any_attempt_count_too(tmp_path):
    update_baseline(tmp_path, {"t": [replace(FAIL, attempts=[])]})
    gate = Gate(load_baseline(tmp_path))
    assert gate.status("t", replace(FAIL, attempts=[])).kind == "known"
    assert gate.status("t", replace(FAIL, attempts=[], findings=[NO_INDEX])).kind == "regression"


def test_an_update_replaces_only_its_cases_and_keeps_what_it_had_for_errors(tmp_path):
    assert load_baseline(tmp_path).targets == {}
    update_baseline(tmp_path, {"t": [FAIL, case("a", NO_INDEX), case("b", NO_INDEX)], "u": [FAIL]})
    update_baseline(tmp_path, {"t": [ERROR, case("a"), case("c", verdict="error")]})
    targets = load_baseline(tmp_path).targets
    assert {name: entry.verdict for name, entry in targets["t"].items()} == {"a": "pass", "b": "fail", "s": "fail"}
    update_baseline(tmp_path, {"t": []}, drop=["b", "s"])
    assert {name: list(entries) for name, entries in load_baseline(tmp_path).targets.items()} == {
        "t": ["a"],
        "u": ["s"],
    }


def test_the_file_does_not_depend_on_order(tmp_path):
    update_baseline(tmp_path / "1", {"t": [case("a", NO_INDEX, WRONG_VALUE), PASS], "u": [FAIL]})
    update_baseline(tmp_path / "2", {"u": [FAIL], "t": [PASS, case("a", WRONG_VALUE, NO_INDEX)]})
    assert (tmp_path / "1/baseline.json").read_bytes() == (tmp_path / "2/baseline.json").read_bytes()


def test_a_damaged_baseline_is_named_and_left_alone(tmp_path):
    damaged = '{"format":1,"targets":{\r\n<<<<<<< HEAD\r\n'
    (tmp_path / "baseline.json").write_bytes(damaged.encode())
    with pytest.raises(InputError, match=r"baseline.json:2: it holds merge-conflict markers.*--update-baseline"):
        update_baseline(tmp_path, {"t": [PASS]})
    assert (tmp_path / "baseline.json").read_bytes() == damaged.encode()


def test_the_pass_rate_is_out_of_judged_cases():
    assert pass_rate([PASS, PASS, PASS, FAIL, ERROR, UNSUPPORTED]) == 0.75
    assert pass_rate([ERROR, UNSUPPORTED]) is None
