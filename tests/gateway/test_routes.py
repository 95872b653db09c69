"""Which routes run, when the run stops, and what is recorded and reported."""

import json
import re
from pathlib import Path

import pytest

from support.project import ADD_ONCE
from toolconform.cli import main

PAID = 200, {"choices": [{"index": 0, "message": {"role": "assistant", "content": "Hi"}, "finish_reason": "stop"}]}
REFUSED = 401, {"error": {"message": "Incorrect API key provided"}}
DROPS_BOUNDS = r', "maximum": \d+', ""


@pytest.mark.parametrize("answer", [PAID, REFUSED])
def test_a_gateway_that_never_reaches_the_upstream_gets_one_request(gateway, run, answer):
    gateway.answers_itself = answer
    outcome = run("--model", "other", "--concurrency", "8", dialect=None)
    assert outcome.code == pytest.ExitCode.USAGE_ERROR
    assert "never reached the upstream" in outcome.output
    assert len(gateway.seen) == 1


def test_workers_send_no_first_request_of_their_own(project, gateway, upstream):
    route = ["--provider", "litellm", "--model", "m", "--base-url", gateway.url, "--upstream", upstream, "-n", "2"]
    gateway.serves = "/chat/"
    outcome = project.spawn(*route, "-k", "schema-bounds", PYTEST_DISABLE_PLUGIN_AUTOLOAD="")
    assert (outcome.code, len(gateway.seen)) == (0, 2), outcome.output


def test_nothing_is_sent_unless_the_upstream_is_ours(project, gateway):
    outcome = project.pytest(
        "--provider", "litellm", "--model", "m", "--base-url", gateway.url, "--upstream", gateway.url
    )
    assert "is not `toolconform upstream`" in outcome.output
    assert (outcome.code, gateway.seen) == (pytest.ExitCode.USAGE_ERROR, [])


def test_a_dialect_that_is_not_served_is_neither_a_fault_nor_green(project, gateway, run):
    gateway.serves = "/messages|/chat/completions"
    outcome = run("-k", "schema-bounds", dialect=None)
    assert outcome.code == 0, outcome.output
    assert len(project.results()) == 2
    assert "does not serve gemini (HTTP 404)" in outcome.output
    gateway.serves = "nothing"
    assert "can be tested in no dialect" in run(dialect=None).output


def test_a_dialect_that_the_baseline_has_may_not_vanish(gateway, run):
    assert run("-k", "schema-bounds", "--update-baseline", dialect=None).code == 0
    gateway.serves = "/chat/completions"
    outcome = run("-k", "schema-bounds", dialect=None)
    assert outcome.code == 1
    assert "does not serve anthropic" in outcome.output


def test_a_targets_file_lists_dialects_and_one_cause_is_told_once(project, gateway, upstream):
    route = f"provider: litellm, model: m, label: box/main, base_url: '{gateway.url}', upstream: '{upstream}'"
    project.write("targets.yaml", f"targets:\n- {{{route}, dialect: [openai-chat, anthropic]}}\n")
    gateway.request = DROPS_BOUNDS
    outcome = project.pytest("--targets", "targets.yaml", "-k", "schema-bounds or zod-schema or rt-two-calls")
    assert set(project.results()) == {"box/main@openai-chat", "box/main@anthropic"}
    assert "1 server fault\n" in outcome.output
    assert "Schema keywords are lost: maximum." in outcome.output
    markdown = Path("reports/matrix.md").read_text()
    for text in (outcome.output, markdown):
        assert text.count("1/3 (1 fault)") == 2
    assert "box: will my agent work on each route?" in markdown
    stored = json.loads(next(Path("reports/results").iterdir()).read_text())
    assert stored["target"]["upstream"] == "scripted"
    found = project.results()["box/main@anthropic"]["schema-bounds"]["findings"][0]
    assert found["evidence"] == ["sent: ⟦11⟧", "received: ⟦⟧"]


def test_replay_the_baseline_and_diff_show_what_an_upgrade_broke(project, gateway, run, capsys):
    chosen = "-k", "schema-bounds or reasoning-comes-back or stream-ends-early or streams-overlap"
    gateway.serves = "/chat/|/converse"
    assert run(*chosen, "--record", "--update-baseline", "--reports", "before", dialect=None).code == 0
    asked = len(gateway.seen)
    assert project.pytest("--replay", *chosen, "--reports", "again").code == 0
    assert run("--replay", *chosen, "--reports", "again", dialect=None).code == 0
    assert project.results("again") == project.results("before")
    assert len(gateway.seen) == asked
    gateway.request = DROPS_BOUNDS
    outcome = run(*chosen, "--rerecord", "--reports", "before", dialect=None)
    assert outcome.code == 1
    assert "2 failed" in outcome.output
    assert main(["diff", "--check", "again", "before"]) == 1
    assert capsys.readouterr().out.count("schema-bounds") >= 2


def test_a_users_own_tools_are_played(project, gateway, run):
    project.write("scenarios/add.yaml", ADD_ONCE)
    assert run().code == 0
    assert list(project.cases()) == ["add"]
    gateway.request = r', "required": \["a", "b"\]', ""
    outcome = run()
    assert outcome.code == 1
    assert "required in the schema of add is lost" in outcome.output


def test_a_scenario_may_script_all_that_the_upstream_can_do():
    from typing import get_args

    import toolconform.scenario
    from toolconform.serving.contract import Chunking, Ending

    schema = Path(toolconform.scenario.__file__).with_name("scenario.schema.json").read_text()
    assert [name for name in (*get_args(Chunking), *get_args(Ending)) if f'"{name}"' not in schema] == []


def test_a_lost_flag_limits_a_client_and_a_lost_result_breaks_it(gateway, run):
    gateway.request = r', "is_error": true', ""
    assert "limited (error result: partly lost)" in run("-m", "claude-code", dialect="anthropic").output
    gateway.request = r'"content": "the station does not answer"', '"content": ""'
    assert "breaks (error result: lost" in run("-m", "claude-code", dialect="anthropic").output


def test_a_dry_run_foretells_a_routes_requests(gateway, run):
    foretold = int(re.search(r"use about (\d+) requests", run("--dry-run").output)[1])
    assert gateway.seen == []
    run()
    assert foretold == pytest.approx(len(gateway.seen), rel=0.1)
