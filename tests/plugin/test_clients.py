"""`-m codex` and the like, and what the results then say of each client."""

import re
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from support.agent_server import agent_server, obliging, without
from support.project import ADD_ONCE
from support.server import calls
from support.suite import SUITE
from toolconform.report.clients import FEATURES, client_status
from toolconform.results.model import CaseResult
from toolconform.scenario.clients import CLIENTS
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.request import Settings

CODEX = next(client for client in CLIENTS if client.marker == "codex")


def codex_status(project):
    ((name, cases),) = project.results().items()
    assert name.endswith("@openai-responses")
    return client_status(CODEX, "openai-responses", msgspec.convert(list(cases.values()), list[CaseResult]))


def test_every_row_holds_named_probes_that_its_dialect_can_send():
    probes = {scenario.id: scenario for scenario in SUITE if scenario.probe}
    used = set()
    for client in CLIENTS:
        for dialect, row in client.probes.items():
            for name in row.ids:
                DIALECTS[dialect].build(probes[name].opening, Settings("m"), False)
            used.update(row.always, row.sometimes)
    assert used == FEATURES.keys()


def test_a_clients_marker_moves_the_target_to_its_dialect(project, serve):
    server = serve(agent_server())
    assert project.pytest(*server.arguments(), "-m", "codex").code == 0
    assert {seen.path for seen in server.requests} == {"/v1/responses"}
    assert (codex_status(project).state, codex_status(project).unconfirmed) == ("works", ())


@pytest.mark.parametrize(
    ("server", "code", "state", "summary"),
    [
        (agent_server(without(lambda node: node.get("type") == "namespace")), 1, "limited", "namespaced tools: lost"),
        (agent_server(refuses='"namespace"'), 1, "breaks", "its turn: refused"),
        (agent_server(refuses="^.{30000}"), 1, "breaks", "40 kB request: refused"),
        (agent_server(refuses='"function_call_output".*"input_image"'), 1, "limited", "images: refused"),
    ],
)
def test_the_row_names_the_first_thing_that_breaks(project, serve, server, code, state, summary):
    assert project.pytest(*serve(server).arguments(), "-m", "codex").code == code
    status = codex_status(project)
    assert (status.state, status.problems[0].summary) == (state, summary)


def test_a_model_that_cannot_see_does_not_count_against_its_server(project, serve):
    assert project.pytest(*serve(agent_server(refuses="input_image")).arguments(), "-m", "codex").code == 0
    status = codex_status(project)
    assert (status.problems, status.unconfirmed) == ((), ("image-in-result",))


def test_a_row_that_ran_in_part_is_not_said_to_work(project, serve):
    project.pytest(*serve(agent_server()).arguments(), "-m", "codex", "-k", "namespaced")
    assert codex_status(project).state == "unconfirmed"


@pytest.mark.parametrize(
    ("marker", "code", "words"),
    [
        ("opencode", 1, "breaks (its turn: refused)"),
        ("langchain", 0, "limited (its turn: refused, only when streamed)"),
    ],
)
def test_refusing_streams_stops_the_clients_that_stream(project, serve, marker, code, words):
    server = serve(agent_server(refuses='"stream": true'))
    assert project.pytest(*server.arguments(), "-m", marker).code == code
    assert words in Path("reports/matrix.md").read_text("utf-8")


def test_a_client_that_streams_is_not_confirmed_without_a_stream(project, serve):
    project.pytest(*serve(agent_server()).arguments(), "-m", "codex", "--stream", "off")
    assert (codex_status(project).state, codex_status(project).unconfirmed) == ("unconfirmed", ("calls-come-through",))


def test_replay_keeps_a_probe_that_the_dialect_cannot_express(project, serve):
    project.pytest(*serve(agent_server()).arguments(), "--record", "-k", "item-reference or tools-delivered")
    project.pytest("--replay", "--reports", "again")
    assert project.results("again") == project.results()
    assert project.cases()["item-reference"]["verdict"] == "unsupported"


def test_each_selected_client_gets_its_dialect_and_a_negated_one_none(project, serve):
    server = serve(agent_server())
    selection = "(opencode or claude-code) and not codex"
    assert project.pytest(*server.arguments(), "-m", selection, "-k", "tools-delivered").code == 0
    assert {seen.path for seen in server.requests} == {"/v1/chat/completions", "/v1/messages"}


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["--dialect", "openai-chat", "-m", "codex"], "Use --dialect openai-responses."),
        (["--provider", "ollama", "-m", "gemini-cli or opencode"], "which the provider does not offer"),
    ],
)
def test_a_client_that_no_target_can_serve_is_an_error(project, serve, arguments, hint):
    server = serve(agent_server())
    outcome = project.pytest(*server.arguments(), *arguments)
    assert (outcome.code, server.requests) == (4, [])
    assert hint in outcome.output


def test_a_projects_own_tag_keeps_its_meaning(project, serve):
    project.write("scenarios/own.yaml", "tags: [codex]\n" + ADD_ONCE)
    server = serve(lambda seen: calls("add", a=11, b=22))
    assert project.pytest(*server.arguments(), "-m", "codex").code == 0
    assert "add --bundled" in project.pytest(*server.arguments(), "-m", "opencode").output


def test_a_client_whose_probes_are_inconclusive_fails_until_that_is_accepted(project, serve):
    server = serve(lambda seen: replace(obliging(seen.body), prompt_tokens=0))
    options = (*server.arguments(), "-m", "opencode")
    outcome = project.pytest(*options, "--fail-on", "server")
    assert outcome.code == 1
    assert "OpenCode is not confirmed on openai-compatible/m" in outcome.output
    assert project.pytest(*options, "--update-baseline").code == 0
    accepted = project.pytest(*options)
    assert accepted.code == 0
    assert re.search("OpenCode .*unconfirmed", accepted.output)


def test_a_client_whose_probes_are_unrecorded_fails(project, serve):
    options = ("-m", "opencode", "-k", "delivered or calls-come-through")
    assert project.pytest(*serve(agent_server()).arguments(), *options, "--record").code == 0
    assert project.pytest("--replay", *options).code == 0
    outcome = project.pytest("--replay", "-m", "opencode")
    assert outcome.code == 1
    assert re.search(r"OpenCode is not confirmed, since \d+ probes did not run", outcome.output)
    assert re.search("OpenCode .*unconfirmed", outcome.output)


def test_a_probe_counts_for_its_client_though_the_project_has_its_id(project, serve):
    own = "".join(f"  - {{id: {name}, prompt: Hi, expect: {{calls: []}}}}\n" for name in FEATURES)
    project.write("scenarios/own.yaml", "scenarios:\n" + own)
    options = ("--bundled", "-m", "opencode", "--fail-on", "server")
    uncounted = serve(lambda seen: replace(obliging(seen.body), prompt_tokens=0))
    outcome = project.pytest(*uncounted.arguments(), *options)
    assert outcome.code == 1
    assert "OpenCode is not confirmed on openai-compatible/m" in outcome.output
    sound = project.pytest(*serve(agent_server()).arguments(), *options)
    assert sound.code == 0
    assert re.search("OpenCode .*works", sound.output)


OWN_PROBE = """
tools: [{name: peculiar, description: Do it.}]
scenarios:
  - {id: tools-delivered, probe: tools, prompt: Hi}
"""


def test_the_projects_probe_does_not_take_the_place_of_the_bundled_one_with_its_id(project, serve):
    project.write("scenarios/own.yaml", OWN_PROBE)
    server = serve(agent_server(refuses="peculiar"))
    outcome = project.pytest(*server.arguments(), "scenarios", "--bundled", "-m", "opencode")
    assert project.cases()["tools-delivered"]["verdict"] != project.cases()["bundled:tools-delivered"]["verdict"]
    assert "cannot work" not in outcome.output
    assert re.search("OpenCode .*works", outcome.output)


def test_the_projects_probe_does_not_stand_in_for_an_unrecorded_bundled_one(project, serve):
    project.write("scenarios/own.yaml", OWN_PROBE)
    options = ("scenarios", "--bundled", "-m", "opencode")
    project.pytest(*serve(agent_server()).arguments(), *options, "--record", "-k", "not bundled:tools-delivered")
    outcome = project.pytest("--replay", *options)
    assert outcome.code == 1
    assert "1 probe did not run: tools-delivered" in outcome.output
