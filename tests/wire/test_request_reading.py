import json
import os
from pathlib import Path

import pytest
from msgspec.structs import replace

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Image,
    Text,
    Tool,
    ToolChoice,
    ToolResult,
    UserMessage,
)
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.request import Settings
from toolconform.wire.request_reading import dialect_of, read_request

OSLO, LIMA = Call("weather", {"city_name": "Oslo"}, "call00001"), Call("weather", {"city_name": "Lima"}, "call00002")
CONVERSATION = Conversation(
    (
        UserMessage("Oslo and Lima?"),
        AssistantMessage("One moment.", (OSLO, LIMA)),
        ToolResult(OSLO, "4"),
        ToolResult(LIMA, '{"celsius": 19}'),
        AssistantMessage("4 and 19."),
        UserMessage("And Rome?"),
    ),
    (Tool("weather", "Look it up.", {"type": "object", "properties": {"city_name": {"type": "string"}}}),),
    "Be brief.",
    max_tokens=99,
)


def without_ids(conversation):
    def strip(message):
        if isinstance(message, AssistantMessage):
            return replace(message, calls=tuple(replace(call, id="") for call in message.calls))
        return replace(message, call=replace(message.call, id="")) if isinstance(message, ToolResult) else message

    return replace(conversation, messages=tuple(map(strip, conversation.messages)))


@pytest.mark.parametrize("name", DIALECTS)
def test_a_request_reads_back_as_the_conversation_that_built_it(name):
    conversation = CONVERSATION if name == "ollama" else replace(CONVERSATION, tool_choice=ToolChoice("required"))
    request = DIALECTS[name].build(conversation, Settings("m"), True)
    assert dialect_of(request.body).name == dialect_of({}, request.path).name == name
    read = read_request(DIALECTS[name], request.body, request.path)
    assert without_ids(read.conversation) == without_ids(conversation)
    assert (read.model, read.stream, read.notes) == ("m", True, ())


@pytest.mark.parametrize("name", sorted(DIALECTS.keys() - {"ollama"}))
def test_an_image_is_kept(name):
    conversation = Conversation((UserMessage("", (Text("What is it?"), Image("data:image/png;base64,AAAA"))),))
    body = DIALECTS[name].build(conversation, Settings("m"), False).body
    assert read_request(DIALECTS[name], body).conversation.messages == conversation.messages


def test_what_cannot_be_kept_is_named():
    audio = {"role": "user", "content": [{"type": "input_audio", "input_audio": {}}]}
    body = {"input": [audio, {"type": "function_call_output", "call_id": "x"}], "previous_response_id": "r"}
    read = read_request(dialect_of(body), body)
    assert read.is_partial
    for word, note in zip(["input_audio", "answers no call", "previous_response_id"], read.notes, strict=True):
        assert word in note


@pytest.mark.skipif("TOOLCONFORM_TRAFFIC" not in os.environ, reason="needs real exchanges")
def test_real_requests_are_read_whole():
    files = Path(os.environ["TOOLCONFORM_TRAFFIC"]).glob("*.jsonl")
    exchanges = [json.loads(line) for file in files for line in file.read_text("utf-8").split("\n") if line]
    partial = []
    for exchange in exchanges:
        dialect, body = DIALECTS[exchange["dialect"]], exchange["request"]
        read = read_request(dialect, body, exchange["path"])
        assert {tool.name for tool in read.conversation.tools} <= set(dialect.summarize("", body).tools)
        if read.is_partial and exchange["status"] == 200 and "previous_response_id" not in body:
            partial.append((exchange["id"], read.notes))
    assert len(partial) <= len(exchanges) // 200, partial  # a client may send a result without its call
