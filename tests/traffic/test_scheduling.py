"""Which requests are in flight together, and in what order."""

import itertools
import json
import threading

import pytest

from support.progress import adder_that_waits_for_progress
from support.project import ADD
from support.sums import OFF, PATIENCE, Gauge, adder, number, sums, write_sums


def test_cases_run_as_many_at_once_as_asked_and_no_more(project, serve):
    gauge = Gauge()

    def model(seen):
        with gauge.holding(seen):
            if len(server.requests) > 1:
                gauge.wait_for(5)
                gauge.wait_for(6, 0.02)
        return adder(seen)

    write_sums(project, 12)
    server = serve(model)
    assert project.pytest(*server.arguments(), *OFF, "--concurrency", 5).code == 0
    assert gauge.most == 5


@pytest.mark.parametrize(("provider", "together"), [("vllm", 1), ("openai-compatible", 1), ("litellm", 2)])
def test_a_local_server_has_one_model_at_a_time_and_a_gateway_has_all(project, serve, provider, together):
    gauge = Gauge()

    def model(seen):
        with gauge.holding(seen):
            gauge.wait_for(together)
            gauge.wait_for(99, 0.02)
        return adder(seen)

    write_sums(project, 3)
    server = serve(model)
    models = ("--model", "a", "--model", "b")
    assert project.pytest("--provider", provider, "--base-url", server.url, *models, *OFF).code == 0
    assert gauge.most_models == together


def test_a_models_cases_with_the_same_tools_go_back_to_back(project, serve):
    other = ADD.replace("two integers", "two numbers")
    for place, tools in enumerate([ADD, other, ADD, other]):
        project.write(f"scenarios/{place}.yaml", sums(place, tools=tools))
    server = serve(adder)
    project.pytest("--provider", "ollama", "--base-url", server.root, "--model", "a", "--model", "b", *OFF)
    order = [(seen.body["model"], number(seen)) for seen in server.requests]
    assert order == list(itertools.product("ab", (0, 2, 1, 3)))


def test_separate_servers_work_at_once(project, serve):
    together = threading.Barrier(2, timeout=PATIENCE)

    def model(seen):
        together.wait()
        return adder(seen)

    write_sums(project, 3)
    targets = [{"provider": "ollama", "model": name, "base_url": serve(model).root} for name in "ab"]
    project.write("targets.yaml", json.dumps(targets))
    assert "6 passed" in project.pytest("--targets=targets.yaml").output


def test_a_resumed_run_does_not_take_its_recordings_for_the_pace(project, serve, monkeypatch):
    write_sums(project, 6)
    server = serve(adder)
    project.pytest(*server.arguments(), *OFF, "--record")
    write_sums(project, 8)
    server.swap(adder_that_waits_for_progress(monkeypatch, 6))
    output = project.pytest(*server.arguments(), *OFF, "--record", "--concurrency", 1).output
    assert "toolconform: 6/8 cases in 20 s\n" in output
