"""Secrets and private hosts stay out of reports, and hiding them changes no verdict."""

import json

import pytest

from support.server import Raw, Says, refusal
from support.sums import OFF, adder, cassette, files, number, verdicts, write_sums, wrong_on
from toolconform.core.escaping import escaped_line, printable
from toolconform.targets.secrecy import is_secret
from toolconform.traffic.privacy import private_hosts

TOKEN = "tok4f9c2b7e11"


def published(project):
    return b"".join(files(project.root / "reports").values()).decode(errors="replace")


def write_target(project, server, fields):
    project.write("targets.yaml", f"- provider: vllm\n  model: m\n  base_url: {server.url}\n  {fields}\n")


@pytest.mark.parametrize(
    "fields",
    [
        "body: {extra_headers: {X-Gateway-Token: TOKEN}}",
        "body: {extra_headers: {X-Anything: Bearer TOKEN}}",
        "params: {extra_headers.x-portkey-virtual-key: TOKEN}",
        "body: {metadata: {callback: 'https://me:TOKEN@example.com'}}",
        "body: {aws_secret_access_key: TOKEN}",
        "body: {api_key:TOKEN}",
        "headers: {Authorization:Bearer TOKEN}",
        "headers: {Authorization Bearer TOKEN}",
        "headers: {x-api-key=TOKEN}",
        "headers: {Authorization: Bearer TOKEN #1}",
        "headers: 'Authorization: Bearer TOKEN'",
        "headers: {'Authorization:Bearer TOKEN': null}",
        "api_key:TOKEN: x",
    ],
)
def test_a_secret_in_the_wrong_place_is_refused_without_being_shown(project, serve, fields):
    write_sums(project, 1)
    server = serve(adder)
    write_target(project, server, fields.replace("TOKEN", TOKEN))
    outcome = project.pytest("--targets=targets.yaml", "--record")
    assert (outcome.code, server.requests) == (pytest.ExitCode.USAGE_ERROR, [])
    assert "targets.yaml:" in outcome.output
    assert TOKEN not in outcome.output


def test_a_secret_that_an_earlier_release_stored_replays_and_is_not_published(project, serve):
    write_sums(project, 1)
    write_target(project, serve(wrong_on(0)), "body: {extra_headers: {x-label: stand-in}}")
    project.pytest("--targets=targets.yaml", "--record", "--reports=first")
    for path in cassette(project).parent.iterdir():
        path.write_text(path.read_text().replace("x-label", "x-token").replace("stand-in", TOKEN))
    project.pytest("--replay")
    assert verdicts(project) == {"s0": "fail"}
    assert TOKEN not in published(project)


@pytest.mark.parametrize("stream", ["off", "on"])
@pytest.mark.parametrize(
    ("header", "word", "prompt"),
    [
        ("x-portkey-provider", "anthropic", "Who makes Claude?"),
        ("x-api-key", "anthropic", "Who makes Claude?"),
        ("x-api-key", "assistant", "What are you?"),
        ("x-api-key", "20270102", "What is the date?"),
        ("x-tenant", "3f2b8c1e-9d4a-4e6b-8a7c-5d1e2f3a4b5c", "Say 3f2b8c1e-9d4a-4e6b-8a7c-5d1e2f3a4b5c"),
    ],
)
def test_an_answer_that_happens_to_be_a_headers_value_stays_whole(project, serve, header, word, prompt, stream):
    scenario = {"id": "s0", "prompt": prompt, "expect": {"calls": [{"name": "say", "args": {"word": word}}]}}
    tool = {"name": "say", "parameters": {"type": "object", "properties": {"word": {"type": "string"}}}}
    project.write("scenarios/a.yaml", json.dumps({"tools": [tool], "scenarios": [scenario]}))
    write_target(project, serve(lambda seen: Says(word, [("say", {"word": word})])), f"headers: {{{header}: '{word}'}}")
    assert project.pytest("--targets=targets.yaml", "--record", "--stream", stream).code == 0
    assert project.pytest("--replay").code == 0


def test_a_plain_word_of_a_key_is_still_scrubbed_from_an_error(project, serve):
    write_sums(project, 1)
    write_target(project, serve(lambda seen: refusal(401, "Wrong key swordfish")), "headers: {x-api-key: swordfish}")
    assert "swordfish" not in project.pytest("--targets=targets.yaml").output + published(project)


@pytest.mark.parametrize("status", [400, 401, 500])
def test_an_upstreams_private_host_stays_out_of_the_reports(project, serve, monkeypatch, status):
    monkeypatch.setattr("toolconform.traffic.live.FIRST_BACKOFF_SECONDS", 0)
    write_sums(project, 1)
    message = "bad tools at http://gpu7.corp.example:8000/v1 (10.2.3.4), or ask vllm-pool:9000"
    project.pytest(*serve(lambda seen: refusal(status, message) if seen.tools else Says("Hi")).arguments(), *OFF)
    assert "bad tools at" in published(project)
    assert not any(host in published(project) for host in ("gpu7", "10.2.3.4", "vllm-pool"))


@pytest.mark.parametrize(
    ("error", "hosts"),
    [
        ("api_base: http:\\/\\/llm.acme.example\\/v1", {"llm.acme.example"}),
        ("HTTPConnectionPool(host='gpubox', port=8000)", {"gpubox"}),
        ("dial tcp: lookup models.svc.cluster.local: no such host", {"models.svc.cluster.local"}),
        ("cannot connect to [fd00::7]:8000", {"[fd00::7]"}),
        ("https://acme-east.openai.azure.com/ refused", {"acme-east.openai.azure.com"}),
        ("See https://platform.openai.com/docs and https://errors.pydantic.dev/2.9/v/missing", set()),
        ("tools.0.function.name at server.py:1234 of 0.24.0, on http://127.0.0.1:8000 at 12:30:45", set()),
    ],
)
def test_hosts_are_told_from_other_words(error, hosts):
    assert private_hosts(error) == hosts


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("api_key", "abc", True),
        ("dbPassword", "x", True),
        ("token", TOKEN, True),
        ("", "ghp_" + "a1" * 18, True),
        ("OPENAI_API_KEY_WORK", "abc", True),
        ("SECRET_KEY_BASE", "abc", True),
        ("GITHUBTOKEN", TOKEN, True),
        ("MY_KEY_FOR_STAGING", TOKEN, True),
        ("api_key_env", "MY_KEY", False),
        ("token_type", TOKEN, False),
        ("x-portkey-provider", "anthropic", False),
        ("key", "name", False),
        ("prompt_cache_key", TOKEN, False),
        ("eos_token", "<|end|>", False),
        ("author", "Basic facts", False),
        ("max_tokens", 5, False),
    ],
)
def test_secrets_are_told_by_name_or_form(name, value, expected):
    assert is_secret(name, value) == expected


@pytest.mark.parametrize("options", [(), ("-vv", "-rA"), ("--tb=line",), ("--update-baseline", "-rA")])
def test_a_model_or_server_cannot_start_a_line_of_the_log(project, serve, options):
    command = "x\n::error::owned\r::error::owned"
    answers = [
        Says(calls=[(command, {})]),
        Says(calls=[("add", {command: 1})]),
        Says(calls=[("add", {"a": command, "b": 1})]),
        Says(calls=[("add", command)]),
        Says(command),
        refusal(400, command),
        Raw(command),
    ]
    write_sums(project, len(answers))
    server = serve(lambda seen: Says("Hi") if number(seen) is None else answers[number(seen)])
    output = project.pytest(*server.arguments(), *options).output
    assert "owned" in output
    assert not [line for line in output.splitlines() if line.lstrip().startswith("::")]


@pytest.mark.parametrize("command", ["::error::x", "  ::add-mask::x", "a ##[error]x", "##vso[task.complete]"])
def test_no_printed_text_is_a_command_to_a_ci_runner(command):
    shown = printable(f"name\n{command}")
    assert not any(line.lstrip().startswith("::") or "##" in line for line in shown.splitlines())
    assert len(escaped_line(f"name\n\r\u2028{command}").splitlines()) == 1
