"""Each rule refuses what its source shows, in the vendor's words, and nothing that a vendor has accepted."""

import json
import os
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolconform.serving.rules import RULES, refusal_of

MODELS = {
    "openai-chat": "gpt-4.1",
    "openai-responses": "gpt-5",
    "anthropic": "claude-sonnet-4-5",
    "gemini": "gemini-3-flash-preview",
    "bedrock": "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
}


def messages(*turns, field="messages", content="content"):
    return {field: [{"role": role, content: blocks} for role, *blocks in turns]}


def contents(*turns):
    return messages(*turns, field="contents", content="parts")


def gemini_tool(**schema):
    return {"tools": [{"function_declarations": [{"name": "f", "parameters": {"properties": {"a": schema}}}]}]}


def bedrock_tool(**fields):
    spec = {"name": "f", "inputSchema": {"json": {"type": "object"}}, **fields}
    return {"toolConfig": {"tools": [{"toolSpec": spec}]}}


def use(call_id):
    return "assistant", {"toolUse": {"toolUseId": call_id}}


CALL, RESPONSE = {"functionCall": {"name": "f"}}, {"functionResponse": {"name": "f"}}
THINKING = {"type": "enabled", "budget_tokens": 1024}
PLACE = "'tools[0].function_declarations[0].parameters.properties[0].value"
REFUSED = {
    "openai-chat": {
        "choice-any": ({"tool_choice": "any"}, "Invalid value: 'any'."),
        "choice-without-tools": ({"tool_choice": "auto"}, "is only allowed when 'tools' are specified."),
        "reasoning-field": ({"reasoning": {"effort": "low"}}, "Unrecognized request argument supplied: reasoning"),
        "reasoning-parameter": ({"reasoning": {"summary": "auto"}}, "Unknown parameter: 'reasoning'."),
        "part-type": (messages(("user", {"type": "tool_reference"})), "Invalid value: 'tool_reference'. Supported"),
        "long-id": ({"messages": [{"tool_calls": [{"id": "x" * 86}]}]}, "but got a string with length 86 instead."),
        "call-without-result": ({"messages": [{"tool_calls": [{"id": "c1"}]}, {"role": "user"}]}, "messages: c1"),
        "result-without-call": ({"messages": [{"role": "tool"}]}, "must be a response to a preceeding message"),
    },
    "openai-responses": {
        "choice-any": ({"tool_choice": "any"}, "Invalid value: 'any'."),
        "nested-choice": ({"tool_choice": {"function": {"name": "f"}}}, "Unknown parameter: 'tool_choice.function'."),
        "long-call-id": ({"input": [{"type": "function_call", "call_id": "x" * 65}]}, "'input[0].call_id': string too"),
        "item-id": ({"input": [{"type": "function_call", "id": "call_1"}]}, "Expected an ID that begins with 'fc'."),
        "assistant-input-text": (messages(("assistant", {"type": "input_text"}), field="input"), "value: 'input_text'"),
        "output-without-call": ({"input": [{"type": "function_call_output", "call_id": "c1"}]}, "with call_id c1."),
        "call-without-output": ({"input": [{"type": "function_call", "call_id": "c1"}]}, "for function call c1."),
    },
    "anthropic": {
        "missing-schema": ({"tools": [{"name": "f"}]}, "tools.0.custom.input_schema: Field required"),
        "untyped-schema": ({"tools": [{"input_schema": {}}]}, "tools.0.custom.input_schema.type: Field required"),
        "top-level-union": ({"tools": [{"input_schema": {"type": "object", "anyOf": []}}]}, "anyOf at the top level"),
        "id-pattern": (
            messages(("assistant", {"type": "tool_use", "id": "functions.f:0"})),
            "messages.0.content.0.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'",
        ),
        "missing-signature": (messages(("assistant", {"type": "thinking"})), "0.thinking.signature: Field required"),
        "empty-signature": (messages(("assistant", {"type": "thinking", "signature": ""})), "0: Invalid `signature`"),
        "empty-text": (messages(("user", {"type": "text", "text": ""})), "text content blocks must be non-empty"),
        "result-without-call": (messages(("user", {"type": "tool_result", "tool_use_id": "c1"})), "blocks: c1. Each"),
        "call-without-result": (messages(("assistant", {"type": "tool_use", "id": "c1"}), ("user",)), "after: c1."),
        "block-type": (
            messages(
                ("assistant", {"type": "tool_use", "id": "c1"}),
                ("user", {"type": "tool_result", "tool_use_id": "c1", "content": [{"type": "image_url"}]}),
            ),
            "messages.1.content.0.tool_result.content.0: Input tag 'image_url' found",
        ),
        "forced-thinking": (
            {"thinking": THINKING, "tool_choice": {"type": "any"}},
            "when tool_choice forces tool use.",
        ),
        "adaptive-thinking": ({"thinking": {"type": "adaptive"}}, "adaptive thinking is not supported on this model"),
    },
    "gemini": {
        "request-field": ({"response_schema": {}}, 'Unknown name "response_schema": Cannot find field.'),
        "schema-field": (gemini_tool(const=1), f'Unknown name "const" at {PLACE}\': Cannot find field.'),
        "type-list": (gemini_tool(type=["string", "null"]), "Proto field is not repeating, cannot start list."),
        "numeric-enum": (gemini_tool(enum=[2]), f"Invalid value at {PLACE}.enum[0]' (TYPE_STRING), 2"),
        "empty-turn": (contents(("model",)), "contents[0].parts: contents.parts must not be empty."),
        "nameless-response": (contents(("user", {"function_response": {"name": ""}})), "name: Name cannot be empty."),
        "response-count": (contents(("model", CALL, CALL), ("user", RESPONSE), ("user", RESPONSE)), "parts is equal"),
        "missing-signature": (contents(("user", {"text": "Go"}), ("model", CALL)), "`default_api:f` , position 2."),
    },
    "bedrock": {
        "id-pattern": (messages(use("a|b")), "Member must satisfy regular expression pattern: [a-zA-Z0-9_.:-]+"),
        "tool-name": (bedrock_tool(name="a.b"), "Value 'a.b' at 'toolConfig.tools.1.member.toolSpec.name' failed"),
        "empty-description": (bedrock_tool(description=""), "description' failed to satisfy constraint"),
        "empty-tool-list": ({"toolConfig": {"tools": []}}, "Value at 'toolConfig.tools' failed to satisfy"),
        "untyped-schema": (bedrock_tool(inputSchema={"json": {}}), "json.type must be one of the following: object."),
        "missing-tools": (messages(use("c1")), "The toolConfig field must be defined"),
        "blank-text": (messages(("user", {"text": ""})), "at messages.0.content.0 is blank."),
        "call-without-result": (bedrock_tool() | messages(use("c1"), ("user",)), "1.content for the following Ids: c1"),
        "forced-thinking": (
            {"toolConfig": {"toolChoice": {"any": {}}}, "additionalModelRequestFields": {"thinking": THINKING}},
            "following errors: Thinking may not be enabled",
        ),
    },
}


@pytest.mark.parametrize(
    ("dialect", "rule"), [pytest.param(dialect, rule, id=rule.name) for dialect in RULES for rule in RULES[dialect]]
)
def test_a_rule_refuses_only_for_the_models_in_its_scope(dialect, rule):
    body, words = REFUSED[dialect][rule.name.partition("-")[2]]
    model = "gpt-5.1" if rule.name == "openai-reasoning-parameter" else MODELS[dialect]
    refusal = refusal_of(dialect, model, body)
    assert refusal.rule == rule.name
    assert words in refusal.message
    assert re.fullmatch(r"[\w.-]+/[\w.-]+#\d+", refusal.source)
    assert refusal_of(dialect, "qwen3", body) is None


def test_gemini_wants_signatures_only_from_version_3_and_in_the_current_turn():
    turns = [("user", {"text": "Go"}), ("model", CALL), ("user", RESPONSE)]
    assert refusal_of("gemini", "gemini-3-pro-preview", contents(*turns))
    assert not refusal_of("gemini", "gemini-2.5-pro", contents(*turns))
    assert not refusal_of("gemini", "gemini-3-pro-preview", contents(*turns, ("user", {"text": "And?"})))


@pytest.mark.skipif("TOOLCONFORM_TRAFFIC" not in os.environ, reason="needs real exchanges")
@pytest.mark.parametrize("dialect", RULES)
def test_no_rule_refuses_a_request_that_was_accepted(dialect):
    with Path(os.environ["TOOLCONFORM_TRAFFIC"], f"{dialect}.jsonl").open() as lines:
        accepted = [exchange for exchange in map(json.loads, lines) if exchange["status"] == 200]
    assert all(any(rule.models.search(each["model"]) for each in accepted) for rule in RULES[dialect])
    refusals = {each["id"]: refusal_of(dialect, each["model"], each["request"]) for each in accepted}
    assert {name: refusal for name, refusal in refusals.items() if refusal} == {}


FIELDS = ["messages", "input", "contents", "content", "parts", "tools", "toolConfig", "type", "role", "id", "call_id"]
values = st.recursive(
    st.sampled_from([None, 1, "", "tool", "tool_use", "function_call"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=4),
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(body=st.dictionaries(st.sampled_from(FIELDS), values))
def test_any_json_gets_a_ruling(body):
    for dialect, model in MODELS.items():
        refusal = refusal_of(dialect, model, body)
        assert refusal is None or refusal.message


def test_every_rule_cites_a_public_issue():
    sources = [rule.source for rules in RULES.values() for rule in rules]
    assert [source for source in sources if not re.fullmatch(r"[\w.-]+/[\w.-]+#\d+", source)] == []
