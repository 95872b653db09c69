import anthropic
import pytest
from msgspec.structs import replace

from support.block_dialects import (
    ASK,
    HISTORY,
    KEY,
    SCHEMA,
    answered,
    assert_same_request,
    build,
    found,
    meant,
    read,
    read_unmeasured,
    sse,
)
from support.capturing import serving
from toolconform.core.conversation import AssistantMessage, ToolChoice, UserMessage
from toolconform.wire.dialects.anthropic import DIALECT
from toolconform.wire.reply import Usage

TOOLS = [
    {"name": "add", "description": "Add.", "input_schema": SCHEMA},
    {"name": "now", "input_schema": {"type": "object", "properties": {}}},
]
GO = {"role": "user", "content": "Go."}
ASKED = {"model": "m", "max_tokens": 4096, "messages": [GO], "tools": TOOLS}
USAGE = {"input_tokens": 5, "cache_read_input_tokens": 20, "cache_creation_input_tokens": 100, "output_tokens": 1}
TEXT = {"type": "text", "text": ""}
THINKING = {"type": "thinking", "thinking": "", "signature": ""}


def message(*content, reason="tool_use"):
    return {
        "id": "msg",
        "type": "message",
        "role": "assistant",
        "content": list(content),
        "stop_reason": reason,
        "usage": USAGE,
    }


def use(name="add", call_id="t1", **arguments):
    return {"type": "tool_use", "id": call_id, "name": name, "input": arguments}


def start(index, block):
    return {"type": "content_block_start", "index": index, "content_block": block}


def delta(index, kind, **fields):
    return {"type": "content_block_delta", "index": index, "delta": {"type": f"{kind}_delta", **fields}}


def args(index, text='{"a": 1}'):
    return delta(index, "input_json", partial_json=text)


def stop(index):
    return {"type": "content_block_stop", "index": index}


def end(reason="tool_use"):
    return {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": {"output_tokens": 30}}


BEGIN = {"type": "message_start", "message": message(reason=None)}
DONE = {"type": "message_stop"}
CALL = [start(0, use()), args(0), stop(0)]
WORDS = [start(0, TEXT), delta(0, "text", text="Hi"), stop(0)]
RICH = message(
    {"type": "thinking", "thinking": "Hm, so.", "signature": "c2ln"},
    {"type": "redacted_thinking", "data": "b3BhcXVl"},
    {"type": "text", "text": "Né\u2028."},
    {**use(a=1), "caller": {"type": "direct"}},
    use("now", "t2"),
)
RICH_STREAM = sse(
    BEGIN,
    {"type": "ping"},
    *(start(0, THINKING), delta(0, "thinking", thinking="Hm,"), delta(0, "thinking", thinking=" so.")),
    *(delta(0, "signature", signature="c2ln"), stop(0)),
    *(start(1, RICH["content"][1]), stop(1)),
    *(start(2, TEXT), delta(2, "text", text="Né\u2028."), stop(2)),
    *(start(3, {**use(), "caller": {"type": "direct"}}), args(3, ""), args(3, '{"a"'), args(3, ": 1}"), stop(3)),
    *(start(4, use("now", "t2")), args(4, ""), stop(4)),
    end(),
    DONE,
)


@pytest.fixture(scope="module")
def server():
    with serving() as server:
        version = {"anthropic-version": "2023-06-01"}
        server.sdk = anthropic.Anthropic(
            api_key=KEY, base_url=server.url, default_headers=version, max_retries=0, timeout=10
        )
        yield server


def ask_sdk(server, reply, **fields):
    server.reply = reply
    if not isinstance(reply, bytes):
        return server.sdk.messages.create(**ASKED | fields)
    with server.sdk.messages.stream(**ASKED | fields) as stream:
        return stream.get_final_message()


@pytest.mark.parametrize("stream", [False, True])
def test_a_history_is_sent_as_the_sdk_sends_it(server, stream):
    calls = [{"type": "text", "text": "On it."}, use("add", "call00001", a=1), use("now", "call00002")]
    results = [
        {"type": "tool_result", "tool_use_id": "call00001", "content": "1"},
        {"type": "tool_result", "tool_use_id": "call00002", "content": "No clock.", "is_error": True},
    ]
    turns = [
        GO,
        {"role": "assistant", "content": calls},
        {"role": "user", "content": results},
        GO | {"content": "And?"},
    ]
    fields = {"system": "Be brief.", "max_tokens": 50, "stop_sequences": ["END"], "extra_body": {"temperature": 0}}
    ask_sdk(server, RICH_STREAM if stream else RICH, messages=turns, **fields)
    request = build("anthropic", HISTORY, stream, params={"temperature": 0, "max_tokens": 50, "stop": "END"})
    assert_same_request(server, "anthropic", request)
    assert request.headers == {"anthropic-version": server.headers["anthropic-version"]}


@pytest.mark.parametrize(
    ("controls", "fields"),
    [
        ({"tool_choice": ToolChoice("auto")}, {"tool_choice": {"type": "auto"}}),
        ({"tool_choice": ToolChoice("required")}, {"tool_choice": {"type": "any"}}),
        ({"tool_choice": ToolChoice("named", "add")}, {"tool_choice": {"type": "tool", "name": "add"}}),
        ({"tool_choice": ToolChoice("none"), "parallel_tool_calls": False}, {"tool_choice": {"type": "none"}}),
        ({"parallel_tool_calls": False}, {"tool_choice": {"type": "auto", "disable_parallel_tool_use": True}}),
        ({"strict": True}, {"tools": [tool | {"strict": True} for tool in TOOLS]}),
        ({"tools": (), "tool_choice": ToolChoice("auto")}, {"tools": anthropic.omit}),
    ],
)
def test_controls_are_sent_as_the_sdk_sends_them(server, controls, fields):
    ask_sdk(server, RICH, **fields)
    assert_same_request(server, "anthropic", build("anthropic", replace(ASK, **controls)))


@pytest.mark.parametrize("stream", [False, True])
def test_the_echo_is_the_turn_that_the_sdk_sends_back(server, stream):
    body = RICH_STREAM if stream else RICH
    turn = {"role": "assistant", "content": ask_sdk(server, body).content}
    results = [{"type": "tool_result", "tool_use_id": call_id, "content": "ok"} for call_id in ("t1", "t2")]
    ask_sdk(server, RICH, messages=[GO, turn, {"role": "user", "content": results}])
    reply = read("anthropic", body, stream)
    assert_same_request(server, "anthropic", build("anthropic", answered(reply)))
    assert (reply.text, reply.reasoning, reply.finish, reply.findings) == ("Né\u2028.", "Hm, so.", "tool_calls", [])
    assert reply.usage == Usage(prompt=125, output=30 if stream else 1, cached=20)


def test_what_the_format_refuses_is_not_echoed():
    assert read("anthropic", message(TEXT, use(a=1)), False).echo == [use(a=1)]
    silent = replace(ASK, messages=(UserMessage("Go."), AssistantMessage(echo=[]), UserMessage("Go.")))
    assert build("anthropic", silent).body["messages"] == [GO, GO]


ERROR, WARNING = {"block-sequence-broken": "error"}, {"block-sequence-broken": "warning"}
MALFORMED = {"envelope-malformed": "error"}
STREAMS = {
    "sound": ([BEGIN, *CALL, end(), DONE], {}),
    "comments, new events and a sentinel": (
        [BEGIN, ": hi\n\n", {"type": "news"}, *CALL, end(), DONE, "data: [DONE]\n\n"],
        {},
    ),
    "input whole in the start": ([BEGIN, start(0, use(a=1)), args(0, ""), stop(0), end(), DONE], {}),
    "call whole in message_start": ([BEGIN | {"message": message(use(a=1))}, DONE], {}),
    "start without input": (
        [BEGIN, start(0, {"type": "tool_use", "id": "t", "name": "add"}), *CALL[1:], end(), DONE],
        {},
    ),
    "index gap": ([BEGIN, start(1, use()), args(1), stop(1), end(), DONE], ERROR),
    "index reused": ([BEGIN, *WORDS, *CALL, end(), DONE], ERROR),
    "index absent": ([BEGIN, *({k: v for k, v in e.items() if k != "index"} for e in CALL), end(), DONE], ERROR),
    "arguments sent to the text": ([BEGIN, *WORDS, start(1, use()), args(0), stop(1), end(), DONE], ERROR),
    "stop without start": ([BEGIN, *CALL, stop(1), end(), DONE], ERROR),
    "text without start": ([BEGIN, *CALL, delta(1, "text", text="Hi"), end(), DONE], ERROR),
    "no message_start": ([*CALL, end(), DONE], ERROR),
    "only the start's index wrong": ([BEGIN, start(7, use()), args(0), stop(0), end(), DONE], WARNING),
    "overlap": ([BEGIN, *WORDS[:2], start(1, use()), args(1), stop(0), stop(1), end(), DONE], WARNING),
    "never stopped": ([BEGIN, *CALL[:2], end(), DONE], WARNING),
    "stopped twice": ([BEGIN, *CALL, stop(0), end(), DONE], WARNING),
    "delta after stop": ([BEGIN, CALL[0], stop(0), args(0), end(), DONE], WARNING),
    "text in a call": ([BEGIN, *CALL[:2], delta(0, "text", text="Hi"), stop(0), end(), DONE], WARNING),
    "started twice": ([BEGIN, BEGIN, *CALL, end(), DONE], WARNING),
    "no message_stop": ([BEGIN, *CALL, end()], {"stream-unterminated": "warning"}),
    "no stop reason": ([BEGIN, *CALL], {"stream-unterminated": "error"}),
    "unnamed events": ([sse(BEGIN, *CALL, end(), DONE).decode().replace("event: ", ": ")], MALFORMED),
    "not JSON": ([BEGIN, "event: data\ndata: [DONE]\n\n", *CALL, end(), DONE], MALFORMED),
    "no usage at the end": ([BEGIN, *CALL, end() | {"usage": None}, DONE], MALFORMED),
    "no usage at the start": ([BEGIN | {"message": {"content": []}}, *CALL, end(), DONE], MALFORMED),
    "text starts without text": (
        [BEGIN, start(0, {"type": "text"}), *WORDS[1:], start(1, use()), args(1), stop(1), end(), DONE],
        MALFORMED,
    ),
}


@pytest.mark.parametrize("name", STREAMS)
def test_a_stream_is_in_error_exactly_where_the_sdk_fails(server, name):
    events, expected = STREAMS[name]
    reply = read_unmeasured("anthropic", sse(*events))
    assert (found(reply), meant(reply)) == (expected, [("add", {"a": 1})])
    assert all(finding.evidence and finding.blame == "server" for finding in reply.findings)
    try:
        final = ask_sdk(server, sse(*events))
        inputs = [block.input for block in final.content if block.type == "tool_use"]
        sdk_copes = inputs == [{"a": 1}] and final.stop_reason == "tool_use"
    except (AssertionError, AttributeError, IndexError, RuntimeError, TypeError, ValueError):
        sdk_copes = False
    assert sdk_copes == ("error" not in expected.values())


def test_an_answer_sent_to_a_thinking_block_is_the_servers_loss():
    reply = read_unmeasured("anthropic", sse(BEGIN, start(0, THINKING), *WORDS[1:], end("end_turn"), DONE))
    assert (found(reply), reply.text) == (ERROR, "Hi")


@pytest.mark.parametrize(
    "body",
    [
        message(use(), reason="max_tokens"),
        sse(BEGIN, start(0, use()), args(0, '{"a": 1'), end("max_tokens"), DONE),
        sse(BEGIN, start(0, {"type": "tool_use", "id": "t", "name": "add"}), stop(0), end("max_tokens"), DONE),
    ],
)
def test_a_call_cut_by_the_limit_has_no_arguments_and_no_finding(body):
    reply = read("anthropic", body, isinstance(body, bytes))
    assert (reply.finish, meant(reply), reply.findings) == ("length", [("add", None)], [])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (message(reason="max_tokens") | {"content": None}, MALFORMED),
        ({"data": message(use(a=1))}, MALFORMED),
        (sse(BEGIN, *CALL, end(), DONE), MALFORMED),
        (message(use() | {"input": '{"a": 1}'}), {"args-not-string": "error"}),
        (message(use("now") | {"input": None}), {"args-empty": "warning"}),
        (message(use(a="x"), reason="schema_enforcement_failed"), {"generation-rejected": "error"}),
        (message(reason="refusal"), {}),
    ],
)
def test_unstreamed_faults(body, expected):
    assert found(read("anthropic", body, False)) == expected


def test_an_error_event_is_a_failure_and_nothing_more():
    error = {"type": "error", "error": {"type": "rate_limit_error", "message": "Slow down."}}
    reply = read("anthropic", sse(BEGIN, start(0, use()), args(0, '{"a'), error))
    assert (found(reply), reply.failure.kind) == ({"error-in-200": "error"}, "rate-limit")


def test_the_servers_own_tools_are_echoed_and_are_no_calls():
    search = use("web_search") | {"type": "server_tool_use"}
    citation = {"type": "web_search_result_location", "url": "u"}
    cited = [start(1, TEXT), delta(1, "citations", citation=citation), delta(1, "text", text="Hi"), stop(1)]
    reply = read("anthropic", sse(BEGIN, start(0, search), args(0), stop(0), *cited, end("end_turn"), DONE))
    assert (reply.calls, reply.findings, reply.other_output) == ([], [], True)
    assert reply.echo == [search | {"input": {"a": 1}}, {"type": "text", "text": "Hi", "citations": [citation]}]


def test_a_forced_choice_that_the_server_may_meet_itself_is_not_held_against_it():
    tools = [*TOOLS, {"type": "web_search_20250305", "name": "web_search"}]
    assert DIALECT.summarize("/v1/messages", {"tools": tools, "tool_choice": {"type": "any"}}).tool_choice is None
