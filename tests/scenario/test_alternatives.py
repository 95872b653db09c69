"""A shared system prompt, `never` and `any_of`, from a file to a verdict."""

import pytest

from support.project import errors
from support.server import Says, calls
from toolconform.core.errors import InputError
from toolconform.scenario.load import load_file

TOOLS = """
tools:
  - {name: search, parameters: {properties: {q: {type: string}}}}
  - {name: lookup}
  - {name: delete}
"""
EITHER = "{any_of: [{calls: [{name: lookup, result: a}]}, {calls: [{name: search, args: {q: x}, result: b}]}]}"


@pytest.mark.parametrize(
    ("expect", "reply", "code"),
    [
        ("{never: [delete]}", Says("No."), None),
        ("{never: [delete]}", calls("lookup"), None),
        ("{never: [delete]}", Says(calls=[("lookup", {}), ("delete", {})]), "call-unexpected"),
        ("{never: [delete], text: {$word: sorry}}", Says("No."), "text-wrong"),
        ("{never: [delete], calls: {$any: true}}", Says("No."), "call-missing"),
        (EITHER, calls("lookup"), None),
        (EITHER, calls("search", q="y"), "arg-wrong-value"),
        (EITHER, calls("delete"), "tool-wrong"),
        (EITHER + "\n    then: [{expect: {text: b}}]", calls("search", q="x"), None),
        ("{any_of: [{calls: [{name: lookup}]}, {text: {$contains: '?'}}]}", Says("Which?"), None),
    ],
)
def test_verdicts(project, serve, expect, reply, code):
    file = project.write("s.yaml", f"{TOOLS}scenarios:\n  - id: s\n    prompt: Go.\n    expect: {expect}\n")
    server = serve(lambda seen: Says(seen.results[0]) if seen.results else reply)
    outcome = project.pytest(file, *server.arguments(), "--stream", "off")
    assert {found for found, _ in errors(project.cases()["s"])} == ({code} if code else set())
    assert outcome.code == bool(code)


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("expect: {never: [delte]}", "Did you mean 'delete'"),
        ("expect: {never: [delete], calls: [{name: delete}]}", "both expected and listed"),
        ("expect: {never: [delete]}, tool_choice: {name: delete}", "tool_choice forces it"),
        ("expect: {calls: [], any_of: [{calls: []}]}", "goes inside each item"),
        (
            "expect: {any_of: [{calls: [{name: lookup, result: a}]}, {calls: []}]}, then: [{expect: {text: a}}]",
            "prompt",
        ),
        ("expect: {calls: []}, system: {from: gone.md}", "there is no file 'gone.md'"),
    ],
)
def test_what_cannot_be_played_is_refused(project, rest, message):
    with pytest.raises(InputError, match=message):
        load_file(project.write("s.yaml", f"{TOOLS}scenarios:\n  - {{id: s, prompt: Go, {rest}}}\n"))


def test_the_files_system_prompt_serves_scenarios_without_their_own(project):
    (project.root / "system.md").write_bytes("\ufeffBe brief.\r\nBe kind.\r\n".encode())
    text = """
        system: {from: system.md}
        scenarios:
          - {id: a, prompt: Hi, probe: accepted}
          - {id: b, prompt: Hi, probe: accepted, system: Own.}
          - {id: c, prompt: Hi, probe: accepted, messages: [{role: system, content: First.}]}
          - {id: d, prompt: Hi, probe: accepted, system: null}
    """
    systems = [scenario.opening.system for scenario in load_file(project.write("s.yaml", text))]
    assert systems == ["Be brief.\nBe kind.", "Own.", "First.", None]
