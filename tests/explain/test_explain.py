"""`toolconform explain`, against loopback servers that each have one planted fault."""

import itertools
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
        "messages": [{"role": "user", "content": "Hi"}],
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
        (in_tools("book.flight"), "the name of the tool book.flight", "Rename the tool book.flight"),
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
    assert "It needs 33 tools at once." in outcome.output
    assert len(curl_body(outcome)["messages"]) == 1


@pytest.mark.parametrize("status", [400, 413])
def test_a_limit_on_length_names_no_part(explain, serve, status):
    outcome = explain(agent_request(), serve(refusing(lambda body: len(json.dumps(body)) > 20_000, status)))
    assert "It needs only length" in outcome.output
    assert "innocent" not in outcome.output
    assert 20_000 < len(json.dumps(curl_body(outcome))) < 23_000


def test_three_keywords_side_by_side_are_not_taken_for_a_limit(explain, serve):
    request = agent_request(tool("book", row={"type": "integer", "const": 2, "maximum": 3, "multipleOf": 2}))
    request["tools"] = request["tools"][23:24]
    server = serve(refusing(lambda body: all(in_tools(word)(body) for word in ("const", "maximum", "multipleOf"))))
    outcome = explain(request, server)
    assert "at once" not in outcome.output
    assert "the keyword multipleOf of book.row" in outcome.output


@pytest.mark.parametrize("show", [json.dumps, repr])
def test_an_error_that_quotes_the_request_adds_no_cause(explain, serve, show):
    def model(seen):
        return refusal(400, f"bad: {show(seen.body['messages'])}") if "store" in seen.body else Says("Hello.")

    assert "It needs the field store." in explain(agent_request(), serve(model)).output


def test_null_content_is_cured_and_a_text_is_named(explain, serve):
    has_null = refusing(lambda body: any(each["content"] is None for each in body["messages"]), 500)
    assert 'Send "" for null content: **cures it**' in explain(agent_request(), serve(has_null)).output
    outcome = explain(agent_request(), serve(refusing(lambda body: "Found." in json.dumps(body))))
    assert "the text of the tool message." in outcome.output


@pytest.mark.parametrize("pattern", ["10", "01", "110", "1110", "0011"])
def test_a_failure_that_comes_by_chance_gets_no_cause_and_no_cure(explain, serve, pattern):
    is_wrong = itertools.cycle(pattern)

    def model(seen):
        if "book" not in seen.tools:
            return Says("Hello.")
        return calls("book", query=1) if next(is_wrong) == "1" else calls("book", query="x")

    outcome = explain(agent_request(tool("book")) | {"tools": [tool("book")]}, serve(model))
    assert outcome.code == 1
    assert "only some of the time" in outcome.output
    assert "It needs" not in outcome.output
    assert "cures" not in outcome.output


@pytest.mark.parametrize("keyword", ["const", "pattern"])
def test_a_keyword_that_is_dropped_in_silence_is_found_behind_a_sound_reply(explain, serve, project, keyword):
    def model(seen):
        def kept(node):
            return {key: value for key, value in node.items() if key != keyword}

        tools = json.loads(json.dumps(seen.body.get("tools")), object_hook=kept)
        return Says("Hello.", prompt_tokens=count_tokens(seen.body["messages"], tools))

    server = serve(model)
    outcome = explain(agent_request(tool("book", seat={"type": "string", keyword: "A"})), server, "--save", "bug.yaml")
    assert f"{keyword} in the schema of book" in outcome.output
    assert "innocent" not in outcome.output
    assert ("enum of one value: **cures it**." in outcome.output) == (keyword == "const")
    assert "input-dropped" in project.pytest("bug.yaml", *server.arguments()).output


def test_a_probe_that_cannot_tell_is_not_called_a_pass(explain, serve):
    outcome = explain("schema-const", serve(lambda seen: Says("Hello.", prompt_tokens=7)))
    assert outcome.code == 2
    assert "inconclusive" in outcome.output


def test_a_changed_name_is_not_blamed_on_the_model(explain, serve):
    def model(seen):
        name = next((name for name in seen.tools if "book" in name), None)
        return calls(name.replace("-", "_"), query="x") if name else Says("Hello.")

    outcome = explain(agent_request(tool("book-trip")), serve(model))
    assert "Nothing shows whether the model or the server" in outcome.output
    assert "It needs the name of the tool book-trip." in outcome.output


def test_a_fault_that_any_tool_shows_names_none(explain, serve):
    assert "It needs a tool, of any name." in explain(agent_request(), serve(refusing(in_tools("name")))).output


def test_a_server_is_not_blamed_for_refusing_an_invalid_request(explain, serve):
    outcome = explain(agent_request(tool("book", seat={"type": "text"})), serve(refusing(in_tools('"text"'))))
    assert "The request is at fault, since the schema of book is invalid" in outcome.output

    outcome = explain(agent_request() | {"temperature": 7}, serve(refusing(lambda body: body.get("temperature") == 7)))
    assert "The request is at fault, since temperature cannot be 7" in outcome.output

    request = agent_request()
    request["messages"][3]["tool_call_id"] = "stray"
    outcome = explain(request, serve(refusing(lambda body: "stray" in json.dumps(body))))
    assert 'The request is at fault, since the call "c0" has no result' in outcome.output


def test_a_saved_scenario_that_does_not_show_the_failure_is_pointed_out(explain, serve):
    request = agent_request()
    request["messages"][1]["x_trace"] = 1
    outcome = explain(request, serve(refusing(lambda body: "x_trace" in json.dumps(body))), "--save", "bug.yaml")
    assert "bug.yaml was not seen to fail in the same way" in outcome.output


def test_a_case_is_found_outside_the_scenarios_folder(explain, serve, project):
    project.write("mine/add.yaml", ADD_ONCE)
    project.write("broken.yaml", "scenarios: [{id: x, promt: y}]")
    assert explain("add", serve(refusing(in_tools('"integer"')))).code == 1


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
    assert outcome.code == 0
    assert outcome.output.startswith("openai-compatible/m shows no failure here, after")


def test_tools_that_are_lost_in_silence_are_found(explain, serve):
    server = serve(lambda seen: Says("Hello.", prompt_tokens=count_tokens(seen.body["messages"])))
    request = {"model": "m", "messages": [{"role": "user", "content": "Book it."}], "tools": [tool("book")]}
    outcome = explain(request, server)
    assert "input-dropped (server)" in outcome.output


def test_a_wrong_answer_to_a_case_keeps_its_prompt_and_is_the_models(explain, serve, project):
    project.write("scenarios/add.yaml", ADD_ONCE)
    outcome = explain("scenarios/add.yaml::add[openai-compatible/m]", serve(lambda seen: calls("add", a=7, b=22)))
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
    server = serve(refusing(in_tools('"integer"')))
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
    request = {"model": "m", "messages": [{"role": "user", "content": f"Use {KEY} ```\n::error::x"}]}
    outcome = explain(
        request, serve(refusing(lambda body: "```" in json.dumps(body))), "--out", "bug.md", "--save", "bug.yaml"
    )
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


def test_tools_that_an_input_item_declares_are_shrunk_and_cured(explain, serve):
    def declared(name, **properties):
        return {"type": "function", **tool(name, **properties)["function"]}

    group = {"type": "namespace", "name": "trips", "tools": [declared("innocent"), declared("book", kind={"const": 1})]}
    item = {"type": "additional_tools", "role": "developer", "tools": [declared("innocent_too"), group]}
    request = {"model": "m", "input": [item, {"role": "user", "content": "Book it."}]}
    answer = Raw(b'{"status": "completed", "output": [{"type": "message", "content": "Hello."}]}')
    server = serve(lambda seen: refusal(400, "invalid request") if '"const"' in json.dumps(seen.body) else answer)
    outcome = explain(request, server)
    assert "has 1 tool and" in outcome.output
    assert "the keyword const of book.kind." in outcome.output
    assert "enum of one value: **cures it**" in outcome.output
    assert "innocent" not in outcome.output


def test_a_limit_that_the_user_names_replaces_the_requests_own(explain, serve):
    request = {"model": "m", "messages": [{"role": "user", "content": "Hello."}], "max_completion_tokens": 500}
    server = serve(lambda seen: Says("Hello."))
    explain(request, server, "--param", "max_tokens=50")
    assert server.requests[0].body == request | {"max_completion_tokens": 50}
