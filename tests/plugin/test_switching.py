"""`diff` says "You can switch" only if B was observed for all that A was, and `report` tells of a missing shard."""

import json
import shutil

import pytest

from support.server import Raw, as_chat, refusal
from support.sums import OFF, adder, write_sums
from toolconform.cli import main


@pytest.fixture
def server(project, serve):
    write_sums(project, 2)
    return serve(adder)


@pytest.fixture
def diff(capsys):
    def diff(a="before", b="reports"):
        capsys.readouterr()
        return main(["diff", "--check", a, b]), capsys.readouterr().out

    return diff


@pytest.mark.parametrize(
    ("options", "untested", "detail"),
    [
        (["--no-such-option"], "2 cases", "s0: not run again"),
        ([], "2 cases", "These were compared with nothing."),  # under another model's name
        (["--param", "temperature=0.5", "-k", "s0"], "2 cases", "These were compared with nothing."),
        (["-k", "s0"], "1 case", "s1: not run again"),
        (OFF, "2 cases", "s0: B has no streamed reply"),
    ],
)
def test_what_the_second_run_did_not_ask_is_untested(project, server, diff, options, untested, detail):
    project.pytest(*server.arguments())
    shutil.copytree("reports", "before")
    project.pytest(*server.arguments("m" if options else "renamed"), *options)
    code, text = diff()
    assert code == 1
    assert text.startswith(f"Cannot tell yet: B leaves {untested} untested.")
    assert detail in text
    project.pytest(*server.arguments())
    code, text = diff()
    assert code == 0
    assert text.startswith("You can switch")


def test_a_replay_passes_the_check_but_is_no_reason_to_switch(project, server, diff):
    project.pytest(*server.arguments(), "--record", "--reports", "before")
    project.pytest("--replay")
    code, text = diff()
    assert code == 0
    assert text.startswith("Cannot tell yet: B rests on the same recordings as A.")


def test_a_refusal_of_every_stream_is_no_chance(project, server, diff):
    project.pytest(*server.arguments(), "--reports", "before")
    server.swap(lambda seen: refusal(400, "no tools in a stream") if seen.stream else adder(seen))
    project.pytest(*server.arguments())
    code, text = diff()
    assert code == 1
    assert text.startswith("Do not switch yet: B's server breaks 2 cases.")


def test_new_warnings_are_in_the_decision_and_listed(project, server, diff):
    def ends_with_stop(seen):
        raw = as_chat(seen, adder(seen))
        body = raw.body if seen.stream else json.dumps(raw.body)
        return Raw(body.replace('"finish_reason": "tool_calls"', '"finish_reason": "stop"'), headers=raw.headers)

    project.pytest(*server.arguments(), "--reports", "before")
    project.pytest(*server.swap(ends_with_stop).arguments())
    code, text = diff()
    assert code == 0
    assert text.splitlines()[0].endswith("Read the new warnings about its server first, on 2 cases.")
    assert "New warnings (1)\n  finish-not-tool-calls: s0" in text
    assert "warnings" not in diff("reports", "before")[1]


def test_report_names_the_cases_of_a_missing_shard(project, server, capsys):
    project.pytest(*server.arguments(), "--record", "--update-baseline")
    shutil.rmtree("reports/results")
    for shard in "12":
        project.pytest("--replay", "--shard", f"{shard}/2", "--reports", shard)
    assert main(["report", "1"]) == 0
    assert "lack 1 case of the baseline: s1 on openai-compatible/m." in capsys.readouterr().err
    assert main(["report", "1", "2"]) == 0
    assert "shard" not in capsys.readouterr().err
