"""`toolconform upstream` as a server: whom it answers, what it remembers, and what it refuses."""

import json
import signal
import socket
import subprocess
import sys
from base64 import b32encode
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import httpx
import pytest

from toolconform.cli import main
from toolconform.core.conversation import Call
from toolconform.serving import upstream
from toolconform.serving.contract import ARRIVALS_PATH, ScriptedReply, marker, read_arrivals
from toolconform.serving.listening import serving_in_thread

CHAT = "/v1/chat/completions"


@pytest.fixture
def client(upstream_url):
    with httpx.Client(base_url=upstream_url) as client:
        yield client


def request(ticket, *more_messages, model="m", **script):
    first = {"role": "user", "content": marker(ScriptedReply(**script), ticket)}
    return {"model": model, "messages": [first, *more_messages]}


def arrivals(client, ticket):
    return read_arrivals(client.get(ARRIVALS_PATH + ticket).content)


def test_the_command_serves_on_loopback_and_a_copied_request_gets_the_same_bytes_later(client):
    body = request("copied", calls=(Call("add", {"a": 1}),))
    command = [sys.executable, "-m", "toolconform", "upstream", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1]
            reply = httpx.post(url + CHAT, json=body)
        finally:
            process.send_signal(signal.SIGTERM)
        assert (process.wait(), process.stderr.read()) == (0, "")
    assert url.startswith("http://127.0.0.1:")
    assert reply.json()["choices"][0]["finish_reason"] == "tool_calls"
    assert reply.content == client.post(CHAT, json=body).content


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ([], "address already in use"),
        (["--port", "70000"], "There is no port 70000"),
        (["--host", ""], "is empty"),
    ],
)
def test_a_place_that_cannot_be_listened_on_is_named(upstream_url, capsys, options, words):
    assert main(["upstream", "--port", str(urlsplit(upstream_url).port), *options]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "https://page.example"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
        ({"host": "page.example:9000"}, 403),
        ({"host": "127.0.0.1.page.example"}, 403),
        ({"host": "upstream:9000"}, 200),
        ({"host": "host.docker.internal:9000"}, 200),
        ({"host": "upstream.default.svc.cluster.local"}, 200),
        ({"host": "[::1]:9000", "sec-fetch-mode": "cors"}, 200),  # Node's fetch sends the second
    ],
)
def test_web_pages_are_refused_and_containers_are_not(client, headers, status):
    assert client.get("/v1/models", headers=headers).status_code == status


def test_an_arrival_holds_both_bodies_and_no_key(client):
    body = {"contents": [{"parts": [{"text": marker(ScriptedReply("Hi"), "keys")}]}]}
    path = "/v1beta/models/m:streamGenerateContent?alt=sse"
    reply = client.post(f"{path}&key=SECRET", json=body, headers={"x-goog-api-key": "SECRET", "anthropic-beta": "b"})
    (arrival,) = arrivals(client, "keys")
    assert (arrival.dialect, arrival.path, arrival.headers) == ("gemini", path, {"anthropic-beta": "b"})
    assert (json.loads(arrival.request), arrival.reply) == (body, reply.content)
    assert "SECRET" not in repr(arrival)


def test_a_refusal_and_the_retry_after_it_are_both_kept(client):
    odd = {"role": "assistant", "content": [{"type": "tool_use", "id": "f:0"}]}
    refused = client.post("/v1/messages", json=request("retry", odd, model="claude-x"))
    assert "tool_use.id: String should match pattern" in refused.json()["error"]["message"]
    client.post("/v1/messages", json=request("retry", odd, model="claude-x", enforces_rules=False))
    client.post("/v1/messages", json=request("retry", model="claude-x"))
    outcomes = [(arrival.status, bool(arrival.refusal)) for arrival in arrivals(client, "retry")]
    assert outcomes == [(400, True), (200, True), (200, False)]


def test_a_request_to_an_unknown_path_is_kept(client):
    assert client.post("/model/m/invoke", json=request("lost")).status_code == 404
    assert [(arrival.dialect, arrival.path) for arrival in arrivals(client, "lost")] == [("", "/model/m/invoke")]


def test_runs_that_share_an_upstream_see_only_their_own_requests(client):
    def run(name):
        client.post(CHAT, json=request(name, text=name))
        return [arrival.written.text for arrival in arrivals(client, name)]

    names = [f"run-{number}" for number in range(30)]
    assert list(ThreadPoolExecutor(8).map(run, names)) == [[name] for name in names]


def test_the_oldest_arrivals_are_forgotten(monkeypatch):
    monkeypatch.setattr(upstream, "MAX_KEPT_BYTES", 100_000)
    with serving_in_thread(upstream.Upstream().handle) as url, httpx.Client(base_url=url) as client:
        for ticket in [*map(str, range(10)), *["again"] * 10]:
            client.post(CHAT, json=request(ticket, {"role": "user", "content": "x" * 20_000}))
            assert arrivals(client, ticket)
        assert (arrivals(client, "0"), len(arrivals(client, "again"))) == ([], 3)


def test_an_oversized_request_is_refused_before_it_is_read(upstream_url):
    with socket.create_connection(("127.0.0.1", urlsplit(upstream_url).port)) as connection:
        connection.sendall(b"POST /v1/messages HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999999\r\n\r\n")
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")


def test_an_oversized_request_of_unstated_length_is_refused(client, monkeypatch):
    monkeypatch.setattr(upstream, "MAX_REQUEST_BYTES", 1000)
    assert client.post(CHAT, content=iter([b"x" * 600] * 2)).status_code == 413


def marked(script):
    encoded = b32encode(json.dumps(script).encode()).decode().rstrip("=").lower()
    return json.dumps({"input": f"[toolconform:t:{encoded}]"})


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is not JSON"),
        (b"\xff\xfe", "is not JSON"),
        (b"[" * 100_000, "nested deeper"),
        (b"[]", "is not a JSON object"),
        (b'{"input": "[toolconform:t:abc]"}', "marker cannot be read"),
        ('{"input": "[toolconform:t:%s]"}' % ("a" * 2_000_008), "longer than 2,000,000"),
        (marked({"ending": "soon"}), "Invalid enum value 'soon'"),
        (marked({"calls": [{"name": "f", "arguments": {}}] * 300}), "length <= 256"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_request_gets_a_clear_error(client, content, words):
    reply = client.post("/v1/responses", content=content)
    assert reply.status_code == 400
    assert words in reply.json()["error"]["message"]


def test_a_lone_surrogate_survives(client):
    assert client.post(CHAT, json=request("odd", text="\ud83d")).json()["choices"][0]["message"]["content"] == "\ud83d"
    assert arrivals(client, "odd")[0].written.text == "\ud83d"
