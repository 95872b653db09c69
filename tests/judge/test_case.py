"""How a case's attempts are played, and which of them give its verdict."""

import pytest

from support.planting import by_mode, findings_of, in_turn
from support.project import ADD_ONCE
from support.server import Says, calls, refusal

ADD, QUOTED = calls("add", a=11, b=22), calls("add", a="11", b=22)
THINKING = Says("<think>Let me see, let me see", finish="length")


def judge(project, server, *arguments, text=ADD_ONCE):
    project.write("scenarios/add.yaml", text)
    outcome = project.pytest(*server.arguments(), *arguments)
    return project.cases()["add"], outcome


def test_a_refused_mode_does_not_erase_the_other_modes_pass(project, serve):
    refused = refusal(400, "This model doesn't support tool use in streaming mode.")
    case, _ = judge(project, serve(lambda seen: refused if seen.stream and seen.tools else ADD))
    assert (case["verdict"], findings_of(case)) == ("pass", {"request-rejected server warning"})
    assert [attempt["verdict"] for attempt in case["attempts"]] == ["pass", "unsupported"]


def test_a_refusal_of_some_attempts_in_each_mode_is_not_a_pass(project, serve):
    case, _ = judge(project, serve(in_turn(ADD, refusal(400, "tools are not supported"))), "--repeat=2")
    assert case["verdict"] == "unsupported"


def test_endless_thinking_is_asked_again_with_the_servers_sampling(project, serve):
    server = serve(lambda seen: THINKING if "temperature" in seen.body else ADD)
    case, _ = judge(project, server, "--record")
    assert (case["verdict"], findings_of(case)) == ("pass", {"thinking-unfinished model warning"})
    assert [seen.body.get("temperature") for seen in server.requests] == [0, None, 0, None]
    project.pytest("--replay")
    assert project.cases()["add"] == case


def test_thinking_that_still_runs_on_is_nobodys_fault_and_gets_the_cure(project, serve):
    case, outcome = judge(project, serve(lambda seen: THINKING), "--stream=off")
    assert findings_of(case) == {"output-cut undecided", "thinking-unfinished model warning"}
    assert "the server's own sampling alike" in case["findings"][-1]["message"]
    assert "max_tokens" in outcome.output


@pytest.mark.parametrize(
    ("reply", "arguments"),
    [(THINKING, ["--param=temperature=0.6"]), (Says("Well, let me see", finish="length"), [])],
)
def test_other_cut_replies_are_not_asked_again(project, serve, reply, arguments):
    server = serve(lambda seen: reply)
    judge(project, server, "--stream=off", *arguments)
    assert all("temperature" in seen.body for seen in server.requests)


def test_thinking_that_a_scenarios_own_limit_cuts_is_not_asked_again(project, serve):
    server = serve(lambda seen: THINKING)
    case, _ = judge(project, server, "--stream=off", text=ADD_ONCE + "    max_tokens: 20\n")
    assert findings_of(case) == {"output-cut undecided"}
    assert all("temperature" in seen.body for seen in server.requests)


@pytest.mark.parametrize(("reply", "modes"), [(ADD, 1), (calls("add", a=1, b=5), 2)])
def test_the_other_mode_is_played_only_after_a_failure(project, serve, reply, modes):
    case, _ = judge(project, serve(lambda seen: reply), text=f"tags: [either-mode]\n{ADD_ONCE}")
    assert len(case["attempts"]) == modes


def only_here(model):
    return lambda seen: model(seen) if "11" in seen.prompt else ADD


def test_every_attempt_counts_in_the_test_of_significance(project, serve):
    streamed = in_turn(*[QUOTED] * 5, ADD)
    case, _ = judge(project, serve(only_here(by_mode(ADD, streamed))), "--repeat=12")
    assert findings_of(case) == {"args-wrong-type undecided"}


def test_five_attempts_in_each_mode_need_no_more_samples(project, serve):
    server = serve(only_here(by_mode(ADD, QUOTED)))
    case, _ = judge(project, server, "--repeat=5")
    assert findings_of(case) == {"args-wrong-type server"}
    assert sum("11" in seen.prompt for seen in server.requests) == 10
