"""The model's own tokens, which a server lists with `logprobs`, settle whether its parser did the damage."""

import json
from dataclasses import replace

import pytest

from support.agent_server import objects_in, prompt_tokens
from support.planting import but_for_easy_calls
from support.project import ADD, ADD_ONCE, errors
from support.server import Says, as_chat, as_ollama, calls

RIGHT = '<tool_call>{"name": "add", "arguments": {"a": 11, "b": 22}}</tool_call>'
QUOTED = RIGHT.replace("11", '"11"')
NOTHING = Says(output_tokens=30)
TWICE = Says(calls=[("add", {"a": 11, "b": 22})] * 2, output_tokens=30)
THOUGHT = "<think>I should add them, and so I will.</think>"
ONLY_THOUGHT = Says(THOUGHT, output_tokens=30)
AS_TEXT = Says(calls=[("add", {"a": "11", "b": 22})], output_tokens=30)


def listing(wrote, delivered, share=1.0):
    def model(seen):
        is_ollama = seen.path == "/api/chat"
        raw = (as_ollama if is_ollama else as_chat)(seen, delivered)
        if seen.body.get("logprobs"):
            tokens = [{"token": letter, "bytes": list(letter.encode())} for letter in wrote[: int(len(wrote) * share)]]
            holder = raw.body if is_ollama else raw.body["choices"][0]
            holder["logprobs"] = tokens if is_ollama else {"content": tokens}
        return raw

    return model


def judge(project, server, *arguments):
    project.write("scenarios/add.yaml", ADD_ONCE)
    project.pytest(*server.arguments(), *arguments)
    return project.cases()["add"]


@pytest.mark.parametrize("dialect", ["openai-chat", "ollama"])
@pytest.mark.parametrize(
    ("wrote", "delivered", "found"),
    [
        (RIGHT, NOTHING, ("call-swallowed", "server")),
        ("I would rather not add these two numbers today.", NOTHING, ("call-swallowed", "server")),
        (RIGHT.replace("add", "function_name"), NOTHING, ("tool-unknown", "model")),
        (RIGHT.replace("22}}", "22"), NOTHING, ("generation-rejected", "model")),
        # Counts do not show which type the model was asked for.
        (QUOTED, NOTHING, ("args-wrong-type", "undecided")),
        (QUOTED, AS_TEXT, ("args-wrong-type", "undecided")),
        (RIGHT, AS_TEXT, ("args-wrong-type", "server")),
        (RIGHT * 2, TWICE, ("call-phantom", "model")),
        (RIGHT, TWICE, ("call-phantom", "server")),
    ],
)
def test_the_tokens_decide(project, serve, dialect, wrote, delivered, found):
    server = serve(listing(wrote, delivered))
    case = judge(project, server, "--dialect", dialect)
    assert errors(case) == {found}
    assert any(json.dumps(wrote) in line for each in case["findings"] for line in each.get("evidence", ()))
    assert sum("logprobs" in seen.body and "11" in seen.prompt for seen in server.requests) == 1


@pytest.mark.parametrize(("drops_ref", "blame"), [(False, "model"), (True, "undecided")])
def test_a_malformed_call_is_the_models_only_if_it_saw_the_shape(project, serve, drops_ref, blame):
    def model(seen):
        shown = json.loads(json.dumps(seen.body))
        if drops_ref:
            for node in list(objects_in(shown)):
                node.pop("$ref", None)
        return listing(RIGHT.replace("11", "{1: 11}"), replace(NOTHING, prompt_tokens=prompt_tokens(shown)))(seen)

    schema = {"type": "object", "$defs": {"N": {"type": "integer"}}, "properties": {"a": {"$ref": "#/$defs/N"}}}
    scenario = {"id": "add", "prompt": "Add 11.", "expect": {"calls": [{"name": "add", "args": {"a": 11}}]}}
    file = {"tools": [{"name": "add", "parameters": schema}], "scenarios": [scenario]}
    project.write("scenarios/add.yaml", json.dumps(file))
    project.pytest(*serve(model).arguments())
    assert errors(project.cases()["add"]) == {("generation-rejected", blame)}


def test_a_list_that_leaves_tokens_out_says_nothing(project, serve):
    case = judge(project, serve(but_for_easy_calls(listing(RIGHT, NOTHING, share=0.35))))
    assert errors(case) == {("call-swallowed", "undecided")}
    assert any("may have been a bad call" in line for line in case["findings"][0]["evidence"])


def test_another_answer_says_nothing(project, serve):
    def model(seen):
        return listing(RIGHT, calls("add", a=11, b=22))(seen) if seen.body.get("logprobs") else AS_TEXT

    assert errors(judge(project, serve(model))) == {("args-wrong-type", "undecided")}


@pytest.mark.parametrize(
    ("after", "found"),
    [
        (RIGHT, ("call-swallowed", "server")),
        (RIGHT.replace("add", "sum"), ("tool-unknown", "model")),
        ("\n<|im_end|>", ("call-missing", "model")),
    ],
)
def test_an_empty_reply_after_reasoning(project, serve, after, found):
    assert errors(judge(project, serve(listing(THOUGHT + after, ONLY_THOUGHT)))) == {found}


ARGUMENTS = '{"a": 11, "b": 22}'
UNCLOSED = '{"a": 11, "b": 2'


@pytest.mark.parametrize(
    ("wrote", "delivered", "found"),
    [
        (RIGHT, UNCLOSED, ("args-invalid-json", "server")),
        (RIGHT.replace(ARGUMENTS + "}", UNCLOSED), UNCLOSED, ("args-invalid-json", "model")),
        (RIGHT, json.dumps(ARGUMENTS), ("args-double-encoded", "server")),
        (RIGHT.replace(ARGUMENTS, json.dumps(ARGUMENTS)), json.dumps(ARGUMENTS), ("args-double-encoded", "model")),
        (RIGHT, '{"a": 1, "b": 22}', ("args-value-altered", "server")),
        (RIGHT.replace("11", "111"), '{"a": 1, "b": 22}', ("arg-wrong-value", "model")),
        (
            "<function=add><parameter=a>11</parameter><parameter=b>22</parameter></function>",
            ARGUMENTS.replace("11", '"11"'),
            ("args-wrong-type", "server"),
        ),
        (
            "<function=add><parameter=a>eleven</parameter><parameter=b>22</parameter></function>",
            ARGUMENTS.replace("11", '"eleven"'),
            ("args-wrong-type", "undecided"),
        ),
    ],
)
def test_the_tokens_decide_on_argument_text(project, serve, wrote, delivered, found):
    says = Says(calls=[("add", delivered)], output_tokens=30)
    assert errors(judge(project, serve(listing(wrote, says)))) == {found}


@pytest.mark.parametrize(
    ("wrote", "found"),
    [
        ("The code is E42<|im_end|>", ("text-altered", "server")),
        ("The code is E4<|im_end|>", ("text-wrong", "model")),
        ("<think>It is E42.</think>The code is E4", ("text-wrong", "model")),
        ("<|channel|>analysis<|message|>It is E42.<|end|>The code is E4", ("text-wrong", "model")),
    ],
)
def test_the_tokens_decide_on_an_answer_in_words(project, serve, wrote, found):
    project.write("scenarios/code.yaml", ADD + "scenarios: [{id: code, prompt: Go., expect: {text: {$contains: E42}}}]")
    project.pytest(*serve(listing(wrote, Says("The code is E4"))).arguments())
    assert errors(project.cases()["code"]) == {found}


@pytest.mark.parametrize(
    ("unlisted", "found"), [(10, ("tool-unknown", "model")), (11, ("call-swallowed", "undecided"))]
)
def test_ollama_leaves_the_tags_around_reasoning_out_of_its_list(project, serve, unlisted, found):
    thought = "I should add them.\n"
    wrote = thought + RIGHT.replace("add", "sum")

    def model(seen):
        raw = listing(wrote, Says(output_tokens=len(wrote) + unlisted))(seen)
        raw.body["message"]["thinking"] = thought
        return raw

    assert errors(judge(project, serve(model), "--dialect", "ollama", "--stream", "off")) == {found}
