import json

import pytest

from support.project import errors
from support.server import Says, calls, count_tokens, refusal

ADD = '''
import pathlib

def add(a: int, b: int) -> int:
    """Add two integers."""
    with pathlib.Path("ran").open("a") as log:
        log.write(f"{a}+{b} ")
    if a < 0:
        raise ValueError("no negatives")
    return a + b

def test_sum(tool_loop):
    run = tool_loop("What is 11 plus 22?", [add], max_turns=3)
'''
EXPECT = 'run.expect(calls=[{"name": "add", "args": {"a": 11, "b": 22}}], text={"$contains": "33"})'


def answering(**arguments):
    return lambda seen: Says(f"It is {seen.results[-1]}") if seen.results else calls("add", **arguments)


@pytest.fixture
def run_test(project, serve, request):
    # Each gets a module name of its own, since the inner runs share this interpreter.
    name = f"test_{abs(hash(request.node.nodeid))}.py"

    def run(body, model, *arguments):
        project.write(name, f"{ADD}    {body}\n")
        run.server = serve(model)
        outcome = project.pytest(name, *run.server.arguments(), *arguments)
        run.file = name
        return outcome

    return run


def only_case(project):
    (case,) = project.cases().values()
    return case


def test_runs_the_function_once_for_each_target_and_replays(project, run_test):
    outcome = run_test(EXPECT, answering(a=11, b=22), "--model", "other", "--record")
    assert outcome.code == 0, outcome.output
    assert (project.root / "ran").read_text() == "11+22 11+22 "
    assert [seen.results for seen in run_test.server.requests] == [[], ["33"], [], ["33"]]
    recorded = project.results()
    assert {name: list(cases) for name, cases in recorded.items()} == {
        f"openai-compatible/{model}": [f"{run_test.file}::test_sum"] for model in ("m", "other")
    }
    assert "2 passed" in project.pytest(run_test.file, "--replay").output
    assert len(run_test.server.requests) == 4
    assert project.results() == recorded
    assert "python" in (project.root / "reports/matrix.md").read_text()


def test_streams_when_only_that_is_asked_for(run_test):
    assert run_test(EXPECT, answering(a=11, b=22), "--stream", "on").code == 0
    assert [seen.stream for seen in run_test.server.requests] == [True, True]


def test_a_wrong_value_is_the_models_and_the_baseline_can_excuse_it(project, run_test):
    def model(seen):  # an answer with no full stop might have been cut by the server
        return Says(f"It is {seen.results[-1]}.") if seen.results else calls("add", a=11, b=23)

    outcome = run_test(EXPECT, model)
    assert outcome.code == 1
    assert "add.b: expected 22, got 23" in outcome.output
    assert "curl " in outcome.output
    assert errors(only_case(project)) == {("arg-wrong-value", "model"), ("text-wrong", "model")}
    run_test(EXPECT, model, "--update-baseline")
    assert "1 xfailed" in run_test(EXPECT, model).output


def test_dropped_tools_are_the_servers(project, run_test):
    run_test(EXPECT, lambda seen: Says("It is 33", prompt_tokens=count_tokens(seen.body["messages"])))
    assert errors(only_case(project)) == {("input-dropped", "server"), ("call-missing", "server")}


def test_invalid_arguments_go_back_to_the_model_and_never_reach_the_function(project, run_test):
    outcome = run_test("assert run.results[0].is_error", answering(a="11", b=22))
    assert outcome.code == 0, outcome.output
    assert not (project.root / "ran").exists()
    assert "string where the schema wants an integer" in run_test.server.requests[1].results[0]


def test_an_exception_goes_back_as_a_tool_error(run_test):
    outcome = run_test('run.expect(text={"$contains": "ValueError: no negatives"})', answering(a=-1, b=2))
    assert outcome.code == 0, outcome.output


def test_the_turn_limit_fails_the_case(project, run_test):
    outcome = run_test("pass", lambda seen: calls("add", a=1, b=1))
    assert "limit of 3 turns" in outcome.output
    assert (project.root / "ran").read_text() == "1+1 1+1 "
    assert errors(only_case(project)) == {("call-unexpected", "model")}


def test_wire_checks_fail_a_test_whose_assertions_hold(project, run_test):
    def model(seen):
        return Says("It is 33", finish="tool_calls") if seen.results else calls("add", a=11, b=22)

    assert run_test("pass", model).code == 1
    assert errors(only_case(project)) == {("finish-without-call", "server")}


def test_a_cut_call_is_not_run(project, run_test):
    run_test("pass", lambda seen: Says(calls=[("add", json.dumps({"a": 1, "b": 2}))], finish="length"))
    assert not (project.root / "ran").exists()
    assert errors(only_case(project)) == {("output-cut", "undecided")}


def test_a_doubled_call_is_not_run_and_does_not_pass(project, run_test):
    outcome = run_test("assert False", lambda seen: Says(calls=[("add", {"a": 11, "b": 22})] * 2))
    assert outcome.code == 1
    assert not (project.root / "ran").exists()
    assert errors(only_case(project)) == {("call-phantom", "undecided")}


def test_reasoning_alone_is_no_answer(project, run_test):
    def model(seen):
        return Says("<think>Hm.</think>", output_tokens=4) if seen.results else calls("add", a=11, b=22)

    assert run_test("pass", model).code == 1
    # Some of the four tokens may have been an answer that the server dropped.
    assert errors(only_case(project)) == {("text-wrong", "undecided")}


@pytest.mark.parametrize("ending", ["fail", "skip", "xfail"])
def test_a_test_that_ends_itself_keeps_its_recording(project, run_test, ending):
    run_test(f"import pytest; pytest.{ending}('enough')", answering(a=11, b=22), "--record")
    assert len(list(project.root.glob("cassettes/*/*.yaml"))) == 1


def test_a_plain_assertion_keeps_its_traceback_and_blames_nobody(project, run_test):
    outcome = run_test('assert run.calls[0].arguments["a"] == 12', answering(a=11, b=22))
    assert "assert 11 == 12" in outcome.output
    assert errors(only_case(project)) == {("assertion-failed", "undecided")}


def test_a_misspelt_matcher_names_its_line_and_gives_no_verdict(project, run_test):
    outcome = run_test('run.expect(text={"$contain": "33"})', answering(a=11, b=22))
    assert f"{run_test.file}:14: unknown matcher '$contain'. Did you mean '$contains'?" in outcome.output
    assert project.results() == {}


@pytest.mark.parametrize(
    ("status", "message", "verdict"), [(400, "m does not support tools", "unsupported"), (401, "bad key", "error")]
)
def test_a_refusal_never_passes(project, run_test, status, message, verdict):
    run_test("pass", lambda seen: refusal(status, message))
    assert only_case(project)["verdict"] == verdict


def test_langchain_tools_and_parametrised_tests(project, serve):
    project.write(
        "test_chain.py",
        '''
        import pytest
        from langchain_core.tools import tool

        @tool
        def add(a: int, b: int) -> dict:
            """Add two integers."""
            return {"sum": a + b}

        @pytest.mark.parametrize("word", ["plus", "and"])
        def test_sum(tool_loop, word):
            tool_loop(f"11 {word} 22?", [add]).expect(text='It is {"sum":33}')
        ''',
    )
    outcome = project.pytest("test_chain.py", *serve(answering(a=11, b=22)).arguments())
    assert outcome.code == 0, outcome.output
    assert set(project.cases()) == {"test_chain.py::test_sum[plus]", "test_chain.py::test_sum[and]"}


def test_without_a_target_it_skips_and_says_why(project):
    project.write("test_dormant.py", ADD)
    outcome = project.pytest("-rs")
    assert "no target: run with --provider" in outcome.output
    assert outcome.code == 0
    assert not (project.root / "reports").exists()


def test_a_function_that_raised_is_not_held_against_the_model(project, run_test):
    outcome = run_test('run.expect(text={"$contains": "33"})', answering(a=-1, b=2))
    assert "function add raised ValueError: no negatives" in outcome.output
    assert errors(only_case(project)) == {("text-wrong", "undecided")}


def test_prune_keeps_an_inherited_test_and_deletes_a_removed_one(project, serve):
    project.write("shared_checks.py", "class Base:\n    def test_kept(self, tool_loop): tool_loop('Hi', [])\n")
    head = "from shared_checks import Base\nclass TestIt(Base): pass\ndef test_run(tool_loop): tool_loop('Hi', [])\n"
    project.write("test_it.py", head + "def test_gone(tool_loop): tool_loop('Hi', [])\n")
    assert project.spawn("test_it.py", *serve(lambda seen: Says("Hello")).arguments(), "--record").code == 0
    project.write("test_it.py", head)
    assert project.spawn("test_it.py", "--replay", "--prune", "-k", "test_run").code == 0
    left = " ".join(path.name for path in project.root.glob("cassettes/*/*.yaml"))
    assert ("test_kept" in left, "test_gone" in left) == (True, False)


def test_a_history_is_sent_before_the_loop(project, run_test):
    history = [
        {"role": "user", "content": "1 plus 2?"},
        {"role": "assistant", "tool_calls": [{"id": "c", "function": {"name": "add", "arguments": '{"a":1,"b":2}'}}]},
        {"role": "tool", "tool_call_id": "c", "content": "3"},
    ]
    outcome = run_test(f"tool_loop({history}, [add]).expect(calls=[], text='It is 3')", answering(a=11, b=22))
    assert outcome.code == 0, outcome.output
    assert [message["role"] for message in run_test.server.requests[-1].body["messages"]] == [
        "user",
        "assistant",
        "tool",
    ]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("tool_loop([{'role': 'human', 'content': 'Hi'}], [add])", ".py:14: 'role' must be one of"),
        ("tool_loop(7, [add])", "the prompt is text or a list of messages"),
        ("tool_loop('Hi', add)", "the tools are a list"),
        ("tool_loop('Hi', [add], system=['a'])", "system is text"),
        ("f = lambda a, b: (x := []).append(x) or x; f.__name__ = 'add'; tool_loop('Hi', [f])", "sent as JSON"),
    ],
)
def test_a_mistake_in_the_test_is_named_and_blames_nobody(project, run_test, call, message):
    outcome = run_test(call, answering(a=11, b=22))
    assert (outcome.code, project.results()) == (1, {})
    assert message in outcome.output


@pytest.mark.parametrize(
    ("expect", "codes"),
    [
        ("never=['add']", {("call-unexpected", "model")}),
        ("any_of=[{'calls': []}, {'calls': [{'name': 'add'}]}]", set()),
    ],
)
def test_never_and_any_of_cover_the_whole_loop(project, run_test, expect, codes):
    run_test(f"run.expect({expect})", answering(a=11, b=22))
    assert errors(only_case(project)) == codes


FRAMEWORKS = '''
from typing import Annotated
import agents, pydantic_ai, pytest
from langchain_core.messages import HumanMessage, ToolMessage
from langchain_core.tools import InjectedToolArg, InjectedToolCallId, tool

@tool("add")
def chained(a: int, b: int, call_id: Annotated[str, InjectedToolCallId], extra: Annotated[int, InjectedToolArg]):
    """Add."""
    return ToolMessage(str(a + b + extra), tool_call_id=call_id)

def typed(ctx: pydantic_ai.RunContext[dict], a: int, b: int) -> int:
    return a + b + ctx.deps["extra"]

@agents.function_tool(name_override="add")
async def agentic(ctx: agents.RunContextWrapper[dict], a: int, b: int) -> int:
    return a + b + ctx.context["extra"]

@pytest.mark.parametrize("add", [chained, pydantic_ai.Tool(typed, name="add"), agentic], ids="abc")
def test_sum(tool_loop, add):
    tool_loop([HumanMessage("11 plus 22?")], [add], context={"extra": 100}).expect(text="It is 133")

def test_an_exception_is_seen(tool_loop):
    assert tool_loop("11 plus 22?", [agentic]).results[0].is_error

def test_keys_that_are_not_text(tool_loop):
    def add(a: int, b: int):
        return {2024: {1, "x"}, None: 1, (1, 2): iter([3]), "a": 2}
    tool_loop("11 plus 22?", [add]).expect(text='It is {"2024":["x",1],"[1, 2]":[3],"a":2,"null":1}')

def test_a_missing_injected_argument(tool_loop):
    with pytest.raises(Exception, match="needs the injected argument 'extra'"):
        tool_loop("11 plus 22?", [chained])
'''


def test_the_tools_of_each_framework_run(project, serve):
    project.write("test_frameworks.py", FRAMEWORKS)
    outcome = project.pytest("test_frameworks.py", *serve(answering(a=11, b=22)).arguments())
    assert "6 passed" in outcome.output, outcome.output
