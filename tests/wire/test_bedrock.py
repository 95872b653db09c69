import json
import os
from types import SimpleNamespace

import botocore.config
import botocore.session
import pytest
from botocore.awsrequest import AWSResponse
from msgspec.structs import replace

from support.block_dialects import (
    ASK,
    HISTORY,
    KEY,
    SCHEMA,
    answered,
    assert_same_request,
    aws_events,
    aws_header,
    aws_message,
    build,
    found,
    meant,
    read,
)
from toolconform.core.conversation import ToolChoice
from toolconform.wire.reply import Usage

SPECS = [
    {"name": "add", "description": "Add.", "inputSchema": {"json": SCHEMA}},
    {"name": "now", "inputSchema": {"json": {"type": "object", "properties": {}}}},
]
TOOLS = {"tools": [{"toolSpec": spec} for spec in SPECS]}
GO = {"role": "user", "content": [{"text": "Go."}]}
USAGE = {
    "inputTokens": 5,
    "cacheReadInputTokens": 20,
    "cacheWriteInputTokens": 100,
    "outputTokens": 30,
    "totalTokens": 155,
}
ARN = "arn:aws:bedrock:us-east-1:123456789012:inference-profile/us.m-v1:0"


def use(name="add", call_id="t1", **arguments):
    return {"toolUse": {"toolUseId": call_id, "name": name, "input": arguments}}


def response(*content, reason="tool_use"):
    return {
        "output": {"message": {"role": "assistant", "content": list(content)}},
        "stopReason": reason,
        "usage": USAGE,
    }


def start(index, name="add", call_id="t1", **fields):
    return "contentBlockStart", {
        "contentBlockIndex": index,
        "start": {"toolUse": {"toolUseId": call_id, "name": name, **fields}},
    }


def delta(index, **fields):
    return "contentBlockDelta", {"contentBlockIndex": index, "delta": fields}


def args(index, text='{"a": 1}'):
    return delta(index, toolUse={"input": text})


def stop(index):
    return "contentBlockStop", {"contentBlockIndex": index}


def stream(*events, reason="tool_use"):
    return aws_events(
        ("messageStart", {"role": "assistant"}),
        *events,
        ("messageStop", {"stopReason": reason}),
        ("metadata", {"usage": USAGE}),
    )


CALL = [start(0), args(0), stop(0)]
RICH = response(
    {"reasoningContent": {"reasoningText": {"text": "Hm, so.", "signature": "c2ln"}}},
    {"reasoningContent": {"redactedContent": "YWI="}},
    {"text": "On it."},
    use(a=1),
    use("now", "t2"),
)
RICH_STREAM = stream(
    *(delta(0, reasoningContent=piece) for piece in ({"text": "Hm,"}, {"text": " so."}, {"signature": "c2ln"})),
    *(delta(1, reasoningContent={"redactedContent": piece}) for piece in ("YQ==", "Yg==")),
    *(delta(2, text="On "), delta(2, text="it."), stop(2), delta(3, text=""), stop(3)),
    *(start(4), args(4, ""), args(4, '{"a"'), args(4, ": 1}"), stop(4)),
    *(start(5, "now", "t2"), stop(5)),
)


@pytest.fixture(scope="module")
def server():
    """A mock transport, since botocore sends a key over HTTPS alone."""
    server = SimpleNamespace(url="https://bedrock.invalid")

    def answer(request, **_):
        server.path, server.body = request.url.removeprefix(server.url), json.loads(request.body)
        server.headers = {"authorization": request.headers["authorization"].decode()}
        reply = server.reply if isinstance(server.reply, bytes) else json.dumps(server.reply).encode()
        return AWSResponse(request.url, 200, {}, SimpleNamespace(stream=lambda: [reply]))

    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            patch.delenv(name)
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        patch.setenv("AWS_CONFIG_FILE", os.devnull)
        patch.setenv("AWS_SHARED_CREDENTIALS_FILE", os.devnull)
        patch.setenv("AWS_BEARER_TOKEN_BEDROCK", KEY)
        config = botocore.config.Config(signature_version="bearer", retries={"max_attempts": 0})
        fake = {"aws_access_key_id": "fake", "aws_secret_access_key": "fake"}
        server.sdk = botocore.session.get_session().create_client(
            "bedrock-runtime", "us-east-1", endpoint_url=server.url, config=config, **fake
        )
        server.sdk.meta.events.register("before-send", answer)
        yield server


def ask_sdk(server, streamed=False, **fields):
    server.reply = RICH_STREAM if streamed else RICH
    fields = {"modelId": "m", "messages": [GO], "toolConfig": TOOLS} | fields
    return list(server.sdk.converse_stream(**fields)["stream"]) if streamed else server.sdk.converse(**fields)


@pytest.mark.parametrize(("streamed", "model"), [(False, "us.m-v1:0"), (True, ARN)])
def test_a_history_is_sent_as_botocore_sends_it(server, streamed, model):
    calls = [{"text": "On it."}, use("add", "call00001", a=1), use("now", "call00002")]
    results = [
        {"toolResult": {"toolUseId": "call00001", "content": [{"text": "1"}]}},
        {"toolResult": {"toolUseId": "call00002", "content": [{"text": "No clock."}], "status": "error"}},
        {"text": "And?"},
    ]
    ask_sdk(
        server,
        streamed,
        modelId=model,
        messages=[GO, {"role": "assistant", "content": calls}, {"role": "user", "content": results}],
        system=[{"text": "Be brief."}],
        inferenceConfig={"temperature": 0, "topP": 0.5, "maxTokens": 50, "stopSequences": ["END"]},
        additionalModelRequestFields={"top_k": 3, "seed": 1},
        serviceTier={"type": "flex"},
    )
    params = {"temperature": 0, "top_p": 0.5, "max_tokens": 50, "stop": ["END"], "top_k": 3}
    params |= {"service_tier": {"type": "flex"}, "additionalModelRequestFields": {"seed": 1}}
    assert_same_request(server, "bedrock", build("bedrock", HISTORY, streamed, model, params=params))


@pytest.mark.parametrize(
    ("controls", "config"),
    [
        ({"tool_choice": ToolChoice("auto")}, {"toolChoice": {"auto": {}}}),
        ({"tool_choice": ToolChoice("required")}, {"toolChoice": {"any": {}}}),
        ({"tool_choice": ToolChoice("named", "add")}, {"toolChoice": {"tool": {"name": "add"}}}),
        ({"strict": True}, {"tools": [{"toolSpec": spec | {"strict": True}} for spec in SPECS]}),
        ({"parallel_tool_calls": True}, {}),
    ],
)
def test_controls_are_sent_as_botocore_sends_them(server, controls, config):
    ask_sdk(server, toolConfig=TOOLS | config)
    assert_same_request(server, "bedrock", build("bedrock", replace(ASK, **controls)))


@pytest.mark.parametrize("streamed", [False, True])
def test_the_echo_is_the_turn_that_botocore_sends_back(server, streamed):
    results = [{"toolResult": {"toolUseId": call_id, "content": [{"text": "ok"}]}} for call_id in ("t1", "t2")]
    ask_sdk(server, messages=[GO, ask_sdk(server)["output"]["message"], {"role": "user", "content": results}])
    reply = read("bedrock", RICH_STREAM if streamed else RICH, streamed)
    assert_same_request(server, "bedrock", build("bedrock", answered(reply)))
    assert (reply.text, reply.reasoning, reply.finish, reply.findings) == ("On it.", "Hm, so.", "tool_calls", [])
    assert reply.usage == Usage(prompt=125, output=30, cached=20)


ERROR, WARNING = {"block-sequence-broken": "error"}, {"block-sequence-broken": "warning"}
STREAMS = {
    "an index skipped": (stream(start(2), args(2), stop(2)), {}),
    "a stop for an empty block": (stream(stop(0), start(1), args(1), stop(1)), {}),
    "an event of a new kind": (stream(("news", {}), *CALL), {}),
    "arguments at another index": (stream(start(0), args(1), stop(0)), ERROR),
    "arguments after the stop": (stream(start(0), stop(0), args(0)), ERROR),
    "no index": (stream(start(None), args(None), stop(None)), ERROR),
    "the text's index reused": (stream(delta(0, text="Hi"), stop(0), *CALL), WARNING),
    "text in a call": (stream(start(0), delta(0, text="Hi"), args(0), stop(0)), WARNING),
    "never stopped": (stream(*CALL[:2]), WARNING),
    "input as an object": (stream(start(0), args(0, {"a": 1}), stop(0)), {"args-not-string": "error"}),
    "no messageStop": (aws_events(*CALL), {"stream-unterminated": "error"}),
    "cut before messageStop": (aws_events(*CALL, stop(0))[:-9], {"stream-unterminated": "error"}),
    "cut in the usage": (stream(*CALL)[:-9], {"stream-unterminated": "warning"}),
    "a wrong checksum": (stream(*CALL).replace(b"inputTokens", b"inputTokenz"), {"envelope-malformed": "error"}),
    "no event type": (aws_message(b"", b"{}") + stream(*CALL), {"envelope-malformed": "error"}),
    "not streamed": (response(use(a=1)), {"envelope-malformed": "error"}),
}


@pytest.mark.parametrize("name", STREAMS)
def test_the_call_is_read_from_a_broken_stream(name):
    body, expected = STREAMS[name]
    reply = read("bedrock", body)
    assert (found(reply), meant(reply)) == (expected, [("add", {"a": 1})])
    assert all(finding.evidence and finding.blame == "server" for finding in reply.findings)


def test_two_calls_at_one_index_stay_apart():
    reply = read("bedrock", stream(*CALL, start(0, call_id="t2"), args(0, '{"a": 2}'), stop(0)))
    assert (found(reply), meant(reply)) == (ERROR, [("add", {"a": 1}), ("add", {"a": 2})])


@pytest.mark.parametrize(
    "body", [response(use(), reason="max_tokens"), stream(start(0), args(0, '{"a'), reason="max_tokens")]
)
def test_a_call_cut_by_the_limit_has_no_arguments_and_no_finding(body):
    reply = read("bedrock", body, isinstance(body, bytes))
    assert (reply.finish, meant(reply), reply.findings) == ("length", [("add", None)], [])


@pytest.mark.parametrize(
    "body",
    [
        response(reason="malformed_tool_use"),
        stream(start(0), args(0, "{a"), reason="malformed_tool_use"),
        aws_events(("modelStreamErrorException", {"message": "Model produced invalid sequence as part of ToolUse."})),
    ],
)
def test_a_malformed_call_is_the_models_failure_and_no_outage(body):
    reply = read("bedrock", body, isinstance(body, bytes))
    assert ([(one.code, one.blame) for one in reply.findings], reply.failure) == (
        [("generation-rejected", "model")],
        None,
    )


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (aws_events(start(0), args(0, "{"), ("throttlingException", {"message": "Wait."})), "rate-limit"),
        (aws_message(aws_header(":message-type", "error") + aws_header(":error-message", "Down."), b""), "outage"),
        (
            {"Output": {"__type": "com.amazon.coral.service#UnknownOperationException"}, "Version": "1.0"},
            "wrong-address",
        ),
    ],
)
def test_an_exception_after_status_200_is_a_failure(body, kind):
    reply = read("bedrock", body)
    assert (found(reply), reply.failure.kind) == ({"error-in-200": "error"}, kind)


def test_the_servers_own_tools_are_echoed_and_are_no_calls():
    result = ("contentBlockStart", {"contentBlockIndex": 1, "start": {"toolResult": {"toolUseId": "t1"}}})
    events = [
        start(0, "search", type="server_tool_use"),
        args(0),
        stop(0),
        result,
        delta(1, toolResult=[{"text": "x"}]),
    ]
    reply = read("bedrock", stream(*events, reason="end_turn"))
    assert (reply.calls, reply.findings) == ([], [])
    assert reply.echo == [
        {"toolUse": use("search", a=1)["toolUse"] | {"type": "server_tool_use"}},
        {"toolResult": {"toolUseId": "t1", "content": [{"text": "x"}]}},
    ]
