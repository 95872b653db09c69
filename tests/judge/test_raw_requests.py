"""Controls of a request that an agent wrote."""

import pytest
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, UserMessage
from toolconform.core.findings import finding
from toolconform.judge.controls.constraints import observe_response_format
from toolconform.judge.controls.easy_calls import PLAIN_CALL
from toolconform.judge.expectation import Symptom
from toolconform.judge.raw_requests import RawRequestLog
from toolconform.judge.requests import Exchange, ParsedExchange, PendingRequest
from toolconform.judge.rounds import Round, Step
from toolconform.targets.target import TargetSpec, resolve
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.reply import Reply
from toolconform.wire.request import Request, Settings
from toolconform.wire.request_reading import read_request

SCHEMA = {"type": "object", "properties": {"a": {"type": "integer", "minimum": 1}}}
CALL = {"id": "c1", "type": "function", "function": {"name": "add", "arguments": '{ "a": 1 }'}}
BODIES = {
    "openai-chat": {
        "model": "m",
        "max_completion_tokens": 500,
        "top_k": 3,
        "messages": [
            {"role": "developer", "content": [{"type": "text", "text": "Be brief."}]},
            {"role": "user", "content": "Add one.", "name": "ann"},
            {"role": "assistant", "tool_calls": [CALL], "reasoning_content": "Hm."},
            {"role": "tool", "tool_call_id": "c1", "content": "two", "name": "add"},
        ],
        "tools": [{"type": "function", "function": {"name": "add", "parameters": SCHEMA}, "x-own": 1}],
    },
    "openai-responses": {
        "model": "m",
        "instructions": "Be brief.",
        "input": [
            {"role": "user", "content": "Add one."},
            {"type": "reasoning", "id": "r1", "summary": [], "encrypted_content": "opaque"},
            {"type": "function_call", "id": "f1", "call_id": "c1", "name": "add", "arguments": '{ "a": 1 }'},
            {"type": "function_call_output", "call_id": "c1", "output": "two"},
        ],
        "tools": [{"type": "function", "name": "add", "parameters": SCHEMA}],
    },
    "anthropic": {
        "model": "m",
        "max_tokens": 500,
        "system": [{"type": "text", "text": "Be brief.", "cache_control": {"type": "ephemeral"}}],
        "messages": [
            {"role": "user", "content": "Add one."},
            {
                "role": "assistant",
                "content": [
                    {"type": "thinking", "thinking": "Hm.", "signature": "opaque"},
                    {"type": "tool_use", "id": "c1", "name": "add", "input": {"a": 1}},
                ],
            },
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c1", "content": "two"}]},
        ],
        "tools": [{"name": "add", "input_schema": SCHEMA}],
    },
}


def varying_round(dialect, body):
    target = resolve(TargetSpec("openai-compatible", "m", dialect=dialect, base_url="http://127.0.0.1:1"))
    request = Request(target.dialect.build(Conversation(()), target.settings, False).path, body)
    pending = PendingRequest("agent", request, target.dialect.summarize(request.path, request.body))
    conversation = read_request(target.dialect, request.body).conversation
    answer = ParsedExchange(pending, Exchange(200, b"", "", 0), Reply())
    log = RawRequestLog(target)
    played = Round("agent", 2, False, conversation, answer, Step([]))
    log.vary(played)
    return log, played


def varying(dialect, body=None):
    log, played = varying_round(dialect, body or BODIES[dialect])
    return log, played.conversation


@pytest.mark.parametrize("dialect", BODIES)
def test_a_control_differs_from_the_raw_request_only_in_what_it_varies(dialect):
    (log, conversation), raw = varying(dialect), BODIES[dialect]
    assert log.build(conversation).body == raw
    assert log.build(conversation, stream=True).body.items() >= (raw | {"stream": True}).items()

    *earlier, result = conversation.messages
    other_result = replace(conversation, messages=(*earlier, replace(result, content="three")))
    assert repr(log.build(other_result).body) == repr(raw).replace("'two'", "'three'")

    plain = replace(conversation.tools[0], parameters={"type": "object", "properties": {"a": {"type": "integer"}}})
    assert repr(log.build(replace(conversation, tools=(plain,))).body) == repr(raw).replace(", 'minimum': 1", "")

    longer = log.build(replace(conversation, messages=(*conversation.messages, UserMessage("Go on.")))).body
    assert "Go on." in repr(longer)
    assert "Hm." in repr(longer) or "opaque" in repr(longer)


def test_the_agents_own_field_carries_a_changed_limit():
    log, conversation = varying("openai-chat")
    assert log.build(replace(conversation, max_tokens=20)).body == BODIES["openai-chat"] | {"max_completion_tokens": 20}


def test_a_control_of_our_own_takes_nothing_from_the_raw_request():
    log, _ = varying("openai-chat")
    assert "top_k" not in log.build(Conversation((UserMessage("Hello"),))).body


def test_a_part_under_another_name_is_still_varied():
    contents = [{"role": "user", "parts": [{"text": "Add one."}]}]
    log, conversation = varying("gemini", {"system_instruction": {"parts": [{"text": "Brief."}]}, "contents": contents})
    assert "Brief." not in repr(log.build(replace(conversation, system=None)).body)


@pytest.mark.parametrize(
    ("dialect", "field", "format_", "rest"),
    [
        ("openai-responses", "text", {"format": {"type": "json_object"}}, {"verbosity": "low"}),
        ("anthropic", "output_config", {"format": {"type": "json_schema", "schema": SCHEMA}}, {"effort": "low"}),
        ("gemini", "generationConfig", {"responseMimeType": "application/json"}, {"topK": 3}),
        ("bedrock", "outputConfig", {"textFormat": {"type": "json_schema"}}, {}),
    ],
)
def test_a_control_takes_only_the_response_format_out_of_a_raw_request(dialect, field, format_, rest):
    plain = DIALECTS[dialect].build(PLAIN_CALL, Settings("m"), False).body
    log, played = varying_round(dialect, plain | {field: format_ | rest})
    control = next(observe_response_format(log, played, Symptom(finding(Code.CALL_MISSING, "no call"))))
    assert control.request.body == plain | {field: rest}
