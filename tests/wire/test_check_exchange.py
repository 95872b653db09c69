import json
import subprocess
import sys

import httpx
import pytest

from support.replies import TOOLS, call, chat_stream, completion, piece
from toolconform import check_exchange
from toolconform.core.conversation import Call
from toolconform.serving.contract import ScriptedReply
from toolconform.serving.replies import Context, write_reply
from toolconform.wire.framing import sse_events
from toolconform.wire.request import RequestSummary

PATH = "/v1/chat/completions"
REQUEST = {
    "model": "m",
    "messages": [{"role": "user", "content": "Add one."}],
    "tools": [{"type": "function", "function": {"name": "add", "parameters": TOOLS["add"]}}],
}


def found(*arguments):
    return [f"{each.code} {each.blame} {each.severity}" for each in check_exchange(*arguments)]


@pytest.mark.parametrize("form", [bytes, bytearray, bytes.decode, json.loads])
@pytest.mark.parametrize("url", [PATH, f"http://localhost:8000{PATH}?a=b", httpx.URL(f"http://localhost{PATH}")])
def test_bodies_may_be_bytes_text_or_json(form, url):
    request = form(json.dumps(REQUEST).encode())
    assert found(url, request, form(completion(call()))) == []
    assert found(url, request, form(completion(call(id="")))) == ["id-or-type-missing server error"]


def test_a_stream_is_given_whole():
    body = chat_stream(piece(None, "c1", "add", '{"x":1}'))
    assert found(PATH, REQUEST | {"stream": True}, body) == ["index-missing server error"]


def test_a_stream_may_be_given_as_its_parsed_events():
    def parsed(body):
        return [json.loads(event.data) for event in sse_events(body) if event.data != "[DONE]"]

    request = REQUEST | {"stream": True}
    assert found(PATH, request, parsed(chat_stream(piece(0, "c1", "add", '{"x":1}')))) == []
    assert found(PATH, request, parsed(chat_stream(piece(None, "c1", "add", '{"x":1}')))) == [
        "index-missing server error"
    ]
    with pytest.raises(ValueError, match="whole body"):
        check_exchange(PATH, request, ["data: {}"])


@pytest.mark.parametrize(
    ("reply", "status", "expected"),
    [
        ({"error": {"message": "no"}}, 400, "request-rejected server error"),
        (b"", 500, "request-rejected server error"),
        (b"", 200, "envelope-malformed server error"),
        (completion(text="Let me", finish="length"), 200, "output-cut undecided warning"),
    ],
)
def test_a_reply_that_shows_nothing_is_never_clean(reply, status, expected):
    assert found(PATH, REQUEST, reply, status) == [expected]


@pytest.mark.parametrize(
    ("url", "request_", "message"),
    [("/v1/models", REQUEST, "openai-chat"), (PATH, "{", "not JSON"), (PATH, "[]", "not a JSON object")],
)
def test_bad_input_is_refused(url, request_, message):
    with pytest.raises(ValueError, match=message):
        check_exchange(url, request_, completion(call()))


def test_an_id_from_an_earlier_turn():
    history = [{"role": "assistant", "tool_calls": [call()]}, {"role": "tool", "tool_call_id": "c1", "content": "2"}]
    request = REQUEST | {"messages": REQUEST["messages"] + history}
    assert found(PATH, request, completion(call())) == ["id-duplicate server warning"]
    assert found(PATH, request, completion(call(id="c"))) == []
    use = {"type": "tool_use", "id": "t1", "name": "add", "input": {"x": 1}}
    result = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t1", "content": "2"}]}
    request = {"messages": [{"role": "assistant", "content": [use]}, result], "tools": [{"name": "add"}]}
    assert found("/v1/messages", request, {"content": [use], "stop_reason": "tool_use"}) == [
        "id-duplicate server error"
    ]


def test_a_replacement_character_may_be_copied_from_the_request():
    reply = completion(call(arguments='{"x":"caf\ufffd"}'))
    assert found(PATH, REQUEST, reply) == ["args-value-altered undecided error"]
    assert found(PATH, REQUEST | {"messages": [{"role": "user", "content": "caf\ufffd"}]}, reply) == []


def test_importing_the_package_imports_none_of_its_parts():
    code = "import sys, toolconform; print([name for name in sys.modules if name.startswith('toolconform.')])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"


def namespace(name, *tools):
    return {"type": "namespace", "name": name, "tools": list(tools)}


ADD = {"type": "function", "name": "add", "parameters": TOOLS["add"]}
OTHER_ADD = ADD | {"strict": True, "parameters": {"type": "object", "required": ["y"]}}
IN_MATH, LOST = [namespace("math", ADD)], ["namespace-lost server error"]
ITEM = {"type": "function_call", "id": "fc_1", "call_id": "c1", "name": "add", "arguments": '{"x":1}'}


@pytest.mark.parametrize("in_item", [False, True])
@pytest.mark.parametrize(
    ("tools", "fields", "expected"),
    [
        (IN_MATH, {"namespace": "math"}, []),
        (IN_MATH, {}, LOST),
        (IN_MATH, {"namespace": None}, LOST),
        (IN_MATH, {"name": "math__add"}, LOST),
        (IN_MATH, {"name": "math.add"}, LOST),
        (IN_MATH, {"name": "math/add"}, LOST),
        ([*IN_MATH, namespace("sums", OTHER_ADD)], {"namespace": "math"}, []),
        ([namespace("sums", OTHER_ADD), *IN_MATH], {"namespace": "math"}, []),
        ([namespace("sums", OTHER_ADD)], {"namespace": "sums"}, ["strict-not-enforced server error"]),
        (IN_MATH, {"namespace": "sums"}, ["namespace-lost undecided error"]),
        ([*IN_MATH, namespace("sums", ADD)], {"namespace": "sums"}, []),
        ([*IN_MATH, namespace("sums", ADD)], {}, LOST),
        ([*IN_MATH, ADD], {}, []),
        ([*IN_MATH, ADD | {"name": "math__add"}], {"name": "math__add"}, []),
        ([namespace("functions", ADD)], {}, []),
        ([namespace("math", {"type": "custom", "name": "add"})], {"type": "custom_tool_call", "input": "1"}, LOST),
    ],
)
def test_a_call_must_name_its_tools_namespace(tools, fields, expected, in_item):
    request = (
        {"input": [{"type": "additional_tools", "tools": tools}]} if in_item else {"input": "Add.", "tools": tools}
    )
    assert found("/v1/responses", request, {"status": "completed", "output": [ITEM | fields]}) == expected


def test_a_namespace_is_needed_in_the_finished_item_of_a_stream_too():
    request = {"input": "Add.", "tools": IN_MATH, "stream": True}
    script, context = ScriptedReply(calls=(Call("add", {"x": 1}),)), RequestSummary(stream=True, body=request)
    chunks = write_reply("openai-responses", script, Context(context, "seed")).chunks
    assert found("/v1/responses", request, b"".join(chunks)) == []
    chunks[-2] = chunks[-2].replace(b',"namespace":"math"', b"")
    assert found("/v1/responses", request, b"".join(chunks)) == LOST
