import json

import httpx
import ollama
import pytest
from msgspec.structs import replace

from support import openai_sdk
from support.replies import call, call_item, completion, encoded, ollama_line, read, response, text_item
from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Tool,
    ToolChoice,
    ToolResult,
    UserMessage,
)
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.params import merge
from toolconform.wire.request import Inexpressible, RequestSummary, Settings

MINE = ["ollama", "openai-chat", "openai-responses"]
SCHEMA = {"type": "object", "properties": {"city": {"type": "string", "description": "A city."}}, "required": ["city"]}
WEATHER = {"name": "weather", "description": "The weather.", "parameters": SCHEMA}
PARIS, ROME = Call("weather", {"city": "Paris"}, "call00001"), Call("weather", {"city": "Rome"}, "call00002")
ASKING = Conversation((UserMessage("Weather?"),), (Tool(**WEATHER),))
HISTORY = Conversation(
    messages=(
        UserMessage("Weather?"),
        AssistantMessage(calls=(PARIS, ROME)),
        ToolResult(PARIS, "sunny"),
        ToolResult(ROME, "timed out", is_error=True),
        AssistantMessage("Paris is sunny."),
        UserMessage("Merci, ça va"),
    ),
    tools=ASKING.tools,
    system="Be brief.",
)
CONTROLLED = replace(HISTORY, tool_choice=ToolChoice("named", "weather"), parallel_tool_calls=False, strict=True)
SETTINGS = Settings("m", {"temperature": 0, "max_tokens": 99})


def body_of(dialect, conversation=ASKING, stream=False, **settings):
    return DIALECTS[dialect].build(conversation, Settings("m", **settings), stream).body


def assert_same(ours, theirs, base=""):
    assert (theirs.method, theirs.url.path) == ("POST", base + ours.path)
    assert json.loads(theirs.content) == ours.body


@pytest.mark.parametrize("stream", [False, True])
def test_chat_request_is_the_sdks(stream):
    openai_sdk.serve(b"{}")
    openai_sdk.client.chat.completions.create(
        model="m",
        messages=[
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": "Weather?"},
            {
                "role": "assistant",
                "content": None,
                "tool_calls": [
                    call("weather", '{"city": "Paris"}', PARIS.id),
                    call("weather", '{"city": "Rome"}', ROME.id),
                ],
            },
            {"role": "tool", "tool_call_id": PARIS.id, "content": "sunny"},
            {"role": "tool", "tool_call_id": ROME.id, "content": "Error: timed out"},
            {"role": "assistant", "content": "Paris is sunny."},
            {"role": "user", "content": "Merci, ça va"},
        ],
        tools=[{"type": "function", "function": {**WEATHER, "strict": True}}],
        tool_choice={"type": "function", "function": {"name": "weather"}},
        parallel_tool_calls=False,
        temperature=0,
        max_tokens=99,
        stream=stream,
        **({"stream_options": {"include_usage": True}} if stream else {}),
    )
    dialect, sent = DIALECTS["openai-chat"], openai_sdk.requests[-1]
    assert_same(dialect.build(CONTROLLED, SETTINGS, stream), sent, "/v1")
    assert sent.headers[dialect.key_header[0]] == dialect.key_header[1] + "key"


@pytest.mark.parametrize("stream", [False, True])
def test_responses_request_is_the_sdks(stream):
    openai_sdk.serve(encoded(response()))
    openai_sdk.client.responses.create(
        model="m",
        instructions="Be brief.",
        input=[
            {"role": "user", "content": "Weather?"},
            {"type": "function_call", "call_id": PARIS.id, "name": "weather", "arguments": '{"city": "Paris"}'},
            {"type": "function_call", "call_id": ROME.id, "name": "weather", "arguments": '{"city": "Rome"}'},
            {"type": "function_call_output", "call_id": PARIS.id, "output": "sunny"},
            {"type": "function_call_output", "call_id": ROME.id, "output": "Error: timed out"},
            {"type": "message", "role": "assistant", "content": "Paris is sunny."},
            {"role": "user", "content": "Merci, ça va"},
        ],
        tools=[{"type": "function", **WEATHER, "strict": True}],
        tool_choice={"type": "function", "name": "weather"},
        parallel_tool_calls=False,
        temperature=0,
        max_output_tokens=99,
        store=False,
        stream=stream,
    )
    assert_same(DIALECTS["openai-responses"].build(CONTROLLED, SETTINGS, stream), openai_sdk.requests[-1], "/v1")


@pytest.mark.parametrize("stream", [False, True])
def test_ollama_request_is_the_sdks(stream):
    sent = []
    transport = httpx.MockTransport(lambda request: sent.append(request) or httpx.Response(200, content=ollama_line()))
    calls = [{"function": {"name": "weather", "arguments": {"city": city}}} for city in ("Paris", "Rome")]
    answer = ollama.Client("http://server.invalid", transport=transport).chat(
        model="m",
        messages=[
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": "Weather?"},
            {"role": "assistant", "content": "", "tool_calls": calls},
            {"role": "tool", "tool_name": "weather", "content": "sunny"},
            {"role": "tool", "tool_name": "weather", "content": "Error: timed out"},
            {"role": "assistant", "content": "Paris is sunny."},
            {"role": "user", "content": "Merci, ça va"},
        ],
        tools=[{"type": "function", "function": WEATHER}],
        options={"temperature": 0, "num_predict": 99, "num_ctx": 8192},
        think=False,
        keep_alive="5m",
        stream=stream,
    )
    list(answer)
    params = {**SETTINGS.params, "num_ctx": 8192, "think": False, "keep_alive": "5m"}
    assert_same(DIALECTS["ollama"].build(HISTORY, Settings("m", params), stream), sent[0])


@pytest.mark.parametrize("dialect", MINE)
def test_a_schema_is_sent_unchanged(dialect):
    schema = {"$defs": {"a": {"const": None}}, "properties": {"x": {"$ref": "#/$defs/a", "default": None}}}
    tool = body_of(dialect, replace(ASKING, tools=(Tool("f", parameters=schema),)), body={"seed": 1})["tools"][0]
    assert encoded(tool.get("function", tool)["parameters"]) == encoded(schema)


@pytest.mark.parametrize("dialect", MINE)
def test_no_tools_means_no_tool_fields(dialect):
    body = body_of(dialect, replace(ASKING, tools=(), tool_choice=ToolChoice("auto"), parallel_tool_calls=True))
    assert not [key for key in body if "tool" in key]


def test_responses_always_says_whether_a_tool_is_strict():
    tool = body_of("openai-responses", replace(ASKING, tools=(Tool("f"),)))["tools"][0]
    assert tool == {
        "type": "function",
        "name": "f",
        "parameters": {"type": "object", "properties": {}},
        "strict": False,
    }
    assert "strict" not in body_of("openai-chat")["tools"][0]["function"]


@pytest.mark.parametrize(
    ("dialect", "fields"),
    [
        ("ollama", {"tool_choice": ToolChoice("required")}),
        ("ollama", {"tool_choice": ToolChoice("none")}),
        ("ollama", {"parallel_tool_calls": False}),
        ("ollama", {"strict": True}),
        ("openai-chat", {"history_style": "bare-result"}),
        ("openai-responses", {"history_style": "null-content"}),
    ],
)
def test_what_a_dialect_cannot_say_is_refused(dialect, fields):
    with pytest.raises(Inexpressible):
        body_of(dialect, replace(HISTORY, **fields))


@pytest.mark.parametrize("dialect", ["ollama", "openai-chat"])
def test_history_styles_drop_content_and_vendor_fields(dialect):
    turn = AssistantMessage("Let me see.", (PARIS,), echo={"role": "assistant", "thinking": "hm"})

    def sent(style):
        return body_of(dialect, replace(ASKING, messages=(turn,), history_style=style))["messages"][0]

    assert sent("standard") == turn.echo
    assert sent("null-content").keys() == {"role", "content", "tool_calls"}
    assert sent("null-content")["content"] is None
    assert sent("absent-content").keys() == {"role", "tool_calls"}


def test_a_bare_result_has_no_id_or_name():
    messages = body_of("ollama", replace(HISTORY, history_style="bare-result"))["messages"]
    assert messages[3] == {"role": "tool", "content": "sunny"}


def after(dialect, body):
    reply = read(body, dialect)
    turn = AssistantMessage(reply.text, tuple(reply.calls), reply.echo)
    sent = body_of(dialect, replace(ASKING, messages=(turn, ToolResult(reply.calls[0], "2"))))
    return sent.get("messages") or sent["input"]


def test_the_next_turn_carries_the_servers_own():
    body = completion(call(id="functions.add:0"), reasoning_content="hm", extra_content={"signature": "abc"})
    result = {"role": "tool", "tool_call_id": "functions.add:0", "content": "2"}
    assert after("openai-chat", body) == [json.loads(body)["choices"][0]["message"], result]

    items = [
        {"type": "reasoning", "id": "rs1", "encrypted_content": "abc", "summary": []},
        text_item("Hm"),
        call_item(),
    ]
    result = {"type": "function_call_output", "call_id": "c1", "output": "2"}
    assert after("openai-responses", encoded(response(*items))) == [*items, result]


@pytest.mark.parametrize(("given", "returned"), [({}, {}), ({"id": "c1"}, {"tool_call_id": "c1"})])
def test_ollama_gets_an_id_back_only_if_it_gave_one(given, returned):
    body = ollama_line({**given, "function": {"index": 0, "name": "add", "arguments": {"x": 1}}}, thinking="hm")
    result = {"role": "tool", "tool_name": "add", "content": "2", **returned}
    assert after("ollama", body) == [json.loads(body)["message"], result]


@pytest.mark.parametrize(
    ("dialect", "settings", "own_limit", "expected"),
    [
        ("openai-chat", {}, None, {"max_tokens": 99}),
        ("openai-chat", {"max_tokens_field": "max_completion_tokens"}, None, {"max_completion_tokens": 99}),
        ("openai-chat", {"params": {"max_completion_tokens": 7}}, None, {"max_completion_tokens": 7}),
        ("openai-chat", {"params": {"max_completion_tokens": 7}}, 1, {"max_completion_tokens": 1}),
        ("openai-chat", {"max_tokens_field": "max_completion_tokens", "body": {"max_tokens": 7}}, 1, {"max_tokens": 1}),
        ("openai-chat", {"params": {"max_tokens": None}}, None, {}),
        ("openai-chat", {"body": {"max_tokens": None}}, 1, {"max_tokens": 1}),
        ("openai-responses", {"params": {"max_output_tokens": 70}}, None, {"max_output_tokens": 70}),
        ("openai-responses", {"body": {"max_output_tokens": 70}}, 16, {"max_output_tokens": 16}),
        ("ollama", {"params": {"num_predict": 7}}, None, {"num_predict": 7}),
        ("ollama", {"params": {"options": {"num_predict": 7}}}, None, {"num_predict": 7}),
        ("ollama", {"body": {"options": {"num_predict": 7}}}, 1, {"num_predict": 1}),
    ],
)
def test_one_limit_is_sent(dialect, settings, own_limit, expected):
    settings = {**settings, "params": {"max_tokens": 99, **settings.get("params", {})}}
    body = body_of(dialect, replace(ASKING, max_tokens=own_limit), **settings)
    fields = body | body.get("options", {})
    assert {key: value for key, value in fields.items() if key.startswith(("max_", "num_"))} == expected


def test_parameters_nest_and_can_remove_a_field():
    body = body_of(
        "openai-responses", params={"reasoning": {"effort": "low"}, "store": None}, body={"reasoning": {"a": 1}}
    )
    assert body["reasoning"] == {"effort": "low", "a": 1}
    assert "store" not in body
    assert "stream_options" not in body_of("openai-chat", stream=True, stream_usage=False)
    assert body_of("ollama", params={"stop": "END", "options": {"seed": 1}})["options"] == {"stop": ["END"], "seed": 1}


def test_merge_leaves_its_arguments_alone():
    base, extra = {"a": {"b": 1, "c": 2}, "d": [1]}, {"a": {"b": None, "e": {"f": None}}, "d": [2]}
    assert merge(base, extra) == {"a": {"c": 2, "e": {}}, "d": [2]}
    assert (base, extra) == ({"a": {"b": 1, "c": 2}, "d": [1]}, {"a": {"b": None, "e": {"f": None}}, "d": [2]})


@pytest.mark.parametrize("dialect", MINE)
@pytest.mark.parametrize("stream", [False, True])
def test_the_offer_is_read_back_from_the_request(dialect, stream):
    request = DIALECTS[dialect].build(HISTORY if dialect == "ollama" else CONTROLLED, SETTINGS, stream)
    controls = () if dialect == "ollama" else (frozenset({"weather"}), CONTROLLED.tool_choice, False)
    expected = RequestSummary("m", stream, {"weather": SCHEMA}, *controls, max_tokens=99)
    assert DIALECTS[dialect].summarize(request.path, request.body) == replace(expected, body=request.body)
    assert [name for name, other in DIALECTS.items() if other.path.search("/v1" + request.path)] == [dialect]


def test_other_peoples_requests_bind_no_more_than_they_say():
    chat, responses = DIALECTS["openai-chat"].summarize, DIALECTS["openai-responses"].summarize
    assert responses("", {"tools": [{"type": "web_search"}], "tool_choice": "required"}).tool_choice is None
    allowed = {"type": "allowed_tools", "allowed_tools": {"mode": "required", "tools": []}}
    assert chat("", {"tool_choice": allowed}).tool_choice == ToolChoice("required")
    assert chat("", {"max_tokens": 5, "n": 2}).max_tokens is None
    older = chat(
        "/openai/deployments/gpt/chat/completions", {"functions": [WEATHER], "function_call": {"name": "weather"}}
    )
    assert replace(older, body={}) == RequestSummary(
        "gpt", tools={"weather": SCHEMA}, tool_choice=ToolChoice("named", "weather")
    )
    assert replace(DIALECTS["ollama"].summarize("", {"options": {"num_predict": -1}}), body={}) == RequestSummary(
        stream=True
    )
