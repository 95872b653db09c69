"""`explain` gives the judge's ruling: on lost input, with or without a rendered prompt, and on refusals."""

import json
from copy import deepcopy

import pytest

from support.planting import lose_keywords, lose_role
from support.project import Outcome
from support.server import Raw, Says, calls, count_tokens, refusal
from toolconform.cli import main

FLAG = "_debug_render_only"
PRIORITY = {"type": "string", "enum": ["low", "urgent"]}
TICKET = {
    "type": "function",
    "function": {
        "name": "ticket",
        "description": "Opens a ticket.",
        "parameters": {
            "$defs": {"Priority": PRIORITY},
            "type": "object",
            "properties": {"title": {"type": "string"}, "priority": {"$ref": "#/$defs/Priority"}},
            "required": ["title", "priority"],
        },
    },
}
OTHER = {"type": "function", "function": {"name": "innocent", "description": "Waits a while.", "parameters": {}}}
ASK = {"model": "m", "top_p": 0.5, "messages": [{"role": "user", "content": "The printer burns."}]}
FACTS = [{"role": ("assistant", "user")[at % 2], "content": f"Fact {at}{at}{at} holds firmly."} for at in range(10)]


@pytest.fixture
def explain(project, capsys):
    def run(request, server, *options):
        code = main(["explain", str(project.write("request.json", json.dumps(request))), *server.arguments(), *options])
        return Outcome(code, capsys.readouterr().out)

    return run


def engine(serve, lose, says=lambda prompt: Says("Hello."), *, renders=True):
    """Returns a server that loses part of each request. It shows its prompts as Ollama does, or only counts them."""

    def model(seen):
        body = deepcopy(seen.body)
        lose(body)
        prompt = json.dumps([body.get("tools"), body["messages"]])
        if seen.body.get(FLAG):
            return Raw({"_debug_info": {"rendered_template": prompt}})
        reply = says(prompt)
        return Says(reply.text, reply.calls, prompt_tokens=count_tokens(body["messages"], body.get("tools")))

    return serve(model, {"/api/ps": {"models": [{"name": "m", "context_length": 512}]}} if renders else {})


def generated(server):
    return [seen.body for seen in server.requests if FLAG not in seen.body]


def fit_context(body):
    while sum(len(each["content"]) for each in body["messages"]) > 3 * len(FACTS[0]["content"]):
        del body["messages"][0]


def fills_what_it_sees(prompt):
    return calls("ticket", title="Fire", **({"priority": "urgent"} if '"priority": {}' not in prompt else {}))


@pytest.mark.parametrize(("renders", "most_requests"), [(True, 6), (False, 30)])
def test_an_enum_behind_a_lost_reference_is_the_servers_and_gets_its_schema(explain, serve, renders, most_requests):
    server = engine(serve, lose_keywords("$ref"), fills_what_it_sees, renders=renders)
    request = ASK | {"tools": [OTHER, TICKET]}
    outcome = explain(request, server)
    assert "The server is at fault." in outcome.output
    cure = outcome.output.partition("## Cure")[2]
    assert "priority" in cure
    assert json.dumps(PRIORITY, separators=(",", ":")) in cure.replace(" ", "")
    assert "innocent" not in outcome.output
    assert generated(server)[0] == request
    assert all(body["top_p"] == 0.5 for body in generated(server) if "The printer burns." in json.dumps(body))
    assert len(generated(server)) <= most_requests


def test_a_lost_reference_is_found_and_cured_behind_a_sound_reply(explain, serve, project):
    server = engine(serve, lose_keywords("$ref"), lambda prompt: calls("ticket", title="Fire", priority="urgent"))
    outcome = explain(ASK | {"tools": [TICKET]}, server, "--save", "bug.yaml")
    assert "Inline each \\$ref: **cures it**" in outcome.output
    assert 'ticket.priority:{"type":"string","enum":["low","urgent"]}' in outcome.output.replace(" ", "")
    assert project.pytest("bug.yaml", *server.arguments()).code == 1


@pytest.mark.parametrize("reply", [Says("Hello."), calls("ticket", title="A", priority="low"), calls("ticket")])
def test_dropped_messages_are_counted_whatever_the_reply(explain, serve, reply):
    server = engine(serve, fit_context, lambda prompt: reply)
    outcome = explain(ASK | {"messages": FACTS, "tools": [TICKET]}, server)
    assert outcome.code == 1
    assert "The server dropped 7 of your 10 messages" in outcome.output
    assert 'the rendered prompt lacks "Fact 000 holds firmly."' in outcome.output
    assert "num_ctx" in outcome.output
    assert len(generated(server)) == 1


def test_dropped_messages_are_counted_though_they_all_say_the_same(explain, serve):
    messages = [each | {"content": FACTS[0]["content"]} for each in FACTS]
    assert "dropped 7 of your 10 messages" in explain(ASK | {"messages": messages}, engine(serve, fit_context)).output


@pytest.mark.parametrize("renders", [True, False])
@pytest.mark.parametrize("role", ["system", "assistant"])
def test_a_lost_role_is_found_behind_a_sound_reply_and_saved(explain, serve, project, role, renders):
    server = engine(serve, lose_role(role), renders=renders)
    messages = [{"role": "system", "content": "Answer in French only."}, *FACTS[1:4]]
    assert "input-dropped (server)" in explain(ASK | {"messages": messages}, server, "--save", "bug.yaml").output
    assert "input-dropped" in project.pytest("bug.yaml", *server.arguments()).output


@pytest.mark.parametrize("renders", [True, False])
def test_a_server_that_loses_nothing_shows_no_failure(explain, serve, renders):
    server = engine(serve, lambda body: None, renders=renders)
    outcome = explain(ASK | {"messages": FACTS, "tools": [OTHER, TICKET]}, server)
    assert (outcome.code, len(outcome.output.splitlines())) == (0, 1)


@pytest.mark.parametrize("tools", [{}, {"tools": [TICKET]}])
@pytest.mark.parametrize(
    ("field", "value", "blame"),
    [
        ("temperature", 7, "The request is at fault, since temperature cannot be 7."),
        ("temperature", "hot", "The request is at fault"),
        ("max_tokens", 10**9, "Nothing shows whether the request or the server"),
        ("response_format", {"type": "xml"}, "Nothing shows whether the request or the server"),
        ("top_logprobs", -4, "Nothing shows whether the request or the server"),
    ],
)
def test_a_refused_value_is_not_the_servers_fault(explain, serve, tools, field, value, blame):
    server = serve(lambda seen: refusal(400, "invalid value") if seen.body.get(field) == value else Says("Hello."))
    assert blame in explain(ASK | tools | {field: value}, server).output


def test_a_choice_of_an_absent_tool_is_the_requests_fault(explain, serve):
    server = serve(lambda seen: refusal(400, "no such tool") if "tool_choice" in seen.body else Says("Hello."))
    request = ASK | {"tools": [TICKET], "tool_choice": {"type": "function", "function": {"name": "absent"}}}
    assert "The request is at fault, since tool_choice names" in explain(request, server).output


@pytest.mark.parametrize(("status", "word"), [(400, "$ref"), (500, "$ref"), (500, '"temperature": 7')])
def test_a_refused_valid_schema_and_any_crash_are_the_servers(explain, serve, status, word):
    server = serve(lambda seen: refusal(status, "failed") if word in json.dumps(seen.body) else Says("Hello."))
    assert "The server is at fault." in explain(ASK | {"tools": [TICKET], "temperature": 7}, server).output
