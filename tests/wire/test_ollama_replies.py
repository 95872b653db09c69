import json

import pytest

from support.replies import calls_of, ollama_line, read, verdicts
from toolconform.wire.reply import Usage


def add(arguments, **fields):
    return {**fields, "function": {"name": "add", "arguments": arguments}}


ONE = add({"x": 1})


def test_a_stream_and_a_whole_reply_read_alike():
    counts = {"prompt_eval_count": 90, "eval_count": 30}
    lines = [
        ollama_line(thinking="h", done=False),
        ollama_line(thinking="m", text="O", done=False),
        ollama_line(ONE, text="K", done=False),
        ollama_line(add({"x": 2}), done=False),
        ollama_line(**counts),
    ]
    whole = ollama_line(ONE, add({"x": 2}), thinking="hm", text="OK", **counts)
    reply = read(b"".join(lines), "ollama", stream=True)
    assert reply == read(whole, "ollama") == read(json.dumps(json.loads(whole), indent=2).encode(), "ollama")
    assert (verdicts(reply), calls_of(reply)) == ([], [("add", {"x": 1}), ("add", {"x": 2})])
    assert (reply.text, reply.reasoning, reply.finish, reply.usage) == ("OK", "hm", "stop", Usage(90, 30))
    assert reply.echo == json.loads(whole)["message"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (ollama_line(ONE, done=False), ["stream-unterminated server error"]),
        (ollama_line(done=False) + b'{"error":"runner crashed"}\n', ["error-in-200 server error"]),
        (ollama_line(done=False) + b'{"error":"error parsing tool call: raw=1"}', ["generation-rejected model error"]),
        (ollama_line(done=False) + b"oops\n" + ollama_line(ONE), ["envelope-malformed server error"]),
        (ollama_line(add('{"x":1}')), ["args-not-string server error"]),
        (ollama_line(add({"x": 1}, id="c"), add({"x": 2}, id="c")), ["id-duplicate server warning"]),
        (ollama_line(eval_count=33), ["call-swallowed undecided error"]),
        (ollama_line(eval_count=33, done_reason="length"), []),
        (b'{"choices":[]}', ["envelope-malformed server error"]),
    ],
)
def test_faults(body, expected):
    assert verdicts(read(body, "ollama", stream=True)) == expected
