"""--dry-run, --max-requests, and what a run says as it goes and when it ends."""

import json
import re
import threading

import pytest

from support.agent_server import agent_server
from support.project import ADD
from support.server import Raw, Says, as_chat, refusal
from support.suite import FOLDER
from support.sums import OFF, PATIENCE, adder, asked, number, sums, verdicts, write_sums, wrong_on

PROBES = ADD + "scenarios: [{id: tools, probe: tools, prompt: Hi}, {id: long, probe: long-prompt, prompt: Hi}]"


def requests_in(output):
    return int(re.search(r"(?:use about|used) ([\d,]+) request", output)[1].replace(",", ""))


def test_a_dry_run_asks_and_writes_nothing_and_foretells_the_requests(project, serve):
    write_sums(project, 4)
    project.write("scenarios/probes.yaml", PROBES)
    server = serve(adder)
    dry = project.pytest(*server.arguments(), "--record", "--repeat", 2, "--dry-run", "-p", "no:cacheprovider")
    assert (dry.code, server.requests, server.lookups) == (0, [], [])
    assert [path.name for path in project.root.iterdir()] == ["scenarios"]
    real = project.pytest(*server.arguments(), "--record", "--repeat", 2)
    assert requests_in(dry.output) == requests_in(real.output) == len(server.requests)


def test_a_dry_run_leaves_out_what_is_recorded_and_supersedes_nothing(project, serve):
    write_sums(project, 3)
    server = serve(adder)
    project.pytest(*server.arguments(), "--record", "-k", "s0")
    assert requests_in(project.pytest(*server.arguments(), "--rerecord", "--dry-run").output) == 6
    assert requests_in(project.pytest(*server.arguments(), "--record", "--dry-run").output) == 4


@pytest.mark.parametrize(("recorded", "wider"), [((), ("--repeat", 5)), (OFF, ("--stream", "both"))])
def test_a_dry_run_counts_the_attempts_that_a_cassette_lacks(project, serve, recorded, wider):
    write_sums(project, 3)
    server = serve(adder)
    project.pytest(*server.arguments(), "--record", *recorded)
    options = (*server.arguments(), "--record", *wider)
    assert requests_in(project.pytest(*options, "--dry-run").output) == requests_in(project.pytest(*options).output)


def test_a_dry_run_counts_the_instructions_that_anthropic_adds_to_tools(project):
    write_sums(project, 1)
    output = project.pytest("--provider", "anthropic", "--model", "m", *OFF, "--dry-run").output
    assert 500 < int(re.search(r"(\d+) prompt tokens", output)[1]) < 650


def test_a_dry_run_of_the_suite_needs_no_key(project, monkeypatch, serve):
    monkeypatch.delenv("MY_KEY", raising=False)
    options = ("--dry-run", "--api-key-env", "MY_KEY", "--rootdir=.", "-p", "no:cacheprovider")
    outcome = project.pytest(FOLDER, *serve(adder).arguments(), *options)
    assert outcome.code == 0
    assert requests_in(outcome.output) > 150


def test_a_run_says_what_it_used_and_what_that_cost(project, serve):
    write_sums(project, 2)
    server = serve(lambda seen: Says(calls=adder(seen).calls, prompt_tokens=1000, output_tokens=10))
    target = {"provider": "vllm", "model": "m", "base_url": server.url, "prices": {"input": 2, "output": 50}}
    project.write("targets.yaml", json.dumps([target]))
    assert "costing 0.00" in project.pytest("--targets=targets.yaml", *OFF, "--dry-run").output
    output = project.pytest("--targets=targets.yaml", *OFF, "--record").output
    assert "vllm/m used 2 requests, 2,000 prompt tokens and 20 output tokens, costing 0.0050." in output
    assert " used " not in project.pytest("--replay").output


@pytest.mark.parametrize("prices", ["{input: 1}", "{input: $1, output: 2}", "{input: -1, output: 2}", "3"])
def test_bad_prices_are_refused_with_their_line(project, prices):
    project.write("targets.yaml", f"- provider: vllm\n  model: m\n  prices: {prices}\n")
    assert "targets.yaml:3:" in project.pytest("--targets=targets.yaml", "--dry-run").output


@pytest.mark.parametrize("limit", [1, 3])
def test_max_requests_stops_red_and_record_resumes_without_asking_twice(project, serve, limit):
    write_sums(project, 4)
    server = serve(adder)
    options = (*server.arguments(), "--record", "--max-requests", limit)
    for run in range(1, 8 // limit + (8 % limit > 0)):
        outcome = project.pytest(*options, "--min-pass-rate", 0)
        assert (outcome.code, len(server.requests)) == (1, run * limit)
        assert "stopped at --max-requests" in outcome.output
    assert project.pytest(*options).code == 0
    assert sorted(asked(server)) == [0, 0, 1, 1, 2, 2, 3, 3]
    assert project.pytest("--replay").code == 0


def test_max_requests_covers_all_targets_with_their_controls_and_retries(project, serve):
    write_sums(project, 6)
    server = serve(lambda seen: refusal(502, "x", retry_after=0) if number(seen) == 0 else wrong_on(1, 2)(seen))
    project.pytest("--provider", "litellm", "--base-url", server.url, "--model=a", "--model=b", "--max-requests", 19)
    assert len(server.requests) == 19


def test_max_requests_holds_across_workers(project, serve):
    write_sums(project, 8)
    server = serve(adder)
    outcome = project.spawn(*server.arguments(), "-n", 2, "--max-requests", 5)
    assert outcome.code == 1
    assert requests_in(outcome.output) == len(server.requests) == 5


def test_cheap_and_telling_cases_are_asked_first(project, serve):
    large = ADD.replace("Add two integers.", "Add two integers. " * 500)
    project.write("scenarios/a.yaml", sums(0, tools=large))
    project.write("scenarios/b.yaml", sums(1))
    project.write("scenarios/c.yaml", ADD + "scenarios: [{id: tools, probe: tools, prompt: What is 2 plus 1}]")
    project.write("scenarios/d.yaml", sums(3, extra="tags: [smoke], "))
    server = serve(adder)
    project.pytest(*server.arguments(), *OFF, "--concurrency", 1)
    assert list(dict.fromkeys(asked(server))) == [3, 2, 1, 0]


def test_a_server_fault_is_printed_once_and_before_the_run_ends(project, serve):
    printed = threading.Event()

    def model(seen):
        if number(seen) == 2:
            printed.wait(PATIENCE)
        return Raw(as_chat(seen, adder(seen)).body.replace('"index": 0, "id"', '"id"'))

    write_sums(project, 3)
    process = project.start(*serve(model).arguments(), "--stream", "on", "--concurrency", 1)
    first = next(line for line in process.stdout if "server fault in" in line)
    assert not (project.root / "reports/index.html").exists()
    printed.set()
    assert first.startswith("toolconform: server fault in s0[")
    assert "server fault in s1" not in process.communicate()[0]
    assert set(verdicts(project).values()) == {"fail"}


def test_a_dry_run_plans_a_probe_of_streams_in_that_mode_alone(project, serve):
    options = (*serve(agent_server()).arguments(), "-k", "opencode-turn", "--record")
    assert project.pytest(*options).code == 0
    assert requests_in(project.pytest(*options, "--dry-run").output) == 0
