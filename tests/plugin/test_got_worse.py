"""The gate, `diff` and the history agree on what got worse, and no stored fault or target is lost on the way."""

import json
import re
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from support.project import ADD
from support.server import Raw, Says, as_chat, calls, refusal
from support.sums import OFF, adder, asked, cassette, number, sums, verdicts, write_sums, wrong_on
from toolconform.cli import main
from toolconform.traffic.cassette import read_cassette, write_cassette


def news():
    return Path("reports/matrix.md").read_text("utf-8").partition("## Since the previous run\n\n")[2].split("\n\n")[0]


def baseline():
    return json.loads(Path("reports/baseline.json").read_text("utf-8"))["targets"]


def on_s0(answer):
    return lambda seen: answer(seen) if number(seen) == 0 and seen.tools else adder(seen)


def without_index(seen):
    raw = as_chat(seen, adder(seen))
    return Raw(raw.body.replace('"index": 0, "id"', '"id"')) if seen.stream else raw


SERVERS = {
    "sound": adder,
    "wrong value": wrong_on(0),
    "two wrong values": on_s0(lambda seen: calls("add", a=-1, b=-1)),
    "no call": on_s0(lambda seen: Says("No")),
    "broken stream": on_s0(without_index),
    "refused": on_s0(lambda seen: refusal(400, "tools are not supported")),
    "stream refused": on_s0(lambda seen: refusal(400, "no tools in a stream") if seen.stream else adder(seen)),
}


@pytest.mark.parametrize(
    ("before", "after", "is_worse"),
    [
        ("sound", "wrong value", True),
        ("sound", "stream refused", True),
        ("wrong value", "two wrong values", True),
        ("wrong value", "no call", True),
        ("wrong value", "refused", True),
        ("refused", "wrong value", True),
        ("broken stream", "wrong value", True),
        ("two wrong values", "wrong value", False),
        ("wrong value", "wrong value", False),
        ("refused", "refused", False),
        ("broken stream", "sound", False),
    ],
)
def test_the_gate_diff_and_the_history_agree(project, serve, before, after, is_worse):
    write_sums(project, 2)
    server = serve(SERVERS[before])
    assert project.pytest(*server.arguments(), "--update-baseline").code == 0
    shutil.copytree("reports", "before")
    gate = project.pytest(*server.swap(SERVERS[after]).arguments()).code
    diff = main(["diff", "--check", "before", "reports"])
    history = bool(re.search("stopped passing|failed in a new way", news()))
    assert (gate, diff, history) == (is_worse, is_worse, is_worse)


def test_cases_that_an_edited_tool_breaks_are_news(project, serve):
    write_sums(project, 3)
    server = serve(lambda seen: wrong_on(0, 1, 2)(seen) if "Vague" in json.dumps(seen.body) else adder(seen))
    project.pytest(*server.arguments(), "--record")
    project.write("scenarios/sums.yaml", sums(0, 1, 2, tools=ADD.replace("Add two integers", "Vague")))
    project.pytest("--replay")
    assert "3 cases went untested" in news()
    project.pytest(*server.arguments(), "--record")
    assert "3 cases stopped passing" in news()


def test_the_history_outlasts_a_run_of_a_part(project, serve):
    write_sums(project, 2)
    server = serve(adder)
    project.pytest(*server.arguments("a"), "--model", "b")
    shutil.rmtree("reports/results")
    project.pytest(*server.arguments("a"), "-k", "s0")
    project.pytest(*server.swap(wrong_on(1)).arguments("a"), "--model", "b")
    assert news().count("1 case stopped passing") == 2


def test_a_fault_outlasts_a_run_that_did_not_ask_its_mode(project, serve):
    write_sums(project, 2)
    server = serve(SERVERS["broken stream"])
    project.pytest(*server.arguments(), "--update-baseline")
    accepted = baseline()
    outcome = project.pytest(*server.arguments(), *OFF)
    assert outcome.code == 0
    assert "known to fail in a mode that this run did not ask: s0." in outcome.output
    assert verdicts(project) == {"s0": "fail", "s1": "pass"}
    assert "began to pass" not in news()
    project.pytest(*server.arguments(), *OFF, "--reports", "unstreamed")
    assert main(["diff", "--check", "reports", "unstreamed"]) == 1
    project.pytest(*server.arguments(), *OFF, "--update-baseline")
    assert baseline() == accepted
    project.pytest(*server.swap(adder).arguments(), "--stream", "on", "--update-baseline")
    assert verdicts(project)["s0"] == baseline()["openai-compatible/m"]["s0"]["verdict"] == "pass"


@pytest.mark.parametrize("has_baseline", [True, False])
def test_a_narrower_recording_names_a_fault_that_nobody_accepted(project, serve, has_baseline):
    write_sums(project, 2)
    server = serve(adder)
    if has_baseline:
        project.pytest(*server.arguments(), "--update-baseline")
    assert project.pytest(*server.swap(SERVERS["broken stream"]).arguments(), "--record").code == 1
    for options in ((*server.arguments(), "--rerecord", *OFF), ("--replay",), ("--replay", "--update-baseline")):
        assert "known to fail in a mode that this run did not ask: s0." in project.pytest(*options).output


@pytest.mark.parametrize(
    ("first", "then", "code"), [([], [], 1), (["--update-baseline"], [], 0), ([], ["--update-baseline"], 0)]
)
def test_a_rerecord_that_erases_a_fault_fails_unless_that_is_accepted(project, serve, first, then, code):
    write_sums(project, 2)
    server = serve(SERVERS["broken stream"])
    project.pytest(*server.arguments(), "--record", *first)
    outcome = project.pytest(*server.arguments(), "--rerecord", *OFF, *then)
    assert outcome.code == code
    assert ("leave out a mode that fails, so replay would pass: s0." in outcome.output) == bool(code)


def test_an_edit_mends_no_mode_that_was_not_asked(project, serve):
    write_sums(project, 2)
    server = serve(SERVERS["broken stream"])
    project.pytest(*server.arguments())
    file = Path("scenarios/sums.yaml")
    file.write_text("system: Be brief.\n" + file.read_text())
    assert project.pytest(*server.arguments(), *OFF).code == 0
    assert verdicts(project) == {"s0": "fail", "s1": "pass"}
    assert "began to pass" not in news()


@pytest.mark.parametrize("kept", ["results", "baseline.json"])
def test_an_either_mode_scenario_is_asked_in_the_mode_that_is_known_to_fail(project, serve, kept):
    project.write("scenarios/sums.yaml", sums(*range(8), extra="tags: [either-mode], "))
    server = serve(without_index)
    project.pytest(*server.arguments(), "--reports", "fresh")
    assert "pass" in {case["verdict"] for case in project.results("fresh")["openai-compatible/m"].values()}
    project.pytest(*server.arguments(), "--stream", "both", "--update-baseline", "--reports", "all")
    Path("reports").mkdir()
    shutil.move(Path("all", kept), "reports")
    outcome = project.pytest(*server.arguments())
    assert "passed" not in outcome.output.splitlines()[-1]
    assert project.pytest(*server.swap(adder).arguments(), "--update-baseline").code == 0
    assert set(verdicts(project).values()) == {"pass"}
    server.requests.clear()
    project.pytest(*server.arguments())
    assert len(asked(server)) == 8


@pytest.mark.parametrize("is_cut_early", [True, False])
def test_a_case_that_max_requests_cut_does_not_replay_green(project, serve, is_cut_early):
    write_sums(project, 1)
    server = serve(wrong_on(0))
    project.pytest(*server.arguments(), "--reports", "whole")
    limit = 1 if is_cut_early else len(server.requests) - 1
    assert project.pytest(*server.arguments(), "--record", "--max-requests", limit).code == 1
    outcome = project.pytest("--replay", "--fail-on", "server")
    assert outcome.code == 1
    assert "--max-requests cut this recording short" in outcome.output
    assert verdicts(project) == {"s0": "error"}
    project.pytest(*server.arguments(), "--record")
    assert project.pytest("--replay", "--fail-on", "server").code == 0


def test_max_requests_does_not_spoil_a_whole_recording(project, serve):
    write_sums(project, 1)
    server = serve(adder)
    project.pytest(*server.arguments(), "--record")
    assert project.pytest(*server.arguments(), "--record", "--repeat", 3, "--max-requests", 1).code == 1
    assert project.pytest("--replay").code == 0


def test_a_failure_whose_blame_was_never_asked_counts_under_fail_on_server(project, serve):
    write_sums(project, 2)
    server = serve(SERVERS["no call"])
    assert project.pytest(*server.arguments(), "--record", "--fail-on", "server").code == 0
    path = cassette(project)
    recorded = read_cassette(path)
    turns = [each for each in recorded.recordings if not each.label.startswith("control")]
    write_cassette(path, replace(recorded, recordings=turns))
    outcome = project.pytest("--replay", "--fail-on", "server")
    assert outcome.code == 1
    assert "--record would settle the blame" in outcome.output


def as_edition_0(project):
    """Makes the recordings and the baseline look as an earlier release left them."""
    for path in [*project.root.glob("cassettes/*/*.yaml"), Path("reports/baseline.json")]:
        text, found = re.subn(r'  edition: \d+\n|,"edition":\d+', "", path.read_text())
        assert found
        path.write_text(text)


def recode(old, new):
    path = Path("reports/baseline.json")
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"blame":"server"', '"blame":"model"', 0),
        ("index-missing", "call-swallowed", 0),
        ("index-missing", "call-missing", 1),
        ('"mode":"streamed"', '"mode":"unstreamed"', 1),
    ],
)
def test_new_rules_excuse_only_what_the_replies_do_not_show(project, serve, old, new, code):
    write_sums(project, 2)
    server = serve(SERVERS["broken stream"])
    project.pytest(*server.arguments(), "--record", "--update-baseline")
    recode(old, new)
    assert project.pytest("--replay").code == 1
    as_edition_0(project)
    outcome = project.pytest("--replay")
    assert outcome.code == code
    assert ("judges the same recordings otherwise than the baseline: s0." in outcome.output) == (not code)
    assert project.pytest(*server.arguments(), "--record").code == code
    assert project.pytest(*server.arguments(), "--rerecord").code == project.pytest("--replay").code == 1


def test_an_old_recording_that_was_made_worse_is_not_green(project, serve):
    write_sums(project, 2)
    server = serve(adder)
    project.pytest(*server.arguments(), "--record", "--update-baseline")
    project.pytest(*server.swap(wrong_on(0)).arguments(), "--rerecord")
    as_edition_0(project)
    assert cassette(project).exists()
    assert project.pytest("--replay").code == 1


def test_an_old_recording_does_not_excuse_a_scenario_that_can_no_longer_be_sent(project, serve):
    path = write_sums(project, 2)
    project.pytest("--provider=ollama", "--model=m", "--base-url", serve(adder).root, "--record", "--update-baseline")
    as_edition_0(project)
    path.write_text(path.read_text().replace("id: s0,", "id: s0, tool_choice: required,"))
    outcome = project.pytest("--replay")
    assert outcome.code == 1
    assert "is now unsupported" in outcome.output


@pytest.mark.usefixtures("quick_backoff")
class TestTargets:
    @pytest.fixture
    def listing(self, project, serve):
        write_sums(project, 1)
        server = serve(adder)

        def listing(*targets, file="targets.yaml"):
            usual = {"provider": "vllm", "base_url": server.url}
            project.write(file, json.dumps([usual | target for target in targets]))
            return ["--targets", file, *OFF]

        return listing

    A, B = {"model": "a"}, {"model": "b"}

    @pytest.mark.parametrize("is_old", [False, True])
    @pytest.mark.parametrize("mode", ["", "--record", "--replay"])
    def test_one_that_leaves_the_file_fails_the_run_until_that_is_accepted(self, project, listing, mode, is_old):
        project.pytest(*listing(self.A, self.B), *(["--record"] if mode else []), "--update-baseline")
        if is_old:
            project.write("reports/baseline.json", json.dumps({"format": 1, "targets": baseline()}))
        options = [*listing(self.A), *filter(None, [mode])]
        outcome = project.pytest(*options)
        assert outcome.code == 1
        assert "vllm/b: 1 case in reports/baseline.json did not run" in outcome.output
        assert project.pytest(*options, "--model", "a").code == 0
        assert project.pytest(*options, "--update-baseline").code == project.pytest(*options).code == 0
        assert ("vllm/b" in baseline()) == bool(mode or is_old)

    def test_two_files_and_the_command_line_may_share_a_baseline(self, project, listing, serve):
        runs = [listing(self.A), listing(self.B, file="other.yaml"), serve(adder).arguments()]
        assert [project.pytest(*options, "--update-baseline").code for options in runs] == [0, 0, 0]
        assert [project.pytest(*options).code for options in runs] == [0, 0, 0]
        assert len(baseline()) == 3
        Path("other.yaml").unlink()
        assert project.pytest(*runs[0]).code == 1

    def test_dialect_drops_none_in_silence(self, project, listing):
        hosted = {"provider": "openai", "model": "b"}
        project.pytest(*listing(self.A, hosted | {"dialect": "openai-chat"}), "--update-baseline")
        assert list(baseline()) == ["openai/b", "vllm/a"]
        for options in (["--dialect", "openai-chat"], ["--dialect", "openai-chat", "--update-baseline"]):
            outcome = project.pytest(*listing(self.A, hosted), *options)
            assert outcome.code == 1
            assert "Write its `dialect` in that file" in outcome.output

    def test_dialect_may_pick_among_those_that_name_theirs(self, project, listing):
        options = listing(self.A | {"dialect": "openai-chat"}, self.B | {"dialect": "anthropic"})
        project.pytest(*options, "--update-baseline")
        outcome = project.pytest(*options, "--dialect", "openai-chat")
        assert outcome.code == 0
        assert "left out vllm/b@anthropic." in outcome.output

    def test_one_that_a_new_default_dialect_renames_is_missed(self, project, serve):
        write_sums(project, 1)
        options = ["--provider", "openai", "--model", "m", "--base-url", serve(adder).url, *OFF]
        project.pytest(*options, "--dialect", "openai-chat", "--update-baseline")
        assert "so name its dialect, openai-chat." in project.pytest(*options).output
