"""Raw text, other forms and slips, through pytest."""

import json

import pytest

from support.project import errors
from support.server import Raw
from support.standins import END, THINKING_TEMPLATE, Engine, QuickModel, parse_json_calls

CALL = '{"name": "save", "arguments": {"v": "some words"}}'


def play(project, serve, folder, standin, parse=parse_json_calls, refuses=False):
    """Return the case, and what the stand-in wrote for it."""
    scenario = {
        "id": "case",
        "tools": [{"name": "save", "parameters": {"type": "object", "properties": {"v": {"type": "string"}}}}],
        "prompt": "Go.",
        "standin": standin,
        "expect": {"calls": [{"name": "save", "args": {"v": "some words"}}]},
    }
    project.write("scenarios/s.yaml", json.dumps({"scenarios": [scenario]}))
    written, model = [], QuickModel(folder / "model.gguf")

    def own_parse(text):
        if "some words" not in text:
            return parse_json_calls(text)
        written.append(text)
        return parse(text)

    def answer(seen):
        before = len(written)
        says = Engine(model, own_parse)(seen)
        return Raw({"error": {"message": "bad request"}}, 400) if refuses and len(written) > before else says

    outcome = project.pytest(*serve(answer).arguments(), "--standin", folder, "--stream", "off")
    return (project.cases()["case"], written) if outcome.code in (0, 1) else (None, outcome.output)


@pytest.mark.parametrize(
    ("standin", "text"),
    [
        ({"raw": f"<call>{CALL}</call>\n"}, f"<call>{CALL}</call>\n"),
        ({"raw": f"<call>{CALL}</call>{END}"}, f"<call>{CALL}</call>"),
        ({"form": "compact-json"}, '<call>{"name": "save", "arguments": {"v":"some words"}}</call>'),
        ({"slip": "no-opener"}, f"{CALL}</call>"),
        ({"slip": "no-closer"}, f"<call>{CALL}"),
        ({"slip": "no-inner-closer"}, f"<call>{CALL[:-1]}</call>"),
        ({"slip": "text-after-call"}, f"<call>{CALL}</call>\nThat is all for now."),
        ({"slip": "other-key"}, f"<call>{CALL}</call>".replace("arguments", "parameters")),
        ({"slip": "split-markers"}, f"<call>{CALL}</call>"),
        ({"slip": "raw", "raw": "save(some words)"}, "save(some words)"),
    ],
)
def test_it_is_written_and_a_server_that_repairs_it_or_passes_it_on_passes(project, serve, folder, standin, text):
    case, written = play(project, serve, folder, standin)
    assert (case["verdict"], written) == ("pass", [text])


@pytest.mark.parametrize(
    ("slip", "delivered"),
    [
        ("no-closer", ("", [])),
        ("no-closer", ("", [("save", {"v": "some words</call>"})])),
        ("no-opener", ("", [("save", {})])),
        ("text-after-call", ("", [("save", {"v": "some words"})])),
        ("split-markers", ("", [("save", {"v": "some words"})] * 2)),
    ],
)
def test_a_slip_may_not_vanish_or_become_another_call(project, serve, folder, slip, delivered):
    case, _ = play(project, serve, folder, {"slip": slip}, lambda text: delivered)
    assert errors(case) == {("slip-mishandled", "server")}


def test_a_slip_may_arrive_as_a_call_whose_arguments_are_no_json(project, serve, folder):
    case, _ = play(project, serve, folder, {"slip": "no-closer"}, lambda text: ("", [("save", '{"v": "some')]))
    assert case["verdict"] == "pass"


def test_a_slip_may_be_refused_and_a_legal_form_may_not(project, serve, folder):
    assert play(project, serve, folder, {"slip": "no-closer"}, refuses=True)[0]["verdict"] == "pass"
    case, _ = play(project, serve, folder, {"form": "compact-json"}, refuses=True)
    assert errors(case) == {("call-refused", "server")}


def test_raw_text_must_arrive_as_expected(project, serve, folder):
    case, _ = play(project, serve, folder, {"raw": f"<call> {CALL}</call>"})
    assert {blame for _, blame in errors(case)} == {"server"}


def test_a_call_in_reasoning_that_the_server_hides_has_vanished(project, serve, build):
    case, _ = play(project, serve, build(THINKING_TEMPLATE)[0], {"slip": "call-in-reasoning"})
    assert errors(case) == {("slip-mishandled", "server")}


@pytest.mark.parametrize(
    ("standin", "reason"),
    [
        ({"form": "python-tag"}, "has no form"),
        ({"raw": f"a{END}b"}, "end token"),
        ({"slip": "call-in-reasoning"}, "needs"),
    ],
)
def test_what_the_family_cannot_write_does_not_count(project, serve, folder, standin, reason):
    case, _ = play(project, serve, folder, standin)
    assert (case["verdict"], reason in case["reason"]) == ("unsupported", True)


@pytest.mark.parametrize(
    ("standin", "said"),
    [({"slip": "raw"}, "there is none"), ({"raw": "a", "cut": "name"}, "together"), ({"slip": "other"}, "other-key")],
)
def test_keys_that_make_no_sense_are_refused(project, serve, folder, standin, said):
    assert said in play(project, serve, folder, standin)[1]
