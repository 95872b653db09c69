"""Our readers return what the reply writers wrote, and find no fault in any legal form."""

from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolconform.core.conversation import Call
from toolconform.serving.contract import Chunking, Ending, ScriptedReply, marker, read_marker
from toolconform.serving.replies import Context, write_reply
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.reading import read_reply
from toolconform.wire.reply import Usage
from toolconform.wire.request import RequestSummary

CALLS = (Call("add", {"note": "né 北京 😀\u2028[DONE] <b>"}), Call("now", {}), Call("add", {"note": "second"}))
FORMS = [(name, stream, "") for name in DIALECTS for stream in (False, True)] + [("gemini", True, "?alt=sse")]
each_form = pytest.mark.parametrize(("dialect", "stream", "query"), FORMS)

# Text with markup would rightly be taken for a leaked call.
prose = st.text(st.sampled_from('ab é北😀"\\\n\r\u2028\x85'), max_size=20)
scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | prose
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(prose, inner), max_leaves=5)
calls = st.builds(Call, st.sampled_from(["add", "now"]), st.dictionaries(prose, values, max_size=3))
scripts = st.builds(
    ScriptedReply,
    text=prose.map("Well".__add__),
    calls=st.lists(calls, max_size=3, unique_by=repr).map(tuple),
    text_after=prose,
    reasoning=prose,
    signature=st.sampled_from(["", "c2lnbmVk"]),
    redacted_reasoning=st.sampled_from(["", "c2VjcmV0"]),
    usage=st.just(Usage(50, 20, 30, 5)),
    chunking=st.sampled_from(get_args(Chunking)),
    omits_ids=st.booleans(),
)


def exchange(dialect, stream, query, script, **body):
    tools = {"add": {"type": "object"}, "now": {"type": "object"}}
    summary = RequestSummary("m", stream, tools, body={"stream_options": {"include_usage": True}, **body})
    sent = write_reply(dialect, script, Context(summary, "seed", query))
    return sent, read_reply(DIALECTS[dialect], summary, sent.status, sent.body)


@each_form
@settings(max_examples=30, derandomize=True, deadline=None)
@given(script=scripts)
def test_a_reply_reads_as_it_was_written(dialect, stream, query, script):
    sent, reply = exchange(dialect, stream, query, script)
    assert reply.findings == []
    assert reply.text == script.text + script.text_after
    assert reply.reasoning == script.reasoning
    assert [(call.name, call.arguments) for call in reply.calls] == [(c.name, c.arguments) for c in script.calls]
    assert [call.id for call in reply.calls] == [call.id for call in sent.written.calls]
    assert reply.usage == sent.written.usage
    assert sent.written.signature.encode() in sent.body
    assert sent.written.redacted_reasoning.encode() in sent.body


@settings(max_examples=50, derandomize=True, deadline=None)
@given(script=scripts)
def test_a_marker_holds_its_script(script):
    assert read_marker(f"Hello {marker(ScriptedReply(), 'old')} {marker(script, 'a-1')}.") == ("a-1", script)


FINISHES = {
    "stop-sequence": "stop",
    "unannounced-calls": "stop",
    "length": "length",
    "context-full": "length",
    "cut-call": "length",
    "filtered": "filtered",
    "blocked-prompt": "filtered",
}


@each_form
@pytest.mark.parametrize("ending", sorted(set(get_args(Ending)) - {"stop"}))
def test_each_ending_shows_or_is_said_to_be_inexpressible(dialect, stream, query, ending):
    sent, reply = exchange(dialect, stream, query, ScriptedReply("On it.", CALLS, ending=ending))
    if sent.inexpressible:
        assert ending in sent.inexpressible
        assert (reply.findings, len(reply.calls), sent.written.ending) == ([], 3, "stop")
    elif ending in FINISHES:
        assert reply.finish == FINISHES[ending]
    elif ending == "prompt-too-long":
        assert (sent.status, reply.failure.kind) == (400, "too-long")
    elif ending == "rate-limit":
        assert (reply.failure.kind, sent.headers["retry-after"]) == ("rate-limit", "1")
    elif ending in ("server-error", "stream-error"):
        assert reply.failure.kind == "outage"
    elif ending == "refusal":
        assert b'"refusal"' in sent.body
        assert not reply.calls
    else:
        assert [found for found in reply.findings if found.severity == "error"]


@pytest.mark.parametrize(
    ("chunking", "dialects"),
    [
        ("together", {"openai-chat", "gemini", "ollama"}),
        ("interleaved", {"openai-chat"}),
        ("split-name", {"openai-chat"}),
        ("keep-alives", {"openai-chat", "anthropic"}),
        ("split-character", set(DIALECTS)),
    ],
)
def test_a_chunking_is_written_only_where_its_vendor_could(chunking, dialects):
    for dialect in DIALECTS:
        sent, _ = exchange(dialect, True, "", ScriptedReply(calls=CALLS, chunking=chunking))
        plain, _ = exchange(dialect, True, "", ScriptedReply(calls=CALLS))
        assert (not sent.inexpressible) == (sent.chunks != plain.chunks) == (dialect in dialects)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_character_is_split_between_chunks(dialect):
    sent, _ = exchange(dialect, True, "", ScriptedReply("北", chunking="split-character"))
    assert any(chunk.endswith("北".encode()[:1]) for chunk in sent.chunks)


def test_bytes_are_the_vendors():
    script = ScriptedReply("a\u2028b")
    assert b"\\u2028" in exchange("ollama", True, "", script)[0].body
    array = exchange("gemini", True, "", script)[0].body
    assert "\u2028".encode() in array
    assert b"}\n,\r\n{" in array
    assert array.endswith(b"}\n]")


def test_a_renamed_tool_is_called_by_its_new_name():
    script = ScriptedReply(calls=(Call("time.now", {}), Call("add", {})), offered=("time.now", "add"))
    assert [call.name for call in exchange("bedrock", True, "", script)[1].calls] == ["now", "add"]


@pytest.mark.parametrize("stream", [False, True])
def test_custom_and_namespaced_tools_are_called_in_their_own_form(stream):
    script = ScriptedReply(calls=(Call("patch", {"input": "+ a line"}), Call("add", {})))
    space = {"type": "namespace", "name": "maths", "tools": [{"type": "function", "name": "add"}]}
    _, reply = exchange("openai-responses", stream, "", script, tools=[{"type": "custom", "name": "patch"}, space])
    assert [(item["type"], item.get("input"), item.get("namespace")) for item in reply.echo] == [
        ("custom_tool_call", "+ a line", None),
        ("function_call", None, "maths"),
    ]
