import json

import pytest

from support.openai_sdk import chat_calls
from support.replies import (
    ADD,
    call,
    calls_of,
    chat_stream,
    chunk,
    completion,
    encoded,
    piece,
    read,
    read_unmeasured,
    sse,
    verdicts,
)
from toolconform.wire.reply import Usage

ONE = [("add", {"x": 1})]
TWO = [("add", {"x": 1}), ("add", {"x": 2})]
TIME = ("get_time", {})
HEAD = piece(0, "c1", "add", "")
WHOLE = piece(0, "c1", "add", ADD)


def rest(text, index=0):
    return piece(index, arguments=text)


def sdk_agrees(body, reply):
    theirs = chat_calls(body)
    try:
        parsed = [(id, name, json.loads(text)) for id, name, text in theirs]
    except (TypeError, ValueError):
        return False
    return parsed == [(one.id, one.name, one.arguments) for one in reply.calls]


BREAKING = {
    "no index": ("index-missing", [piece(None, "c1", "add", '{"x"'), rest(":1}", None)], ONE),
    "no indexes": ("index-missing", [piece(None, "c1", "add", ADD), piece(None, "c2", "add", '{"x":2}')], TWO),
    "one index": ("index-reused", [WHOLE, piece(0, "c2", "add", '{"x":2}')], TWO),
    "one index, in fragments": ("index-reused", [HEAD, rest(ADD), piece(0, "c2", "add", ""), rest('{"x":2}')], TWO),
    "one index, a brace in a string": (
        "index-reused",
        [piece(0, "c1", "add", '{"x":"\\"{"}'), piece(0, "c2", "add", ADD)],
        [("add", {"x": '"{'}), *ONE],
    ),
    "one index, other tool": (
        "index-reused",
        [piece(0, "c1", "get_time", "{}"), piece(0, "c2", "add", ADD)],
        [TIME, *ONE],
    ),
    "from 1": ("index-not-dense", [piece(1, "c1", "add", ADD)], ONE),
    "a gap": ("index-not-dense", [WHOLE, piece(2, "c2", "add", '{"x":2}')], TWO),
    "spread": ("call-split", [HEAD, rest(ADD, 1)], ONE),
    "copied": ("call-split", [WHOLE, piece(1, "c1", "add", ADD)], ONE),
    "new id": ("id-unstable", [piece(0, "c1", "add", '{"x"'), piece(0, "c9", arguments=":1}")], ONE),
    "name again": ("name-repeated", [piece(0, "c1", "add", '{"x"'), piece(0, "c1", "add", ":1}")], ONE),
    "name growing": ("name-repeated", [piece(0, "c1", "get"), piece(0, None, "get_time", "{}")], [TIME]),
    "snapshots": ("args-resent", [HEAD, rest("{"), rest('{"x"'), rest(ADD)], ONE),
    "replay": ("args-resent", [HEAD, rest('{"x"'), rest(":1}"), rest('{"x": 1}')], ONE),
    "placeholder first": ("args-resent", [piece(0, "c1", "add", "{}"), rest('{"x"'), rest(":1}")], ONE),
    "placeholder last": ("args-resent", [WHOLE, rest("{}")], ONE),
    "object": ("args-not-string", [piece(0, "c1", "add", {"x": 1})], ONE),
    "comment as data": ("envelope-malformed", [b": ping", WHOLE], ONE),
    "no object field": ("envelope-malformed", [chunk(WHOLE) | {"object": None}], ONE),
}


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize(("code", "parts", "meant"), BREAKING.values(), ids=BREAKING)
def test_a_stream_that_breaks_the_sdk_is_the_servers_error(code, parts, meant):
    body = chat_stream(*parts)
    reply = read(body)
    assert f"{code} server error" in verdicts(reply)
    assert {found.code for found in reply.findings} <= {code, "finish-without-call"}
    assert calls_of(reply) == meant
    assert reply.findings[0].evidence
    assert not sdk_agrees(body, reply)


TOLERATED = {
    "index -1": ("index-not-dense", [piece(-1, "c1", "add", ADD)]),
    "no type": ("id-or-type-missing", [{key: value for key, value in WHOLE.items() if key != "type"}]),
    "completion id": ("id-unstable", [HEAD, chunk(rest(ADD), id="r2")]),
    "id again": ("name-repeated", [HEAD, piece(0, "c1", arguments=ADD)]),
    "two reasons": ("finish-not-tool-calls", [WHOLE, chunk(finish="tool_calls")]),
}


@pytest.mark.parametrize(("code", "parts"), TOLERATED.values(), ids=TOLERATED)
def test_an_oddity_that_the_sdk_survives_is_a_warning(code, parts):
    body = chat_stream(*parts, finish="stop" if code == "finish-not-tool-calls" else "tool_calls")
    reply = read(body)
    assert (verdicts(reply), calls_of(reply)) == ([f"{code} server warning"], ONE)
    assert [(name, text) for _, name, text in chat_calls(body)] == [("add", ADD)]


AZURE_FILTER = {"id": "", "object": "", "choices": [{"index": 0, "finish_reason": None, "content_filter_results": {}}]}
LEGAL = {
    "whole": (chat_stream(WHOLE), ONE),
    "comments": (b":\n\n: keep-alive\n\n" + chat_stream(WHOLE), ONE),
    "crlf, no space": (chat_stream(WHOLE).replace(b"data: ", b"data:").replace(b"\n", b"\r\n"), ONE),
    "no DONE": (chat_stream(WHOLE).removesuffix(b"data: [DONE]\n\n"), ONE),
    "usage chunk": (
        chat_stream(WHOLE, chunk() | {"choices": [], "usage": {"prompt_tokens": 1}, "obfuscation": "x"}),
        ONE,
    ),
    "azure": (sse({"id": "", "object": "", "choices": []}) + chat_stream(HEAD, AZURE_FILTER, rest(ADD)), ONE),
    "text beside": (chat_stream(chunk(content="Let me see."), WHOLE), ONE),
    "empty id and name later": (chat_stream(HEAD, piece(0, "", "", ADD)), ONE),
    "late name": (chat_stream(piece(0, "c1", arguments='{"x"'), piece(0, None, "add", ":1}")), ONE),
    "name in pieces": (chat_stream(piece(0, "c1", "get_"), piece(0, None, "time", "{}")), [TIME]),
    "interleaved": (chat_stream(HEAD, piece(1, "c2", "add", '{"x"'), rest(ADD), rest(":2}", 1)), TWO),
    "one index twice in a chunk": (chat_stream(chunk(HEAD, rest(ADD))), ONE),
    "a fragment that is an object": (chat_stream(HEAD, rest('{"x":'), rest("{}"), rest("}")), [("add", {"x": {}})]),
    "any id": (chat_stream(piece(0, "functions.add:0", "add", ADD)), ONE),
    "no calls": (chat_stream(chunk(content="Hi", tool_calls=[]), finish="stop"), []),
    "line separator": (
        chat_stream(piece(0, "c1", "add", '{"x":"-"}')).replace(b"-", "\u2028".encode()),
        [("add", {"x": "\u2028"})],
    ),
}


@pytest.mark.parametrize(("body", "meant"), LEGAL.values(), ids=LEGAL)
def test_a_legal_stream_has_no_findings(body, meant):
    reply = read(body)
    assert (verdicts(reply), calls_of(reply)) == ([], meant)
    assert sdk_agrees(body, reply)


def test_calls_with_neither_id_nor_own_index_stay_apart():
    reply = read(chat_stream(piece(0, "", "add", ADD), piece(0, "", "add", '{"x":2}')))
    assert verdicts(reply) == ["id-or-type-missing server error", "index-reused server error"]
    assert calls_of(reply) == TWO


def test_two_calls_with_one_id_are_not_a_split_call():
    reply = read(chat_stream(WHOLE, piece(1, "c1", "add", '{"x":2}')))
    assert (verdicts(reply), calls_of(reply)) == (["id-duplicate server error"], TWO)


def test_a_header_with_a_new_id_in_every_delta_is_one_call():
    parts = [piece(0, f"c{number}", "add", text) for number, text in enumerate(["", '{"x"', ":1}", ""])]
    reply = read(chat_stream(*parts))
    assert (verdicts(reply), calls_of(reply)) == (["id-unstable server error", "name-repeated server error"], ONE)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (sse(chunk(HEAD), chunk(rest('{"x'))), "error"),
        (sse(chunk(HEAD), chunk(rest('{"x')), b"[DONE]"), "error"),
        (sse(chunk(role="assistant"), b"[DONE]"), "error"),
        (sse(chunk(WHOLE)), "error"),
        (sse(chunk(WHOLE), b"[DONE]"), "warning"),
    ],
)
def test_a_stream_without_a_finish_reason(body, expected):
    assert verdicts(read_unmeasured(body)) == [f"stream-unterminated server {expected}"]


ERROR = {"error": {"code": 502, "message": "upstream down"}}


@pytest.mark.parametrize(
    "body",
    [
        encoded(ERROR),
        encoded({"choices": [{"index": 0, "message": {"content": "Hel"}, **ERROR}]}),
        sse(chunk(HEAD), {"choices": [], **ERROR}),
        sse(chunk(HEAD)) + b"event: error\n" + sse(ERROR["error"]),
        sse(chunk(HEAD)) + b"error: " + encoded(ERROR["error"]) + b"\n\n" + sse(b"[DONE]"),
        sse(chunk(HEAD)) + encoded(ERROR),
    ],
)
def test_an_error_after_200_is_never_an_answer(body):
    reply = read(body)
    assert verdicts(reply) == ["error-in-200 server error"]
    assert (reply.failure.kind, reply.failure.message) == ("outage", "upstream down")


@pytest.mark.parametrize(
    ("body", "stream", "meant"),
    [
        (b'{"success":true,"data":%s}' % completion(call()), False, ONE),
        (completion(call()), True, ONE),
        (chat_stream(WHOLE), False, ONE),
        (b'{"choices":[]}', False, []),
        (completion(call())[:-9], False, []),
        (b"", True, []),
        (completion(text="Hi", tool_calls={"name": "add"}), False, []),
        (completion({"id": "c1"}, call()), False, ONE),
    ],
)
def test_a_body_in_another_shape(body, stream, meant):
    reply = read(body, stream=stream)
    assert (verdicts(reply), calls_of(reply)) == (["envelope-malformed server error"], meant)


def test_the_form_before_tool_calls_is_read():
    reply = read(completion(function_call={"name": "add", "arguments": ADD}, finish="function_call"))
    assert (verdicts(reply), calls_of(reply)) == ([], ONE)


def test_a_streamed_echo_is_the_message_that_would_have_come_whole():
    def detail(**fields):
        return {"type": "reasoning.text", "index": 0, "format": "f", **fields}

    sealed = {"type": "reasoning.encrypted", "index": 0, "data": "abc"}
    signed = {"extra_content": {"google": {"thought_signature": "sig"}}}
    body = chat_stream(
        chunk(
            role="assistant", content=None, reasoning="ha", channel="analysis", reasoning_details=[detail(text="ha")]
        ),
        chunk(role="assistant", refusal=None, reasoning="ha", reasoning_details=[detail(text="ha", signature="")]),
        chunk(reasoning_details=[detail(signature="s1")], token_id=7),
        chunk(content_blocks=[{"index": 0, "delta": {"thinking": "ha"}}]),
        chunk(reasoning_details=[detail(text="more"), sealed, sealed]),
        HEAD | signed,
        rest(ADD) | signed,
    )
    assert read(body).echo == {
        "role": "assistant",
        "content": None,
        "reasoning": "haha",
        "reasoning_details": [detail(text="haha", signature="s1"), detail(text="more"), sealed, sealed],
        "tool_calls": [call() | signed],
    }


def test_an_echo_has_no_field_that_the_server_did_not_send():
    untyped = {"id": "c1", "function": {"name": "get_time"}}
    assert read(chat_stream({"index": 0, **untyped})).echo == {"role": "assistant", "tool_calls": [untyped]}


def test_thinking_parts_are_not_text():
    def thought(text):
        return {"type": "thinking", "thinking": [{"type": "text", "text": text}]}

    chunks = [chunk(content=content) for content in ("", [thought("a")], [thought("b")], "Hel", "lo")]
    reply = read(chat_stream(*chunks, finish="stop"))
    assert (reply.text, reply.reasoning) == ("Hello", "ab")
    assert reply.echo["content"] == [thought("ab"), {"type": "text", "text": "Hello"}]


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ({"total_tokens": 110, "prompt_tokens_details": {"cached_tokens": 64}}, Usage(100, 10, 64)),
        ({"completion_tokens_details": {"reasoning_tokens": 4}}, Usage(100, 10, None, 4)),
        ({"total_tokens": 150}, Usage(100, 50, None, 40)),
        ({"total_tokens": 150, "cache_read_input_tokens": 40}, Usage(140, 10, 40)),
        ({"prompt_tokens": 0, "completion_tokens": 0}, Usage()),
    ],
)
def test_usage_counts_cached_and_reasoning_tokens_once(extra, expected):
    usage = {"prompt_tokens": 100, "completion_tokens": 10, **extra}
    assert read(completion(text="Hi", usage=usage)).usage == expected
    assert read(chat_stream(chunk(content="Hi") | {"x_groq": {"usage": usage}}, finish="stop")).usage == expected
