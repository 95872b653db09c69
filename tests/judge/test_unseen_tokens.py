"""Tokens that a bill or a count does not explain accuse a server only when nothing innocent explains them."""

from itertools import cycle

import pytest

from support.planting import by_mode, fails, findings_of, judged, looping, lose_tools, stack, tokens, unless_told
from support.server import Says, calls

ADD, PROSE = calls("add", a=11, b=22), Says("I cannot do that.")
PREAMBLE = Says("Let me check.", output_tokens=40)


def names_its_tool(seen):
    return calls("quillwort_ping") if "quillwort_ping" in seen.tools else PROSE


def last_message_count(seen, shown):
    return 4 + tokens(seen.body["messages"][-1]["content"])


def count_without_schemas(seen, shown):
    described = [(tool["function"]["name"], tool["function"].get("description")) for tool in seen.body.get("tools", ())]
    return tokens(seen.body["messages"]) + 30 * len(described) + tokens(described)


def omits_strict(seen):
    return calls("find", quillwort="pen") if "a pen" in seen.prompt else calls("pay", method={"kind": "by_card"})


def loses_tools_once():
    is_first = cycle([True] + [False] * 999)
    return lambda body: lose_tools(body) if next(is_first) else None


def count_unless_cached():
    cached = [""]

    def count(seen, shown):
        is_new = shown.prompt != cached[-1]
        cached.append(shown.prompt)
        return 4 + tokens(shown.prompt) if is_new else 1

    return count


PLANTS = {
    "silent-behind-hidden-reasoning": fails("add", Says(output_tokens=120), "call-swallowed undecided"),
    "words-behind-hidden-reasoning": fails("add", unless_told(PREAMBLE, ADD), "call-missing model"),
    "always-words-behind-hidden-reasoning": fails("add", PREAMBLE, "call-missing undecided"),
    "words-billed-like-a-call": fails(
        "add", lambda seen: PREAMBLE if seen.tools else Says("ready"), "call-missing undecided"
    ),
    "stream-keeps-only-the-preamble": fails("add", by_mode(ADD, PREAMBLE), "call-swallowed server"),
    "stream-loses-the-end-of-the-text": fails(
        "loop",
        looping(ADD, by_mode(Says("It is 33.", output_tokens=6), Says("It is 3", output_tokens=6))),
        "text-altered server",
    ),
    "shorter-text-with-a-shorter-bill-in-every-stream": fails(
        "loop",
        looping(ADD, by_mode(Says("It is 33, I think.", output_tokens=9), Says("It is", output_tokens=3))),
        "text-wrong server",
    ),
    "count-of-the-last-message": fails(
        "earlier", stack(names_its_tool, count=last_message_count), "call-missing undecided"
    ),
    "count-without-schemas": fails("pay", stack(omits_strict, count=count_without_schemas), "arg-missing undecided"),
    "tools-lost-once": fails(
        "add",
        stack(lambda seen: ADD if seen.tools else PROSE, loses_tools_once()),
        "input-dropped server",
        "call-missing server",
    ),
    "tools-lost-behind-a-cache": fails(
        "add", stack(PROSE, lose_tools, count=count_unless_cached()), "input-dropped server", "call-missing server"
    ),
}


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    with judged(tmp_path_factory, PLANTS, "--record") as judged_plants:
        yield judged_plants


@pytest.mark.parametrize("name", PLANTS)
def test_verdict_code_and_blame(bench, name):
    bench.check(name)


def test_replay_of_one_mode_finds_the_samples_of_that_mode(bench):
    name = "tools-lost-behind-a-cache"
    (case,) = bench.run("--replay", "--stream=on", "-k", name, reports="streamed")[name].values()
    assert findings_of(case) == findings_of(bench.case(name))
    assert not any(found.get("unsettled") for found in case["findings"])
