"""Real exchanges from many hosts, and what the official SDKs read from them, in the folder TOOLCONFORM_TRAFFIC."""

import base64
import json
import os
from functools import cache
from pathlib import Path
from random import Random

import pytest

from support.damage import assert_sound, damaged
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.reading import read_reply

FOLDER = os.environ.get("TOOLCONFORM_TRAFFIC")
pytestmark = [
    pytest.mark.skipif(not FOLDER, reason="TOOLCONFORM_TRAFFIC is not set"),
    pytest.mark.parametrize("dialect", DIALECTS),
]

MAKERS = {
    "openai-chat": ("api.openai.com", "openai.azure.com"),
    "openai-responses": ("api.openai.com", "openai.azure.com"),
}
# What each oddity that the traffic is tagged with must be reported as.
TAGGED = {
    "in-band-error": {"error-in-200", "generation-rejected"},
    "quirk:tool-delta-without-index": {"index-missing"},
    "quirk:tool-index-negative": {"index-not-dense"},
    "quirk:tool-call-id-missing-or-empty": {"id-or-type-missing"},
    "quirk:tool-call-without-type": {"id-or-type-missing"},
    "quirk:id-repeated-in-every-delta": {"name-repeated"},
    "quirk:arguments-empty-string": {"args-empty"},
    "quirk:arguments-key-missing": {"args-empty"},
    "quirk:arguments-null": {"args-empty"},
    "quirk:call-markup-in-text": {"call-leaked-to-text"},
    "quirk:cut-arguments-with-finish-tool-calls": {"length-masked", "args-invalid-json"},
    "quirk:finish-tool-calls-without-calls": {"finish-without-call"},
    "quirk:forced-choice-but-no-call": {"tool-choice-ignored", "finish-without-call"},
    "quirk:finish-unexpected-tool-call": {"generation-rejected"},
    "quirk:chunk-object-missing": {"envelope-malformed"},
    "quirk:no-sequence-number": {"responses-events-broken"},
}


@cache
def exchanges(dialect):
    found = [json.loads(line) for line in (Path(FOLDER) / f"{dialect}.jsonl").read_bytes().splitlines()]
    for one in found:
        one["bytes"] = base64.b64decode(one["body_base64"]) if one.get("body_base64") else one["body"].encode()
        one["offer"] = DIALECTS[dialect].summarize(one["path"], one["request"])
        one["reply"] = read_reply(DIALECTS[dialect], one["offer"], one["status"], one["bytes"])
    assert found
    return found


def test_the_path_tells_the_dialect(dialect):
    for one in exchanges(dialect):
        assert [name for name, other in DIALECTS.items() if other.path.search(one["path"])] == [dialect], one["id"]
        assert one["offer"].stream == one["stream"], one["id"]


def test_calls_and_text_are_the_sdks(dialect):
    for one in exchanges(dialect):
        calls = [{"name": call.name, "arguments": call.arguments} for call in one["reply"].calls]
        assert one["expected"] in (None, {"tool_calls": calls, "text": one["reply"].text}), one["id"]
        assert not calls or DIALECTS[dialect].call_mark.search(one["bytes"]), one["id"]


def test_what_the_sdk_cannot_read_is_explained(dialect):
    for one in exchanges(dialect):
        reply = one["reply"]
        # Enums come as numbers only to a client that asks for that, and the newer SDK is not that client.
        if one["expected"] is None and "quirk:integer-enums" not in one["tags"]:
            assert reply.findings or reply.failure or reply.finish == "length", one["id"]
        for tag in TAGGED.keys() & set(one["tags"]):
            assert TAGGED[tag] & {found.code for found in reply.findings}, one["id"]


def test_a_dialects_maker_is_not_blamed(dialect):
    for one in exchanges(dialect):
        if one["host"] in MAKERS.get(dialect, (one["host"],)):
            errors = [found for found in one["reply"].findings if (found.blame, found.severity) == ("server", "error")]
            assert errors == [], one["id"]


def test_damage_gives_findings_and_no_exception(dialect):
    random = Random(1)
    for one in exchanges(dialect):
        assert_sound(one["reply"])
        for _ in range(5):
            assert_sound(read_reply(DIALECTS[dialect], one["offer"], one["status"], damaged(one["bytes"], random)))
