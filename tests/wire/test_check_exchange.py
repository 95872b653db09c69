import json
import subprocess
import sys

import httpx
import pytest

from support.replies import TOOLS, call, chat_stream, completion, piece
from toolconform import check_exchange
from toolconform.wire.framing import sse_events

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
