"""The bundled probes for streams that overlap and for ids that repeat across turns."""

import json
import re
import threading
from contextlib import suppress
from dataclasses import replace

import pytest

from support.project import errors
from support.server import Says, as_chat, calls
from support.suite import FOLDER


def adding(seen):
    first, second = map(int, re.findall(r"\d+", seen.prompt))
    return calls("add", a=first, b=second)


def sharing(damage):
    """A server whose parser does `damage(own, other)` to a stream while two others are open."""
    barrier, latest = threading.Barrier(3), {}

    def model(seen):
        says = adding(seen)
        if not seen.stream:
            return says
        with suppress(threading.BrokenBarrierError):
            # A request that comes alone is known by being the second of its kind.
            is_repeat = seen.prompt in latest
            latest[seen.prompt] = says
            if not is_repeat and barrier.wait(20) == 0:
                return damage(says, next(other for other in reversed(latest.values()) if other is not says))
        return says

    return model


def same_ids(seen):
    """NVIDIA-NeMo/Switchyard 502"""
    raw = as_chat(seen, adding(seen))
    return replace(raw, body=re.sub(r"call_\d+_", "call_", raw.body if seen.stream else json.dumps(raw.body)))


def judge(project, server, scenario, *options):
    arguments = ("-k", scenario, "-p", "no:cacheprovider", "--rootdir=.", *server.arguments(), *options)
    project.pytest(FOLDER / "tool-forms.yaml", *arguments)
    return project.cases()[scenario]


# waybarrios/vllm-mlx 649, and oracle/langchain-oracle 255
@pytest.mark.parametrize(
    "damage",
    [
        lambda own, other: other,
        lambda own, other: Says("2}}</tool_call>"),
        lambda own, other: Says(calls=[("add", "{")]),
    ],
    ids=["another's call", "a tail in the text", "broken arguments"],
)
def test_streams_that_share_state_are_the_servers_fault_in_replay_too(project, serve, damage):
    server = serve(sharing(damage))
    assert errors(judge(project, server, "streams-overlap", "--record")) == {("replies-mixed", "server")}
    sent = len(server.requests)
    assert errors(judge(project, server, "streams-overlap", "--replay")) == {("replies-mixed", "server")}
    assert len(server.requests) == sent


def miscopies_when_streaming(seen):
    return calls("add", a=1, b=2) if seen.stream else adding(seen)


@pytest.mark.parametrize(
    ("scenario", "model", "verdict", "found"),
    [
        ("streams-overlap", adding, "pass", set()),
        ("streams-overlap", miscopies_when_streaming, "unsupported", set()),
        ("streams-overlap", lambda seen: Says("No."), "unsupported", set()),
        ("call-ids-differ", adding, "pass", set()),
        ("call-ids-differ", same_ids, "fail", {("id-duplicate", "server")}),
        ("call-ids-differ", lambda seen: Says("No.") if seen.results else adding(seen), "unsupported", set()),
    ],
)
def test_a_verdict(project, serve, scenario, model, verdict, found):
    case = judge(project, serve(model), scenario)
    assert (case["verdict"], errors(case)) == (verdict, found)
