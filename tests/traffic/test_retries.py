"""Servers that are busy, broken, slow or endless."""

import itertools
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from support.project import errors
from support.server import Raw, Says, as_chat, chat_chunk, refusal, sse
from support.sums import OFF, PATIENCE, Gauge, adder, asked, cassette, number, verdicts, write_sums, wrong_on
from toolconform.core.conversation import Conversation, UserMessage
from toolconform.judge.requests import PendingRequest
from toolconform.targets.target import TargetSpec, resolve
from toolconform.traffic import live, pacing

STREAM = {"content-type": "text/event-stream"}

pytestmark = pytest.mark.usefixtures("quick_backoff")


@pytest.fixture
def waits(monkeypatch):
    """The waits before retries, which are noted and not sat through."""
    noted = []
    monkeypatch.setattr(live, "FIRST_BACKOFF_SECONDS", 0.5)
    monkeypatch.setattr(pacing.Pacer, "back_off", lambda self, seconds: noted.append(seconds))
    return noted


@pytest.fixture
def hang():
    over = threading.Event()
    yield lambda seconds=PATIENCE: over.wait(seconds)
    over.set()


def dropped():
    def chunks():
        yield b'{"id":'
        raise ConnectionResetError

    return Raw(chunks())


def first(*answers, then=adder):
    queue = list(answers)
    return lambda seen: queue.pop(0) if queue else then(seen)


def on_zero(answer):
    return lambda seen: answer(seen) if number(seen) == 0 else adder(seen)


def test_passing_trouble_is_retried_counted_and_not_stored(project, serve):
    troubles = [refusal(status, "trouble", retry_after=0) for status in (408, 429, 500, 502, 503, 504, 529)]
    troubles.append(dropped())
    pending = dict(enumerate(troubles))
    write_sums(project, len(troubles))
    server = serve(lambda seen: pending.pop(number(seen), None) or adder(seen))
    assert project.pytest(*server.arguments(), *OFF, "--record").code == 0
    assert [case["retries"] for case in project.cases().values()] == [1] * len(troubles)
    assert "trouble" not in cassette(project).read_text()


def test_waits_double_unless_the_server_says_how_long(project, serve, waits):
    write_sums(project, 1)
    dated = refusal(502, "x", retry_after=formatdate(time.time() + 100, usegmt=True))
    server = serve(
        first(refusal(502, "x"), refusal(502, "x", retry_after="soon"), refusal(502, "x", retry_after=7), dated)
    )
    assert project.pytest(*server.arguments(), *OFF).code == 0
    assert 0.5 <= waits[0] <= 0.625
    assert 1 <= waits[1] <= 1.25
    assert waits[2] == 7
    assert 30 < waits[3] <= 100


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (Raw({"error": {"message": "Check your plan", "code": "insufficient_quota"}}, 429), "is spent"),
        (refusal(402, "Pay"), "is spent"),
        (refusal(401, "Who are you?"), "refused access"),
        (refusal(429, "Slow down", retry_after=3600), "asks to wait 3600 s"),
    ],
)
def test_what_waiting_cannot_cure_is_asked_once(project, serve, answer, message):
    write_sums(project, 5)
    server = serve(lambda seen: answer)
    assert project.pytest(*server.arguments()).output.count(message) == 1
    assert len(server.requests) == 1
    assert set(verdicts(project).values()) == {"error"}


def test_a_request_that_the_balance_does_not_cover_stops_no_other(project, serve):
    too_dear = refusal(402, "This request requires more credits, or fewer max_tokens.")
    write_sums(project, 3)
    project.pytest(*serve(lambda seen: adder(seen) if number(seen) else too_dear).arguments(), "--concurrency", 1)
    assert verdicts(project) == {"s0": "error", "s1": "pass", "s2": "pass"}


def test_a_wrong_answer_is_not_retried_into_a_pass(project, serve):
    write_sums(project, 1)
    wrong = iter([wrong_on(0)])
    project.pytest(*serve(lambda seen: next(wrong, adder)(seen)).arguments(), *OFF)
    assert verdicts(project) == {"s0": "fail"}
    assert "retries" not in project.cases()["s0"]


@pytest.mark.parametrize("in_stream", [False, True])
def test_a_500_that_one_request_always_provokes_is_a_finding_and_replays(project, serve, in_stream):
    def crash(seen):
        if in_stream and seen.stream:
            return Raw(sse({"error": {"code": 500, "message": "template error"}}), headers=STREAM)
        return refusal(500, "template error")

    write_sums(project, 2)
    project.pytest(*serve(on_zero(crash)).arguments(), "--record")
    recorded = project.cases()
    assert verdicts(project) == {"s0": "fail", "s1": "pass"}
    assert ("request-crashes-server", "server") in errors(recorded["s0"])
    project.pytest("--replay", "--reports=again")
    assert project.results("again")["openai-compatible/m"] == recorded


@pytest.mark.parametrize(
    "trouble",
    [
        lambda seen: refusal(502, "bad gateway"),
        lambda seen: refusal(429, "slow down"),
        lambda seen: Raw({"error": {"message": "Upstream is overloaded"}}),
    ],
)
def test_other_lasting_trouble_accuses_nobody_and_costs_one_case(project, serve, trouble):
    write_sums(project, 2)
    project.pytest(*serve(on_zero(trouble)).arguments(), *OFF)
    assert verdicts(project) == {"s0": "error", "s1": "pass"}
    assert project.cases()["s0"]["retries"] >= live.RETRIES


def vanish(seen):
    raise ConnectionResetError


@pytest.mark.parametrize("trouble", [lambda seen: dropped(), vanish])
def test_a_connection_that_one_request_always_breaks_is_a_finding_and_replays(project, serve, trouble):
    write_sums(project, 2)
    project.pytest(*serve(on_zero(trouble)).arguments(), "--record")
    recorded = project.cases()
    assert verdicts(project) == {"s0": "fail", "s1": "pass"}
    assert errors(recorded["s0"]) == {("request-crashes-server", "server")}
    assert "a plain request afterwards" in cassette(project).read_text()
    project.pytest("--replay", "--reports=again")
    assert project.results("again")["openai-compatible/m"] == recorded


def test_a_server_that_closes_the_connection_after_a_500_is_not_declared_down(project, serve):
    broken = threading.local()  # the server has a thread for each connection

    def model(seen):
        if getattr(broken, "is_closing", False):
            raise ConnectionResetError
        broken.is_closing = number(seen) == 0
        return refusal(500, "cut call") if broken.is_closing else adder(seen)

    write_sums(project, 2)
    project.pytest(*serve(model).arguments(), *OFF)
    assert verdicts(project) == {"s0": "fail", "s1": "pass"}


@pytest.mark.parametrize("answered_first", [0, 1])
def test_a_server_that_sends_only_keep_alives_is_given_up(project, serve, hang, answered_first):
    def pings():
        while not hang(0.01):
            yield b": ping\n\n"

    write_sums(project, 12)
    answers = [adder] * answered_first
    server = serve(lambda seen: answers.pop()(seen) if answers else Raw(pings(), headers=STREAM))
    run = project.pytest(*server.arguments(), *OFF, "--timeout", 0.1, "--concurrency", 1)
    assert "fails even a plain request" in run.output
    assert len(asked(server)) <= 1 + answered_first * live.OUTAGES_TOLERATED


def test_a_500_for_everything_is_an_outage(project, serve):
    write_sums(project, 10)
    server = serve(lambda seen: refusal(500, "broken"))
    assert project.pytest(*server.arguments()).output.count("fails even a plain request") == 1
    assert set(verdicts(project).values()) == {"error"}
    assert len(server.requests) == 1 + live.RETRIES + 1


def test_an_outage_that_ends_just_before_the_plain_request_is_no_finding(project, serve):
    write_sums(project, 1)
    assert project.pytest(*serve(first(*[refusal(500, "broken")] * (1 + live.RETRIES))).arguments()).code == 0


def test_a_server_that_breaks_midway_is_given_up(project, serve):
    write_sums(project, 10)
    server = serve(lambda seen: adder(seen) if number(seen) == 0 else refusal(500, "broken"))
    project.pytest(*server.arguments(), *OFF, "--concurrency", 1)
    assert list(verdicts(project).values()) == ["pass"] + ["error"] * 9
    assert max(asked(server)) == live.OUTAGES_TOLERATED


def test_concurrency_backs_off_to_what_the_server_takes(project, serve):
    gauge, busy = Gauge(), threading.Semaphore(1)

    def one_at_a_time(seen):
        with gauge.holding(seen):
            if len(server.requests) > 1:
                gauge.wait_for(16)
        if not busy.acquire(blocking=False):
            return refusal(429, "too many at once", retry_after=0)
        time.sleep(0.03)
        busy.release()
        return adder(seen)

    write_sums(project, 24)
    server = serve(one_at_a_time)
    assert project.pytest(*server.arguments(), *OFF, "--concurrency", 16).code == 0
    assert len(server.requests) > 24


def test_requests_a_minute_are_spaced_out(project, serve):
    write_sums(project, 4)
    url = serve(adder).url
    target = {"provider": "vllm", "model": "m", "base_url": url, "requests_per_minute": 60 / 0.2}
    project.write("targets.yaml", json.dumps([target]))
    start = time.monotonic()
    assert project.pytest("--targets=targets.yaml", *OFF).code == 0
    assert time.monotonic() - start >= 3 * 0.2


@pytest.mark.parametrize("kind", ["stalled", "stalled midway", "dripping", "endless", "huge"])
def test_a_reply_past_a_limit_costs_one_case(project, serve, hang, kind):
    event = sse(chat_chunk({"content": "a" * 5000})).encode()

    def drip(gap):
        yield event
        while not hang(gap):
            yield b": ping\n\n"

    answer, message = {
        "stalled": (lambda: hang() and Raw(), "silent for the limit of 0.5 s"),
        "stalled midway": (lambda: Raw(drip(PATIENCE), headers=STREAM), "silent for the limit of 0.5 s"),
        "dripping": (lambda: Raw(drip(0.01), headers=STREAM), "still coming after the limit of 1.5 s"),
        "endless": (lambda: Raw(itertools.repeat(event * 20), headers=STREAM), "larger than the limit of 16 MiB"),
        "huge": (lambda: Raw(b" " * 17 * 2**20), "larger than the limit of 16 MiB"),
    }[kind]
    write_sums(project, 3)
    server = serve(lambda seen: answer() if number(seen) == 1 else adder(seen))
    limit = [] if "MiB" in message else ["--timeout", 0.5]
    project.pytest(*server.arguments(), "--stream", "on", "--record", "--concurrency", 1, *limit)
    assert verdicts(project) == {"s0": "pass", "s1": "error", "s2": "pass"}
    assert message in project.cases()["s1"]["reason"]
    assert asked(server) == [0, 1, 2]
    assert not list(project.root.glob("cassettes/*/s1.yaml"))


def test_a_request_that_hangs_a_stand_ins_server_costs_those_behind_it_nothing(serve, hang):
    """The server has one slot, which the hanging request holds until its client gives up."""
    limit = 0.5
    free_at = 0.0

    def model(seen):
        nonlocal free_at
        if seen.prompt == "hang":
            free_at = time.monotonic() + 1.5 * limit
            hanging.set()
            hang()
        hang(max(0, free_at - time.monotonic()))
        return Says("Hi")

    def ask(prompt):
        request = target.dialect.build(Conversation((UserMessage(prompt),)), target.settings, False)
        pending = PendingRequest(prompt, request, target.dialect.summarize(request.path, request.body))
        return server.ask(pending, json.dumps(request.body).encode()).exchange.interruption

    hanging = threading.Event()
    target = resolve(TargetSpec("vllm", "m", base_url=serve(model).url, timeout=limit, standin="family"))
    server = live.LiveServer(target, threading.Event())
    ask("first")
    with ThreadPoolExecutor(3) as pool:
        culprit = pool.submit(ask, "hang")
        hanging.wait(PATIENCE)
        assert list(pool.map(ask, ["one", "two"])) == [None, None]
        assert culprit.result() == "timeout"
    assert server.stop_reason == ""


def test_a_server_that_has_hung_is_given_up(project, serve, hang):
    write_sums(project, 10)
    server = serve(lambda seen: hang() and Raw())
    run = project.pytest(*server.arguments(), "--timeout", 0.05, "--concurrency", 1)
    assert run.output.count("fails even a plain request") == 1
    assert len(server.requests) <= live.OUTAGES_TOLERATED + 1


def test_loading_a_model_is_not_held_against_a_local_server(project, serve, hang):
    def loading(seen):
        hang(0.7)
        return as_chat(seen, adder(seen))

    write_sums(project, 1)
    assert project.pytest(*serve(loading).arguments(), *OFF, "--timeout", 0.5).code == 0


def test_a_server_that_says_it_is_loading_is_waited_for_without_using_up_retries(project, serve, monkeypatch):
    monkeypatch.setattr(live, "LOADING_POLL_SECONDS", 0.001)
    write_sums(project, 1)
    server = serve(first(*[refusal(503, "Loading model")] * 10))
    assert project.pytest(*server.arguments(), *OFF).code == 0
    assert "retries" not in project.cases()["s0"]
