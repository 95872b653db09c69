"""Runs with a stand-in, through pytest, against a loopback server that runs its weights in numpy."""

import gzip
import json
import re
import shutil
import threading
import time
from dataclasses import replace
from pathlib import Path

import pytest

from support.project import ADD, errors
from support.server import Raw, Says
from support.standins import JSON_TEMPLATE, TAGGED_TEMPLATE, THINKING_TEMPLATE, Engine, QuickModel, parse_json_calls
from toolconform.cli import main
from toolconform.formats.files import read_text
from toolconform.scenario.load import load_file
from toolconform.standin.family import SUITE
from toolconform.traffic import live

SAVE = "tools: [{name: save, parameters: {type: object, properties: {v: {}}}}]\nscenarios:\n"


def saving(project, **values):
    entries = [
        {"id": name, "prompt": "Go.", "expect": {"calls": [{"name": "save", "args": {"v": value}}]}}
        for name, value in values.items()
    ]
    project.write("scenarios/s.yaml", SAVE + "".join(f"- {json.dumps(entry)}\n" for entry in entries))


def run(project, server, folder, *more):
    return project.pytest(*server.arguments(), "--standin", folder, *more)


def verdicts(project):
    return {name: case["verdict"] for name, case in project.cases().items()}


def damaging(old, new):
    return lambda text: parse_json_calls(text.replace(old, new))


def test_the_bundled_suite_is_large_and_a_sound_server_passes_it(project, serve, folder):
    assert sum(len(load_file(path)) for path in SUITE.glob("*.yaml")) >= 100
    outcome = run(project, serve(Engine(QuickModel(folder / "model.gguf"))), folder)
    assert outcome.code == 0, outcome.output
    skipped = [name for name, verdict in verdicts(project).items() if verdict != "pass"]
    assert len(verdicts(project)) > 100
    assert all("reasoning" in name or "-form-" in name for name in skipped), skipped


@pytest.mark.parametrize(
    ("value", "old", "new", "code"),
    [
        ("a\r\nb", r"\r\n", r"\n", "args-value-altered"),
        ("5", '"5"', "5", "args-wrong-type"),
        (1, '"v"', '"w"', "call-altered"),
        (1, '<call>{"name": "save", "arguments": {"v": 1}}</call>', "", "call-swallowed"),
        (1, "</call>", "</call>Oops.", "text-altered"),
    ],
)
def test_a_difference_is_the_servers(project, serve, model, folder, value, old, new, code):
    saving(project, case=value)
    outcome = run(project, serve(Engine(model, damaging(old, new))), folder)
    case = project.cases()["case"]
    assert (outcome.code, errors(case)) == (1, {(code, "server")})
    written = '<call>{"name": "save", "arguments": {"v": ' + json.dumps(value) + "}}</call><|end|>"
    assert case["attempts"][0]["turns"][0]["written"] == written
    assert json.dumps(written) in outcome.output


def test_a_server_that_delivers_no_plain_call_stops_the_run_and_is_not_accused(project, serve, model, folder):
    saving(project, one=1, two=2)
    outcome = run(project, serve(Engine(model, lambda text: (text, []))), folder)
    assert (outcome.code, set(verdicts(project).values())) == (1, {"error"})
    reason = project.cases()["one"]["reason"]
    assert all(part in reason for part in ("no plain call comes through", "<call>", "this family's parser"))


def test_a_grammar_that_steers_the_model_is_no_parser_fault(project, serve, model, folder):
    saving(project, steered="a~b", free="ab")
    outcome = run(project, serve(Engine(model, forbidden=b"~")), folder)
    assert outcome.code == 0
    assert "1 not counted" in outcome.output and "1 not counted" in Path("reports/matrix.md").read_text("utf-8")
    assert verdicts(project) == {"steered": "unsupported", "free": "pass"}
    assert "left its script" in project.cases()["steered"]["reason"]


def with_grammar(answer, model):
    """Return a model whose server allows calls only to tools on offer, as every grammar does."""

    def steered(seen):
        is_unoffered = any(name == "not_on_offer" for name, _ in Engine(model)(seen).calls)
        return Engine(model, forbidden=b"_")(seen) if is_unoffered else answer(seen)

    return steered


def test_without_an_exact_count_a_difference_is_the_servers_unless_a_grammar_may_explain_it(
    project, serve, model, folder
):
    saving(project, steered="a~b", damaged=1.25)
    engine = Engine(model, damaging("1.25", "1.2"), b"~", counts_tokens=False)
    run(project, serve(engine), folder)
    assert verdicts(project) == {"steered": "unsupported", "damaged": "fail"}
    assert errors(project.cases()["damaged"]) == {("args-value-altered", "server")}
    run(project, serve(with_grammar(engine, model)), folder)
    assert errors(project.cases()["damaged"]) == {("args-value-altered", "undecided")}


@pytest.mark.parametrize("has_grammar", [False, True])
def test_a_server_that_stops_at_the_first_closing_tag_loses_parallel_calls(project, serve, model, folder, has_grammar):
    def stopping(seen):
        says = Engine(model)(seen)
        return replace(says, calls=says.calls[:1], output_tokens=20) if len(says.calls) > 1 else says

    server = serve(with_grammar(stopping, model) if has_grammar else stopping)
    assert run(project, server, folder, "-k", "rt-two-calls", "--fail-on", "server").code == 1
    assert errors(project.cases()["rt-two-calls"]) == {("call-blocked" if has_grammar else "call-swallowed", "server")}


@pytest.mark.parametrize(("filler", "code"), [(0, "call-swallowed"), (3, "call-blocked")])
def test_a_call_that_a_grammar_kept_from_being_written_is_not_said_to_be_lost(
    project, serve, model, folder, filler, code
):
    def closing_after_one(seen):
        says = Engine(model)(seen)
        return replace(says, calls=says.calls[:1], output_tokens=says.output_tokens + filler * (len(says.calls) > 1))

    run(project, serve(with_grammar(closing_after_one, model)), folder, "-k", "rt-two-calls")
    assert errors(project.cases()["rt-two-calls"]) == {(code, "server")}


@pytest.mark.parametrize("has_grammar", [False, True])
@pytest.mark.parametrize("value", ["abcdef", {"deep": ["abcdef"]}])
def test_a_cut_value_is_the_servers_though_it_counts_a_token_less(project, serve, model, folder, has_grammar, value):
    def cutting(seen):
        says = Engine(model, damaging("abcdef", "abc"))(seen)
        return replace(says, output_tokens=says.output_tokens - ("abc" in str(says.calls)))

    saving(project, case=value)
    run(project, serve(with_grammar(cutting, model) if has_grammar else cutting), folder)
    assert errors(project.cases()["case"]) == {("args-value-altered", "server")}


def test_a_count_that_a_grammar_forces_by_chance_proves_nothing(project, serve, model, folder):
    counts = []

    def forcing(seen):
        says = Engine(model, damaging("1.25", "1.2"))(seen)
        if "save" not in dict(says.calls):
            return says
        counts.append(says.output_tokens)
        return replace(says, output_tokens=counts[0])

    saving(project, case=1.25)
    run(project, serve(with_grammar(forcing, model)), folder)
    assert verdicts(project) == {"case": "unsupported"}
    run(project, serve(with_grammar(Engine(model, damaging("1.25", "1.2")), model)), folder)
    assert errors(project.cases()["case"]) == {("args-value-altered", "server")}


def parse_unfinished(text):
    """Deliver a call that was opened, in either format, as one with no arguments."""
    if opened := re.match(r'<call>(?:{"name": ")?(\w+)', text):
        return "", [(opened[1], {"term": "tea"} if "tea" in text else {})]
    return text, []


@pytest.mark.parametrize(
    ("template", "declared", "value", "forbidden", "is_blocked"),
    [
        (JSON_TEMPLATE, {"type": "integer"}, 123456789012345678901, b"9", True),
        (JSON_TEMPLATE, {"type": "number"}, 1.95, b"9", False),  # it could be 195e-2
        (JSON_TEMPLATE, {"type": "string"}, "a~b", b"~", False),  # it could be escaped
        (TAGGED_TEMPLATE, {"type": "string"}, "a~b", b"~", True),
        (TAGGED_TEMPLATE, {}, "a~b", b"~", False),  # it could be written as JSON
    ],
    ids=["integer", "number", "quoted", "bare", "untyped"],
)
def test_a_grammar_that_forbids_a_value_is_at_fault_if_it_has_no_other_spelling(
    project, serve, build, template, declared, value, forbidden, is_blocked
):
    def steering(seen):
        is_saving = "save" in str(seen.body.get("tools"))
        return Engine(model, parse_unfinished, forbidden if is_saving else b"")(seen)

    def with_offered_tools_only(seen):
        says = steering(seen)
        return Says(finish="length") if "not_on_offer" in dict(says.calls) else says

    folder, model = build(template)
    saving(project, case=value)
    project.write("scenarios/s.yaml", Path("scenarios/s.yaml").read_text().replace("{}", json.dumps(declared), 1))
    run(project, serve(with_offered_tools_only), folder, "--stream", "off")
    case = project.cases()["case"]
    if is_blocked:
        assert (case["verdict"], errors(case)) == ("fail", {("call-blocked", "server")})
    else:
        assert case["verdict"] == "unsupported" and "left its script" in case["reason"]


@pytest.mark.parametrize(("content", "verdict"), [(None, "pass"), ("Hi.", "fail")])
def test_a_flaw_that_only_an_uncued_reply_shows_is_a_warning(project, serve, folder, content, verdict):
    usage = {"input_tokens": 9, "output_tokens": 1}
    reply = {"id": "m", "type": "message", "role": "assistant", "model": "m", "stop_reason": "end_turn", "usage": usage}
    project.write("scenarios/s.yaml", ADD + "scenarios: [{id: case, prompt: Add., probe: accepted}]")
    run(project, serve(lambda seen: Raw(reply | {"content": content})), folder, "--dialect", "anthropic")
    case = project.cases()["case"]
    assert (case["verdict"], {found["code"] for found in case["findings"]}) == (verdict, {"envelope-malformed"})


def test_a_grammar_that_forbids_a_plain_call_is_a_finding(project, serve, model, folder):
    run(project, serve(Engine(model, forbidden=b"{")), folder, "-k", "rt-two-calls or rt-crlf", "--stream", "off")
    assert verdicts(project) == {"rt-two-calls": "fail", "rt-crlf": "unsupported"}
    assert errors(project.cases()["rt-two-calls"]) == {("call-blocked", "server")}


@pytest.mark.parametrize(
    ("status", "message"),
    [
        (500, "error parsing tool call"),
        (500, "unexpected output"),
        (400, "bad request"),
        (400, "context size exceeded"),
    ],
)
def test_an_error_in_place_of_a_call_is_the_servers(project, serve, model, folder, status, message):
    def refusing(seen):
        says = Engine(model)(seen)
        return Raw({"error": {"message": message}}, status) if "save" in dict(says.calls) else says

    saving(project, case=1)
    run(project, serve(with_grammar(refusing, model)), folder, "--record")
    assert errors(project.cases()["case"]) == {("call-refused", "server")}
    project.pytest("--replay")
    assert errors(project.cases()["case"]) == {("call-refused", "server")}


def test_a_request_beyond_the_context_is_no_fault(project, serve, model, folder):
    saving(project, case=1)
    refusal = Raw({"error": {"message": "request (9000 tokens) exceeds the available context size (4096 tokens)"}}, 400)
    run(project, serve(lambda seen: refusal if "save" in str(seen.body.get("tools")) else Engine(model)(seen)), folder)
    case = project.cases()["case"]
    assert (case["verdict"], case.get("findings", [])) == ("unsupported", [])
    assert "too long for the server's context" in case["reason"]


def test_a_reply_that_outgrows_the_context_is_no_fault(project, serve, folder):
    def small(seen):
        says = engine(seen)
        is_over = says.prompt_tokens + says.output_tokens > 4096
        return Raw({"error": {"message": "Context size has been exceeded."}}, 500) if is_over else says

    engine = Engine(QuickModel(folder / "model.gguf"))
    saving(project, short="a", long="x~" * 600)
    run(project, serve(small), folder)
    assert verdicts(project) == {"short": "pass", "long": "unsupported"}
    assert "too long for the server's context" in project.cases()["long"]["reason"]


def test_a_parser_that_takes_no_text_outside_its_format_can_be_calibrated(project, serve, model, folder):
    saving(project, case=1)

    def strict(seen):
        says = Engine(model)(seen)
        return Raw({"error": {"message": "unexpected output"}}, 500) if "abcdef" in says.text else says

    assert run(project, serve(strict), folder).code == 0
    assert verdicts(project) == {"case": "pass"}


def test_a_hidden_cut_is_found(project, serve, model, folder):
    run(project, serve(Engine(model, hides_cuts=True)), folder, "-k", "cut-in-value or cut-in-text")
    assert [errors(case) for case in project.cases().values()] == [{("length-masked", "server")}] * 2


def test_a_users_scenarios_play_turn_by_turn_where_they_are_definite(project, serve, model, folder):
    scenarios = """scenarios:
  - id: two-turns
    prompt: Add.
    expect: {calls: [{name: add, args: {$any_of: [{a: 11, b: {$approx: 22}}, {a: 22, b: 11}]}, result: 33}]}
    then: [{expect: {calls: [], text: {$contains: 33}}}]
  - {id: open-value, prompt: Add., expect: {calls: [{name: add, args: {a: 1, b: {$any: true}}}]}}
  - {id: open-arguments, prompt: Add., expect: {calls: [{name: add}]}}
  - {id: probe, prompt: Add., probe: tools}
"""
    project.write("scenarios/s.yaml", ADD + scenarios)
    server = serve(Engine(model))
    assert run(project, server, folder, "--record").code == 0
    expected = dict.fromkeys(("open-value", "open-arguments"), "unsupported")
    expected |= {"two-turns": "pass", "probe": "pass"}
    assert verdicts(project) == expected
    first, second = project.cases()["two-turns"]["attempts"][0]["turns"]
    assert (first["calls"][0]["arguments"], second["text"]) == ({"a": 11, "b": 22}, "33")
    assert project.pytest("--replay").code == 0


def test_imported_tools_get_arguments_made_from_their_schemas(project, serve, model, folder):
    node = {"type": "object", "properties": {"n": {"type": "integer", "minimum": 5}, "next": {"$ref": "#/$defs/Node"}}}
    fields = {"first": {"anyOf": [{"type": "null"}, {"$ref": "#/$defs/Node"}]}, "mode": {"enum": ["a", "b"]}}
    code = {"type": "object", "properties": {"code": {"type": "string", "pattern": "^[0-9]$"}}}
    schemas = {
        "nested": {"type": "object", "properties": fields, "$defs": {"Node": node}},
        "optional_code": code,
        "needed_code": code | {"required": ["code"]},
    }
    project.write("t.json", json.dumps([{"name": name, "inputSchema": schema} for name, schema in schemas.items()]))
    assert main(["import", "json", "t.json", "--out", "scenarios/t.yaml"]) == 0
    run(project, serve(Engine(model)), folder, "-k", ".call", "--stream", "off")
    assert verdicts(project) == {
        "t.nested.call": "pass",
        "t.optional_code.call": "pass",
        "t.needed_code.call": "unsupported",
    }
    (call,) = project.cases()["t.nested.call"]["attempts"][0]["turns"][0]["calls"]
    assert call["arguments"] == {"first": {"n": 5, "next": {"n": 5, "next": {}}}, "mode": "a"}


def test_it_works_in_another_dialect_where_reasoning_is_hidden(project, serve, build):
    folder, model = build(THINKING_TEMPLATE)
    server = serve(Engine(model))
    target = {"provider": "ollama", "model": "m", "base_url": server.root, "standin": str(folder)}
    project.write("targets.yaml", json.dumps({"targets": [target]}))
    assert project.pytest("--targets", "targets.yaml", "-k", "rt-two-calls or rt-reasoning-then-call").code == 0
    assert verdicts(project) == {"rt-two-calls": "pass", "rt-reasoning-then-call": "unsupported"}


@pytest.mark.parametrize("trouble", ["another model", "another stand-in", "a small context"])
def test_a_server_that_cannot_run_it_is_told_once(project, serve, build, model, folder, trouble):
    saving(project, one=1, two=2, three=3)
    is_other = trouble != "a small context"
    if trouble == "another model":
        server = serve(lambda seen: Says("How can I help?"))
    else:
        server = serve(Engine(build(" " + JSON_TEMPLATE)[1]) if is_other else Engine(model, context=2048))
    outcome = run(project, server, folder)
    assert outcome.code == 1
    assert " ".join(outcome.output.split()).count("is not this stand-in" if is_other else "num_ctx") == 1
    assert set(verdicts(project).values()) == {"error"}
    assert len(server.requests) <= 3


def test_a_folder_that_holds_no_standin_is_refused(project, serve, folder):
    assert f"Give its folder, {folder}." in run(project, serve(None), folder / "model.gguf").output
    outcome = run(project, serve(None), "nowhere")
    assert outcome.code == 4
    assert "toolconform standin SOURCE" in outcome.output


def test_replay_needs_neither_the_folder_nor_the_extra(project, serve, model, folder):
    saving(project, kept="a", damaged="a\r\nb", too_long="x~" * 2000)
    shutil.copytree(folder, "mine")
    run(project, serve(Engine(model, damaging(r"\r", ""))), "mine", "--record", "--update-baseline")
    recorded = project.cases()
    shutil.rmtree("mine")
    for path in (*Path("cassettes").glob("*/*"), *Path("reports/results").iterdir()):
        assert "messages %}" not in read_text(path) and "mine" not in read_text(path)
    project.write("conftest.py", "import sys\nsys.modules.update(dict.fromkeys(['jinja2', 'numpy', 'gguf']))")
    outcome = project.spawn("--replay", "--reports", "again")
    assert "1 failed, 1 passed, 1 skipped" in outcome.output
    assert list(project.results("again").values()) == [recorded]
    (results,) = Path("again/results").iterdir()
    assert json.loads(results.read_text("utf-8"))["target"]["standin"] == "Toy"
    Path("conftest.py").unlink()
    assert project.pytest("--replay").code == 0


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[:30] + data[40:], gzip.decompress])
def test_a_damaged_compressed_cassette_fails_until_it_is_recorded_again(project, serve, model, folder, damage):
    saving(project, case="a")
    server = serve(Engine(model))
    run(project, server, folder, "--record")
    (cassette,) = Path("cassettes").glob("*/case.yaml.gz")
    cassette.write_bytes(damage(cassette.read_bytes()))
    outcome = project.pytest("--replay")
    assert outcome.code == 1
    assert "case.yaml.gz" in outcome.output and "gzip" in outcome.output
    assert run(project, server, folder, "--record").code == 0
    assert project.pytest("--replay").code == 0


def test_compressed_cassettes_are_audited_and_pruned(project, serve, model, folder, capsys):
    saving(project, kept="a", deleted="b")
    run(project, serve(Engine(model)), folder, "--record")
    assert main(["audit", "cassettes"]) == 0
    assert "4 exchanges" in capsys.readouterr().out
    saving(project, kept="a")
    project.pytest("--replay", "--prune")
    assert [path.name for path in Path("cassettes").glob("*/*.gz")] == ["kept.yaml.gz"]


def test_a_request_that_hangs_is_a_finding_and_the_others_go_on(project, serve, model, folder):
    saving(project, before=1, hanging="\x1b", later=2)

    def parse(text):
        if "u001b" in text:
            released.wait()
        return parse_json_calls(text)

    released = threading.Event()
    server = serve(Engine(model, parse))
    released.set()
    run(project, server, folder)  # the model remembers its replies, so only the one that hangs is slow again
    released.clear()
    try:
        run(project, server, folder, "--timeout", 2)
    finally:
        released.set()
    assert verdicts(project) == {"before": "pass", "hanging": "fail", "later": "pass"}
    assert errors(project.cases()["hanging"]) == {("request-hangs-server", "server")}


def test_a_model_that_a_request_leaves_hanging_is_unloaded(project, serve, model, folder, monkeypatch):
    monkeypatch.setattr(live, "STALL_SECONDS", 0.3)
    saving(project, before=1, hanging="\x1b", later=2)
    engine, stuck = Engine(model), []

    def ollama(seen):
        if seen.body.get("keep_alive") == 0:
            stuck.clear()
            return Raw({"done": True})
        time.sleep(5 * len(stuck))
        says = engine(seen)
        if says.calls != [("save", {"v": "\x1b"})]:
            return says
        stuck[:] = [True] * seen.stream
        return Raw({"error": "XML syntax error on line 3: illegal character code U+001B"}, 500)

    arguments = "--provider", "ollama", "--model", "m", "--base-url", serve(ollama).root, "--standin", folder
    project.pytest(*arguments, "--record")
    assert verdicts(project) == {"before": "pass", "hanging": "fail", "later": "pass"}
    found = {("call-refused", "server"), ("request-hangs-server", "server")}
    assert errors(project.cases()["hanging"]) == found
    project.pytest("--replay")
    assert errors(project.cases()["hanging"]) == found


def test_a_random_failure_is_shrunk_and_saved(project, serve, folder):
    server = serve(Engine(QuickModel(folder / "model.gguf"), damaging("%", "")))
    assert run(project, server, folder, "--generate", 40, "-k", "generated", "--stream", "off", "--record").code == 1
    failed = {name for name, verdict in verdicts(project).items() if verdict == "fail"}
    assert 0 < len(failed) < 10 and len(verdicts(project)) == 40
    saved = sorted(Path("reports/smallest").glob("*/*.yaml"))
    assert {path.stem for path in saved} == failed
    for path in saved:
        ((call,),) = (scenario.turns[0].expect.calls for scenario in load_file(path))
        assert (call.name, list(call.args.values())) == ("f", ["%"])
    assert run(project, server, folder, saved[0], "--reports", "other").code == 1
    recorded = project.cases()
    project.pytest("--replay", "--generate", 40, "-k", "generated")
    assert project.cases() == recorded


def test_a_run_that_forgets_the_standins_folder_is_told_so(project, serve, model, folder):
    saving(project, one=1)
    route = ("--provider", "llamacpp", "--model", "toy-standin", "--base-url", serve(Engine(model)).url)
    assert "without --standin DIR" in project.pytest(*route).output
    assert "without --standin DIR" not in project.pytest(*route, "--standin", folder).output
