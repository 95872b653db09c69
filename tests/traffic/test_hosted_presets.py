"""Hosted presets, against loopback servers that keep the real hosts' rules."""

import json

import pytest

from support.project import ADD
from support.server import Raw, Says, refusal
from support.sums import OFF, adder, number, sums, verdicts, write_sums
from toolconform.targets.target import TargetSpec, resolve

ENCRYPTED = ["reasoning.encrypted_content"]


@pytest.fixture(autouse=True)
def _two_sums(project):
    write_sums(project, 2)


def responses_adder(seen):
    arguments = json.dumps({"a": int(seen.body["input"][0]["content"].split()[2]), "b": 1})
    call = {"type": "function_call", "id": "fc_1", "call_id": "call_1", "name": "add", "arguments": arguments}
    usage = {"input_tokens": 50, "output_tokens": 9, "total_tokens": 59}
    return Raw({"id": "r", "object": "response", "status": "completed", "output": [call], "usage": usage})


def named(provider, server):
    return "--provider", provider, "--model", "m", "--base-url", server.url, *OFF


@pytest.mark.parametrize("provider", ["openai", "azure"])
@pytest.mark.parametrize("reasons", [False, True])
def test_responses_is_the_default_and_asks_for_reasoning_where_the_model_has_it(project, serve, provider, reasons):
    def model(seen):
        if "include" in seen.body and not reasons:
            return refusal(400, "Encrypted content is not supported with this model.")
        return responses_adder(seen)

    server = serve(model)
    assert project.pytest(*named(provider, server), "--record", "--concurrency", 1).code == 0
    included = [seen.body.get("include") for seen in server.requests]
    assert included == ([ENCRYPTED] * 2 if reasons else [ENCRYPTED, None, None])
    assert project.pytest("--replay").code == 0
    assert project.pytest(*named(provider, server.swap(model)), "--record").code == 0
    assert server.requests == []


@pytest.mark.parametrize("label", [None, "mine"])
def test_chat_recordings_of_openai_replay_without_naming_the_dialect(project, serve, label):
    target = {"provider": "openai", "model": "m", "base_url": serve(adder).url, "label": label}
    project.write("targets.yaml", json.dumps([target | {"dialect": "openai-chat"}]))
    project.pytest("--targets=targets.yaml", "--record", "--update-baseline")
    project.write("targets.yaml", json.dumps([target]))
    assert "2 passed" in project.pytest("--targets=targets.yaml", "--replay").output
    assert list(project.results()) == [label or "openai/m"]


def test_a_whole_chat_endpoint_keeps_its_dialect():
    target = resolve(TargetSpec("openai", "m", base_url="https://box.invalid/v1/chat/completions"))
    assert (target.dialect.name, target.base_url) == ("openai-chat", "https://box.invalid/v1")


@pytest.mark.parametrize("provider", ["gemini", "openai-compatible"])
@pytest.mark.parametrize(("typed", "path"), [("", "/v1beta"), ("/v1", "/v1"), ("/v1beta", "/v1beta")])
def test_gemini_uses_v1beta_unless_another_version_is_typed(provider, typed, path):
    target = resolve(TargetSpec(provider, "m", "gemini", f"https://box.invalid{typed}"))
    assert target.base_url == f"https://box.invalid{path}"


def test_the_anthropic_dialect_sends_the_key_in_both_headers_that_gateways_read(project, serve, monkeypatch):
    monkeypatch.setenv("MY_KEY", "key-0123456789")
    server = serve(lambda seen: refusal(401, "no"))
    project.pytest(*named("anthropic", server), "--api-key-env", "MY_KEY")
    headers = server.requests[0].headers
    assert (headers["authorization"], headers["x-api-key"]) == ("Bearer key-0123456789", "key-0123456789")


@pytest.mark.parametrize("budget", [1024, 8000])
def test_every_output_limit_exceeds_a_thinking_budget(project, serve, budget):
    probes = [{"probe": "tools"}, {"probe": "token-limit", "max_tokens": 48}]
    listed = [{"id": f"p{place}", "prompt": "What is 1 plus 1?", **probe} for place, probe in enumerate(probes)]
    project.write("scenarios/probes.yaml", f"{ADD}scenarios: {json.dumps(listed)}")
    server = serve(adder)
    thinking = f'thinking={{"type": "enabled", "budget_tokens": {budget}}}'
    project.pytest(*named("litellm", server), "--param", thinking)
    assert len(verdicts(project)) == 4
    assert min(seen.max_tokens for seen in server.requests) == budget + 1


@pytest.mark.parametrize("block_input", [{}, {"a": 1}])
def test_a_cut_that_anthropic_reports_honestly_has_no_finding(project, serve, block_input):
    probe = {"id": "cut", "prompt": "What is 1 plus 1?", "probe": "token-limit", "max_tokens": 48}
    project.write("scenarios/probes.yaml", f"{ADD}scenarios: {json.dumps([probe])}")
    block = {"type": "tool_use", "id": "t1", "name": "add", "input": block_input}
    cut = Raw({"content": [block], "stop_reason": "max_tokens", "usage": {"input_tokens": 9, "output_tokens": 48}})
    project.pytest(*named("litellm", serve(lambda seen: cut)), "--dialect", "anthropic", *OFF)
    assert (verdicts(project)["cut"], project.cases()["cut"]["findings"]) == ("pass", [])


def test_a_request_over_the_minutes_allowance_passes_no_probe_and_is_not_retried(project, serve):
    project.write("scenarios/sums.yaml", ADD + "scenarios: [{id: long, prompt: Hi, system: Hi, probe: long-prompt}]")
    message = "Request too large for model `m` on tokens per minute (TPM): Limit 6000, Requested 14368"
    server = serve(lambda seen: refusal(413, message) if len(str(seen.body)) > 9000 else Says("Hi"))
    assert "balance or allowance" in project.pytest(*named("groq", server)).output
    assert verdicts(project) == {"long": "error"}
    assert len(server.requests) < 3


@pytest.mark.parametrize("quoted", ["insufficient funds", "invalid API key", "the model was not found"])
def test_a_refusal_that_quotes_the_prompt_does_not_stop_the_target(project, serve, quoted):
    project.write("scenarios/sums.yaml", sums(0, 1).replace("0 plus 1?", f"0 plus 1? {quoted}"))
    server = serve(lambda seen: refusal(400, f"Bad input: {seen.prompt}") if number(seen) == 0 else adder(seen))
    project.pytest(*server.arguments(), *OFF, "--concurrency", 1)
    assert verdicts(project)["s1"] == "pass"
    assert verdicts(project)["s0"] != "error"
