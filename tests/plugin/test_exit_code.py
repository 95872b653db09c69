"""A run exits with 0 only if everything that should have been tested was."""

import csv
import json
import shutil

import pytest

from support.project import ADD
from support.server import Says, as_chat, refusal
from support.sums import OFF, adder, asked, cassette, files, number, sums, verdicts, write_sums, wrong_on
from toolconform.cli import main

NEEDS_FLAG = '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'
GREETING = 'def test_greet(tool_loop):\n    tool_loop("Greet me.", []).expect(text="Hello")\n'
PROBE = """
tools:
  - name: book
    parameters: {type: object, properties: {code: {type: string, pattern: '^[A-Z]{3}$', maxLength: 3}}}
scenarios:
  - {id: keywords, prompt: Book it., probe: schema}
"""


def refusing(*numbers):
    """A server that refuses tools in those sums, or in every request."""
    return lambda seen: (
        refusal(400, NEEDS_FLAG) if seen.tools and (not numbers or number(seen) in numbers) else adder(seen)
    )


def dropping(*keywords):
    def model(seen):
        for tool in seen.body.get("tools", ()):
            for schema in tool["function"]["parameters"].get("properties", {}).values():
                for keyword in keywords:
                    schema.pop(keyword, None)
        return Says("Hello")

    return model


@pytest.fixture
def server(serve):
    return serve(adder)


@pytest.fixture
def run(project, server):
    def run(model, *more):
        server.swap(model)
        return project.pytest(*server.arguments(), *OFF, *more)

    return run


@pytest.mark.parametrize("options", [(), ("--fail-on", "server"), ("--min-pass-rate", "0")])
def test_a_server_that_refuses_tools_fails_with_its_message(project, run, options):
    write_sums(project, 3)
    outcome = run(refusing(), *options)
    assert outcome.code == 1
    assert "--enable-auto-tool-choice" in outcome.output


def test_probes_that_need_no_tools_do_not_hide_the_refusal(project, run):
    project.write("scenarios/a.yaml", PROBE + "  - {id: plain, prompt: Hi, tools: [], expect: {calls: []}}\n")
    outcome = run(refusing())
    assert verdicts(project) == {"keywords": "unsupported", "plain": "pass"}
    assert outcome.code == 1
    assert "tool calling was not tested" in outcome.output


def test_one_refusal_fails_until_it_is_accepted_and_counts_against_the_rate(project, run):
    write_sums(project, 4)
    assert run(refusing(0)).code == 1
    assert run(refusing(0), "--min-pass-rate", "0.75").code == 0
    assert run(refusing(0, 1, 2), "--min-pass-rate", "0.75").code == 1
    assert run(refusing(0), "--update-baseline").code == 0
    assert run(refusing(0)).code == 0
    assert run(refusing(0), "-k", "s0").code == 1


def test_a_known_failure_does_not_excuse_a_refusal(project, run):
    write_sums(project, 2)
    run(wrong_on(0), "--update-baseline")
    assert run(refusing(0)).code == 1


def test_a_run_whose_cases_are_all_skipped_fails(project, run):
    write_sums(project, 1)
    project.write("conftest.py", "def pytest_collection_modifyitems(items): items[0].add_marker('skip')")
    outcome = run(adder)
    assert outcome.code == 1
    assert "No case was judged" in outcome.output


def test_a_newly_dropped_keyword_is_a_regression(project, run):
    project.write("scenarios/a.yaml", PROBE)
    assert run(dropping(), "--update-baseline").code == 0
    assert run(dropping("pattern")).code == 1
    assert run(dropping("pattern"), "--update-baseline").code == 0
    assert run(dropping("pattern")).code == 0
    assert run(dropping("maxLength")).code == 1


def test_an_old_baseline_accepts_no_dropped_keyword_that_is_recorded_today(project, run):
    project.write("scenarios/a.yaml", PROBE)
    targets = {"openai-compatible/m": {"keywords": {"verdict": "pass"}}}
    project.write("reports/baseline.json", json.dumps({"format": 1, "targets": targets}))
    assert run(dropping()).code == 0
    assert run(dropping("pattern"), "--record").code == project.pytest("--replay").code == 1
    assert project.pytest("--replay", "--update-baseline").code == run(dropping("pattern")).code == 0


def test_a_mode_that_is_newly_refused_is_a_regression(project, serve):
    write_sums(project, 1)
    project.pytest(*serve(adder).arguments(), "--update-baseline")
    server = serve(lambda seen: refusing()(seen) if seen.stream else adder(seen))
    assert project.pytest(*server.arguments()).code == 1


def test_a_known_python_failure_is_new_at_another_assert(project, run):
    test = (
        'def test_it(tool_loop):\n    text = tool_loop("Hi", []).text\n    assert "H" in text\n    assert "!" in text\n'
    )
    project.write("test_it.py", test)
    assert run(adder, "test_it.py", "--update-baseline").code == 0
    assert run(lambda seen: Says("Hi there"), "test_it.py").code == 0
    assert run(lambda seen: Says("no"), "test_it.py").code == 1


def test_fail_on_server_passes_a_weak_model_and_not_a_faulty_server(project, run):
    def without_ids(seen):
        raw = as_chat(seen, adder(seen))
        for call in raw.body["choices"][0]["message"].get("tool_calls", ()):
            del call["id"]
        return raw

    def wrong_finish(seen):
        return Says(calls=adder(seen).calls, finish="stop")

    write_sums(project, 2)
    assert run(wrong_on(0), "--fail-on", "server").code == 0
    assert run(wrong_on(0), "--fail-on", "server,model").code == 1
    assert run(without_ids, "--fail-on", "server").code == 1
    assert run(lambda seen: refusal(401, "bad key"), "--fail-on", "server").code == 1
    assert "no tool call ever came through" in run(lambda seen: Says("No"), "--fail-on", "server").output
    assert run(lambda seen: Says("No"), "--fail-on", "server").code == 1
    assert run(wrong_finish, "--fail-on", "server").code == 0
    named = ("--fail-on", "server", "--fail-on", "finish-not-tool-calls")
    assert run(wrong_finish, *named).code == 1
    assert run(wrong_finish, *named, "--update-baseline").code == run(wrong_finish, *named).code == 0
    assert "Did you mean 'server'?" in run(adder, "--fail-on", "sever").output


@pytest.mark.parametrize("lost", ["target.json", "s1.yaml", ""])
def test_replay_fails_when_recordings_of_the_baseline_are_lost(project, server, lost):
    write_sums(project, 2)
    project.pytest(*server.arguments("a"), "--model", "b", *OFF, "--record", "--update-baseline")
    (folder,) = project.root.glob("cassettes/*-b--*")
    (folder / lost).unlink() if lost else shutil.rmtree(folder)
    stored = project.results()["openai-compatible/b"]["s1"]["verdict"]
    assert project.pytest("--replay").code == 1
    assert project.pytest("--replay", "-m", "sums").code == 1
    with open("reports/matrix.csv", encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if row["target"] == "openai-compatible/b"]
    assert max(int(row["passed"]) for row in rows) == (1 if lost == "s1.yaml" else 0)
    assert project.results()["openai-compatible/b"]["s1"]["verdict"] == stored
    assert project.pytest("--replay", "--model", "a").code == 0


def test_a_lost_target_file_fails_with_no_baseline_too(project, server):
    write_sums(project, 1)
    project.pytest(*server.arguments("a"), "--model", "b", *OFF, "--record")
    next(project.root.glob("cassettes/*/target.json")).unlink()
    assert project.pytest("--replay").code == 1


@pytest.mark.parametrize("paths", [(), ("scenarios",)])
def test_a_deleted_scenario_fails_a_live_run_until_the_baseline_lets_it_go(project, run, paths):
    write_sums(project, 2)
    project.write("other.yaml", sums(7))
    run(adder, "scenarios", "other.yaml", "--update-baseline")
    assert run(adder, *paths).code == 0
    write_sums(project, 1)
    assert "did not run: s1." in run(adder, *paths).output
    assert run(adder, *paths, "--update-baseline").code == run(adder, *paths).code == 0
    (entries,) = json.loads((project.root / "reports/baseline.json").read_text())["targets"].values()
    assert list(entries) == ["s0", "s7"]


def test_a_renamed_or_new_python_test_is_not_passed_over(project, run):
    write_sums(project, 1)
    path = project.write("checks/test_first.py", GREETING + "def test_unit(): assert False\n")
    project.write("checks/heavy/conftest.py", "import not_installed")
    project.write("checks/test_heavy.py", "import not_installed")
    assert "2 passed" in run(adder, "--record", "--update-baseline").output
    assert project.pytest("--replay").code == 0
    project.write("checks/conftest.py", "import pytest\n@pytest.fixture\ndef agent(tool_loop): return tool_loop\n")
    new = project.write("checks/test_new.py", "def test_new(agent): agent('Hi', [])\n")
    assert "1 failed, 2 passed" in project.pytest("--replay").output
    new.unlink()
    path.rename(path.with_name("renamed.py"))
    assert "did not run: checks/test_first.py::test_greet" in project.pytest("--replay").output


def test_replay_is_green_for_what_was_recorded(project, run):
    project.write("mine.yaml", sums(0).replace("s0", "add"))
    project.write("greetings.py", GREETING)
    run(adder, "mine.yaml", "greetings.py", "--record")
    outcome = project.pytest("--replay")
    assert outcome.code == 0
    assert "2 passed" in outcome.output
    project.write("mine.yaml", sums(0, 1).replace("s0", "add"))
    assert "1 failed, 2 passed" in project.pytest("--replay").output


def test_a_listed_target_with_no_recordings_fails(project, server):
    target = {"provider": "openai-compatible", "base_url": server.url, "models": ["a", "b"]}
    project.write("targets.yaml", json.dumps([target]))
    project.pytest("--targets=targets.yaml", "--model", "a", "-k", "history-standard", "--record")
    assert project.pytest("--replay").code == 0
    outcome = project.pytest("--replay", "--targets=targets.yaml")
    assert outcome.code == 1
    assert "openai-compatible/b: this target has no case to run" in outcome.output


def test_the_bundled_suite_runs_beside_a_projects_own_and_takes_none_of_its_ids(project, run):
    project.write("scenarios/a.yaml", sums(0).replace("s0", "history-standard"))
    run(adder, "--record")
    own = cassette(project, "history-standard").read_bytes()
    assert run(adder, "--bundled", "-k", "history-standard or history-null-content", "--record").code == 0
    assert cassette(project, "history-standard").read_bytes() == own
    assert "3 passed" in project.pytest("--replay", "--prune").output
    assert set(verdicts(project)) == {"history-standard", "bundled:history-standard", "history-null-content"}


def test_pytest_runs_every_file_that_validate_counts(project, run, server, tmp_path_factory, capsys):
    elsewhere = tmp_path_factory.mktemp("shared")
    for place, folder in enumerate(["build", "dist", "venv", "a/dist"]):
        project.write(f"scenarios/{folder}/x.yaml", sums(place))
    (elsewhere / "folder").mkdir()
    (elsewhere / "folder/x.yaml").write_text(sums(4))
    (elsewhere / "file.yaml").write_text(sums(5))
    links = {"linked": elsewhere / "folder", "file.yaml": elsewhere / "file.yaml", "loop": ".", "same": "build"}
    for name, destination in links.items():
        (project.root / "scenarios" / name).symlink_to(destination)
    assert main(["validate"]) == 0
    assert "6 scenarios in 6 files" in capsys.readouterr().out
    assert run(adder, "--record").code == 0
    assert sorted(asked(server)) == list(range(6))
    assert "6 passed" in project.pytest("--replay", ".").output
    (elsewhere / "file.yaml").unlink()
    assert project.pytest("--replay").code == main(["validate"]) == 2


DAMAGE = {
    "empty": "",
    "comment": "# Sums\n",
    "cut in the tools": ADD[:-3],
    "cut after the heading": "capability: sums\n" + ADD,
    "lfs": "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n",
    "foreign keys": "name: mine\n" + sums(1).replace("expect:", "expected:"),
    "zeros": "\0" * 64,
}


@pytest.mark.parametrize("text", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize("folder", ["scenarios", "evals"])
def test_a_damaged_file_is_reported_and_keeps_its_recordings(project, run, folder, text):
    project.write(f"{folder}/good.yaml", sums(0))
    path = project.write(f"{folder}/bad.yaml", sums(1))
    run(adder, folder, "--record")
    before = files(project.root / "cassettes")
    path.write_text(text)
    assert main(["validate", folder]) == 2
    outcome = project.pytest("--replay", "--prune", "--continue-on-collection-errors")
    assert outcome.code != 0
    assert "bad.yaml" in outcome.output
    assert files(project.root / "cassettes") == before


def test_a_recorded_file_that_now_looks_like_tools_alone_is_reported(project, run):
    project.write("scenarios/good.yaml", sums(0))
    path = project.write("scenarios/cut.yaml", sums(1))
    run(adder, "--record")
    path.write_text(ADD)
    assert project.pytest("--replay", "--prune").code == 2
    assert cassette(project, "s1").exists()


def test_a_trial_with_another_parameter_keeps_the_other_results(project, run):
    write_sums(project, 2)
    run(wrong_on(0))
    assert "(max_tokens=1024)" in run(adder, "-k", "s0", "--param", "max_tokens=1024").output
    assert [len(cases) for _, cases in sorted(project.results().items())] == [2, 1]
    run(adder, "--param", "max_tokens=1024")
    assert verdicts(project) == {"s0": "pass", "s1": "pass"}


def test_a_spent_quota_keeps_earlier_verdicts_and_diff_still_sees_it(project, run):
    write_sums(project, 3)
    run(wrong_on(2))
    shutil.copytree("reports", "before")
    spent = refusal(429, "You exceeded your current quota, please check your plan and billing details.")
    assert run(lambda seen: adder(seen) if number(seen) == 0 else spent).code == 1
    assert verdicts(project) == {"s0": "pass", "s1": "pass", "s2": "fail"}
    assert main(["diff", "--check", "before", "reports"]) == 1


@pytest.mark.parametrize("options", [(), ("--param", "max_tokens=99")])
def test_diff_sees_a_run_in_which_every_case_was_an_error(project, run, options):
    write_sums(project, 2)
    run(adder)
    shutil.copytree("reports", "before")
    assert run(lambda seen: refusal(402, "Pay up"), *options).code == 1
    assert verdicts(project) == {"s0": "pass", "s1": "pass"}
    assert main(["diff", "--check", "before", "reports"]) == 1
    run(adder)
    assert main(["diff", "--check", "before", "reports"]) == 0


@pytest.mark.parametrize("message", ["Your credit balance is too low.", "upstream connect error: connection refused"])
@pytest.mark.usefixtures("quick_backoff")
def test_trouble_in_a_400_is_no_refusal_even_if_a_plain_request_is_answered(project, run, message):
    write_sums(project, 2)
    outcome = run(
        lambda seen: refusal(400, message) if seen.tools and number(seen) else adder(seen), "--fail-on=server"
    )
    assert outcome.code == 1
    assert verdicts(project) == {"s0": "pass", "s1": "error"}


def test_an_xfail_marker_excuses_a_failure_but_not_a_missing_recording(project, run):
    write_sums(project, 1)
    run(adder, "--record")
    project.write("test_it.py", "import pytest\n@pytest.mark.xfail\n" + GREETING.replace("Hello", "Goodbye"))
    outcome = project.pytest("--replay")
    assert outcome.code == 1
    assert "test_it.py::test_greet was not tested" in outcome.output
    assert run(adder, "--record").code == 0


def test_a_test_that_fetches_the_fixture_by_name_is_told_to_take_it_as_a_parameter(project, run):
    project.write("test_it.py", "def test_it(request): request.getfixturevalue('tool_loop')")
    outcome = run(adder, "test_it.py")
    assert outcome.code == 1
    assert "Take tool_loop as a parameter" in outcome.output


def test_a_run_with_no_path_runs_no_test_that_only_mentions_the_fixture(project, run):
    write_sums(project, 1)
    project.write("test_it.py", "HINT = 'getfixturevalue', 'tool_loop'\ndef test_unrelated(request): assert False\n")
    assert run(adder).code == 0


@pytest.mark.parametrize(
    ("conftest", "test"),
    [
        ("", "def test_it(request): request.getfixturevalue('tool_loop')"),
        ("@pytest.fixture\ndef agent(request): return request.getfixturevalue('tool_loop')", "def test_it(agent): ..."),
        (
            "def fetch(request): return request.getfixturevalue('tool_loop')\ndef ask(request): fetch(request)",
            "import conftest\ndef test_it(request): conftest.ask(request)",
        ),
    ],
)
def test_a_run_with_no_path_finds_a_test_that_fetches_the_fixture_by_name(project, run, conftest, test):
    write_sums(project, 1)
    project.write("conftest.py", f"import pytest\n{conftest}\n")
    project.write("test_it.py", f"{test}\ndef test_unrelated(request): assert False\n")
    outcome = run(adder)
    assert outcome.code == 1
    assert "Take tool_loop as a parameter" in outcome.output
    assert "test_unrelated" not in outcome.output


def test_a_test_whose_teardown_fails_stores_no_pass(project, run):
    write_sums(project, 1)
    fixture = "import pytest\n@pytest.fixture(autouse=True)\ndef checked():\n    yield\n    assert False\n"
    project.write("test_it.py", fixture + GREETING)
    assert run(adder, "--update-baseline").code == 1
    assert verdicts(project) == {"s0": "pass", "test_it.py::test_greet": "error"}
    assert "test_greet" not in (project.root / "reports/baseline.json").read_text()


@pytest.mark.parametrize("test", ["test_greet(tool_loop): 1 / 0", "test_greet(tool_loop, gone): ...", "other(): ..."])
def test_diff_sees_a_test_that_broke_or_did_not_run(project, run, test):
    write_sums(project, 1)
    project.write("test_it.py", GREETING)
    run(adder, "--update-baseline")
    shutil.copytree("reports", "before")
    project.write("test_it.py", f"def {test}\n")
    assert run(adder).code == 1
    assert main(["diff", "--check", "before", "reports"]) == 1
    project.write("test_it.py", GREETING)
    assert run(adder).code == main(["diff", "--check", "before", "reports"]) == 0


def test_each_dialect_gives_a_target(project, server):
    write_sums(project, 1)
    target = ("--provider", "ollama", "--base-url", server.root, "--model", "m")
    both = ("--dialect", "ollama", "--dialect", "openai-chat")
    assert project.pytest(*target, *both, *OFF, "--record").code == 0
    assert {seen.path for seen in server.requests} == {"/api/chat", "/v1/chat/completions"}
    assert "2 passed" in project.pytest("--replay", *both).output
    assert project.pytest("--replay", *both, "--dialect", "anthropic").code == 4


def test_a_baseline_of_the_first_release_expects_only_the_files_of_this_run(project, run):
    write_sums(project, 2)
    project.write("other.yaml", sums(7))
    run(adder, "scenarios", "other.yaml")
    entries = {name: {"verdict": "pass"} for name in verdicts(project)}
    project.write("reports/baseline.json", json.dumps({"format": 1, "targets": {"openai-compatible/m": entries}}))
    assert run(adder).code == 0
    write_sums(project, 1)
    assert run(adder, "scenarios").code == 1


def test_a_bundled_case_of_the_baseline_needs_its_cassette_until_the_loss_is_accepted(project, run):
    run(adder, "-k", "history-standard or history-null-content", "--record", "--update-baseline")
    assert "2 passed in" in project.pytest("--replay").output
    cassette(project, "history-standard").unlink()
    assert project.pytest("--replay").code == 1
    assert project.pytest("--replay", "--update-baseline").code == project.pytest("--replay").code == 0


@pytest.mark.parametrize("body", ["pytest.skip('no key')", "pass"])
def test_a_baseline_test_that_no_longer_plays_its_case_fails_the_run(project, run, body):
    write_sums(project, 1)
    project.write("test_it.py", GREETING)
    run(adder, "--record", "--update-baseline")
    project.write("test_it.py", f"import pytest\ndef test_greet(tool_loop): {body}\n")
    outcome = project.pytest("--replay")
    assert outcome.code == 1
    assert "did not run: test_it.py::test_greet" in outcome.output
    assert project.pytest("--replay", "--update-baseline").code == project.pytest("--replay").code == 0


@pytest.mark.parametrize("options", [(), ("--fail-on", "server")])
def test_a_server_with_no_parser_does_not_pass_the_probes(run, options):
    def model(seen):
        written = [{"name": name, "arguments": {}} for name in seen.tools[:1]]
        return Says("".join(f"<tool_call>\n{json.dumps(call)}\n</tool_call>" for call in written) or "Hello")

    assert run(model, "-m", "server", "-k", "calls-come-through or tools-delivered or tool-choice", *options).code == 1
