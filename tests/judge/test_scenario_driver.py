from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolconform.core.conversation import Call, Conversation, Tool, ToolResult, UserMessage
from toolconform.judge.scenario_driver import ScenarioDriver
from toolconform.scenario.model import Expectation, ExpectedCall, Scenario, Turn
from toolconform.wire.reply import Reply

TOOLS = tuple(Tool(name, "", {"type": "object", "properties": {"x": {"type": "integer"}}}) for name in "fgh")
ANSWER = Turn(Expectation(text={"$contains": "done"}))


def want(name, x=None, optional=False):
    return ExpectedCall(name, None if x is None else {"x": x}, f"{name} said", optional=optional)


def turn(*calls, prompt=None, **options):
    return Turn(Expectation(calls, **options), prompt)


def script(turns):
    return ScenarioDriver(Scenario("s", "c", Conversation((UserMessage("Go."),), TOOLS), tuple(turns), Path(), 1, ""))


def reply(said):
    """Text, or a list of calls written as `f1`: the tool, then its argument."""
    if isinstance(said, str):
        return Reply(text=said)
    return Reply(calls=[Call(each[0], {"x": int(each[1:] or 0)}) for each in said])


def play(turns, replies):
    """The codes at the end of the conversation, which must come with the last reply."""
    scripted = script(turns)
    *earlier, last = [scripted.respond(reply(said)) for said in replies]
    assert all(step.follow_up and not step.symptoms for step in earlier)
    assert not last.follow_up
    return [symptom.finding.code for symptom in last.symptoms]


SPREAD = [turn(want("f"), want("g"), want("h", optional=True), across_turns=True), ANSWER]
LOOK_FIRST = [turn(want("h", 1, optional=True)), turn(want("f")), ANSWER]
SAME_TOOL_TWICE = [turn(want("f", 1, optional=True)), turn(want("f", 2))]


@pytest.mark.parametrize(
    ("turns", "replies", "codes"),
    [
        (SPREAD, [["f", "g"], "done"], []),
        (SPREAD, [["g"], ["f"], "done"], []),
        (SPREAD, [["h"], ["g"], ["f"], "done"], []),
        (SPREAD, [["f", "g"], ["h"], "done"], []),
        (SPREAD, ["done"], ["call-missing", "call-missing"]),
        (SPREAD, [["f"], "done"], ["call-missing"]),
        (SPREAD, [["f"], ["f"]], ["tool-wrong"]),
        (SPREAD, [["f", "g"], ["g"]], ["call-unexpected"]),
        (SPREAD, [["f", "g", "h"], ["h"]], ["call-unexpected"]),
        (SPREAD, [["f", "g"], "no"], ["text-wrong"]),
        ([turn(want("f"), want("g")), ANSWER], [["f"]], ["call-missing"]),
        ([turn(want("f"), want("f", 1), across_turns=True)], [["f1"], ["f2"]], []),
        (LOOK_FIRST, [["h1"], ["f"], "done"], []),
        (LOOK_FIRST, [["f"], "done"], []),
        (LOOK_FIRST, [["h2"]], ["arg-wrong-value"]),
        (LOOK_FIRST, ["done"], ["call-missing"]),
        (SAME_TOOL_TWICE, [["f1"], ["f2"]], []),
        (SAME_TOOL_TWICE, [["f2"]], []),
        (SAME_TOOL_TWICE, [["f3"]], ["arg-wrong-value"]),
        ([turn(want("h", optional=True)), turn(want("f"), prompt="Now f.")], ["Yes?", ["f"]], []),
        ([turn(want("h", optional=True))], ["No need."], []),
        ([turn()], [" "], ["text-wrong"]),
        ([turn()], ["<think>Hm.</think>"], ["text-wrong"]),
        ([turn(text={"$not": {"$contains": "secret"}})], ["<think>A secret.</think>No."], []),
    ],
)
def test_conversations(turns, replies, codes):
    assert play(turns, replies) == codes


def test_each_call_gets_its_own_result_and_the_prompt_comes_last():
    failing = ExpectedCall("g", None, "g failed", is_error=True)
    made = reply(["g", "f"])
    step = script([turn(want("f"), failing), turn(prompt="And?")]).respond(made)
    first, second = made.calls
    assert step.follow_up == (ToolResult(first, "g failed", True), ToolResult(second, "f said"), UserMessage("And?"))


@st.composite
def spread_calls(draw):
    """Expected calls with patterns that overlap, and right calls for them in any order, split over any replies."""
    made = draw(st.lists(st.sampled_from(["f1", "f2", "g1"]), min_size=1, max_size=5))
    expected = [want(each[0], draw(st.sampled_from([None, int(each[1])]))) for each in made]
    replies = []
    for each in draw(st.permutations(made)):
        if not replies or draw(st.booleans()):
            replies.append([])
        replies[-1].append(each)
    return [turn(*expected, across_turns=True), ANSWER], replies


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(spread_calls())
def test_across_turns_takes_any_split_and_misses_no_call(spread):
    turns, replies = spread
    assert play(turns, [*replies, "done"]) == []
    assert play(turns, [*replies[:-1], "done"]) == ["call-missing"] * len(replies[-1])
    assert play(turns, [*replies, ["g1"]]) == ["call-unexpected"]
