"""What holds for each of the Anthropic, Gemini and Bedrock dialects."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from support.block_dialects import ASK, HISTORY, SCHEMA, answered, aws_events, build, read, sse
from toolconform.core.conversation import ToolChoice
from toolconform.formats import jsontext
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.request import Inexpressible

NAMES = ["anthropic", "gemini", "bedrock"]
OWN_LIMITS = [
    ("anthropic", {"max_tokens": 7}),
    ("gemini", {"generationConfig": {"maxOutputTokens": 7}}),
    ("bedrock", {"inferenceConfig": {"maxTokens": 7}}),
]


def offer_of(name, *arguments, **fields):
    request = build(name, *arguments, **fields)
    assert DIALECTS[name].path.search(request.path)
    return DIALECTS[name].summarize(request.path, request.body)


@pytest.mark.parametrize("name", NAMES)
def test_a_request_reads_back_as_its_offer(name):
    for choice in (None, ToolChoice("auto"), ToolChoice("required"), ToolChoice("named", "add")):
        summary = offer_of(name, replace(ASK, tool_choice=choice), True, "m-1:0")
        assert (summary.model, summary.stream, summary.tool_choice) == ("m-1:0", True, choice)
        assert (list(summary.tools), summary.tools["add"], summary.strict_tools) == (["add", "now"], SCHEMA, set())
    assert offer_of(name, replace(ASK, strict=True)).strict_tools == {"add", "now"}


@pytest.mark.parametrize(("name", "own"), OWN_LIMITS)
def test_which_limit_wins(name, own):
    assert offer_of(name, params={"max_tokens": 5}).max_tokens == 5
    assert offer_of(name, params={"max_tokens": 5} | own).max_tokens == 7
    assert offer_of(name, params={"max_tokens": 5}, body=own).max_tokens == 7
    assert offer_of(name, replace(ASK, max_tokens=9), params=own, body=own).max_tokens == 9


@pytest.mark.parametrize(
    ("name", "own"), [("gemini", "max_output_tokens"), ("gemini", "maxOutputTokens"), ("bedrock", "maxTokens")]
)
def test_the_limit_may_be_spelled_without_its_parent(name, own):
    assert offer_of(name, params={"max_tokens": 5, own: 7}).max_tokens == 7


@pytest.mark.parametrize("name", NAMES)
def test_no_tools_and_a_removed_parameter_leave_no_key(name):
    body = build(name, replace(ASK, tools=(), tool_choice=ToolChoice("auto")), params={"temperature": None}).body
    assert "tool" not in json.dumps(body) and "temperature" not in json.dumps(body)


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        *((name, {"history_style": "null-content"}) for name in NAMES),
        ("gemini", {"parallel_tool_calls": False}),
        ("bedrock", {"parallel_tool_calls": False}),
        ("bedrock", {"tool_choice": ToolChoice("none")}),
        ("bedrock", {"tools": ()}),
    ],
)
def test_what_a_format_cannot_say_is_refused(name, fields):
    with pytest.raises(Inexpressible):
        build(name, replace(HISTORY, **fields))


CALL = {"id": "t", "toolUseId": "t", "name": "add"}
PIECE = {"partialArgs": [{"jsonPath": "$.a[0]", "stringValue": "x"}], "willContinue": True}
PARTS = [{"text": "Hi", "thought": True}, {"functionCall": CALL | PIECE}, {"functionCall": {"args": {"a": 1}}}]
GEMINI = {"candidates": [{"content": {"parts": PARTS}, "finishReason": "STOP", "index": 0}], "usageMetadata": {}}
BLOCKS = [{"type": "text", "text": "Hi"}, {"type": "tool_use", **CALL, "input": {}}]
ANTHROPIC = {"content": BLOCKS, "stop_reason": "tool_use", "usage": {"input_tokens": 1}}
REASONING = {"text": "Hm", "signature": "s", "redactedContent": "YQ=="}
SAMPLES = [
    ("gemini", lambda whole: whole, GEMINI),
    ("gemini", lambda events: sse(*events), [GEMINI, {"error": {"code": 500}}]),
    ("anthropic", lambda whole: whole, ANTHROPIC),
    (
        "anthropic",
        lambda events: sse(*events),
        [
            {"type": "message_start", "message": ANTHROPIC},
            {"type": "content_block_start", "index": 2, "content_block": BLOCKS[1]},
            {"type": "content_block_delta", "index": 2, "delta": {"type": "input_json_delta", "partial_json": "{}"}},
            {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "!"}},
            {"type": "content_block_delta", "index": 0, "delta": {"type": "citations_delta", "citation": {}}},
            {"type": "content_block_stop", "index": 2},
            {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage": {"output_tokens": 1}},
        ],
    ),
    (
        "bedrock",
        lambda whole: whole,
        {
            "output": {"message": {"content": [{"text": "Hi"}, {"toolUse": CALL | {"input": {}}}]}},
            "stopReason": "tool_use",
        },
    ),
    (
        "bedrock",
        lambda events: aws_events(*events[0].items()) if isinstance(events[0], dict) else b"",
        [
            {
                "contentBlockStart": {"contentBlockIndex": 0, "start": {"toolUse": CALL}},
                "contentBlockDelta": {
                    "contentBlockIndex": 0,
                    "delta": {"toolUse": {"input": "{}"}, "text": "x", "reasoningContent": REASONING},
                },
                "contentBlockStop": {"contentBlockIndex": 0},
                "messageStop": {"stopReason": "tool_use"},
                "metadata": {"usage": {"inputTokens": 1}},
                "throttlingException": {"message": "Wait."},
            }
        ],
    ),
]
ODD_VALUES = [None, True, -1, 10**30, 0.5, "", "\ud800", [], [None], [{}], {}, {"x": []}]


def with_one_value_changed(value):
    """Every way to drop one member, or to put an odd value in its place."""
    if isinstance(value, dict):
        for key, member in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: odd} for odd in (*ODD_VALUES, *with_one_value_changed(member)))
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from ([*value[:at], odd, *value[at + 1 :]] for odd in ({}, "", *with_one_value_changed(item)))


def assert_usable(name, reply):
    assert all(type(call.name) is str and type(call.id) is str for call in reply.calls)
    assert all(call.arguments is None or type(call.arguments) is dict for call in reply.calls)
    assert jsontext.encode(build(name, answered(reply)).body)


@pytest.mark.parametrize(("name", "frame", "sample"), SAMPLES)
def test_no_shape_of_reply_raises(name, frame, sample):
    for changed in with_one_value_changed(sample):
        assert_usable(name, read(name, frame(changed), isinstance(sample, list)))


@pytest.mark.parametrize("name", NAMES)
def test_no_shape_of_request_raises(name):
    request = build(name, replace(ASK, tool_choice=ToolChoice("named", "add"), max_tokens=5))
    openapi = json.loads(json.dumps(request.body).replace("parametersJsonSchema", "parameters"))
    for changed in with_one_value_changed(openapi):
        assert all(type(tool) is str for tool in DIALECTS[name].summarize(request.path, changed).tools)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.sampled_from(SAMPLES), st.integers(0, 900), st.integers(0, 60), st.binary(max_size=6))
def test_no_damage_to_the_bytes_raises(case, at, length, junk):
    name, frame, sample = case
    body = frame(sample) if isinstance(sample, list) else json.dumps(sample).encode()
    assert_usable(name, read(name, body[:at] + junk + body[at + length :], isinstance(sample, list)))
