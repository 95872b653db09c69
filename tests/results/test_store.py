import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.results import WRONG_VALUE, attempt, case, mixed, store, target
from toolconform.core.conversation import Call
from toolconform.core.errors import InputError
from toolconform.results.store import load_results, save_results

MINIMAL = """{"format": 1,
 "target": {"name": "ollama/qwen3", "provider": "ollama", "model": "qwen3", "dialect": "ollama"},
 "cases": [{"scenario": "add-then-answer", "capability": "tool-loop", "verdict": "fail",
            "findings": [{"code": "id-duplicate", "blame": "server", "severity": "error", "message": "…"}],
            "attempts": []}]}
"""


def save(folder, *cases, gone=(), **settings):
    save_results(folder, target("one", **settings), list(cases), lambda stored: stored.scenario in gone)


def verdicts(folder):
    [results] = load_results(folder)
    return {stored.scenario: stored.verdict for stored in results.cases}


def write(folder, content):
    path = folder / "results" / "one.json"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode())
    return path


def test_everything_saved_is_loaded(tmp_path):
    saved = sorted(mixed(), key=lambda results: results.target.name)
    for results in saved:
        results.cases.sort(key=lambda one: one.scenario)
    assert load_results(store(tmp_path, *saved)) == saved


def test_the_folder_holds_only_the_results(tmp_path):
    save(tmp_path, case("a"))
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")] == ["results", "results/one.json"]


def test_a_filtered_run_replaces_only_its_cases(tmp_path):
    save(tmp_path, case("a"), case("b"))
    save(tmp_path, case("b", WRONG_VALUE), case("c"))
    assert verdicts(tmp_path) == {"a": "pass", "b": "fail", "c": "pass"}


def test_scenarios_that_left_the_suite_are_dropped(tmp_path):
    save(tmp_path, case("a"), case("gone"), case("b"))
    save(tmp_path, case("b"), gone={"gone"})
    assert list(verdicts(tmp_path)) == ["a", "b"]


def test_a_run_that_judged_nothing_is_kept_only_until_there_is_better(tmp_path):
    save(tmp_path, case("a", verdict="error"))
    assert verdicts(tmp_path) == {"a": "error"}
    save(tmp_path, case("a"))
    save(tmp_path, case("a", verdict="error"), case("b", verdict="error"), model="other")
    assert verdicts(tmp_path) == {"a": "pass"}


@pytest.mark.parametrize(
    "change", [{"model": "two"}, {"dialect": "ollama"}, {"params": {"seed": 1}}, {"provider": "x"}]
)
def test_cases_from_other_settings_are_not_mixed_in(tmp_path, change):
    save(tmp_path, case("a"))
    save(tmp_path, case("b"), **change)
    earlier, apart = load_results(tmp_path)
    assert [each.scenario for each in earlier.cases + apart.cases] == ["a", "b"]
    assert apart.target.name.startswith("one (")
    save(tmp_path, case("a", WRONG_VALUE), **change)
    assert verdicts(tmp_path) == {"a": "fail", "b": "pass"}


def test_a_column_names_every_server_version_that_its_cases_came_from(tmp_path):
    save(tmp_path, case("a"), case("b"), server="Acme 1")
    save(tmp_path, case("b"), server="Acme 2")
    assert load_results(tmp_path)[0].target.server == "Acme 1 + Acme 2"
    save(tmp_path, case("a"), case("b"), server="Acme 2")
    assert load_results(tmp_path)[0].target.server == "Acme 2"


def test_the_bytes_do_not_depend_on_order_and_a_new_timing_spares_the_verdicts_line(tmp_path):
    def lines(*cases):
        save(tmp_path, *cases)
        return (tmp_path / "results" / "one.json").read_text().splitlines()

    first = lines(case("a"), case("b"))
    assert lines(case("b"), case("a")) == first
    slower = lines(case("b", attempts=[attempt(seconds=9.0), attempt(stream=True)]))
    [changed] = set(slower) - set(first)
    assert '"seconds":9.0' in changed and '"scenario"' not in changed


def test_odd_model_output_survives(tmp_path):
    arguments = {"\udc00": "\ud83d", "big": 10**30 + 1, "one": 1.0, "line": "\u2028\0\r\n"}
    saved = case("a", attempts=[attempt(text="half \ud83d", calls=[Call("f", arguments)])])
    save(tmp_path, saved)
    assert repr(load_results(tmp_path)[0].cases) == repr([saved])
    assert json.loads((tmp_path / "results" / "one.json").read_text(encoding="utf-8"))["format"] == 1


def test_names_that_differ_only_in_case_get_their_own_files(tmp_path):
    for name in ("a/B", "a/b", "../a"):
        save_results(tmp_path, target(name), [case("a")])
    assert len({path.name.lower() for path in (tmp_path / "results").iterdir()}) == 3


def test_runs_that_save_at_once_lose_nothing(tmp_path):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda number: save(tmp_path, case(f"s{number}")), range(18)))
    assert len(verdicts(tmp_path)) == 18


@pytest.mark.parametrize("content", [MINIMAL, "\ufeff" + MINIMAL.replace("\n", "\r\n")], ids=["plain", "bom-crlf"])
def test_a_minimal_file_loads(tmp_path, content):
    write(tmp_path, content)
    assert verdicts(tmp_path) == {"add-then-answer": "fail"}


DAMAGED = {
    "cut": (MINIMAL[:200], r"one.json:3: it is cut short.*Restore it from git"),
    "infinite": (MINIMAL.replace('"model"', '"params": {"top_p": 1e999}, "model"'), "1e999 is not a JSON number"),
    "empty": ("", "it is cut short"),
    "conflict": (MINIMAL.replace(' "cases"', '<<<<<<< HEAD\n "cases"'), r"one.json:3: it holds merge-conflict markers"),
    "shape": (MINIMAL.replace('"fail"', '"maybe"'), r"wrong shape.*cases\[0\].verdict.*Restore"),
    "array": ("[]", "wrong shape"),
    "nan": (MINIMAL.replace('"attempts"', '"retries": NaN, "attempts"'), "NaN"),
    "newer": ('{"format": 2, "columns": []}', "format 2, and this version reads 1. Upgrade toolconform"),
    "deep": ('{"format": 1, "x": ' + "[" * 100_000, "nested too deeply"),
}


@pytest.mark.parametrize(("content", "message"), DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_file_is_named_and_left_alone(tmp_path, content, message):
    path = write(tmp_path, content)
    with pytest.raises(InputError, match=message):
        load_results(tmp_path)
    with pytest.raises(InputError, match=message):
        save(tmp_path, case("a"))
    assert path.read_bytes() == content.encode()


def test_a_scenario_or_target_held_twice_is_refused(tmp_path):
    doubled = json.loads(MINIMAL)
    doubled["cases"] *= 2
    path = write(tmp_path, json.dumps(doubled))
    with pytest.raises(InputError, match="'add-then-answer' twice"):
        load_results(tmp_path)
    write(tmp_path, MINIMAL)
    path.with_name("copy.json").write_bytes(path.read_bytes())
    with pytest.raises(InputError, match=r"copy.json also holds the target 'ollama/qwen3'"):
        load_results(tmp_path)


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "results").write_text("a file in the way")
    with pytest.raises(InputError, match="cannot write it"):
        save(tmp_path, case("a"))
