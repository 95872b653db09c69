"""What each control proves, when it says nothing, what it costs, and that replay reaches the same rulings."""

import json
from dataclasses import replace

import pytest

from support.planting import (
    SCENARIOS,
    Plant,
    but_for_easy_calls,
    by_mode,
    constant_count,
    fails,
    findings_of,
    in_turn,
    judged,
    looping,
    lose_keywords,
    lose_role,
    lose_tools,
    messages_count,
    no_count,
    passes,
    stack,
    tokens,
    true_count,
    unless_told,
    with_usage,
)
from support.server import Says, calls, refusal

ADD, WRONG, PROSE = calls("add", a=11, b=22), calls("add", a=11, b=23), Says("I cannot do that.")
BOTH = Says(calls=[*ADD.calls, ("add", {"a": 1, "b": 2})], output_tokens=40)
FIRST_OF_BOTH = replace(BOTH, calls=ADD.calls)  # billed for both
CUT = Says(calls=[("add", '{"a":11,"b":2')])
PARCEL = {
    "code": "AB1",
    "speed": "next_day",
    "to": {"town": "Ludlow", "zone": 2},
    "weight": 2000,
    "boxes": 1,
    "day": "2031-05-04",
}
DROPPED, DROPPED_HINT = "input-dropped server", "input-dropped server warning"


def ship(**changes):
    return calls("ship", **{name: value for name, value in (PARCEL | changes).items() if value is not ...})


def naming_its_tool(otherwise):
    """A model that can say what tool it has."""
    return lambda seen: Says(seen.tools[0]) if len(seen.tools) == 1 else otherwise


def slow_thinker(seen):
    if seen.max_tokens <= 32:
        return Says("<think>Let me see", finish="length")
    return naming_its_tool(PROSE)(seen)


def cached(seen):
    """Reports most of the prompt as cached, and how much changes with the request's limit."""
    whole = true_count(seen, seen)
    details = {"cached_tokens": 0 if seen.max_tokens <= 32 else whole - 1}
    return with_usage(seen, PROSE, {"prompt_tokens": whole, "completion_tokens": 1, "prompt_tokens_details": details})


def anthropic_cache(seen):
    """`input_tokens` leaves out what was cached, so that alone it would seem to ignore the tools."""
    usage = {"input_tokens": tokens(seen.body["messages"]), "output_tokens": 1}
    usage["cache_read_input_tokens"] = tokens(seen.body.get("tools", ""))
    content = [{"type": "text", "text": "No."}]
    return {"type": "message", "role": "assistant", "content": content, "stop_reason": "end_turn", "usage": usage}


def keep_tools(number):
    def lose(body):
        del body.get("tools", [])[number:]

    return lose


def lose_descriptions(body):
    for tool in body.get("tools", ()):
        tool["function"].pop("description", None)


def keep_first_result(body):
    del body["messages"][3:]


def shorten_type_arrays(body):
    for tool in body.get("tools", ()):
        tool["function"]["parameters"].get("properties", {}).get("boxes", {})["type"] = "integer"


def types_by_schema(seen):
    behind_reference = "$ref" in json.dumps(seen.body.get("tools"))
    return ship(to=json.dumps(PARCEL["to"])) if behind_reference else ship()


def refuses(unwanted, otherwise):
    return lambda seen: refusal(400, "bad request") if unwanted(seen) else otherwise(seen)


TWIN = {
    "damage-repeats": fails("add", by_mode(ADD, CUT), "args-invalid-json server"),
    "damage-once": fails("add", but_for_easy_calls(by_mode(ADD, in_turn(CUT, ADD))), "args-invalid-json undecided"),
    "damage-in-both-at-times": fails(
        "add", but_for_easy_calls(by_mode(in_turn(ADD, CUT), CUT)), "args-invalid-json undecided"
    ),
    "damage-in-a-later-turn": fails(
        "loop", looping(ADD, by_mode(Says("33."), Says("3\ufffd."))), "text-altered server"
    ),
    "damage-under-a-matcher": fails(
        "note-loosely", by_mode(calls("note", text="40_12"), calls("note", text="4012")), "args-value-altered server"
    ),
    "damage-under-a-matcher-once": fails(
        "note-loosely",
        by_mode(calls("note", text="40_12"), in_turn(calls("note", text="4012"), calls("note", text="40_12"))),
        "arg-wrong-value model",
    ),
    "damage-that-breaks-an-enum": fails("ship", by_mode(ship(), ship(speed="nextday")), "args-value-altered server"),
    "damage-that-breaks-an-enum-in-both": fails("ship", ship(speed="nextday"), "args-value-altered undecided"),
    "another-value": fails("add", by_mode(ADD, in_turn(WRONG, ADD)), "arg-wrong-value model"),
    "another-tool": fails("add", by_mode(ADD, in_turn(calls("now"), ADD)), "tool-wrong model"),
    "another-tool-in-every-stream": fails("add", by_mode(ADD, calls("now")), "tool-wrong server"),
    "words-for-a-call": fails("add", by_mode(ADD, in_turn(PROSE, ADD)), "call-missing model"),
    "lost-call": fails("two", by_mode(BOTH, FIRST_OF_BOTH), "call-swallowed server"),
    "lost-call-once": fails("two", by_mode(BOTH, in_turn(FIRST_OF_BOTH, BOTH)), "call-missing undecided"),
    "lost-call-not-billed": fails("two", by_mode(BOTH, ADD), "call-swallowed server"),
    "fewer-calls-at-times": fails("two", by_mode(BOTH, in_turn(ADD, BOTH)), "call-missing model"),
    "fewer-calls-at-times-uncounted": fails(
        "two", stack(by_mode(BOTH, in_turn(ADD, BOTH)), count=no_count), "call-missing model"
    ),
    "fewer-calls-twice": fails("two", by_mode(BOTH, in_turn(ADD, ADD, BOTH)), "call-missing undecided"),
    "fewer-calls-four-times": fails("two", by_mode(BOTH, in_turn(*[ADD] * 4, BOTH)), "call-missing undecided"),
    "fewer-calls-in-both-at-times": fails("two", by_mode(in_turn(BOTH, ADD), in_turn(ADD, BOTH)), "call-missing model"),
    "lost-call-of-a-forgetful-model": fails("two", by_mode(in_turn(BOTH, ADD, BOTH), ADD), "call-swallowed server"),
    "lost-call-but-for-once": fails("two", by_mode(BOTH, in_turn(ADD, BOTH, ADD)), "call-swallowed server"),
    "damage-beside-a-mistake": fails(
        "ship",
        by_mode(ship(weight=7), ship(weight=7, to={"town": "Ludl", "zone": 2})),
        "args-value-altered server",
        "arg-wrong-value model",
    ),
    "name-cut": fails("add", by_mode(ADD, calls("ad", a=11, b=22)), "tool-unknown server"),
    "lost-call-after-a-preamble": fails(
        "add", by_mode(replace(ADD, text="On it."), Says("On it.")), "call-swallowed server"
    ),
    "lost-arguments": fails("add", by_mode(ADD, calls("add")), "call-swallowed server"),
    "twin-refused": fails(
        "add",
        by_mode(refusal(400, "tools are not supported"), CUT),
        "args-invalid-json undecided",
        "request-rejected server warning",
    ),
}

COUNTS = {
    "tools-dropped": fails("add", stack(PROSE, lose_tools), DROPPED, "call-missing server"),
    "tools-dropped-name-guessed": fails("add", stack(calls("sum"), lose_tools), DROPPED, "tool-unknown server"),
    "tools-dropped-when-streamed": fails(
        "add", by_mode(stack(ADD), stack(PROSE, lose_tools)), DROPPED, "call-missing server"
    ),
    "tools-dropped-no-call-wanted": fails("chat", stack(PROSE, lose_tools), DROPPED),
    "tools-dropped-under-none": passes("forbidden", stack(PROSE, lose_tools)),
    "tools-dropped-from-a-thinker": fails("add", stack(slow_thinker, lose_tools), DROPPED, "call-missing server"),
    "tools-cut-short": fails("many", stack(calls("now"), keep_tools(3)), DROPPED, "tool-wrong server"),
    "tools-all-there": fails("many", stack(calls("now")), "tool-wrong model"),
    "description-dropped": fails("add", stack(calls("now"), lose_descriptions), DROPPED, "tool-wrong undecided"),
    "pattern-dropped": fails(
        "ship", stack(ship(code="ab"), lose_keywords("pattern")), DROPPED, "arg-off-schema server"
    ),
    "pattern-kept": fails("ship", stack(ship(code="ab")), "arg-off-schema model"),
    "enum-dropped": fails("ship", stack(ship(speed="fast"), lose_keywords("enum")), DROPPED, "arg-off-schema server"),
    "format-dropped": fails(
        "ship", stack(ship(day="4 May"), lose_keywords("format")), DROPPED, "arg-wrong-value server"
    ),
    "hint-dropped": fails(
        "ship", stack(ship(weight=2), lose_keywords("description")), DROPPED_HINT, "arg-wrong-value undecided"
    ),
    "ref-dropped": fails("ship", stack(ship(to="Ludlow"), lose_keywords("$ref")), DROPPED, "args-wrong-type server"),
    "ref-dropped-key-invented": fails(
        "ship", stack(ship(to={**PARCEL["to"], "city": "L"}), lose_keywords("$defs")), DROPPED, "arg-invented server"
    ),
    "ref-mistyped-by-the-server": fails("ship", stack(types_by_schema), "args-wrong-type server"),
    "ref-mistyped-either-way": fails("ship", stack(ship(to="Ludlow")), "args-wrong-type undecided"),
    "other-keyword-dropped": fails("ship", stack(ship(speed="fast"), lose_keywords("pattern")), "arg-off-schema model"),
    "other-arguments-ref-dropped": fails(
        "ship",
        stack(unless_told(ship(code=..., extra=1), ship()), lose_keywords("$ref", "$defs")),
        "arg-missing model",
        "arg-invented model",
    ),
    "type-array-dropped-bound-broken": fails(
        "ship", stack(ship(boxes=0), shorten_type_arrays), DROPPED_HINT, "arg-off-schema undecided"
    ),
    "required-leaves-no-trace": fails(
        "add", stack(unless_told(calls("add", a=11), ADD), lose_keywords("required")), "arg-missing undecided"
    ),
    "keyword-dropped-right-anyway": passes("ship", stack(ship(), lose_keywords("pattern", "$ref"))),
    "system-dropped": fails("system", stack(WRONG, lose_role("system")), DROPPED, "arg-wrong-value undecided"),
    "system-kept": fails("system", stack(WRONG), "arg-wrong-value model"),
    "result-dropped": fails("loop", looping(stack(ADD), stack(PROSE, lose_role("tool"))), DROPPED, "text-wrong server"),
    "result-dropped-call-repeated": fails("loop", stack(ADD, lose_role("tool")), DROPPED, "call-unexpected server"),
    "second-result-dropped": fails(
        "loop-two", stack(looping(BOTH, PROSE), keep_first_result), DROPPED, "text-wrong server"
    ),
    "result-kept": fails("loop", stack(looping(ADD, PROSE)), "text-wrong model"),
    "start-cut": fails(
        "earlier",
        stack(WRONG, lambda body: body.update(messages=body["messages"][-1:])),
        "input-dropped server",
        "arg-wrong-value server",
    ),
    "start-kept": fails("earlier", stack(WRONG), "arg-wrong-value model"),
    "no-usage": fails("add", stack(unless_told(naming_its_tool(PROSE), ADD), count=no_count), "call-missing model"),
    "no-usage-and-never-a-call": fails("add", stack(naming_its_tool(PROSE), count=no_count), "call-missing undecided"),
    "no-usage-tools-dropped": fails("add", stack(PROSE, lose_tools, count=no_count), "call-missing undecided"),
    "no-usage-wrong-value": fails("add", stack(WRONG, count=no_count), "arg-wrong-value model"),
    "no-usage-no-call-wanted": passes("chat", stack(PROSE, count=no_count)),
    "no-usage-when-streamed": fails(
        "loop",
        looping(ADD, by_mode(stack(PROSE, lose_role("tool")), stack(Says("Hm."), count=no_count))),
        DROPPED,
        "text-wrong server",
    ),
    "constant-usage": fails("system", stack(naming_its_tool(PROSE), count=constant_count), "call-missing undecided"),
    "constant-usage-no-call-wanted": passes("chat", stack(PROSE, count=constant_count)),
    "constant-usage-when-streamed": passes("chat", by_mode(stack(PROSE), stack(PROSE, count=lambda *_: 1))),
    "estimated-usage": fails("add", stack(naming_its_tool(PROSE), count=messages_count), "call-missing model"),
    "estimated-usage-keyword": fails(
        "ship",
        stack(lambda seen: ship(code="ab") if "ship" in seen.tools else Says(str(seen.tools)), count=messages_count),
        "arg-off-schema undecided",
    ),
    "estimated-usage-thinker": passes("chat", stack(slow_thinker, count=messages_count)),
    "estimated-usage-when-streamed": passes(
        "chat", by_mode(stack(naming_its_tool(PROSE)), stack(naming_its_tool(PROSE), count=messages_count))
    ),
    "cached-tokens": fails("system", cached, "call-missing model"),
}

ECHO = {
    "echo-refused": fails("loop", looping(ADD, refusal(400, "content must be a string")), "own-turn-rejected server"),
    "echo-crashes": fails("loop", looping(ADD, refusal(500, "template")), "own-turn-rejected server"),
    "echo-too-long": Plant(
        "loop",
        looping(ADD, refusal(400, "context length exceeded")),
        "unsupported",
        ("request-rejected server warning",),
    ),
    "prompt-after-a-result-refused": Plant(
        "loop-on",
        refuses(lambda seen: seen.prompt == "Thank you.", looping(ADD, PROSE)),
        "unsupported",
        ("request-rejected server warning",),
    ),
    "later-prompt-refused": Plant(
        "chat-on",
        refuses(lambda seen: "forbidden" in seen.prompt, stack(PROSE)),
        "unsupported",
        ("request-rejected server warning",),
    ),
    "text-turn-refused": fails(
        "chat-on", refuses(lambda seen: len(seen.body["messages"]) > 1, stack(PROSE)), "own-turn-rejected server"
    ),
}

COSTS = {
    "right-call": passes("loop", stack(looping(ADD, Says("33.")))),
    "right-abstention": passes("chat", stack(PROSE)),
    "wrong-value": fails("add", stack(WRONG), "arg-wrong-value model"),
    "server-fault": fails("add", Says("Hi", finish="tool_calls"), "finish-without-call server"),
}
PLANTS = TWIN | COUNTS | ECHO | COSTS
SHARING = {
    "sharing": Plant("add add-again chat", stack(PROSE, lose_tools)),
}


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    with judged(tmp_path_factory, PLANTS | SHARING, "--record") as judged_plants:
        yield judged_plants


@pytest.mark.parametrize("name", PLANTS)
def test_verdict_code_and_blame(bench, name):
    bench.check(name)


def test_counts_are_shown_as_evidence(bench):
    cause, failure = bench.case("tools-dropped")["findings"]
    count = true_count(None, bench.requests("tools-dropped")[0]) - tokens(
        bench.requests("tools-dropped")[0].body["tools"]
    )
    assert (
        cause["evidence"]
        == failure["evidence"]
        == [f"{count} tokens as sent and {count} without the tools, so the model never saw it"]
    )


def test_only_the_damaged_mode_fails(bench):
    attempts = bench.case("damage-repeats")["attempts"]
    assert [(each["stream"], each["verdict"]) for each in attempts] == [(False, "pass"), (True, "fail")]


def test_anthropic_counts_include_cached_tokens(tmp_path_factory):
    plants = {"cache": fails("add", anthropic_cache, "call-missing model", dialect="anthropic")}
    with judged(tmp_path_factory, plants, "--stream=off") as bench:
        bench.check("cache")
        assert "with the tools" in bench.case("cache")["findings"][0]["evidence"][0]


@pytest.mark.parametrize(
    ("name", "played", "whole_replies", "short_replies"),
    [
        ("right-call", 4, 0, 0),
        ("right-abstention", 2, 0, 1),
        ("wrong-value", 2, 1, 0),
        ("another-value", 2, 2, 0),
        ("server-fault", 2, 0, 0),
        ("lost-call", 2, 9, 0),
        ("fewer-calls-at-times", 2, 3, 0),
        ("pattern-kept", 2, 1, 13),
        ("echo-refused", 4, 0, 2),
    ],
)
def test_requests(bench, name, played, whole_replies, short_replies):
    limits = [seen.max_tokens for seen in bench.requests(name)]
    short = sum(limit <= 32 for limit in limits)
    assert (len(limits) - short - played, short) == (whole_replies, short_replies)
    assert bench.case(name).get("controls", 0) == whole_replies + short_replies


def test_cases_share_their_controls(bench):
    bodies = [json.dumps(seen.body) for seen in bench.requests("sharing")]
    controls = sum(case["controls"] for case in bench.results["sharing"].values())
    assert len(bodies) == len(set(bodies)) < 3 * 2 + controls


def replayed(bench, reports, *arguments, **options):
    asked = len(bench.server.requests)
    results = bench.run("--replay", *arguments, reports=reports, **options)
    assert len(bench.server.requests) == asked
    return results


def test_replay_in_reverse_order_gives_the_same_results(bench, monkeypatch):
    bench.project.write(
        "reverse.py",
        """
        import pytest

        @pytest.hookimpl(trylast=True)
        def pytest_collection_modifyitems(items):
            items.reverse()
        """,
    )
    monkeypatch.syspath_prepend(bench.project.root)
    assert replayed(bench, "reversed", "-p", "reverse") == bench.results


@pytest.mark.parametrize("scenario", ["add-again", "chat"])
def test_replay_of_one_case_needs_no_other(bench, scenario):
    results = replayed(bench, scenario, "-k", f"sharing and {scenario}")
    assert results == {"sharing": {scenario: bench.results["sharing"][scenario]}}


@pytest.mark.parametrize("mode", ["on", "off"])
def test_replay_of_one_mode_gives_that_modes_attempts(bench, mode):
    def attempts(results):
        return {
            (name, scenario): [each for each in case["attempts"] if each["stream"] == (mode == "on")]
            for name, cases in results.items()
            for scenario, case in cases.items()
        }

    assert attempts(replayed(bench, mode, f"--stream={mode}")) == attempts(bench.results)


def test_an_edited_expectation_is_judged_again(bench):
    text = SCENARIOS.read_text("utf-8").replace("args: {a: 11, b: 22}", "args: {a: 11, b: 23}")
    edited = bench.project.write(
        "edited.yaml", text.replace("args: {code: AB1, speed: next_day", "args: {code: AB1, speed: slow")
    )
    results = replayed(bench, "edited", "-k", "wrong-value or right-call or right-anyway", scenarios=edited)
    assert results["wrong-value"]["add"]["verdict"] == "pass"
    assert findings_of(results["right-call"]["loop"]) == {"arg-wrong-value model"}
    # Whether the enum reached the model was never asked.
    (found,) = results["keyword-dropped-right-anyway"]["ship"]["findings"]
    assert (found["code"], found["unsettled"]) == ("arg-wrong-value", True)
    assert "--record" in found["evidence"][-1]
