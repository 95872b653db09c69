"""The checks of a whole session, through `toolconform audit`."""

import json
import random

import pytest

from support.replies import completion
from toolconform.cli import main

SYSTEM = {"role": "system", "content": "Answer briefly, and use the tools when they help. " * 8}


def prose(words, seed=0):
    return " ".join(random.Random(seed).choices(["order", "parcel", "the", "late", "refund", "of"], k=words))


def history(turns, words=20, opening=400):
    messages = [SYSTEM, {"role": "user", "content": prose(opening)}]
    for turn in range(1, turns):
        messages += [{"role": "assistant", "content": "Noted."}, {"role": "user", "content": prose(words, turn)}]
    return messages


def exchange(messages, count, cached=None, served=None, **fields):
    usage = {"prompt_tokens": count, "completion_tokens": 2}
    if cached is not None:
        usage["prompt_tokens_details"] = {"cached_tokens": cached}
    reply = json.loads(completion(text="Noted.", usage=usage)) | (served or {})
    request = {"method": "POST", "uri": "http://h/v1/chat/completions"}
    return {
        "request": request | {"body": json.dumps({"model": "m", "messages": messages, **fields})},
        "response": {"status": {"code": 200}, "body": {"string": json.dumps(reply)}},
    }


def growing(*counts, **options):
    return [exchange(history(turn, **options), count) for turn, count in enumerate(counts, 1)]


@pytest.fixture
def audit(tmp_path, capsys):
    def run(exchanges):
        path = tmp_path / "session.json"
        path.write_text(json.dumps({"interactions": exchanges}))
        run.code = main(["audit", "--json", str(path)])
        lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
        assert len(lines) == len(exchanges)
        run.messages = [found["message"] for line in lines for found in line["findings"]]
        return {line["index"]: found["blame"] for line in lines for found in line["findings"]}

    return run


def test_a_count_that_falls_while_the_conversation_grows_is_a_cut(audit):
    assert audit(growing(520, 307, words=28)) == {1: "server"}
    assert audit.code == 1
    assert "from 520 to 307 tokens" in audit.messages[0]


def test_the_cut_is_named_in_each_turn_that_has_it(audit):
    assert audit(growing(540, 570, 600, 590, 595, 592)) == {3: "server", 4: "server", 5: "server"}


def test_a_side_request_does_not_hide_the_cut(audit):
    first, second = growing(540, 400)
    assert audit([first, exchange([{"role": "user", "content": "Give this a title."}], 12), second]) == {2: "server"}


def test_a_first_turn_that_is_cut_to_the_context_needs_no_earlier_one(audit):
    assert audit(growing(4096, opening=6000)) == {0: "server"}
    assert audit(growing(4096, opening=3000)) == {}


def test_a_fall_to_the_size_of_a_large_new_message_is_undecided(audit):
    *earlier, _ = growing(540, 570, 0)
    last = exchange([*history(2), {"role": "user", "content": prose(300)}], 450)
    assert audit([*earlier, last]) == {2: "undecided"}
    assert audit.code == 0


THOUGHT = {"role": "assistant", "content": "Noted.", "reasoning_content": prose(300)}
ASKED_AGAIN = [{"role": "assistant", "content": "Done."}, {"role": "user", "content": "And now?"}]
SUMMARY = [SYSTEM, {"role": "user", "content": f"So far: {prose(200, 9)}"}, *history(3)[2:]]
LOOK_ALIKES = {
    "honest counts": growing(540, 570, 600),
    "cached tokens left out": growing(540, 30, 31, 400, 29),
    "cached tokens left out, once the cache is warm": growing(540, 570, 30, 31),
    "whole blocks cached": growing(540, 150, 60),
    "cached tokens counted apart": [*growing(540), exchange(history(2), 320, cached=256)],
    "a fixed count": growing(1000, 1000, 1000),
    "the same request again": [exchange(history(1), 540), exchange(history(1), 300)],
    "a compacted history": [*growing(540, 570), exchange(SUMMARY, 380)],
    "another system prompt": [*growing(540), exchange([{**SYSTEM, "content": "Title."}, *history(2)[1:]], 480)],
    "tools turned off": [*growing(900), exchange(history(2), 570, tool_choice="none")],
    "reasoning that the template drops": [
        exchange([*history(1), THOUGHT], 850),
        exchange([*history(1), THOUGHT, *ASKED_AGAIN], 560),
    ],
    "a cut that the agent asked for": [*growing(540), exchange(history(2), 400, truncate_prompt_tokens=400)],
    "another provider behind a router": [
        exchange(history(1), 600, served={"provider": "a"}),
        exchange(history(2), 540, served={"provider": "b"}),
    ],
}


@pytest.mark.parametrize("name", LOOK_ALIKES)
def test_look_alikes_are_not_accused(audit, name):
    assert audit(LOOK_ALIKES[name]) == {}
    assert audit.code == 0
