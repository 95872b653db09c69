"""Cases are ordinary pytest items."""

import re
import time
from xml.etree import ElementTree

import pytest

from support.progress import adder_that_waits_for_progress
from support.project import ADD
from support.server import Says, calls, refusal
from support.sums import OFF, adder, asked, number, sums, verdicts, write_sums, wrong_on


def test_each_case_runs_unstreamed_then_streamed_and_the_matrix_comes_last(project, serve):
    write_sums(project, 2)
    server = serve(wrong_on(1))
    run = project.pytest(*server.arguments(), "--concurrency", 1)
    assert run.code == 1
    assert [seen.stream for seen in server.requests[:2]] == [False, True]
    assert verdicts(project) == {"s0": "pass", "s1": "fail"}
    assert run.output.index("FAILED scenarios/sums.yaml::s1") < run.output.index("Report: reports/index.html")
    assert (project.root / "reports/matrix.md").is_file()
    assert not (project.root / "cassettes").exists()


def test_a_failure_shows_prompt_expected_actual_and_curl(project, serve):
    write_sums(project, 1)
    server = serve(wrong_on(0))
    output = project.pytest(*server.arguments()).output
    for part in ("What is 0 plus 1?", 'expected  add({"a": 0, "b": 1})', 'actual    add({"a": -1, "b": 1})', "[model]"):
        assert part in output
    assert f"curl -sS {server.url}/chat/completions" in output
    assert "harness/toolconform" not in output


@pytest.mark.parametrize(
    ("selection", "chosen"),
    [(("-k", "s1"), [1]), (("-m", "quick"), [2]), (("-m", "more-sums"), [2]), (("-m", "not more-sums"), [0, 1])],
)
def test_only_selected_cases_are_asked(project, serve, selection, chosen):
    write_sums(project, 2)
    project.write("scenarios/more-sums.yaml", sums(2, extra="tags: [quick], "))
    server = serve(adder)
    assert project.pytest(*server.arguments(), *OFF, "--strict-markers", "-W", "error", *selection).code == 0
    assert sorted(asked(server)) == chosen


def test_a_filtered_run_replaces_only_its_cases_and_a_new_model_adds_a_column(project, serve):
    write_sums(project, 2)
    project.pytest(*serve(wrong_on(0, 1)).arguments(), *OFF)
    right = serve(adder)
    project.pytest("scenarios/sums.yaml::s1[openai-compatible/m]", *right.arguments(), *OFF)
    assert verdicts(project) == {"s0": "fail", "s1": "pass"}
    project.pytest(*right.arguments("other"), *OFF)
    assert set(project.results()) == {"openai-compatible/m", "openai-compatible/other"}


def test_a_target_with_tags_runs_its_part_of_the_suite(project, serve):
    write_sums(project, 1)
    project.write("scenarios/more.yaml", sums(1, extra="tags: [quick], "))
    target = f"provider: openai-compatible, model: m, base_url: '{serve(adder).url}'"
    project.write("targets.yaml", f"- {{{target}, label: a, tags: [quick]}}\n- {{{target}, label: b, tags: [quik]}}")
    run = project.pytest("--targets=targets.yaml", *OFF)
    assert list(project.results()["a"]) == ["s1"]
    assert "b: no scenario has the tag 'quik'. Did you mean 'quick'?" in run.output
    assert run.code == 1


def test_exitfirst_begins_no_more_than_can_be_in_flight(project, serve):
    write_sums(project, 40)
    server = serve(wrong_on(1))
    run = project.pytest(*server.arguments(), *OFF, "-x", "--concurrency", 3)
    assert "1 failed, 1 passed" in run.output
    assert set(asked(server)) <= {0, 1, 2, 3}


def test_last_failed_asks_only_for_the_failures(project, serve):
    write_sums(project, 3)
    project.write("scenarios/more.yaml", sums(3))
    project.pytest(*serve(wrong_on(1)).arguments(), *OFF)
    server = serve(adder)
    assert project.pytest(*server.arguments(), *OFF, "--lf").code == 0
    assert asked(server) == [1]
    assert set(verdicts(project).values()) == {"pass"}


@pytest.mark.parametrize("option", ["--collect-only", "--setup-plan", "--markers"])
def test_looking_asks_and_writes_nothing(project, serve, option):
    write_sums(project, 1)
    server = serve(adder)
    run = project.pytest(*server.arguments(), "--record", option, "-p", "no:cacheprovider")
    assert run.code == 0
    assert option == "--markers" or "s0[openai-compatible/m]" in run.output
    assert server.requests == server.lookups == []
    assert [path.name for path in project.root.iterdir()] == ["scenarios"]


def test_junit_has_the_time_that_the_server_took(project, serve):
    def slow(seen):
        time.sleep(0.05)
        return adder(seen)

    write_sums(project, 3)
    project.pytest(*serve(slow).arguments(), "--junitxml=out.xml")
    times = [float(case.get("time")) for case in ElementTree.parse("out.xml").iter("testcase")]
    assert len(times) == 3
    assert min(times) >= 0.1


@pytest.mark.parametrize(
    ("other", "message"), [("scenarios:\n  - {id: x, promt: Hi}\n", "other.yaml:2:"), (sums(0), "s0")]
)
def test_a_bad_scenario_stops_the_run_before_any_request(project, serve, other, message):
    write_sums(project, 1)
    project.write("scenarios/other.yaml", other)
    server = serve(adder)
    run = project.pytest(*server.arguments())
    assert run.code in (2, 4)
    assert message in run.output
    assert "harness/toolconform" not in run.output
    assert server.requests == []


def test_no_support_for_tools_is_skipped_once_accepted_and_never_passes(project, serve):
    project.write("scenarios/a.yaml", ADD + "scenarios:\n  - {id: chat, prompt: Hello, expect: {calls: []}}\n")
    server = serve(lambda seen: refusal(400, "m does not support tools") if seen.tools else Says("Hi"))
    run = project.pytest(*server.arguments(), "-rs", "--update-baseline")
    assert "1 skipped" in run.output
    assert "scenarios/a.yaml:10: unsupported: HTTP 400: m does not support tools" in run.output
    assert verdicts(project) == {"chat": "unsupported"}


def test_a_server_that_refuses_everything_passes_nothing(project, serve):
    project.write("scenarios/a.yaml", ADD + "scenarios:\n  - {id: chat, prompt: Hello, expect: {calls: []}}\n")
    assert project.pytest(*serve(lambda seen: refusal(400, "no")).arguments()).code == 1
    assert verdicts(project) == {"chat": "error"}


def test_a_slow_run_shows_progress_and_time_left(project, serve, monkeypatch):
    slow = adder_that_waits_for_progress(monkeypatch, 6)
    write_sums(project, 8)
    output = project.pytest(*serve(slow).arguments(), *OFF, "--concurrency", 1).output
    assert re.search(r"^toolconform: 6/8 cases in \d+ s, about \d+ s left$", output, re.MULTILINE)


def test_a_fault_in_the_harness_costs_one_case(project, serve, monkeypatch):
    from toolconform.traffic import exchanges

    def read_reply(dialect, summary, status, body, real=exchanges.read_reply):
        return 1 / 0 if b"boom" in body else real(dialect, summary, status, body)

    monkeypatch.setattr(exchanges, "read_reply", read_reply)
    write_sums(project, 2)
    run = project.pytest(*serve(lambda seen: adder(seen) if number(seen) else calls("boom")).arguments())
    assert "ZeroDivisionError" in run.output
    assert "1 failed, 1 passed" in run.output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--provider openai-compatible", "--provider needs --model"),
        ("--model m", "--model needs --provider"),
        ("--record", "--record needs --provider"),
        ("--provider olama --model m", "Did you mean 'ollama'?"),
        ("--replay", "There are no recordings in cassettes"),
        ("--replay --record", "cannot go with --record"),
        ("--targets nowhere.yaml", "nowhere.yaml: cannot read it"),
        ("--targets nowhere.yaml --prune", "--prune needs --replay"),
        ("--replay --repeat 0", "takes a whole number above 0"),
        ("--replay --shard 3/2", "takes I/N"),
        ("--replay --min-pass-rate 90", "takes a share"),
        ("--replay --provider vllm --model m --timeout nan", "`timeout` must be a number above 0"),
    ],
)
def test_a_wrong_command_line_is_refused_with_its_cause(project, arguments, message):
    run = project.pytest(*arguments.split())
    assert run.code == 4
    assert message in run.output
