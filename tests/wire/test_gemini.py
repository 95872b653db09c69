import json

import pytest
from google import genai
from google.genai import types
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
    sse,
)
from support.capturing import serving
from toolconform.core.conversation import ToolChoice
from toolconform.wire.dialects.gemini import DIALECT
from toolconform.wire.reply import Usage
from toolconform.wire.spelling import camel_keys

TOOLS = [
    {
        "function_declarations": [
            {"name": "add", "description": "Add.", "parameters_json_schema": SCHEMA},
            {"name": "now"},
        ]
    }
]
GO = {"role": "user", "parts": [{"text": "Go."}]}
USAGE = {"promptTokenCount": 50, "cachedContentTokenCount": 20, "candidatesTokenCount": 9, "thoughtsTokenCount": 30}
ADD = {"functionCall": {"name": "add", "args": {"a": 1}}}
PARTS = [
    {"text": "Hm, so.", "thought": True},
    {"text": "On it."},
    {"functionCall": {"id": "f1", "name": "add", "args": {"a": 1}}, "thoughtSignature": "c2ln"},
    {"functionCall": {"name": "now"}},
]


def response(*parts, reason=None, **fields):
    ending = {"finishReason": reason} if reason else {}
    return {
        "candidates": [{"content": {"role": "model", "parts": list(parts)}, **ending, **fields}],
        "usageMetadata": USAGE,
    }


WHOLE = response(*PARTS, reason="STOP")
CHUNKS = [
    response({"text": "Hm,", "thought": True}),
    response({"text": " so.", "thought": True}, {"text": "On "}),
    response({"text": "it."}, PARTS[2]),
    response(PARTS[3]),
    response({"text": ""}, reason="STOP"),
]


@pytest.fixture(scope="module")
def server():
    with serving() as server:
        server.sdk = genai.Client(
            api_key=KEY, vertexai=False, http_options={"base_url": server.url, "api_version": "v1beta"}
        )
        yield server


def ask_sdk(server, stream=False, model="m", contents=(GO,), **config):
    server.reply = sse(*CHUNKS) if stream else WHOLE
    fields = {"model": model, "contents": list(contents), "config": {"tools": TOOLS} | config}
    models = server.sdk.models
    answer = list(models.generate_content_stream(**fields)) if stream else models.generate_content(**fields)
    # The SDK leaves some field names with underscores, which the API takes as the same names.
    for tool in server.body.get("tools", []):
        tool["functionDeclarations"] = [camel_keys(declared) for declared in tool["functionDeclarations"]]
    for fields, key in (
        (server.body.get("toolConfig", {}), "functionCallingConfig"),
        (server.body["generationConfig"], "thinkingConfig"),
    ):
        if key in fields:
            fields[key] = camel_keys(fields[key])
    return answer


@pytest.mark.parametrize(("stream", "model"), [(False, "m"), (True, "models/m-1.5"), (False, "tunedModels/m")])
def test_a_history_is_sent_as_the_sdk_sends_it(server, stream, model):
    add, now = {"id": "call00001", "name": "add"}, {"id": "call00002", "name": "now"}
    calls = [
        {"text": "On it."},
        {"function_call": add | {"args": {"a": 1}}, "thought_signature": "skip_thought_signature_validator"},
        {"function_call": now | {"args": {}}},
    ]
    results = [
        {"function_response": add | {"response": {"output": "1"}}},
        {"function_response": now | {"response": {"error": "No clock."}}},
    ]
    contents = [GO, {"role": "model", "parts": calls}, GO | {"parts": results}, GO | {"parts": [{"text": "And?"}]}]
    safety = [{"category": "HARM_CATEGORY_HARASSMENT", "threshold": "OFF"}]
    shared = {"temperature": 0, "top_p": 0.5, "safety_settings": safety, "thinking_config": {"thinkingBudget": 0}}
    ask_sdk(
        server,
        stream,
        model,
        contents,
        system_instruction="Be brief.",
        max_output_tokens=50,
        stop_sequences=["END"],
        **shared,
    )
    request = build("gemini", HISTORY, stream, model, params={"max_tokens": 50, "stop": "END", **shared})
    assert_same_request(server, "gemini", request)


@pytest.mark.parametrize(
    ("controls", "config"),
    [
        ({"tool_choice": ToolChoice("auto"), "strict": False}, {"mode": "AUTO"}),
        ({"tool_choice": ToolChoice("required"), "strict": True}, {"mode": "ANY"}),
        ({"tool_choice": ToolChoice("none")}, {"mode": "NONE"}),
        ({"tool_choice": ToolChoice("named", "add")}, {"mode": "ANY", "allowed_function_names": ["add"]}),
        ({"strict": True}, {"mode": "VALIDATED"}),
        ({"parallel_tool_calls": True}, None),
    ],
)
def test_controls_are_sent_as_the_sdk_sends_them(server, controls, config):
    ask_sdk(server, tool_config=config and {"function_calling_config": config})
    assert_same_request(server, "gemini", build("gemini", replace(ASK, **controls)))


@pytest.mark.parametrize(
    "body", [WHOLE, sse(*CHUNKS), json.dumps(CHUNKS, indent=1).encode()], ids=["whole", "events", "array"]
)
def test_the_echo_is_the_turn_that_the_sdk_sends_back(server, body):
    results = [
        types.Part(function_response={"id": call_id, "name": name, "response": {"output": "ok"}})
        for call_id, name in (("f1", "add"), (None, "now"))
    ]
    ask_sdk(server, contents=[GO, ask_sdk(server).candidates[0].content, types.UserContent(results)])
    reply = read("gemini", body, body is not WHOLE)
    assert_same_request(server, "gemini", build("gemini", answered(reply)))
    assert (reply.text, reply.reasoning, reply.findings) == ("On it.", "Hm, so.", [])
    assert meant(reply) == [("add", {"a": 1}), ("now", {})]
    assert reply.usage == Usage(prompt=50, output=39, cached=20, reasoning=30)


def test_a_signature_on_empty_text_keeps_its_own_part():
    signed = {"text": "", "thoughtSignature": "c2ln"}
    assert read("gemini", sse(response({"text": "Hi"}), response(signed, reason="STOP"))).echo == [
        {"text": "Hi"},
        signed,
    ]


@pytest.mark.parametrize(
    ("body", "expected", "finish"),
    [
        (sse(response(ADD)), {"stream-unterminated": "error"}, "none"),
        (sse(response(ADD, reason="STOP"), {"usageMetadata": {}}), {}, "stop"),
        (sse(response(ADD, reason=1)), {}, "stop"),
        (sse(response(ADD, reason="MAX_TOKENS")), {}, "length"),
        (sse(response({"text": "Other."}, reason="SAFETY", index=1), response(ADD, reason="STOP")), {}, "stop"),
        (sse("data: : ping\n\n", response(ADD, reason="STOP")), {"envelope-malformed": "error"}, "stop"),
        (
            sse(response({"functionCall": {"name": "add", "args": '{"a": 1}'}}, reason="STOP")),
            {"args-not-string": "error"},
            "stop",
        ),
        (sse(response(ADD, reason="UNEXPECTED_TOOL_CALL")), {"generation-rejected": "error"}, "other"),
    ],
)
def test_the_call_is_read_however_the_stream_ends(body, expected, finish):
    reply = read("gemini", body)
    assert (found(reply), reply.finish, meant(reply), reply.text) == (expected, finish, [("add", {"a": 1})], "")


@pytest.mark.parametrize("reason", ["MALFORMED_FUNCTION_CALL", 9, 10])
def test_a_malformed_call_is_the_models_failure_and_no_outage(reason):
    candidate = {"content": {}, "finishReason": reason, "finishMessage": "Malformed function call: print(add(a="}
    reply = read("gemini", {"candidates": [candidate]}, False)
    (finding,) = reply.findings
    assert (finding.code, finding.blame, finding.evidence[0], reply.failure) == (
        "generation-rejected",
        "model",
        "print(add(a=",
        None,
    )


@pytest.mark.parametrize(
    ("ending", "kind"),
    [
        (json.dumps({"error": {"code": 429, "message": "Busy."}}, indent=2), "rate-limit"),
        ({"error": {"code": 503, "message": "Overloaded."}}, "outage"),
        (response(reason="MISSING_THOUGHT_SIGNATURE"), "opaque-state"),
    ],
)
def test_an_error_in_a_stream_is_a_failure(ending, kind):
    reply = read("gemini", sse(response({"text": "Hi"}), ending))
    assert (found(reply), reply.failure.kind) == ({"error-in-200": "error"}, kind)


def test_replies_without_text_that_are_not_faults():
    blocked = read("gemini", sse({"promptFeedback": {"blockReason": "SAFETY"}}))
    assert (blocked.finish, blocked.findings) == ("filtered", [])
    assert read("gemini", response({"inlineData": {"data": ""}}, reason="STOP"), False).findings == []


def test_a_wrapped_body_is_malformed():
    assert found(read("gemini", {"response": WHOLE}, False)) == {"envelope-malformed": "error"}


def test_arguments_that_vertex_streams_by_path_make_one_call():
    def piece(path, **value):
        return response({"functionCall": {"partialArgs": [{"jsonPath": path, **value}], "willContinue": True}})

    chunks = [
        response({"functionCall": {"name": "add", "willContinue": True}, "thoughtSignature": "c2ln"}),
        piece("$.a", numberValue=0),
        piece("$.stops[0].city", stringValue="Ro", willContinue=True),
        piece("$.stops[0].city", stringValue="me"),
        piece("$.stops[1]['x.y']", nullValue="NULL_VALUE"),
    ]
    reply = read("gemini", sse(*chunks, response({"functionCall": {}}, ADD, reason="STOP")))
    call = {"name": "add", "args": {"a": 0, "stops": [{"city": "Rome"}, {"x.y": None}]}}
    assert (reply.echo, reply.findings) == ([{"functionCall": call, "thoughtSignature": "c2ln"}, ADD], [])
    unfinished = read("gemini", sse(*chunks, response(reason="STOP")))
    assert (meant(unfinished), found(unfinished)) == ([("add", None)], {"stream-unterminated": "error"})


def test_an_offer_is_read_from_underscores_numbers_and_openapi():
    members = {"a_b": {"type": "ARRAY", "items": {"type": 3}}, "c": {"type": "STRING", "enum": ["x"], "nullable": True}}
    body = {
        "tools": {"function_declarations": [{"name": "f", "parameters": {"type": "OBJECT", "properties": members}}]},
        "tool_config": {"function_calling_config": {"mode": 2, "allowed_function_names": ["f", "g"]}},
        "generation_config": {"max_output_tokens": 9},
    }
    summary = DIALECT.summarize("/v1/projects/p/locations/l/publishers/google/models/m:generateContent?alt=sse", body)
    assert (summary.model, summary.stream, summary.tool_choice, summary.max_tokens) == (
        "m",
        True,
        ToolChoice("required"),
        9,
    )
    assert summary.tools["f"]["properties"] == {
        "a_b": {"type": "array", "items": {"type": "integer"}},
        "c": {"type": ["string", "null"], "enum": ["x", None]},
    }
