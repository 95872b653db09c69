"""Faults that a plain check passes over: damaged streams, cut or empty results, and rare forms of requests."""

import re

import pytest

from support.agent_server import agent_server, without
from support.planting import Plant, by_mode, findings_of, judged, stack
from support.server import Says, calls
from support.suite import FOLDER

OSLO = calls("get_weather", city="Oslo")
PASS = ("pass", set())
REFUSED = ("fail", {"form-rejected server"})
MODELS_FAULT = ("fail", {"text-wrong model"})


def cuts_last_result(body):
    last = body["messages"][-1]
    if last["role"] == "tool":
        last["content"] = last["content"][:-4]


def repeats_codes(shorten=lambda code: code):
    """Return a model that answers the scenario wrongly, and repeats a door code as `shorten` leaves it."""

    def model(seen):
        if "door code" in seen.prompt:
            return Says(shorten(re.match(r"\S+", seen.results[-1])[0]))
        return Says("I do not know.")

    return model


def fills_empty_results(body):
    for message in body["messages"]:
        if message["role"] == "tool":
            message["content"] = message["content"] or "(the tool returned nothing)"


def needs_descriptions(seen):
    is_lacking = any("description" not in tool["function"] for tool in seen.body.get("tools", ()))
    return agent_server(refuses="." if is_lacking else None)(seen)


def two_calls(weather):
    return Says(calls=[("ring_bell", {}), ("get_weather", weather)])


# The bundled scenario, the server, and what must be said of it.
BUNDLED = {
    "whole-streams": ("calls-come-through", OSLO, PASS),
    "streams-lose-arguments": (
        "calls-come-through",
        by_mode(OSLO, calls("get_weather")),
        ("fail", {"call-swallowed server"}),
    ),
    "streams-lose-names": (
        "calls-come-through",
        by_mode(OSLO, calls("", city="Oslo")),
        ("fail", {"name-has-markup server"}),
    ),
    "no-call-is-usable": (
        "calls-come-through",
        calls("get_weather"),
        ("unsupported", {"probe-inconclusive undecided warning"}),
    ),
    "loses-place-after-empty-call": (
        "parallel-after-empty-call",
        stack(by_mode(two_calls({"city": "Oslo"}), two_calls({}))),
        ("fail", {"call-swallowed server"}),
    ),
    "drops-empty-results": (
        "empty-call-and-result",
        agent_server(without(lambda node: node.get("role") == "tool" and not node["content"])),
        ("fail", {"input-dropped server"}),
    ),
    "fills-empty-results": ("empty-call-and-result", agent_server(fills_empty_results), PASS),
    "refuses-empty-arguments": ("empty-arguments-in-history", agent_server(refuses='"arguments": ""'), REFUSED),
    "refuses-boolean-schemas": ("boolean-schema", agent_server(refuses='"value": true'), REFUSED),
    "needs-descriptions": ("tool-without-description", needs_descriptions, REFUSED),
}


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    capabilities = "tool-forms message-forms parallel-calls"
    plants = {name: Plant(capabilities, server) for name, (_, server, _) in BUNDLED.items()}
    selected = " or ".join(f"{scenario}[{name}]" for name, (scenario, _, _) in BUNDLED.items())
    with judged(tmp_path_factory, plants, "-k", selected, scenarios=FOLDER) as judged_plants:
        yield judged_plants


@pytest.mark.parametrize("name", BUNDLED)
def test_what_the_bundled_suite_says(bench, name):
    case = bench.case(name)
    assert (case["verdict"], findings_of(case)) == BUNDLED[name][2]


@pytest.mark.parametrize(
    ("server", "expected"),
    [
        (stack(repeats_codes(), cuts_last_result), ("fail", {"input-dropped server", "text-wrong server"})),
        (stack(repeats_codes()), MODELS_FAULT),
        (stack(repeats_codes(lambda code: code[:-4])), MODELS_FAULT),
    ],
    ids=["server cuts", "nothing is cut", "model shortens every code"],
)
def test_a_cut_end_of_a_result_is_told_from_a_models_mistake(project, serve, server, expected):
    project.write(
        "scenarios/own.yaml",
        """tools: [{name: add}]
scenarios:
  - id: a
    messages:
      - {role: user, content: Add them.}
      - {role: assistant, calls: [{name: add, result: The sum is 481736}]}
    expect: {text: {$word: 481736}}
""",
    )
    for arguments in ((*serve(server).arguments(), "--record"), ("--replay",)):
        project.pytest(*arguments)
        case = project.cases()["a"]
        assert (case["verdict"], findings_of(case)) == expected
