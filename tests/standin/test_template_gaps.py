"""What a family's own chat template loses or refuses is no fault of an engine that does the same."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
import yaml

from support.project import errors
from support.server import Says, refusal
from support.standins import JSON_TEMPLATE, Engine

CONTENT = "m.content or ''"
WITHOUT_SCHEMAS = JSON_TEMPLATE.replace("tool | tojson", "tool.function.name ~ tool.function.description")
WITHOUT_TOOLS = JSON_TEMPLATE.replace("tools or []", "[]")
NO_LATE_SYSTEM = "System messages go first."
REFUSING = JSON_TEMPLATE.replace(
    CONTENT, f"raise_exception('{NO_LATE_SYSTEM}') if m.role == 'system' and not loop.first else {CONTENT}"
)


def play(project, server, folder, probe, *options):
    outcome = project.pytest(*server.arguments(), "--standin", folder, "-m", "server", "-k", probe, *options)
    return outcome, project.cases()[probe]


def blames(case):
    return {(found["code"], found["blame"]) for found in case["findings"]}


@pytest.mark.parametrize(
    ("probe", "what", "old", "new"),
    [
        ("tools-delivered", "the tools", "tools or []", "[]"),
        ("calls-in-history", "call 2 of message 2", "m.tool_calls or []", "(m.tool_calls or [])[:1]"),
        ("text-beside-calls", "text beside its calls", CONTENT, "'' if m.tool_calls else m.content"),
        ("schema-one-of", "oneOf in the schema", "tool | tojson", "tool.function.description"),
        ("system-after-result", "message 4", CONTENT, f"'' if m.role == 'system' and not loop.first else {CONTENT}"),
        ("history-standard", "a result of", CONTENT, f"'' if m.role == 'tool' else {CONTENT}"),
    ],
)
def test_a_loss_is_the_engines_unless_the_familys_own_template_has_it(project, serve, build, probe, what, old, new):
    lossy_folder, lossy_model = build(JSON_TEMPLATE.replace(old, new))
    server = serve(Engine(lossy_model))
    _, case = play(project, server, build(JSON_TEMPLATE)[0], probe)
    assert errors(case) == {("input-dropped", "server")}
    own = shutil.copytree(lossy_folder, "lossy")
    outcome, recorded = play(project, server, own, probe, "--record", "-rs")
    assert (recorded["verdict"], errors(recorded)) == ("unsupported", set())
    assert blames(recorded) == {("input-dropped", "model")}
    assert "own chat template, and not the engine" in recorded["reason"] and what in recorded["reason"]
    assert recorded["reason"][:60] in " ".join(outcome.output.split())
    shutil.rmtree(own)
    project.pytest("--replay", "--reports", "again")
    assert [cases[probe] for cases in project.results("again").values()] == [recorded]


def test_a_loss_that_only_warns_is_the_models_too(project, serve, model, folder):
    _, case = play(project, serve(Engine(model)), folder, "reasoning-content-in-history")
    assert (case["verdict"], blames(case)) == ("pass", {("input-dropped", "model")})


def test_an_engine_answers_for_what_it_loses_beside_a_gap(project, serve, build):
    without_text = JSON_TEMPLATE.replace(CONTENT, "'' if m.tool_calls else m.content")
    without_result = without_text.replace("m.tool_calls else", "m.tool_calls or m.role == 'tool' else")
    _, case = play(project, serve(Engine(build(without_result)[1])), build(without_text)[0], "text-beside-calls")
    assert (case["verdict"], errors(case)) == ("fail", {("input-dropped", "server")})
    assert {found["blame"]: "a result" in found["message"] for found in case["findings"]} == {
        "server": True,
        "model": False,
    }


def test_an_engine_that_shows_tools_in_its_own_way_answers_for_their_schemas(project, serve, build):
    _, case = play(project, serve(Engine(build(WITHOUT_SCHEMAS)[1])), build(WITHOUT_TOOLS)[0], "schema-one-of")
    assert errors(case) == {("input-dropped", "server")}


@pytest.mark.parametrize(
    ("probe", "shown"),
    [
        ("result-in-parts", "m.content if m.content is string else ''"),
        ("developer-messages", f"'' if m.role == 'developer' else {CONTENT}"),
    ],
)
def test_an_engine_must_find_the_form_that_the_template_takes(project, serve, build, probe, shown):
    folder, model = build(JSON_TEMPLATE.replace(CONTENT, shown))
    _, case = play(project, serve(Engine(model)), folder, probe)
    assert errors(case) == {("input-dropped", "server")}


@pytest.mark.parametrize(
    ("template", "error", "verdict", "blame"),
    [
        (REFUSING, NO_LATE_SYSTEM, "unsupported", ("request-rejected", "model")),
        (REFUSING, "Unknown item.", "fail", ("form-rejected", "server")),
        (JSON_TEMPLATE, NO_LATE_SYSTEM, "fail", ("form-rejected", "server")),
    ],
    ids=["the-templates", "another-error", "another-template"],
)
def test_a_refusal_is_the_engines_unless_the_template_gave_it(project, serve, build, template, error, verdict, blame):
    server = serve(lambda seen: refusal(400, error) if seen.results else Says(""))
    _, case = play(project, server, build(template)[0], "system-after-result", "--record")
    assert (case["verdict"], blames(case)) == (verdict, {blame})
    project.pytest("--replay", "--reports", "again")
    assert project.results("again") == project.results()


def test_a_folder_whose_target_lists_gaps_still_opens(project, serve, model, folder):
    play(project, serve(Engine(model)), folder, "tools-delivered", "--record")
    (file,) = Path("cassettes").glob("*/target.json")
    file.write_text(json.dumps(json.loads(file.read_text()) | {"template_gaps": ["parallel calls"]}))
    assert project.pytest("--replay").code == 0


def test_a_clients_row_names_what_the_template_loses(project, serve, build):
    folder, model = build(WITHOUT_TOOLS)
    project.pytest(*serve(Engine(model)).arguments(), "--standin", folder, "-m", "opencode", "-k", "tools-delivered")
    assert "breaks (tools: lost)" in Path("reports/matrix.md").read_text("utf-8")


@pytest.mark.parametrize(("keeps_controls", "verdict"), [(True, "fail"), (False, "unsupported")])
def test_an_unpacked_cassette_still_fails_its_replay_even_without_its_controls(
    project, serve, build, keeps_controls, verdict
):
    server, folder = serve(Engine(build(WITHOUT_SCHEMAS)[1])), build(JSON_TEMPLATE)[0]
    project.pytest(
        *server.arguments(), "--standin", folder, "-k", "schema-enum or tools-delivered", "-m", "server", "--record"
    )
    (packed,) = Path("cassettes").glob("*/schema-enum.yaml.gz")
    cassette = yaml.safe_load(gzip.decompress(packed.read_bytes()))
    packed.unlink()
    if not keeps_controls:
        del cassette["interactions"][1:]
    packed.with_suffix("").write_text(yaml.safe_dump(cassette), "utf-8")
    assert project.pytest("--replay", "--reports", "again", "--fail-on", "server").code == 1
    (cases,) = project.results("again").values()
    assert (cases["schema-enum"]["verdict"], cases["tools-delivered"]["verdict"]) == (verdict, "pass")
