"""The model is blamed only where both links are shown intact, and a cure fits its cause."""

import json
from dataclasses import replace

import pytest

from support.parsing_server import ParsingServer
from support.planting import no_count, stack
from support.project import ADD, ADD_ONCE, errors
from support.server import Says, calls, refusal
from toolconform.core.codes import Code
from toolconform.core.findings import finding
from toolconform.judge.cures import with_cure
from toolconform.targets.target import TargetSpec, resolve

LEVEL = {"type": "string", "enum": ["low", "high"]}
SCHEMA = {
    "type": "object",
    "properties": {"title": {"type": "string"}, "level": {"$ref": "#/$defs/Level"}},
    "required": ["title", "level"],
    "$defs": {"Level": LEVEL},
}
TICKET = json.dumps(
    {
        "tools": [{"name": "ticket", "parameters": SCHEMA}],
        "scenarios": [
            {"id": "add", "prompt": "Report it.", "expect": {"calls": [{"name": "ticket", "args": {"level": "high"}}]}}
        ],
    }
)


@pytest.fixture
def judge(project, serve, monkeypatch):
    monkeypatch.setattr("toolconform.traffic.live.FIRST_BACKOFF_SECONDS", 0)

    def run(model, *arguments, scenario=ADD_ONCE):
        project.write("scenarios/add.yaml", scenario)
        run.server = serve(model)
        project.pytest(*run.server.arguments(), *arguments)
        return project.cases()["add"]

    return run


def writing(wrote, delivered):
    """Returns a server that lists `wrote` as the tokens of every reply."""
    return ParsingServer(lambda seen, made, written: replace(delivered), lambda name, arguments: wrote)


def empties_references(body):
    for tool in body.get("tools", ()):
        properties = tool["function"]["parameters"].get("properties", {})
        properties.update({name: {} for name, schema in properties.items() if "$ref" in schema})


def fills_in_what_it_sees(seen):
    if "ticket" not in seen.tools:
        return Says(" ".join(seen.tools) or "Hello.")
    level = seen.body["tools"][0]["function"]["parameters"]["properties"].get("level")
    return calls("ticket", title="It", **({"level": "high"} if level else {}))


@pytest.mark.parametrize("options", [{}, {"count": no_count}], ids=["counts", "no counts"])
def test_a_rewrite_that_mends_the_reply_is_proof_and_cure(judge, project, options):
    case = judge(stack(fills_in_what_it_sees, empties_references, **options), "--record", scenario=TICKET)
    assert {blame for _, blame in errors(case)} == {"server"}
    for found in case["findings"]:
        assert f"declare `level` as `{json.dumps(LEVEL)}`" in found["cure"]
    project.pytest("--replay")
    assert project.cases()["add"]["findings"] == case["findings"]


def test_a_rewrite_that_mends_nothing_is_not_offered(judge):
    case = judge(stack(calls("ticket", title="It", level="medium")), scenario=TICKET)
    assert errors(case) == {("arg-off-schema", "model")}
    assert "cure" not in case["findings"][0]


def test_a_control_that_fails_does_not_hide_the_failure(judge):
    case = judge(lambda seen: refusal(501, "no") if "logprobs" in seen.body else calls("add", a=11, b=23))
    assert (case["verdict"], errors(case)) == ("fail", {("arg-wrong-value", "model")})


@pytest.mark.parametrize("wrote", ['<call name="add" a="11" b="22"/>', "<|call|>add;a=11;b=22<|end|>", "<add/>"])
def test_a_swallowed_call_in_an_unknown_format_is_not_the_models(judge, wrote):
    assert "model" not in {blame for _, blame in errors(judge(writing(wrote, Says())))}


def test_a_call_in_an_unknown_format_that_stays_in_the_text_is_not_the_models(judge):
    wrote = "@@add(a=11, b=22)@@"
    assert errors(judge(writing(wrote, Says(wrote)))) == {("call-missing", "undecided")}


@pytest.mark.parametrize("wrote", ['<tool_call>{"name": "add", "arguments": {"a": 5}}</tool_call>', "@@add(a=11)@@"])
def test_a_renamed_call_is_the_servers_whatever_else_is_wrong(judge, wrote):
    assert errors(judge(writing(wrote, calls("sum", a=5)))) == {("call-altered", "server")}


ANSWER = ADD + "scenarios: [{id: add, prompt: Which town is warmer, expect: {text: {$word: Oslo}}}]"


def test_a_short_answer_that_is_dropped_is_the_servers(judge):
    assert errors(judge(writing("Oslo", Says("")), scenario=ANSWER)) == {("text-altered", "server")}


def test_an_answer_far_shorter_than_its_bill_is_not_the_models(judge):
    def cuts(seen):
        return Says("It is", output_tokens=60) if "warmer" in seen.prompt else Says("Hi")

    assert errors(judge(stack(cuts), scenario=ANSWER)) == {("text-wrong", "undecided")}


def test_two_calls_that_both_lose_their_arguments_are_not_doubled(judge):
    wrote = "".join(f'<tool_call>{{"name": "add", "arguments": {{"a": 11, "b": {b}}}}}</tool_call>' for b in (22, 23))
    both = ADD_ONCE + "        - {name: add, args: {a: 11, b: 23}}\n"
    case = judge(writing(wrote, Says(calls=[("add", {}), ("add", {})])), scenario=both)
    assert errors(case) == {("call-altered", "server")}


def test_a_control_that_is_not_implemented_is_not_retried(judge):
    judge(lambda seen: refusal(501, "no") if "logprobs" in seen.body else calls("add", a=11, b=23))
    assert sum("logprobs" in seen.body for seen in judge.server.requests) == 1


def test_a_models_mistake_is_not_cured_on_the_server(judge):
    wrote = '<tool_call>{"name": "add", "arguments": {"a": 11, "b": 2</tool_call>'
    (found,) = judge(writing(wrote, Says(calls=[("add", '{"a": 11, "b": 2')])))["findings"]
    assert (found["blame"], "strict: true" in found["cure"]) == ("model", True)


def test_a_local_engine_generates_a_failed_reply_once_in_each_mode(judge, project):
    model = ParsingServer(mistake=lambda name, arguments: (name, {"a": 11, "b": 2}))
    case = judge(model, "--provider=sglang", "--record")
    asked = [seen for seen in judge.server.requests if "11" in seen.prompt and seen.max_tokens > 32]
    assert [(seen.stream, "logprobs" in seen.body) for seen in asked] == [(True, False), (False, True)]
    assert errors(case) == {("arg-wrong-value", "model")}
    for mode in ("on", "off"):
        project.pytest("--replay", f"--stream={mode}")
        assert project.cases()["add"]["findings"] == case["findings"]


def test_only_a_rounded_integer_is_told_to_become_a_string(judge):
    def cure(wanted, delivered):
        scenario = json.dumps(
            {
                "tools": [{"name": "add", "parameters": {"type": "object", "properties": {"a": {}}}}],
                "scenarios": [{"id": "add", "prompt": "Go.", "expect": {"calls": [{"name": "add", "args": wanted}]}}],
            }
        )
        (found,) = judge(lambda seen: calls("add", **delivered), scenario=scenario)["findings"]
        return found.get("cure") or Code(found["code"]).kind.cure

    assert "as a string" in cure({"a": 2**60 + 1}, {"a": 2**60})
    assert "as a string" not in cure({"a": "x\r\ny"}, {"a": "x\ny"})


@pytest.mark.parametrize(("provider", "advice"), [("bedrock", "to the provider"), ("llamacpp", "--chat-template-file")])
def test_a_cure_fits_the_server(provider, advice):
    target = resolve(TargetSpec(provider=provider, model="m"), offline=True)
    cure = with_cure(
        finding(Code.OWN_TURN_REJECTED, "refused", "HTTP 500: Jinja Exception: no tool role"), target.provider
    ).cure
    assert advice in cure
    assert ("template" in cure) == target.provider.local


def test_a_form_that_no_template_refused_is_not_cured_by_a_template():
    provider = resolve(TargetSpec(provider="llamacpp", model="m"), offline=True).provider
    refusal = finding(Code.FORM_REJECTED, "refused", "HTTP 400: Cannot determine type of 'item'")
    assert with_cure(refusal, provider).cure == ""
