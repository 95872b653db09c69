"""`toolconform explain`, against loopback servers that each have one planted fault."""

import json
import shlex
from pathlib import Path

import pytest

from support.project import ADD_ONCE, Outcome
from support.server import Raw, Says, as_chat, calls, count_tokens, refusal
from toolconform.cli import main

KEY = "sk-proj-Zq81LmNpQr55TuVwXy12AbCd"


def tool(name, **extra_properties):
    properties = {
        "query": {"type": "string", "description": "What to find.", "minLength": 1},
        "limit": {"type": "integer", "minimum": 1, "default": 10},
        "tags": {"type": "array", "items": {"type": "string", "enum": ["a", "b"]}},
        **extra_properties,
    }
    schema = {"type": "object", "properties": properties, "required": ["query", *extra_properties]}
    return {"type": "function", "function": {"name": name, "description": "Finds things. " * 30, "parameters": schema}}


def agent_request(culprit=None, place=23):
    """Returns 40 tools, a long history and some settings."""
    tools = [tool(f"innocent_{number}") for number in range(40)]
    if culprit:
        tools[place] = culprit
    messages = [{"role": "system", "content": f"You are an agent. The key is {KEY}. " * 20}]
    for number in range(6):
        call = {
            "id": f"c{number}",
            "type": "function",
            "function": {"name": "innocent_0", "arguments": '{"query":"x"}'},
        }
        messages += [
            {"role": "user", "content": f"Question {number}"},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": f"c{number}", "content": "Found."},
            {"role": "assistant", "content": "Done."},
        ]
    messages.append({"role": "user", "content": "Book it."})
    settings = {"temperature": 0.2, "tool_choice": "auto", "user": "ann", "store": False, "max_tokens": 500}
    return {"model": "m", "messages": messages, "tools": tools, **settings}


def refusing(is_bad, status=400):
    return lambda seen: refusal(status, "invalid request") if is_bad(seen.body) else Says("Hello.")


def in_tools(text):
    return lambda body: text in json.dumps(body.get("tools"))


@pytest.fixture
def explain(project, capsys):
    def run(source, server, *options):
        if isinstance(source, dict):
            source = project.write("request.json", json.dumps(source))
        code = main(["explain", str(source), *server.arguments(), *options])
        captured = capsys.readouterr()
        assert len(server.requests) < 40
        assert KEY not in captured.out
        return Outcome(code, captured.out + captured.err)

    return run


def curl_body(outcome):
    (line,) = [line for line in outcome.output.splitlines() if line.startswith("curl ")]
    return json.loads(shlex.split(line)[-1])


@pytest.mark.parametrize("place", [0, 9, 23, 39])
@pytest.mark.parametrize("status", [400, 500])
def test_one_keyword_of_one_tool_in_forty_is_found_and_cured(explain, serve, place, status):
    request = agent_request(tool("book", seat={"type": "object", "properties": {"kind": {"const": "aisle"}}}), place)
    server = serve(refusing(in_tools('"const"'), status))
    outcome = explain(request, server)
    assert server.requests[0].body == request
    assert outcome.code == 1
    assert "It needs the keyword const of book.seat.kind." in outcome.output
    assert "enum of one value: **cures it**" in outcome.output
    assert "innocent" not in outcome.output
    seat = {"type": "object", "properties": {"kind": {"const": "aisle"}}}
    parameters = {"type": "object", "properties": {"seat": seat}, "required": ["seat"]}
    assert curl_body(outcome) == {
        "model": "m",
        "messages": [{"role": "user", "content": "Book it."}],
        "tools": [{"type": "function", "function": {"name": "book", "parameters": parameters}}],
        "max_tokens": 500,
    }


def with_reference():
    culprit = tool("book", seat={"$ref": "#/$defs/seat"}, meal={"$ref": "#/$defs/meal"})
    seat = {"type": "object", "properties": {"row": {"type": "integer"}}}
    culprit["function"]["parameters"]["$defs"] = {"seat": seat, "meal": {"type": "string"}}
    return culprit


def test_a_reference_keeps_its_definition_and_is_cured_by_inlining(explain, serve):
    outcome = explain(agent_request(with_reference()), serve(refusing(in_tools("$ref"))))
    assert "Inline each \\$ref: **cures it**" in outcome.output
    assert list(curl_body(outcome)["tools"][0]["function"]["parameters"]["$defs"]) == ["seat"]


def test_a_rewrite_that_changes_nothing_for_the_server_is_not_called_a_cure(explain, serve):
    request = agent_request(tool("book", kind={"const": "aisle"}))
    outcome = explain(request, serve(refusing(in_tools("aisle"))))
    assert "enum of one value: does not cure it" in outcome.output
    assert "Drop const: **cures it**" in outcome.output


def test_a_cure_must_hold_for_the_whole_request(explain, serve):
    request = agent_request(tool("book", kind={"const": "aisle"}), place=3)
    request["tools"][30] = tool("pay", code={"type": "string", "pattern": "^x$"})
    outcome = explain(request, serve(refusing(lambda body: in_tools('"const"')(body) or in_tools("pattern")(body))))
    assert "**cures it**" not in outcome.output
    assert "cures the smallest request, but" in outcome.output


@pytest.mark.parametrize(
    ("is_bad", "needed", "cure"),
    [
        (lambda body: "store" in body, "the field store", "Drop store"),
        (lambda body: any(each["role"] == "system" for each in body["messages"][1:]), "system message", "Send each"),
        (lambda body: "reasoning_content" in json.dumps(body), "reasoning_content", "Drop reasoning_content"),
        (in_tools('"strict"'), "the property book.strict", "Rename the property strict"),
        (in_tools("book.flight"), "the tool book.flight", "Rename the tool book.flight"),
    ],
)
def test_fields_messages_and_names_are_found_too(explain, serve, is_bad, needed, cure):
    request = agent_request(tool("book", strict={"type": "boolean"}))
    request["tools"][5] = tool("book.flight")
    request["messages"][8]["reasoning_content"] = "Hmm."
    request["messages"].insert(13, {"role": "system", "content": "A reminder."})
    outcome = explain(request, serve(refusing(is_bad)))
    assert needed in outcome.output.partition("It needs")[2].partition("\n")[0]
    assert any(line.startswith(f"- {cure}") and "**cures it**" in line for line in outcome.output.splitlines())
    assert "innocent" not in outcome.output


def test_a_different_refusal_of_a_smaller_request_is_not_followed(explain, serve):
    def model(seen):
        if "store" not in seen.body:
            return refusal(400, "store is required")
        return refusal(400, "bad schema") if in_tools('"const"')(seen.body) else Says("Hello.")

    outcome = explain(agent_request(tool("book", kind={"const": "aisle"})), serve(model))
    assert "store" in curl_body(outcome)
    assert "const" in json.dumps(curl_body(outcome))


def test_a_limit_on_the_number_of_tools_ends_within_the_budget(explain, serve):
    outcome = explain(agent_request(), serve(refusing(lambda body: len(body.get("tools", ())) > 32)))
    assert len(curl_body(outcome)["tools"]) == 33
    assert "a smaller one may exist" in outcome.output


def test_a_broken_stream_is_cured_by_the_other_mode(explain, serve):
    def model(seen):
        reply = as_chat(seen, calls("book", query="x") if "book" in seen.tools else Says("Hello."))
        return (
            Raw(reply.body.replace('"tool_calls": [{"index": 0,', '"tool_calls": [{'), headers=reply.headers)
            if seen.stream
            else reply
        )

    outcome = explain(agent_request(tool("book")) | {"stream": True}, serve(model))
    assert "index-missing (server)" in outcome.output
    assert "Do not stream: **cures it**" in outcome.output
    assert "innocent" not in outcome.output


def test_a_failure_that_does_not_repeat_is_not_shrunk(explain, serve):
    server = serve(lambda seen: refusal(500, "oops") if len(server.requests) == 1 else Says("Hello."))
    outcome = explain(agent_request(), server)
    assert "did not come again" in outcome.output
    assert "The server is at fault" not in outcome.output


def test_a_sound_request_has_nothing_to_explain(explain, serve):
    outcome = explain(agent_request(), serve(lambda seen: calls("innocent_1", query="x")))
    assert (outcome.code, outcome.output) == (0, "openai-compatible/m shows no failure here, after 1 request.\n")


def test_tools_that_are_lost_in_silence_are_found(explain, serve):
    server = serve(lambda seen: Says("Hello.", prompt_tokens=count_tokens(seen.body["messages"])))
    request = {"model": "m", "messages": [{"role": "user", "content": "Book it."}], "tools": [tool("book")]}
    outcome = explain(request, server)
    assert "input-dropped (server)" in outcome.output


def test_a_wrong_answer_to_a_case_keeps_its_prompt_and_is_the_models(explain, serve, project):
    project.write("scenarios/add.yaml", ADD_ONCE)
    outcome = explain("scenarios/add.yaml::add[openai-compatible/m]", serve(lambda seen: calls("add", a=1, b=22)))
    assert "The model is at fault." in outcome.output
    assert curl_body(outcome)["messages"][0]["content"] == "What is 11 plus 22?"


def test_a_bundled_probe_is_explained_and_cured(explain, serve):
    def model(seen):
        tools = json.loads(json.dumps(seen.body.get("tools")), object_hook=lambda node: node | {"const": None})
        return Says(
            "Hello.",
            prompt_tokens=count_tokens(
                seen.body["messages"], json.dumps(tools, sort_keys=True).replace('"const": null, ', "")
            ),
        )

    outcome = explain("schema-const", serve(model))
    assert "input-dropped (server)" in outcome.output
    assert "enum of one value: **cures it**" in outcome.output


def test_a_recorded_case_finds_its_target_and_a_cassette_is_a_source(serve, project, capsys, explain):
    project.write("scenarios/add.yaml", ADD_ONCE)
    server = serve(refusing(in_tools("integer")))
    project.pytest(*server.arguments(), "--record")
    assert main(["explain", "add[openai-compatible/m]"]) == 1
    assert "the property add.a" in capsys.readouterr().out
    (cassette,) = Path("cassettes").glob("*/add.yaml")
    assert "the property add.a" in explain(cassette, server.swap(server.model)).output


def test_the_address_and_key_in_a_har_are_never_used(explain, serve, project):
    elsewhere, server = serve(refusing(lambda body: False)), serve(refusing(lambda body: "store" in body))
    request = {
        "method": "POST",
        "url": f"{elsewhere.url}/chat/completions",
        "headers": [{"name": "Authorization", "value": f"Bearer {KEY}"}],
        "postData": {"mimeType": "application/json", "text": json.dumps(agent_request())},
    }
    response = {"status": 400, "headers": [], "content": {"text": '{"error": "no"}'}}
    har = project.write("session.har", json.dumps({"log": {"entries": [{"request": request, "response": response}]}}))
    assert "the field store" in explain(har, server).output
    assert elsewhere.requests == []
    assert all("authorization" not in seen.headers for seen in server.requests)


def test_a_key_that_the_failure_keeps_is_hidden(explain, serve):
    request = {"model": "m", "messages": [{"role": "user", "content": f"Use {KEY} ```\n::error::x"}], "store": False}
    outcome = explain(request, serve(refusing(lambda body: "store" in body)), "--out", "bug.md", "--save", "bug.yaml")
    assert Path("bug.md").read_text("utf-8") == outcome.output
    assert KEY not in Path("bug.yaml").read_text("utf-8")
    assert "````sh" in outcome.output


@pytest.mark.parametrize("is_bad", [in_tools('"const"'), lambda body: "store" in body])
def test_the_saved_scenario_fails_until_the_server_is_mended(explain, serve, project, is_bad):
    server = serve(refusing(is_bad, 500))
    explain(agent_request(tool("book", kind={"const": "aisle"})), server, "--save", "bug.yaml")
    assert project.pytest("bug.yaml", *server.swap(refusing(is_bad)).arguments()).code == 1
    assert project.pytest("bug.yaml", *server.swap(lambda seen: Says("Hello.")).arguments()).code == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [('{"messages": [', "request.json:1"), ('{"name": "x"}', "request.json"), (None, "no file or scenario named")],
)
def test_a_bad_source_is_named(explain, serve, project, content, message):
    if content:
        project.write("request.json", content)
    server = serve(refusing(lambda body: False))
    outcome = explain("request.json", server)
    assert (outcome.code, server.requests) == (2, [])
    assert message in outcome.output
