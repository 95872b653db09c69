"""However a server counts its prompt, a healthy one is not accused and a lost part is not put on the model."""

import json
import zlib
from itertools import cycle

import pytest

from support.planting import (
    fails,
    findings_of,
    judged,
    looping,
    lose_keywords,
    lose_role,
    lose_tools,
    messages_count,
    passes,
    stack,
    tokens,
    true_count,
    unless_told,
)
from support.server import Says, calls
from toolconform.core.conversation import Conversation, UserMessage

ADD, PROSE = calls("add", a=11, b=22), Says("I cannot do that.")
PARCEL = {"speed": "next_day", "to": {"town": "Ludlow", "zone": 2}, "weight": 2000, "boxes": 1, "day": "2031-05-04"}
OFF_PATTERN = calls("ship", code="ab", **PARCEL)
WRONG_TAG = calls("pay", method={"kind": "card"}, strict=True)
NO_STRICT = calls("pay", method={"kind": "by_card"})
PAID = calls("pay", method={"kind": "by_card"}, strict=True)
DROPPED = "input-dropped server"


def rounded(unit):
    return lambda: lambda seen, shown: -(-true_count(seen, shown) // unit) * unit


def by_vendor(*changes):
    """Each request goes to the next vendor, which counts in its own way."""

    def make():
        vendors = cycle(changes)
        return lambda seen, shown: round(next(vendors)(true_count(seen, shown)))

    return make


def by_hash():
    return lambda seen, shown: true_count(seen, shown) + 6 * (zlib.crc32(json.dumps(seen.body).encode()) >> 9 & 1)


def uncached():
    earlier = [[]]

    def count(seen, shown):
        prompt = json.dumps([shown.body.get("tools"), shown.body["messages"]]).split()
        shared = max(
            next((place for place, (a, b) in enumerate(zip(prompt, each, strict=False)) if a != b), len(each))
            for each in earlier
        )
        earlier.append(prompt)
        return max(1, tokens(*prompt[shared:]))

    return count


COUNTERS = {
    "exact": lambda: true_count,
    "by-8": rounded(8),
    "by-64": rounded(64),
    "offset": by_vendor(lambda count: count, lambda count: count + 6),
    "offset-by-hash": by_hash,
    "tokenizers": by_vendor(lambda count: count, lambda count: count * 1.25),
    "uncached": uncached,
}
# For each part: the scenario, the model's answer, how the server loses the part, and the symptom.
PARTS = {
    "tools": ("add", PROSE, lose_tools, "call-missing"),
    "pattern": ("ship", OFF_PATTERN, lose_keywords("pattern"), "arg-off-schema"),
    "result": ("loop", lambda seen: PROSE if len(seen.body["messages"]) > 1 else ADD, lose_role("tool"), "text-wrong"),
}


def sampling_words():
    numbers = cycle(range(7))
    return lambda seen: Says(f"Perhaps {next(numbers)}.")


PLANTS = {
    "tag-kept": fails("pay", stack(WRONG_TAG), "arg-off-schema model"),
    "tag-lost": fails("pay", stack(WRONG_TAG, lose_keywords("const")), DROPPED, "arg-off-schema server"),
    "property-kept": fails("pay", stack(unless_told(NO_STRICT, PAID)), "arg-missing model"),
    "property-kept-and-never-delivered": fails("pay", stack(NO_STRICT), "arg-missing undecided"),
    "property-lost": fails("pay", stack(NO_STRICT, lose_keywords("strict")), DROPPED, "arg-missing server"),
    "property-lost-name-guessed": fails(
        "pay",
        stack(calls("pay", method={"kind": "by_card"}, careful=True), lose_keywords("strict")),
        DROPPED,
        "arg-missing server",
        "arg-invented undecided",
    ),
    "too-coarse-to-tell": fails(
        "ship",
        stack(OFF_PATTERN, count=lambda *both: 1000 if true_count(*both) < 250 else 5000),
        "arg-off-schema undecided",
    ),
    "a-count-that-moves-with-messages-but-seldom-with-keywords": fails(
        "ship", stack(OFF_PATTERN, count=rounded(200)()), "arg-off-schema model"
    ),
    "estimate-and-words-that-follow-the-tools": passes(
        "chat", stack(lambda seen: Says(f"I have {len(seen.tools)}."), count=messages_count)
    ),
    "estimate-and-only-an-easy-call": passes(
        "chat", stack(lambda seen: ADD if "to add" in seen.prompt else PROSE, count=messages_count)
    ),
    "estimate-and-a-call-before": fails(
        "loop-again",
        stack(looping(lambda seen: ADD if "11" in seen.prompt else PROSE, PROSE), count=messages_count),
        "call-missing undecided",
    ),
    "tools-lost-and-words-that-vary": fails("chat", stack(sampling_words(), lose_tools), DROPPED),
}
for part, (scenario, model, lose, code) in PARTS.items():
    for name, make in COUNTERS.items():
        PLANTS[f"{part}-kept-{name}"] = fails(scenario, stack(model, count=make()), f"{code} model")
        PLANTS[f"{part}-lost-{name}"] = fails(scenario, stack(model, lose, count=make()), DROPPED, f"{code} server")


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    with judged(tmp_path_factory, PLANTS, "--record", "--stream=off") as judged_plants:
        yield judged_plants


@pytest.mark.parametrize("name", PLANTS)
def test_verdict_code_and_blame(bench, name):
    bench.check(name)


def test_evidence_ends_in_its_conclusion(bench):
    cause, _ = bench.case("pattern-lost-exact")["findings"]
    count = cause["evidence"][0].split()[0]
    counts = f"{count} tokens as sent and {count} without properties/code/pattern in ship"
    assert cause["evidence"] == [f"{counts}, so the model never saw it"]
    assert cause["path"] == "ship#properties/code/pattern"


def test_replay_gives_the_same_results_after_the_filler_has_changed(bench, monkeypatch):
    for module in ("prompt.changes", "prompt.counts", "prompt.counter"):
        monkeypatch.setattr(f"toolconform.judge.{module}.FILLER", "some other words altogether")
    monkeypatch.setattr("toolconform.judge.prompt.counter._WORDS", ("new", "words"))
    for name, cases in bench.run("--replay", reports="replayed").items():
        (case,) = cases.values()
        assert findings_of(case) == findings_of(bench.case(name)), name
        assert not any(found.get("unsettled") for found in case["findings"]), name


def test_a_recording_that_lacks_a_control_blames_nobody(bench, monkeypatch):
    def unrecorded(*_):
        yield "something new", Conversation((UserMessage("A new control."),))

    monkeypatch.setattr("toolconform.judge.prompt.changes.small_changes", unrecorded)
    (case,) = bench.run("--replay", "-k", "pattern-lost-exact", reports="lacking")["pattern-lost-exact"].values()
    (symptom,) = case["findings"]
    assert (case["verdict"], symptom["blame"], symptom["unsettled"]) == ("fail", "undecided", True)
