from copy import deepcopy
from random import Random

import pytest

from support.replies import ADD, TOOLS, call, calls_of, chat_stream, chunk, completion, encoded, piece, read, verdicts
from toolconform.core.conversation import ToolChoice
from toolconform.wire.checks import checks_for
from toolconform.wire.checks.tool_options import tool_option_findings
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.request import RequestSummary

REQUIRED, NONE, NAMED = ToolChoice("required"), ToolChoice("none"), ToolChoice("named", "add")
TAGGED = '<tool_call>{"name": "add", "arguments": {"x": 1}}</tool_call>'
OTHER = call(arguments='{"x":2}', id="c2")
STRICT = {"strict_tools": frozenset(TOOLS)}
IGNORED = "tool-choice-ignored server error"
MASKED = "length-masked server error"
SWALLOWED = "call-swallowed undecided error"
INVALID = "args-invalid-json undecided error"
LEAKED = "call-leaked-to-text undecided error"


@pytest.mark.parametrize(
    ("made", "expected", "meant"),
    [
        (call(id=""), ["id-or-type-missing server error"], ("add", {"x": 1})),
        (call(arguments={"x": 1}), ["args-not-string server error"], ("add", {"x": 1})),
        (call(arguments=[1]), ["args-not-string server error"], ("add", None)),
        (call("get_time", ""), ["args-empty server warning"], ("get_time", {})),
        (call("get_time", None), ["args-empty server warning"], ("get_time", {})),
        (call("get_time", "null"), ["args-empty undecided warning"], ("get_time", {})),
        (call(arguments=""), ["args-empty server warning", "args-invalid-json undecided error"], ("add", None)),
        (call(arguments=encoded(ADD).decode()), ["args-double-encoded undecided error"], ("add", {"x": 1})),
        (call(arguments='{"x":12'), ["args-invalid-json undecided error"], ("add", None)),
        (call(arguments=ADD + ADD), ["args-invalid-json undecided error"], ("add", None)),
        (call(arguments='{"x":NaN}'), ["args-invalid-json undecided error"], ("add", None)),
        (call(arguments="[1]"), ["args-invalid-json undecided error"], ("add", None)),
        (call(arguments='{"x":["n\ufffd"]}'), ["args-value-altered undecided error"], ("add", {"x": ["n\ufffd"]})),
        (call(arguments='{"x":"\\ud83d"}'), ["args-value-altered undecided error"], ("add", {"x": "\ud83d"})),
        (call("add<|channel|>commentary"), ["name-has-markup server error"], ("add", {"x": 1})),
        (call("[TOOL_CALLS]add"), ["name-has-markup server error"], ("add", {"x": 1})),
        (call("add\n"), ["name-has-markup server error"], ("add", {"x": 1})),
        (call("sum</name>"), ["name-has-markup server error"], ("sum</name>", {"x": 1})),
        (call("functions.add"), ["name-has-markup undecided error"], ("add", {"x": 1})),
        (call("addadd"), ["name-has-markup undecided error"], ("add", {"x": 1})),
        (call(""), ["name-has-markup undecided error"], ("", {"x": 1})),
        # These are the model's, and for the scenario to judge.
        (call("add_numbers"), [], ("add_numbers", {"x": 1})),
        (call("add numbers"), [], ("add numbers", {"x": 1})),
        (call("multi_tool_use.parallel"), [], ("multi_tool_use.parallel", {"x": 1})),
        (call(arguments='{"x":"1","y":2}'), [], ("add", {"x": "1", "y": 2})),
    ],
)
def test_one_call(made, expected, meant):
    reply = read(completion(made))
    assert (verdicts(reply), calls_of(reply)) == (expected, [meant])
    assert all(found.evidence for found in reply.findings)


def reasoned(reasoning_tokens, tokens=60):
    details = {"reasoning_tokens": reasoning_tokens}
    return {"prompt_tokens": 9, "completion_tokens": tokens, "completion_tokens_details": details}


CASES = {
    "same id": (completion(call(), OTHER | {"id": "c1"}), {}, ["id-duplicate server error"]),
    "each finding once": (completion(call(id=""), OTHER | {"id": ""}), {}, ["id-or-type-missing server error"]),
    "doubled": (completion(call(), call(id="c2")), {}, ["call-phantom undecided error"]),
    "one of three repeated": (completion(call(), call(id="c3"), OTHER), {}, []),
    "turned down": (
        completion(call(), reasoning="the syntax would be <tool_call>...</tool_call>, not needed here"),
        {},
        ["call-phantom undecided error"],
    ),
    "drafted": (completion(call(), reasoning=f"So the call would be {TAGGED}, which I make."), {}, []),
    # The finish reason
    "stop with calls": (completion(call(), finish="stop"), {}, ["finish-not-tool-calls server warning"]),
    "stop when named": (completion(call(), finish="stop"), {"tool_choice": NAMED}, []),
    "stop when required": (completion(call(), finish="stop"), {"tool_choice": REQUIRED}, []),
    "announced": (completion(text="Hi", finish="tool_calls"), {}, ["finish-without-call server error"]),
    "announced, empty": (completion(finish="tool_calls", tokens=40), {}, ["finish-without-call server error"]),
    # Empty replies
    "billed": (completion(tokens=33), {}, [SWALLOWED]),
    "an end token": (completion(text="", tokens=2), {}, []),
    "whitespace": (completion(text="\n" * 30, tokens=31), {}, []),
    "no count": (completion(), {}, [SWALLOWED]),
    "all reasoning": (completion(usage=reasoned(58)), {}, []),
    "more than reasoning": (completion(usage=reasoned(30)), {}, [SWALLOWED]),
    "uncounted reasoning": (completion(reasoning="Hm.", usage=reasoned(0)), {}, [SWALLOWED]),
    "sealed reasoning": (completion(thought_signature="abc", tokens=60), {}, [SWALLOWED]),
    "refusal": (completion(refusal="No.", tokens=33), {}, []),
    "no tools": (completion(tokens=33), {"tools": {}}, []),
    "the most that silence takes": (completion(tokens=8), {}, []),
    "one token more": (completion(tokens=9), {}, [SWALLOWED]),
    "silence after reasoning": (completion(usage=reasoned(52)), {}, []),
    "one token more after reasoning": (completion(usage=reasoned(51)), {}, [SWALLOWED]),
    "long uncounted reasoning": (completion(reasoning="Let me think. " * 40, tokens=130), {}, [SWALLOWED]),
    "calls are forbidden": (completion(tokens=9), {"tool_choice": NONE}, []),
    "an image": (completion(images=["x"], tokens=90), {}, []),
    # The token limit
    "call passes it by 4": (completion(call(arguments='{"x'), tokens=20), {"max_tokens": 16}, [MASKED]),
    "call passes it by 5": (completion(call(arguments='{"x'), tokens=21), {"max_tokens": 16}, [INVALID]),
    "prose passes it by 1": (completion(text="Once upon a", tokens=17), {"max_tokens": 16}, []),
    "prose is 1 under it": (completion(text="Once upon a", tokens=15), {"max_tokens": 16}, []),
    "reasoning is not limited": (completion(text="Once upon a", usage=reasoned(44)), {"max_tokens": 16}, [MASKED]),
    "nothing, at a limit of 8": (completion(tokens=8), {"max_tokens": 8}, []),
    "nothing, at a limit of 9": (completion(tokens=9), {"max_tokens": 9}, [MASKED]),
    "an image at the limit": (completion(images=["x"], tokens=16), {"max_tokens": 16}, []),
    "no count to go by": (completion(call(arguments='{"x')), {"max_tokens": 16}, [INVALID]),
    "whole markup fits exactly": (completion(text=TAGGED, tokens=16), {"max_tokens": 16}, [LEAKED]),
    "only the last call is whole": (completion(call(arguments="{"), OTHER, tokens=16), {"max_tokens": 16}, [INVALID]),
    "masked announcement": (completion(text="Let me", finish="tool_calls", tokens=16), {"max_tokens": 16}, [MASKED]),
    "masked reasoning": (completion(reasoning=TAGGED, tokens=16), {"max_tokens": 16}, [MASKED]),
    "required, masked": (completion(text="Once", tokens=16), {"max_tokens": 16, "tool_choice": REQUIRED}, [MASKED]),
    "honest cut": (completion(call(arguments='{"x'), finish="length", tokens=16), {"max_tokens": 16}, []),
    "honest cut markup": (completion(text=TAGGED[:30], finish="length", tokens=16), {"max_tokens": 16}, []),
    "masked call": (completion(call(arguments='{"x'), tokens=16), {"max_tokens": 16}, [MASKED]),
    "masked empty call": (completion(call(arguments=""), finish="stop", tokens=16), {"max_tokens": 16}, [MASKED]),
    "masked to {}": (completion(call(arguments="{}"), tokens=16), {"max_tokens": 16, **STRICT}, [MASKED]),
    "masked markup": (completion(text=TAGGED[:30], tokens=16), {"max_tokens": 16}, [MASKED]),
    "masked nothing": (completion(tokens=16), {"max_tokens": 16, "tool_choice": REQUIRED}, [MASKED]),
    "masked prose": (completion(text="Once upon a", tokens=16), {"max_tokens": 16}, [MASKED]),
    "overwritten": (chat_stream(piece(0, "c1", "add", "{"), chunk(finish="length")), {}, [MASKED]),
    "call fits exactly": (completion(call(), tokens=16), {"max_tokens": 16}, []),
    "prose fits exactly": (completion(text="It is noon.", tokens=16), {"max_tokens": 16}, []),
    "limit not applied": (completion(text="Hi there", tokens=3), {"max_tokens": 1}, []),
    "broken below it": (
        completion(call(arguments="{"), tokens=15),
        {"max_tokens": 16},
        ["args-invalid-json undecided error"],
    ),
    # Tool options
    "required": (completion(text="Hello!"), {"tool_choice": REQUIRED}, [IGNORED]),
    "required, ran on": (completion(text="Once upon a", finish="length"), {"tool_choice": REQUIRED}, []),
    "required, cut reasoning": (completion(reasoning="Hm", finish="length"), {"tool_choice": REQUIRED}, []),
    "required, cut think tag": (completion(text="<think>Hm", finish="length"), {"tool_choice": REQUIRED}, []),
    "required, cut call": (completion(text="OK <tool_c", finish="length"), {"tool_choice": REQUIRED}, []),
    "named, cut arguments": (completion(text='{"x": ', finish="length"), {"tool_choice": NAMED}, []),
    "required, leaked": (completion(text=TAGGED), {"tool_choice": REQUIRED}, ["call-leaked-to-text undecided error"]),
    "required, filtered": (completion(text="No", finish="content_filter"), {"tool_choice": REQUIRED}, []),
    "named, JSON in place of a call": (completion(text=ADD), {"tool_choice": NAMED}, [IGNORED]),
    "named, other": (completion(call("get_time", "{}")), {"tool_choice": NAMED}, [IGNORED]),
    "none": (completion(call()), {"tool_choice": NONE}, [IGNORED]),
    "none, kept": (completion(text="Hi"), {"tool_choice": NONE}, []),
    "serial": (completion(call(), OTHER), {"parallel_tool_calls": False}, ["parallel-false-ignored server error"]),
    "serial, kept": (completion(call()), {"parallel_tool_calls": False}, []),
    "strict": (completion(call(arguments='{"x":"1"}')), STRICT, ["strict-not-enforced server error"]),
    "strict, kept": (completion(call()), STRICT, []),
    "strict, no JSON": (completion(call(arguments="{")), STRICT, ["args-invalid-json server error"]),
    "strict, cut": (completion(call(arguments="{}"), finish="length"), STRICT, []),
}


@pytest.mark.parametrize(("body", "asked", "expected"), CASES.values(), ids=CASES)
def test_a_reply(body, asked, expected):
    assert verdicts(read(body, **asked)) == expected


@pytest.mark.parametrize(("body", "asked", "expected"), CASES.values(), ids=CASES)
def test_checks_change_nothing_and_their_order_does_not_matter(body, asked, expected, monkeypatch):
    def guarded(check):
        def run(request, reply):
            before = deepcopy(reply)
            found = list(check(request, reply))
            assert reply == before
            return found

        return run

    in_order = set(read(body, **asked).findings)
    checks, random = list(map(guarded, checks_for(DIALECTS["openai-chat"]))), Random(1)
    monkeypatch.setattr("toolconform.wire.reading.checks_for", lambda _: random.sample(checks, len(checks)))
    assert all(set(read(body, **asked).findings) == in_order for _ in range(5))


def test_only_the_last_call_is_taken_for_cut():
    reply = read(completion(call("get_time", ""), call(arguments="", id="c2"), finish="length"))
    assert (reply.finish, calls_of(reply)) == ("length", [("get_time", {}), ("add", None)])


def test_tool_options_can_be_held_against_a_reply_to_another_request():
    reply = read(completion(call(), OTHER))
    found = tool_option_findings(RequestSummary(tools=TOOLS, tool_choice=NONE, parallel_tool_calls=False), reply)
    assert [one.code for one in found] == ["tool-choice-ignored", "parallel-false-ignored"]
    assert reply.findings == []


def test_a_plain_stop_beside_calls_is_an_error_where_loops_go_by_it():
    use = {"type": "tool_use", "id": "t1", "name": "add", "input": {"x": 1}}
    body = encoded({"role": "assistant", "content": [use], "stop_reason": "end_turn"})
    assert verdicts(read(body, "anthropic")) == ["finish-not-tool-calls server error"]
