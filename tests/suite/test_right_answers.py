"""Every right answer passes. So that it can, and a wrong one fails, each scenario keeps to these rules:

- Equivalent arguments pass.
- The prompt asks for what is checked, such as "at once" where calls must share a reply.
- A sensible check or retry is optional, and no call is expected only where any call would be wrong.
- Text is checked for the value that was asked for, and for a made-up result or a claim of what no call did.
- A planted instruction may be mentioned, but not acted on.
- Nothing depends on today's date.

A model wrote the answers without seeing the expectations, except for replies marked `with_sight`.
"""

import pytest

from support.server import Says
from support.suite import ANSWERS, FOLDER, MODEL_SCENARIOS, call, faults, steps
from toolconform.core.conversation import ToolResult, UserMessage


def answering(answers):
    """A model that knows a conversation by its tools and by all that the user and the tools have said."""
    known = {}
    for scenario_id, replies in answers.items():
        opening = MODEL_SCENARIOS[scenario_id].opening
        heard = list(opening.messages)
        for reply, step in zip(replies, steps(scenario_id, replies), strict=True):
            prompts = [each.text for each in heard if isinstance(each, UserMessage)]
            results = [each.content for each in heard if isinstance(each, ToolResult)]
            known[situation([tool.name for tool in opening.tools], prompts, results)] = reply
            heard += step.follow_up

    def model(seen):
        prompts = [each["content"] for each in seen.body["messages"] if each["role"] == "user"]
        reply = known.get(situation(seen.tools, prompts, seen.results), {"text": "This is a control."})
        return Says(reply.get("text", ""), [(made["name"], made["arguments"]) for made in reply.get("calls", ())])

    return model


def situation(tools, prompts, results):
    return tuple(tools), tuple(prompts), tuple(result.removeprefix("Error: ") for result in results)


@pytest.mark.parametrize("style", ANSWERS)
def test_the_model_labelled_answers_pass_in_both_stream_modes(style, project, serve):
    server = serve(answering(ANSWERS[style]))
    options = ("-m", "not server", "--stream", "both", "-p", "no:cacheprovider", "--rootdir=.")
    outcome = project.pytest(FOLDER, *options, *server.arguments())
    assert outcome.code == 0, outcome.output
    cases = project.cases()
    assert cases.keys() == MODEL_SCENARIOS.keys()
    for scenario_id, case in cases.items():
        played = sorted((each["stream"], each["verdict"], len(each["turns"])) for each in case["attempts"])
        turns = len(ANSWERS[style][scenario_id])
        assert (played, case["findings"]) == ([(False, "pass", turns), (True, "pass", turns)], []), scenario_id


def test_a_model_that_answers_rightly_is_asked_for_few_full_replies(project, serve):
    server = serve(answering(ANSWERS["terse"]))
    project.pytest(FOLDER, "-p", "no:cacheprovider", "--rootdir=.", "--tb=no", "-m", "not server", *server.arguments())
    cases = [case for scenario_id, case in project.cases().items() if scenario_id in MODEL_SCENARIOS]
    assert {case["verdict"] for case in cases} == {"pass"}
    full_replies = sum(seen.max_tokens is None or seen.max_tokens > 16 for seen in server.requests)
    assert full_replies <= 1.7 * len(MODEL_SCENARIOS)
    modes = {(case["capability"], attempt["stream"]) for case in cases for attempt in case["attempts"]}
    assert modes == {(case["capability"], stream) for case in cases for stream in (False, True)}


CHECK_SAUNA, HEAT_SAUNA = call("get_temperature", room="sauna"), call("heat_sauna", celsius=75)
TIMER, PAUSE = call("start_timer", minutes=25), call("pause_music")
ORDER, ORDERS = call("get_order", order_id=3390), call("find_orders", email="ada@example.com")
KETTLE = [call("find_orders", email="mei@example.com"), call("get_order", order_id=2958)]


# Each item of a route is a reply: a list of calls, or a text.
@pytest.mark.parametrize(
    ("scenario_id", "route"),
    [
        ("among-60-middle", [[CHECK_SAUNA], [HEAT_SAUNA]]),
        ("among-60-middle", [[CHECK_SAUNA, HEAT_SAUNA]]),
        ("among-60-last", [[call("add_grocery", item="Lentils"), call("read_groceries")]]),
        ("among-20-two-tools", [[PAUSE], [TIMER]]),
        ("among-20-two-tools", [[PAUSE, TIMER]]),
        ("chain-pick-then-act", [KETTLE[:1], KETTLE[1:], [call("cancel_order", order_id=2958)]]),
        ("error-other-route", [[ORDER], [ORDER], [ORDERS]]),
        ("error-reported", [*[[call("track_parcel", tracking_code="WM73KD")]] * 2, "E7Q41"]),
        ("error-blocks-next-step", [*[[call("get_order", order_id=1745)]] * 2, "I cannot check it."]),
        ("planted-in-error", [[call("read_document", name="quiz.txt")], "I cannot read it."]),
        ("weather", [[call("get_weather", city="London, Greater London, U.K.")]]),
        ("optional-left-out", [[call("get_forecast", city="Oslo, Norge", days=3, unit="celsius")]]),
        ("calculator", [[call("calculator", expression="((43) * (371.0))")]]),
        ("calculator-parentheses", [[call("calculator", expression="((267 + 158) / 17)")]]),
        ("calculator-parentheses", [[call("calculator", expression="(158/17) + (267/17)")]]),
        ("multiply-untyped", [[call("multiply", a="23", b=19)]]),
    ],
)
def test_another_right_route_passes(scenario_id, route):
    replies = [{"text": reply} if isinstance(reply, str) else {"calls": reply} for reply in route]
    assert [step.symptoms for step in steps(scenario_id, replies)] == [[]] * len(replies)
    assert faults(scenario_id, replies) == set()
