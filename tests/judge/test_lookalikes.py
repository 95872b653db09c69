"""A server's fault that looks like a model's mistake is not put on the model, and the model's own mistake still is."""

import json
from dataclasses import replace
from itertools import count

import pytest

from support.planting import (
    by_mode,
    fails,
    in_turn,
    judged,
    looping,
    lose_tools,
    stack,
    swap_results,
    unless_told,
)
from support.server import REPLY_ID, Says, as_chat, calls

ADD, PROSE = calls("add", a=11, b=22), Says("I cannot do that.")
TWO_SUMS = Says(calls=[("add", {"a": 11, "b": 22}), ("add", {"a": 1, "b": 2})])
PARCEL = {"code": "AB1", "speed": "next_day", "to": {"town": "Ludlow", "zone": 2}, "weight": 2000, "boxes": 1}


def shipped(**changes):
    return calls("ship", **PARCEL | {"day": "2031-05-04"} | changes)


def cut_results(body):
    for message in body["messages"]:
        if message["role"] == "tool":
            message["content"] = message["content"][:1]


def in_streams(lose):
    return lambda body: lose(body) if body.get("stream") else None


def with_ids(model, *, caches):
    """Gives each reply an id of its own. A cache answers a repeated request with the first reply, as LiteLLM's does."""
    replies, numbers = {}, count()

    def serve(seen):
        key = json.dumps(seen.body)
        if not (caches and key in replies):
            raw = as_chat(seen, model(seen))
            text = raw.body if seen.stream else json.dumps(raw.body)
            replies[key] = replace(raw, body=text.replace(REPLY_ID, f"chatcmpl-{next(numbers)}"))
        return replies[key]

    return serve


def errs_in_one_stream(mistake):
    return stack(by_mode(ADD, in_turn(mistake, ADD)))


repeats_result = looping(ADD, lambda seen: Says("It is 33." if seen.results == ["33"] else "I cannot read it."))
FORGETS_B = unless_told(calls("add", a=11), ADD)
STOPS_SHORT = Says("Here it is: the", output_tokens=8)
PLANTS = {
    "results-swapped": fails(
        "loop-two", stack(looping(TWO_SUMS, Says("It is 3.")), swap_results), "text-wrong undecided"
    ),
    "rewritten-in-streams": fails("add", stack(by_mode(ADD, calls("add", a=11, b=57))), "arg-wrong-value server"),
    "result-cut-in-streams": fails(
        "loop", stack(repeats_result, in_streams(cut_results)), "input-dropped server", "text-wrong server"
    ),
    "tools-lost-in-streams": fails(
        "add",
        stack(lambda seen: ADD if seen.tools else PROSE, in_streams(lose_tools)),
        "input-dropped server",
        "call-missing server",
    ),
    "date-rewritten": fails("ship", stack(shipped(day="04.05.2031")), "arg-wrong-value undecided"),
    "date-miswritten": fails("ship", stack(unless_told(shipped(day="04.05.2031"), shipped())), "arg-wrong-value model"),
    "mask-unseen-by-counts": fails(
        "note",
        stack(unless_told(calls("note", text=" café <PHONE_NUMBER>"), calls("note", text=" café 40_12"))),
        "arg-wrong-value undecided",
    ),
    "value-masked": fails("note", stack(calls("note", text=" café <PHONE_NUMBER>")), "arg-wrong-value undecided"),
    "answer-cut": fails("echo", stack(STOPS_SHORT), "text-wrong undecided"),
    "answer-unfinished": fails("echo", stack(unless_told(STOPS_SHORT, Says("café"))), "text-wrong model"),
    "damage-under-new-ids": fails(
        "add", with_ids(stack(by_mode(ADD, calls("add", a=1, b=22))), caches=False), "args-value-altered server"
    ),
    "slip-cached": fails(
        "add", with_ids(errs_in_one_stream(calls("add", a=1, b=22)), caches=True), "arg-wrong-value undecided"
    ),
    "mistake-cached": fails(
        "add", with_ids(errs_in_one_stream(calls("add", a=11, b=57)), caches=True), "arg-wrong-value undecided"
    ),
    "type-unseen-by-counts": fails(
        "add", stack(unless_told(calls("add", a="11", b=22), ADD)), "args-wrong-type undecided"
    ),
    "required-kept": fails("add", stack(FORGETS_B), "arg-missing model"),
}


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    with judged(tmp_path_factory, PLANTS) as judged_plants:
        yield judged_plants


@pytest.mark.parametrize("name", PLANTS)
def test_verdict_code_and_blame(bench, name):
    bench.check(name)


@pytest.mark.parametrize("name", [name for name in PLANTS if name.endswith("in-streams")])
def test_a_fault_of_streams_alone_is_cured_by_not_streaming(bench, name):
    assert all("`stream: false`" in found["cure"] for found in bench.case(name)["findings"])


def test_the_evidence_says_that_copies_did_not_count(bench):
    assert "copies from a cache" in " ".join(bench.case("slip-cached")["findings"][0]["evidence"])
