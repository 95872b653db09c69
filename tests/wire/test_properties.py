import json
import struct
import zlib
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.damage import assert_sound, damaged, with_junk
from support.replies import (
    ADD,
    TOOLS,
    call,
    call_item,
    calls_of,
    chat_stream,
    chunk,
    completion,
    encoded,
    ollama_line,
    piece,
    read,
    response,
    response_events,
    sse,
    text_item,
    verdicts,
)
from toolconform.core.conversation import Conversation, Tool, ToolChoice, UserMessage
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.reading import read_reply
from toolconform.wire.request import Settings

quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)


def aws_event(name, payload):
    fields = {":message-type": "event", ":event-type": name}
    headers = b"".join(
        bytes([len(key)]) + key.encode() + b"\x07" + struct.pack(">H", len(value)) + value.encode()
        for key, value in fields.items()
    )
    lengths = struct.pack(">II", 16 + len(headers) + len(encoded(payload)), len(headers))
    frame = lengths + struct.pack(">I", zlib.crc32(lengths)) + headers + encoded(payload)
    return frame + struct.pack(">I", zlib.crc32(frame))


def chat_of(fragments):
    thought = chunk(reasoning_details=[{"type": "reasoning.text", "text": "hm", "index": 0}], content="So")
    return chat_stream(thought, piece(0, "c1", "add"), *(piece(0, arguments=text) for text in fragments))


def responses_of(fragments):
    events = response_events(call_item(arguments="".join(fragments)))
    return sse(*events[:2], *(events[2] | {"delta": text} for text in fragments), *events[4:])


USE = {"type": "tool_use", "id": "t1", "name": "add", "input": {"x": 1}}


def anthropic_of(fragments):
    deltas = [{"type": "input_json_delta", "partial_json": text} for text in fragments]
    events = [
        {
            "type": "message_start",
            "message": {"id": "m1", "role": "assistant", "content": [], "usage": {"input_tokens": 9}},
        },
        {"type": "content_block_start", "index": 0, "content_block": USE | {"input": {}}},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 20}},
        {"type": "message_stop"},
    ]
    return b"".join(b"event: %s\n" % event["type"].encode() + sse(event) for event in events)


def bedrock_of(fragments, alter=lambda payload: payload):
    events = [
        ("messageStart", {"role": "assistant"}),
        ("contentBlockStart", {"contentBlockIndex": 0, "start": {"toolUse": {"toolUseId": "t1", "name": "add"}}}),
        *(("contentBlockDelta", {"contentBlockIndex": 0, "delta": {"toolUse": {"input": text}}}) for text in fragments),
        ("contentBlockStop", {"contentBlockIndex": 0}),
        ("messageStop", {"stopReason": "tool_use"}),
        ("metadata", {"usage": {"inputTokens": 9, "outputTokens": 20}}),
    ]
    return b"".join(aws_event(name, alter(payload)) for name, payload in events)


STREAMS = {"openai-chat": chat_of, "openai-responses": responses_of, "anthropic": anthropic_of, "bedrock": bedrock_of}
OLLAMA_CALL = {"id": "c1", "function": {"name": "add", "arguments": {"x": 1}}}
GEMINI = {
    "candidates": [
        {"content": {"parts": [{"functionCall": {"name": "add", "args": {"x": 1}}}]}, "finishReason": "STOP"}
    ],
    "usageMetadata": {"promptTokenCount": 9, "candidatesTokenCount": 20},
}
CONVERSE = {"role": "assistant", "content": [{"toolUse": {"toolUseId": "t1", "name": "add", "input": {"x": 1}}}]}
BODIES = [
    *((dialect, True, build([ADD[:3], ADD[3:]])) for dialect, build in STREAMS.items()),
    ("openai-chat", False, completion(call(), text="So", reasoning="hm", tokens=20)),
    ("openai-responses", False, encoded(response(text_item("So"), call_item()))),
    ("openai-responses", True, sse(*response_events(text_item("So"), call_item()))),
    ("ollama", False, ollama_line(OLLAMA_CALL, eval_count=20)),
    ("ollama", True, ollama_line(OLLAMA_CALL, done=False) + ollama_line(eval_count=20)),
    ("anthropic", False, encoded({"role": "assistant", "content": [USE], "stop_reason": "tool_use"})),
    ("gemini", False, encoded(GEMINI)),
    ("gemini", True, sse(GEMINI)),
    ("bedrock", False, encoded({"output": {"message": CONVERSE}, "stopReason": "tool_use"})),
]
each_body = pytest.mark.parametrize(("dialect", "stream", "body"), BODIES, ids=[f"{d}-{s}" for d, s, _ in BODIES])
CONTROLS = {"tool_choice": ToolChoice("required"), "strict_tools": frozenset(TOOLS), "max_tokens": 20}


@each_body
def test_the_bodies_are_sound_before_they_are_damaged(dialect, stream, body):
    reply = read(body, dialect, stream=stream, **CONTROLS)
    assert (verdicts(reply), calls_of(reply)) == ([], [("add", {"x": 1})])
    assert DIALECTS[dialect].call_mark.search(body)


@each_body
def test_damage_gives_findings_and_no_exception(dialect, stream, body):
    random = Random(1)
    for round in range(400):
        broken = damaged(body, random)
        broken = damaged(broken, random) if round % 3 == 0 else broken
        status = 400 if round % 20 == 0 else 200
        assert_sound(read(broken, dialect, status, stream=stream, **(CONTROLS if round % 2 else {})))


def test_junk_inside_sound_bedrock_frames():
    random = Random(1)
    for _ in range(400):
        body = bedrock_of([ADD], lambda payload: with_junk(payload, random) if random.random() < 0.3 else payload)
        assert_sound(read(body, "bedrock", stream=True))


@each_body
def test_a_body_cut_before_its_call_is_whole_never_passes(dialect, stream, body):
    for end in range(body.rindex(b"1}")):
        reply = read(body[:end], dialect, stream=stream)
        is_whole = calls_of(reply) == [("add", {"x": 1})] and reply.finish != "none"
        assert is_whole or any(found.blame == "server" and found.severity == "error" for found in reply.findings), end


@pytest.mark.parametrize("dialect", DIALECTS)
def test_junk_in_a_request_gives_an_offer(dialect):
    controls = {} if dialect == "ollama" else {"tool_choice": ToolChoice("named", "add"), "strict": True}
    conversation = Conversation((UserMessage("Hi"),), (Tool("add", "Adds.", TOOLS["add"]),), max_tokens=20, **controls)
    request, random = DIALECTS[dialect].build(conversation, Settings("m"), False), Random(1)
    body = next(body for name, stream, body in BODIES if name == dialect and not stream)
    for _ in range(300):
        summary = DIALECTS[dialect].summarize(request.path, with_junk(request.body, random))
        assert_sound(read_reply(DIALECTS[dialect], summary, 200, body))


words = st.text(
    st.characters(exclude_categories=["Cs"], exclude_characters="\ufffd") | st.sampled_from('{}"\\'), max_size=5
)
values = st.recursive(
    st.none() | st.integers() | words, lambda inner: st.dictionaries(words, inner, max_size=2), max_leaves=4
)


@quick
@given(st.dictionaries(words, values, max_size=3), st.lists(st.integers(0, 60)))
def test_any_split_of_the_arguments_gives_the_same_reply(arguments, cuts):
    text = json.dumps(arguments, ensure_ascii=False)
    fragments = [text[start:end] for start, end in pairwise([0, *sorted(cuts), None])]
    for dialect, build in STREAMS.items():
        reply = read(build(fragments), dialect, stream=True)
        assert (verdicts(reply), calls_of(reply)) == ([], [("add", arguments)])
        assert reply == read(build([text]), dialect, stream=True)


MARKS = ["<tool_call>", "</tool_call>", "[ARGS]", "[TOOL_CALLS]", "<function=", "add", '{"name":"add",', '"arguments":']


@quick
@given(st.lists(st.sampled_from([*MARKS, *'{}[]"`( \n', "<think>", "</think>", "```"])))
def test_any_markup_gives_a_reply(pieces):
    text = "".join(pieces)
    reply = read(completion(text=text, reasoning=text, tokens=20), **CONTROLS)
    assert_sound(reply)
    assert reply.text == text


@pytest.mark.parametrize("dialect", STREAMS)
def test_a_stream_of_thousands_of_events(dialect):
    reply = read(STREAMS[dialect](['{"x":"', *"a" * 5000, '"}']), dialect, stream=True)
    assert (verdicts(reply), calls_of(reply)) == ([], [("add", {"x": "a" * 5000})])
