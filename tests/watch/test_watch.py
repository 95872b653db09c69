"""`toolconform watch`, run as a user runs it, between a client and a loopback server."""

import gzip
import json
import os
import signal
import socket
import socketserver
import subprocess
import sys
import threading
from contextlib import suppress

import httpx
import pytest
import yaml

from support.server import Raw, Says, calls, chat_chunk, sse
from toolconform.audit.reader import read_log
from toolconform.cli import main
from toolconform.explain.sources import read_saved_request
from toolconform.serving.copies import ExchangeCopy
from toolconform.watch import feed, recording
from toolconform.watch.intake import PassedTurn

KEY = "sk-live-0123456789abcdefghij"
TERMS = {"type": "object", "properties": {"a": {"type": "integer"}, "b": {"type": "integer"}}}
ADD = {"type": "function", "function": {"name": "add", "parameters": TERMS}}
ASK = {"model": "m", "messages": [{"role": "user", "content": "Add 1 and 2.\nThanks é😀"}], "tools": [ADD]}
WAIT = 40


class Watch:
    def __init__(self, url, folder, *options):
        command = [sys.executable, "-m", "toolconform", "watch", url, "--port", "0", *options]
        self.process = subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        )
        self.output = ""
        self._watchdog = threading.Timer(WAIT, self.process.kill)
        self._watchdog.start()
        self.url = self.until("Watching").split(" at ")[1].split()[0].rstrip(".")
        self.address = httpx.URL(self.url).host, httpx.URL(self.url).port

    def until(self, text):
        for line in self.process.stdout:
            self.output += line
            if text in line:
                return line
        raise AssertionError(f"no {text!r} in {self.output}")

    def ask(self, body=ASK, path="/v1/chat/completions", **options):
        return httpx.post(self.url + path, json=body, timeout=WAIT, **options)

    def connect(self, body, path="/v1/chat/completions"):
        connection = socket.create_connection(self.address, WAIT)
        content = json.dumps(body).encode()
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(content)}\r\n\r\n"
        connection.sendall(head.encode() + content)
        return connection

    def stop(self, number=signal.SIGINT):
        self.process.send_signal(number)
        self.output += self.process.stdout.read()
        self.process.stdout.close()
        self._watchdog.cancel()
        return self.process.wait(WAIT)

    @property
    def checker(self):
        listed = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True, check=True)
        return int(listed.stdout)


@pytest.fixture
def watch(tmp_path):
    started = []

    def start(url, *options):
        started.append(Watch(url, tmp_path, *options))
        return started[-1]

    yield start
    for each in started:
        if each.process.returncode is None:
            each.stop(signal.SIGKILL)


@pytest.fixture
def serve_bytes():
    """Starts a server whose function gets each connection, with the head and body of its request."""
    servers = []

    def start(answer):
        class Handler(socketserver.StreamRequestHandler):
            def handle(self):
                head = b"".join(iter(self.rfile.readline, b"\r\n"))
                length = head.lower().partition(b"content-length:")[2].split()[:1] or [0]
                answer(self.request, head, self.rfile.read(int(length[0])))

        servers.append(socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler))
        servers[-1].daemon_threads = True
        threading.Thread(target=servers[-1].serve_forever, args=(0.01,), daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_address[1]}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def received(connection, ending):
    data = b""
    while ending not in data and (more := connection.recv(2**16)):
        data += more
    return data


STREAM_START = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
FIRST_EVENT = sse(chat_chunk({"role": "assistant", "content": "Hel"})).encode()


def chunked(data):
    return b"%x\r\n%b\r\n" % (len(data), data)


def test_prints_each_turn_and_a_diagnosis_and_writes_nothing(watch, serve, tmp_path):
    server = serve(lambda seen: calls("add", a=1, b=2))
    proxy = watch(server.root)
    assert proxy.ask().json()["choices"][0]["finish_reason"] == "tool_calls"
    assert proxy.stop() == 0
    assert f"OPENAI_BASE_URL={proxy.url}/v1" in proxy.output
    assert 'turn 1: add({"a": 1, "b": 2}); ' in proxy.output
    assert "No fault was found" in proxy.output
    assert list(tmp_path.iterdir()) == []
    assert len(server.requests) == 1
    assert {seen.method for seen in server.lookups} == {"GET"}  # nothing that a provider would bill


def test_bytes_status_and_headers_pass_unchanged_on_any_path(watch, serve_bytes):
    body = gzip.compress(os.urandom(300_000))
    head = b"HTTP/1.1 307 Elsewhere\r\nSet-Cookie: a=1\r\nSet-Cookie: b=2\r\nLocation: /x\r\nContent-Encoding: gzip\r\n"
    reply = head + b"Content-Length: %d\r\n\r\n" % len(body) + body
    seen = []
    url = serve_bytes(lambda connection, *request: (seen.append(request), connection.sendall(reply)))
    sent = b"PUT /a%2Fb/../c?x=%41&x=+ HTTP/1.1\r\nHost: localhost\r\nx-twice: 1\r\nX-Twice: 2\r\n"
    sent += b"Content-Encoding: gzip\r\nContent-Length: %d\r\n" % len(body)
    with socket.create_connection(watch(url).address, WAIT) as connection:
        for _ in range(2):  # the second must not carry the first's cookies
            connection.sendall(sent + b"\r\n" + body)
            assert received(connection, body[-20:]) == reply
    expected = sent.replace(b"localhost", url.removeprefix("http://").encode()).replace(b"X-Twice", b"x-twice")
    expected += b"Connection: close\r\n"
    assert seen == [(expected, body)] * 2


def test_a_url_with_a_path_works_whether_or_not_the_agent_repeats_it(watch, serve):
    server = serve(lambda seen: Says("Hi"))
    proxy = watch(server.url)
    for url in (f"{proxy.url}/chat/completions", f"{proxy.url.removesuffix('/v1')}/chat/completions"):
        httpx.post(url, json=ASK)
    assert [seen.path for seen in server.requests] == ["/v1/chat/completions"] * 2


def test_a_stream_is_not_held_back_and_hanging_up_ends_it(watch, serve_bytes, tmp_path):
    has_ended = threading.Event()

    def answer(connection, *_):
        connection.sendall(STREAM_START + chunked(FIRST_EVENT))
        with suppress(OSError):
            connection.recv(1)
        has_ended.set()

    proxy = watch(serve_bytes(answer), "--out", "s.yaml")
    with proxy.connect(ASK | {"stream": True}) as connection:
        assert FIRST_EVENT in received(connection, FIRST_EVENT)
        assert not has_ended.is_set()
    assert has_ended.wait(WAIT)
    assert "the agent hung up" in proxy.until("turn 1")
    assert proxy.stop() == 2
    assert [each.reply.findings for each in read_log(tmp_path / "s.yaml")] == [[]]


def test_a_server_that_drops_a_stream_drops_the_agents_too(watch, serve_bytes):
    proxy = watch(serve_bytes(lambda connection, *_: connection.sendall(STREAM_START + chunked(FIRST_EVENT))))
    with proxy.connect(ASK | {"stream": True}) as connection:
        assert received(connection, b"0\r\n\r\n").endswith(chunked(FIRST_EVENT))
    assert proxy.stop() == 1
    assert "stream-unterminated" in proxy.output


def test_every_byte_before_a_drop_reaches_a_slow_reader(watch, serve_bytes):
    start = b"HTTP/1.1 200 OK\r\nContent-Length: 99999999\r\n\r\n" + bytes(8 * 2**20)
    proxy = watch(serve_bytes(lambda connection, *_: connection.sendall(start)))
    with proxy.connect({}, "/large") as connection:
        assert sum(map(len, iter(lambda: connection.recv(512), b""))) == len(start)


def test_a_slow_reader_slows_the_server_and_nobody_else(watch, serve_bytes):
    size, is_blocked = 64 * 2**20, threading.Event()

    def answer(connection, head, _):
        if b"/small" in head:
            return connection.sendall(b"HTTP/1.1 204 No Content\r\n\r\n")
        connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n" % size)
        connection.settimeout(0.3)
        left = memoryview(bytes(size - 1) + b"!")
        while left:
            try:
                left = left[connection.send(left) :]
            except TimeoutError:
                is_blocked.set()
        return None

    proxy = watch(serve_bytes(answer))
    with proxy.connect({}, "/large") as connection:
        assert is_blocked.wait(WAIT)
        assert proxy.ask(path="/small").status_code == 204
        assert (
            connection.makefile("rb").read(size + len(b"HTTP/1.1 200 OK\r\nContent-Length: 67108864\r\n\r\n"))[-1:]
            == b"!"
        )


def test_bodies_that_are_not_json_pass_and_a_missing_server_is_named(watch, serve_bytes):
    def echo(connection, _, body):
        connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body))

    proxy = watch(serve_bytes(echo), "--out", "s.yaml")
    for content in (b"\xff\x00 not JSON", b"[" * 100_000, b"", b'{"model":3,"messages":7,"tools":"\\ud800"}'):
        assert httpx.post(f"{proxy.url}/v1/chat/completions", content=content).content == content
    proxy.stop()
    assert "not checked: the request's body is not JSON" in proxy.output
    assert "Traceback" not in proxy.output
    assert "fault in toolconform" not in proxy.output
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        proxy = watch(f"http://127.0.0.1:{closed.getsockname()[1]}")
        assert proxy.ask().status_code == 502
        assert "cannot reach" in proxy.until("POST /v1/chat/completions")


def test_web_pages_and_other_destinations_are_refused(watch, serve):
    server, other = serve(lambda seen: Says("Hi")), serve(lambda seen: Says("Hi"))
    proxy = watch(server.root)
    assert proxy.ask(headers={"origin": "https://page.example"}).status_code == 403
    assert proxy.ask(headers={"host": "page.example"}).status_code == 403
    with proxy.connect(ASK, f"{other.url}/chat/completions") as connection:
        assert received(connection, b"\r\n").startswith(b"HTTP/1.1 400")
    assert server.requests + other.requests == []
    assert "A request was not passed on" in proxy.until("has an Origin header")
    assert "A request was not passed on" in proxy.until("Host is a public name")


@pytest.mark.parametrize("port", ["99999", "-1"])
def test_a_port_that_cannot_exist_is_named(tmp_path, port):
    command = [sys.executable, "-m", "toolconform", "watch", "http://127.0.0.1:1", "--port", port]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=WAIT, check=False)
    assert done.returncode == 2
    assert done.stderr == f"There is no port {port}. --port takes a number from 1 to 65535, or 0 for any.\n"


def test_the_key_is_passed_on_and_neither_stored_nor_printed(watch, serve, tmp_path):
    error = gzip.compress(json.dumps({"error": {"message": f"bad key {KEY}"}}).encode())
    answers = [Raw(error, 401, {"content-encoding": "gzip", "x-echo": KEY}), Says(f"Your key is {KEY}"), Says("Hi")]
    server = serve(lambda seen: answers.pop(0))
    proxy = watch(server.root, "--out", "s.yaml")
    assert KEY in proxy.ask(headers={"authorization": f"Bearer {KEY}"}).text
    leaky = ASK | {"stream": True, "messages": [{"role": "user", "content": f"KEY={KEY}"}]}
    proxy.ask(leaky, path=f"/v1/chat/completions?key={KEY}")
    proxy.ask(leaky)  # with no key of its own
    proxy.stop()
    assert [seen.headers.get("authorization") for seen in server.requests] == [f"Bearer {KEY}", None, None]
    assert "bad key [key]" in proxy.output
    assert not any(KEY[start : start + 7] in proxy.output + (tmp_path / "s.yaml").read_text() for start in range(20))


def test_a_turn_that_the_agent_has_received_survives_a_kill(watch, serve, tmp_path):
    proxy = watch(serve(lambda seen: Says("Hi")).root, "--out", "s.yaml")
    checker = proxy.checker
    os.kill(checker, signal.SIGSTOP)
    try:
        for stream in (False, True, False):
            proxy.ask(ASK | {"stream": stream})
    finally:
        proxy.process.kill()
        os.kill(checker, signal.SIGKILL)
    assert [each.reply.text for each in read_log(tmp_path / "s.yaml")] == ["Hi"] * 3


def test_a_fault_in_the_second_choice_is_found(watch, serve_bytes):
    def answer(connection, *_):
        choice = {"message": {"role": "assistant", "content": "Hi"}, "finish_reason": "stop"}
        body = json.dumps({"choices": [choice | {"index": 0}, choice | {"index": 1, "finish_reason": "tool_calls"}]})
        connection.sendall(f"HTTP/1.1 200 OK\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())

    proxy = watch(serve_bytes(answer))
    proxy.ask(ASK | {"n": 2})
    assert proxy.stop() == 1
    assert "In choice 2: The finish reason announces a call" in proxy.output


@pytest.mark.parametrize(("answers", "status"), [(["401", "500", "500", ""], 2), (["429", "200"], 0)])
def test_an_error_in_place_of_an_answer_is_counted_and_is_no_checked_turn(watch, serve_bytes, answers, status):
    left = iter(answers)

    def answer(connection, head, _):
        if code := next(left) if head.startswith(b"POST") else "404":
            choice = {"index": 0, "message": {"role": "assistant", "content": "Hi"}, "finish_reason": "stop"}
            body = json.dumps({"choices": [choice]} if code == "200" else {"error": {"message": "No"}})
            connection.sendall(f"HTTP/1.1 {code} X\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())

    proxy = watch(serve_bytes(answer))
    for _ in answers:
        with suppress(httpx.TransportError):
            proxy.ask()
    assert proxy.stop() == status
    assert f"of which {answers.count('200')} could be checked" in proxy.output
    assert proxy.output.count("No answer in") == len(set(answers) - {"200"})
    assert "request-rejected" not in proxy.output


def test_traffic_and_recording_go_on_when_the_checks_stall_or_die(watch, serve, tmp_path):
    proxy = watch(serve(lambda seen: Says("Hi")).root, "--out", "s.yaml")
    checker = proxy.checker
    os.kill(checker, signal.SIGSTOP)
    try:
        assert {proxy.ask(ASK | {"pad": "x" * 200_000}).status_code for _ in range(3)} == {200}
    finally:
        os.kill(checker, signal.SIGKILL)
    assert proxy.ask().status_code == 200
    assert proxy.stop() == 2
    assert "passed unchecked" in proxy.output
    assert len(list(read_log(tmp_path / "s.yaml"))) == 4


def test_the_backlog_is_bounded(monkeypatch):
    monkeypatch.setattr(feed, "MAX_BACKLOG_BYTES", 1000)
    monkeypatch.setattr(threading.Thread, "is_alive", lambda _: True)
    stalled = feed.CheckerFeed()
    for _ in range(10):
        stalled.add(PassedTurn(1, bytes(600), None, None))
    assert stalled.missed == 8


def ollama_with_room_for(messages):
    """Drops the oldest messages, as Ollama does, and renders the rest if asked."""

    def model(seen):
        shown = " ".join(each["content"] for each in seen.body["messages"][-messages:])
        if seen.body.get("_debug_render_only"):
            return Raw({"_debug_info": {"rendered_template": shown}})
        return Says("Noted.")

    return model, {"/api/ps": {"models": [{"name": "m", "context_length": 4096}]}}


def test_the_rendered_prompt_shows_a_cut_that_explain_then_picks(watch, serve, tmp_path):
    server = serve(*ollama_with_room_for(8))
    proxy = watch(server.root, "--out", "s.yaml")
    messages = [{"role": ("user", "assistant")[at % 2], "content": f"Fact {at}{at}{at} holds."} for at in range(11)]
    for length in (1, 5, 11):
        proxy.ask({"model": "m", "stream": False, "messages": messages[:length]}, "/api/chat")
    line = proxy.until("context-truncated")
    assert line.startswith("turn 3: the server dropped 3 of your 11 messages")
    assert "num_ctx" in line
    proxy.stop(signal.SIGKILL)
    assert f"explain s.yaml --exchange 2 --provider ollama --base-url {server.root}" in proxy.output
    assert main(["audit", str(tmp_path / "s.yaml")]) == 1
    assert read_saved_request(tmp_path / "s.yaml", None).body["messages"] == messages
    assert main(["import", "logs", str(tmp_path / "s.yaml"), "--out", str(tmp_path / "scenarios.yaml")]) in (0, 2)


def test_an_earlier_session_is_never_overwritten(tmp_path):
    (tmp_path / "s.yaml").write_text("earlier")
    command = [sys.executable, "-m", "toolconform", "watch", "http://127.0.0.1:1", "--port", "0", "--out", "s.yaml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=WAIT, check=False)
    assert (done.returncode, done.stderr) == (2, "s.yaml: it exists already. Choose another --out\n")
    assert (tmp_path / "s.yaml").read_text() == "earlier"


def copy_of(reply):
    url = "http://127.0.0.1/v1/chat/completions"
    request = bytearray(json.dumps(ASK, ensure_ascii=False, indent=1).encode())
    return recording.as_recorded(ExchangeCopy("POST", url, [], request, 200, [], bytearray(reply), "whole"), [])


def test_the_cassette_is_whole_wherever_a_write_is_cut(tmp_path):
    path, replies = tmp_path / "s.yaml", [b"\0\xff" * 40, "a\n\n#b\r\x85\u2028: - 😀".encode()]
    recording.create_cassette(path)
    cassette = recording.SessionCassette(path)
    for written, reply in enumerate(replies):
        before = path.read_bytes()
        cassette.append(copy_of(reply))
        appended = b"\n#" + path.read_bytes()[len(before) + 2 :]
        for length in range(len(appended) + 1):
            assert len(yaml.load(before + appended[:length], yaml.CSafeLoader)["interactions"]) == written
    bodies = [each.response["body"]["string"] for each in read_log(path)]
    assert bodies == [replies[0], replies[1].decode()]


def test_a_long_session_goes_on_in_another_file(tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "MAX_LOG_BYTES", 2600)
    recording.create_cassette(tmp_path / "s.yaml")
    (tmp_path / "s-2.yaml").write_text("earlier")
    cassette = recording.SessionCassette(tmp_path / "s.yaml")
    places = [cassette.append(copy_of(b"{}")) for _ in range(3)]
    assert [(place.path.name, place.position) for place in places] == [("s.yaml", 0), ("s.yaml", 1), ("s-3.yaml", 0)]
