"""Addresses, keys, proxies, and servers that cannot be asked."""

import base64
import json
import ssl
from pathlib import Path

import pytest
import trustme

from support.server import Raw, Says, Server, as_chat, refusal
from support.sums import OFF, adder, asked, files, number, verdicts, write_sums, wrong_on
from toolconform.traffic import http

KEY = "sk-live/0a1b2c3d4e5f6g7h8i9j"
WITH_KEY = ("--api-key-env", "MY_KEY")
# A reserved name, which only the test's own proxy ever sees.
PRIVATE = "http://gpu7.corp.invalid:8000"


@pytest.fixture(autouse=True)
def _settings(project, monkeypatch):
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.lower(), raising=False)
    monkeypatch.setenv("MY_KEY", KEY)
    write_sums(project, 3)


def dead_server(serve):
    server = serve(adder)
    server.close()
    return server


def written(project):
    return b"".join(files(project.root).values()).decode(errors="replace")


@pytest.mark.parametrize("form", ["127.0.0.1:{}", ":{}", "0.0.0.0:{}", "http://127.0.0.1:{}/"])
def test_ollama_host_is_honoured_and_gets_no_key(project, serve, monkeypatch, form):
    server = serve(adder)
    monkeypatch.setenv("OLLAMA_HOST", form.format(server.server_port))
    monkeypatch.setenv("OLLAMA_API_KEY", KEY)
    assert project.pytest("--provider", "ollama", "--model", "m", "-k", "s0").code == 0
    assert {seen.path for seen in server.requests} == {"/api/chat"}
    assert server.requests[0].body["options"]["temperature"] == 0
    assert not any("authorization" in seen.headers for seen in server.requests + server.lookups)


def test_with_a_base_url_a_key_goes_only_if_it_is_named_and_dotenv_works(project, serve, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    project.write(".env", f"OPENAI_API_KEY={KEY}\n")
    server = serve(adder)
    target = ("--provider", "openai", "--model", "m", "--base-url", f"{server.url}/chat/completions", *OFF, "-k", "s0")
    project.pytest(*target)
    project.pytest(*target, "--api-key-env", "OPENAI_API_KEY")
    assert [seen.headers.get("authorization") for seen in server.requests] == [None, f"Bearer {KEY}"]
    assert "temperature" not in server.requests[0].body


def test_a_missing_key_is_one_message_and_no_request(project, serve):
    server = serve(adder)
    assert project.pytest(*server.arguments(), "--api-key-env", "UNSET_KEY").output.count("needs UNSET_KEY") == 1
    assert server.requests == []


def test_redirects_are_not_followed(project, serve):
    other = serve(adder)
    server = serve(lambda seen: Raw("", 307, {"location": other.root + seen.path}))
    assert "redirects are not followed" in project.pytest(*server.arguments(), *WITH_KEY).output
    assert other.requests == other.lookups == []


def in_a_header(seen):
    raw = as_chat(seen, wrong_on(0, 1, 2)(seen))
    raw.headers |= {"x-echo": KEY, "content-type": f"application/json; key={KEY}"}
    return raw


@pytest.mark.parametrize(
    "echo",
    [
        lambda seen: refusal(401, f"Incorrect API key: {KEY}"),
        lambda seen: refusal(503, f"busy, {KEY}", retry_after=0),
        lambda seen: (
            Raw(json.dumps({"error": f"bad tool for {KEY}"}).replace("/", "\\/"), 400) if seen.tools else Says()
        ),
        lambda seen: Says(f"Your key is {KEY}"),
        lambda seen: Says(calls=[("add", {"a": KEY})]),
        in_a_header,
    ],
)
@pytest.mark.parametrize("stream", ["off", "on"])
def test_an_echoed_key_reaches_no_file_log_or_screen(project, serve, echo, stream):
    server = serve(echo)
    loud = ("--showlocals", "--full-trace", "-rA", "--log-level=DEBUG", "--log-file=run.log", "--junitxml=out.xml")
    run = project.pytest(*server.arguments(), *WITH_KEY, "--record", "--stream", stream, "-k", "s0", *loud)
    assert "[redacted]" in run.output or "spells out the key" in run.output or echo is in_a_header
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    everything = run.output + written(project)
    assert not any(KEY[start : start + 7] in everything for start in range(8, len(KEY) - 7))


def test_an_aws_session_token_reaches_no_log(project, serve, monkeypatch):
    for name, value in (("ACCESS_KEY_ID", "AKIDEXAMPLE"), ("SECRET_ACCESS_KEY", "secret-123"), ("SESSION_TOKEN", KEY)):
        monkeypatch.setenv(f"AWS_{name}", value)
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.delenv("AWS_PROFILE", raising=False)
    server = serve(adder)
    target = ("--provider", "bedrock", "--model", "m", "--base-url", server.root, "--api-key-env", "AWS_ACCESS_KEY_ID")
    run = project.pytest(*target, "--log-level=DEBUG", "--log-file=run.log")
    assert server.lookups[0].headers["x-amz-security-token"] == KEY
    assert KEY not in run.output + written(project)


@pytest.mark.parametrize("fault", [RuntimeError, KeyboardInterrupt])
def test_a_traceback_from_the_midst_of_a_request_shows_no_key(project, serve, monkeypatch, fault):
    def fail(*_):
        raise fault

    monkeypatch.setattr(http, "_seconds_to_wait", fail)
    project.write("test_loop.py", "def test_loop(tool_loop):\n    tool_loop('Hi', [])\n")
    server = serve(lambda seen: refusal(401, KEY))
    paths = ["test_loop.py"] + (["scenarios"] if fault is RuntimeError else [])
    run = project.pytest(*paths, *server.arguments(), *WITH_KEY, "--showlocals", "--full-trace", "-vv")
    assert "def send(" in run.output
    assert KEY[8:] not in run.output


def test_a_target_that_cannot_be_asked_gets_one_message_and_the_others_go_on(project, serve):
    unknown = serve(
        lambda seen: Raw({"error": "model 'qwen' not found"}, 404), {"/api/tags": {"models": [{"name": "qwen3"}]}}
    )
    refusing = serve(lambda seen: refusal(401, "Incorrect API key"))
    servers = {"down": dead_server(serve), "unknown": unknown, "refusing": refusing, "fine": serve(adder)}
    targets = [
        {"provider": "ollama", "model": "qwen", "label": label, "base_url": server.root, "concurrency": 3}
        for label, server in servers.items()
    ]
    project.write("targets.yaml", json.dumps(targets))
    run = project.pytest("--targets=targets.yaml", "--junitxml=out.xml")
    assert "9 failed, 3 passed" in run.output
    for cure in ("`ollama serve`", "Installed: qwen3.", "ollama pull qwen", "--api-key-env"):
        assert run.output.count(cure) == 1
        assert cure in Path("out.xml").read_text()
    assert len(unknown.requests) == len(refusing.requests) == 1
    assert {case["verdict"] for case in project.results()["unknown"].values()} == {"error"}


def test_a_run_that_judged_nothing_keeps_the_earlier_results(project, serve):
    project.pytest(*serve(adder).arguments())
    cases, matrix = project.cases(), Path("reports/matrix.csv").read_bytes()
    run = project.pytest(*dead_server(serve).arguments())
    assert run.code == 1
    assert "Cannot reach" in run.output
    kept = project.cases()
    assert all(case.pop("later_error") for case in kept.values())
    assert kept == cases
    assert Path("reports/matrix.csv").read_bytes() == matrix


def test_a_list_of_models_is_asked_for_with_the_dialects_own_headers(project, serve):
    server = serve(lambda seen: refusal(404, "model: m"), {"/v1/models": {"data": [{"id": "claude"}]}})
    assert "It lists claude." in project.pytest(*server.arguments(), "--dialect", "anthropic", *WITH_KEY).output
    (lookup,) = server.lookups
    assert lookup.headers["anthropic-version"] == server.requests[0].headers["anthropic-version"]
    assert KEY in str(lookup.headers)


def test_a_proxy_is_used_and_a_private_host_stays_out_of_the_reports(project, serve, monkeypatch):
    proxy = serve(lambda seen: refusal(404, "model not found") if number(seen) == 2 else wrong_on(1)(seen))
    monkeypatch.setenv("HTTP_PROXY", proxy.root.replace("//", "//me:secret@"))
    run = project.pytest("--provider", "ollama", "--model", "m", "--base-url", PRIVATE, *OFF)
    assert verdicts(project) == {"s0": "pass", "s1": "fail", "s2": "error"}
    assert proxy.requests[0].path == f"{PRIVATE}/api/chat"
    assert proxy.requests[0].headers["proxy-authorization"] == "Basic " + base64.b64encode(b"me:secret").decode()
    assert f"BASE_URL='{PRIVATE}'" in run.output
    assert run.output.count("ollama pull") == 1
    assert "gpu7" not in written(project)


def test_a_private_host_that_the_server_quotes_stays_out_too(project, serve, monkeypatch):
    proxy = serve(lambda seen: refusal(400, f"gpu7.corp.invalid does not support tools, see {PRIVATE}/help"))
    monkeypatch.setenv("HTTP_PROXY", proxy.root)
    project.pytest("--provider", "ollama", "--model", "m", "--base-url", PRIVATE, *OFF)
    assert set(verdicts(project).values()) == {"unsupported"}
    assert "does not support tools" in written(project)
    assert "gpu7" not in written(project)


def test_a_dead_proxy_is_named(project, serve, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", dead_server(serve).root)
    assert "HTTP_PROXY is set" in project.pytest("--provider", "ollama", "--model", "m", "--base-url", PRIVATE).output


@pytest.mark.parametrize("variable", ["HTTP_PROXY", "all_proxy"])
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "0.0.0.0"])
def test_loopback_is_reached_without_the_proxy(project, serve, monkeypatch, variable, host):
    server, proxy = serve(adder), serve(adder)
    monkeypatch.setenv(variable, proxy.root)
    url = server.url.replace("127.0.0.1", host)
    assert project.pytest("--provider", "vllm", "--model", "m", "--base-url", url, *WITH_KEY, *OFF).code == 0
    assert proxy.requests == proxy.lookups == []


def test_a_private_authority_is_trusted_only_when_named(project, monkeypatch, request):
    authority = trustme.CA()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path("ca.pem")

    class Secure(Server):
        def get_request(self):
            connection, address = super().get_request()
            return context.wrap_socket(connection, server_side=True), address

    server = Secure(adder)
    request.addfinalizer(server.close)
    target = [word.replace("http:", "https:") for word in server.arguments()]
    outputs = []
    for file in ("", "missing.pem", "ca.pem"):
        monkeypatch.setenv("SSL_CERT_FILE", file)
        http._tls.cache_clear()
        outputs.append(project.pytest(*target, *OFF).output)
    assert "name its certificate in SSL_CERT_FILE" in outputs[0]
    assert "certificate settings" in outputs[1]
    assert "3 passed" in outputs[2]
    assert sorted(asked(server)) == [0, 1, 2]
