"""What is in a cassette, who else can read it, and what happens when it is damaged."""

import shutil

import httpx
import pytest
import vcr
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from support.server import Says, as_chat
from support.sums import OFF, adder, asked, cassette, verdicts, write_sums
from toolconform.core.errors import InputError
from toolconform.judge.requests import Exchange
from toolconform.traffic.cassette import Cassette, Recording, read_cassette, write_cassette

AWKWARD = ["\r\n", "\n", "\r", "\u2028", "\u2029", "\x85", " ", "  ", "\t", "\ufeff", "\0", "\x1b", "\xa0", "😀", "é"]
AWKWARD += ["data: ", "#", "'", '"', "\\", "---", "...", "<<<<<<< HEAD", "=======", "null", "1e3", "NO", "word " * 30]
TEXTS = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=12).map("".join)


def holding(request, body):
    exchange = Exchange(200, body, "2025-01-02T03:04:05Z", 0.00001, content_type="text/event-stream")
    return Cassette(
        "s0",
        "a.yaml",
        (False, True),
        1,
        1,
        recordings=[Recording("one", "http://127.0.0.1/v1", request.encode(), exchange)],
    )


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(request=TEXTS, body=TEXTS.map(str.encode) | st.binary(max_size=200))
@example(request="{}", body=b"a\n<<<<<<< HEAD\n=======\n>>>>>>> b\n")
@example(request="{}", body=b"data: x \r\n\r\n\n\n")
def test_bytes_are_exact_for_us_and_for_plain_yaml_also_after_a_crlf_checkout(tmp_path_factory, request, body):
    path = tmp_path_factory.getbasetemp() / "exact.yaml"
    written = holding(request, body)
    write_cassette(path, written)
    for content in (path.read_bytes(), path.read_bytes().replace(b"\n", b"\r\n")):
        path.write_bytes(content)
        assert read_cassette(path) == written
        plain = yaml.load(content, yaml.CSafeLoader)["interactions"][0]["response"]["body"]["string"]
        assert (plain.encode() if isinstance(plain, str) else plain) == body


def test_a_cassette_cut_anywhere_is_refused(tmp_path):
    path = tmp_path / "cut.yaml"
    write_cassette(path, holding("{}", b"data: 1\n\n"))
    whole = path.read_bytes()
    for length in range(whole.index(b"version: 1") + len("version: 1")):
        path.write_bytes(whole[:length])
        with pytest.raises(InputError, match="--record"):
            read_cassette(path)


def test_stock_vcrpy_replays_the_bytes_that_the_server_sent(project, serve):
    sent = []

    def model(seen):
        raw = as_chat(seen, Says("a\u2028b é", adder(seen).calls))
        raw.body = raw.body.replace("\n", "\r\n").replace("\\u2028", "\u2028") if seen.stream else raw.body
        raw.headers |= {"set-cookie": "session=abc", "x-organisation": "acme"}
        sent.append(raw.body)
        return raw

    write_sums(project, 1)
    server = serve(model)
    assert project.pytest(*server.arguments(), "--record").code == 0
    assert "cookie" not in server.requests[1].headers
    assert not any(word in cassette(project).read_text() for word in ("session=abc", "acme", "user-agent"))
    with vcr.use_cassette(cassette(project), record_mode="none", match_on=["method", "uri", "body"]) as stock:
        streamed, plain = (
            httpx.post(f"{server.url}/chat/completions", json=seen.body) for seen in reversed(server.requests)
        )
    assert (stock.play_count, len(server.requests)) == (2, 2)
    assert plain.json() == sent[0]
    assert streamed.content == sent[1].encode()


def test_a_stream_has_a_line_for_each_event(project, serve):
    write_sums(project, 1)
    project.pytest(*serve(adder).arguments(), "--record")
    assert "data: [DONE]" in map(str.strip, cassette(project).read_text().splitlines())


BOMB = "a: &a [x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join(['*' + old] * 9)}]\n" for old, new in zip("abcdefghij", "bcdefghijk", strict=True)
)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: f"<<<<<<< HEAD\n{text}=======\n{text}>>>>>>> theirs\n",
        lambda text: text.replace("code: 200", "code: OK"),
        lambda text: BOMB + text,
        lambda text: "[" * 100_000,
    ],
)
def test_a_damaged_cassette_is_named_in_replay_and_mended_by_record(project, serve, damage):
    write_sums(project, 2)
    server = serve(adder)
    project.pytest(*server.arguments(), *OFF, "--record")
    cassette(project).write_text(damage(cassette(project).read_text()))
    shutil.rmtree(project.root / "reports")  # or the stored verdict would be kept in place of the error
    project.pytest("--replay")
    assert verdicts(project) == {"s0": "error", "s1": "pass"}
    assert "s0.yaml" in project.cases()["s0"]["reason"]
    assert "Restore it from git" in project.cases()["s0"]["reason"]
    server.requests.clear()
    assert project.pytest(*server.arguments(), *OFF, "--record").code == 0
    assert asked(server) == [0]


def test_a_newer_cassette_is_never_overwritten(project, serve):
    write_sums(project, 1)
    project.pytest(*serve(adder).arguments(), "--record")
    newer = cassette(project).read_text().replace("format: 1", "format: 2")
    cassette(project).write_text(newer)
    server = serve(adder)
    for mode in ("--replay", "--record", "--rerecord"):
        assert "newer format 2. Upgrade toolconform." in project.pytest(*server.arguments(), mode).output
    assert server.requests == []
    assert cassette(project).read_text() == newer


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:50], "Restore it from git"),
        (lambda text: "<<<<<<< HEAD\n" + text, "merge-conflict markers"),
        (lambda text: text.replace('"temperature": 0', '"temperature": ' + "[" * 200 + "]" * 200), "too deeply"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "Upgrade toolconform"),
        (lambda text: text.replace('"openai-chat"', '"future"'), "no dialect"),
    ],
)
def test_a_damaged_target_file_is_named_and_the_cure_keeps_the_cassettes(project, serve, damage, message):
    write_sums(project, 1)
    server = serve(adder)
    project.pytest(*server.arguments(), *OFF, "--record")
    path = cassette(project).with_name("target.json")
    path.write_text(damage(path.read_text()))
    run = project.pytest("--replay")
    assert run.code == 4
    assert "target.json" in run.output
    assert message in run.output
    path.unlink()
    project.pytest(*server.arguments(), *OFF, "--record")
    assert project.pytest("--replay").code == 0
    assert asked(server) == [0]
