"""What every kind shares: the scenarios that need no author, and the file."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.importing import OUT, imported, refused, saved
from toolconform.cli import main
from toolconform.importers import scenarios
from toolconform.scenario.load import check_unique, load_file
from toolconform.scenario.model import ExpectedCall, Probe

SCHEMA = {"type": "object", "properties": {"song": {"type": "string", "enum": ["NO", "12:30", "02134"]}}}
TOOLS = [{"name": "spotify.play", "description": "Play.", "parameters": SCHEMA}, {"name": "stop"}]


def test_the_three_questions():
    result = imported("json", saved(TOOLS))
    summary = {
        id: (s.about, [tool.name for tool in s.opening.tools], s.probe or s.turns[0].expect.calls)
        for id, s in result.scenarios.items()
    }
    assert summary == {
        "mine.accepted": ("", ["spotify_play", "stop"], Probe("accepted")),
        "mine.spotify_play.schema": ("spotify_play", ["spotify_play"], Probe("schema")),
        "mine.spotify_play.call": ("spotify_play", ["spotify_play"], (ExpectedCall("spotify_play"),)),
        "mine.stop.call": ("stop", ["stop"], (ExpectedCall("stop"),)),
    }
    play = result.tools["spotify_play"]
    assert (play.original_name, play.parameters) == ("spotify.play", SCHEMA)
    assert OUT.read_text().count("02134") == 1
    assert "Wrote 4 scenarios for 2 tools (1 renamed) to mine.yaml." in result.output


def test_two_imports_of_the_same_tools_run_together():
    for out in ("a.yaml", "deep/my tools.yml"):
        assert main(["import", "json", saved(TOOLS), "--out", out]) == 0
    both = load_file(Path("a.yaml")) + load_file(Path("deep/my tools.yml"))
    check_unique(both)
    assert len(both) == 8


def test_only_force_replaces_a_file_and_only_with_a_good_one():
    OUT.write_text("my edits")
    assert "--force" in refused("json", saved(TOOLS))
    assert "not JSON" in refused("json", saved("[", "broken.json"), "--force")
    assert "nothing to import" in refused("json", saved([{"name": "a", "parameters": {"type": "string"}}]), "--force")
    assert OUT.read_text() == "my edits"
    assert len(imported("json", saved(TOOLS), "--force").tools) == 2


def test_the_source_is_never_replaced():
    assert "this is the source" in refused("json", saved(TOOLS, str(OUT)), "--force")


def test_a_name_that_pytest_would_not_collect():
    assert "ends in .yaml" in refused("json", saved(TOOLS), "--out", "mine.json")


def test_unusable_tools_are_named_on_the_terminal_and_in_the_file():
    bad = [
        {"name": "typo\x1b[2J", "parameters": {"type": "object", "properties": {"a": {"type": "str"}}}},
        {"name": "remote", "parameters": {"properties": {"a": {"$ref": "other.json#/a"}}}},
        {"name": "text", "parameters": {"type": "string"}},
    ]
    result = imported("json", saved(TOOLS + bad))
    assert list(result.tools) == ["spotify_play", "stop"]
    for text in (result.output, OUT.read_text()):
        assert "Left out 'typo\\u001b[2J': parameters.properties.a.type: unknown type 'str'" in text
        assert "Left out 'remote'" in text
        assert "Left out 'text': its parameters are not an object" in text
    OUT.unlink()
    message = refused("json", saved(bad))
    assert "Left out 'remote'" in message
    assert "nothing to import" in message


@pytest.mark.parametrize("pattern", ["spotify.*", "spotify_play"])
def test_only(pattern):
    assert "Did you mean 'stop'?" in refused("json", saved(TOOLS), "--only", "stp")
    assert list(imported("json", saved(TOOLS), "--only", pattern).tools) == ["spotify_play"]


def test_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(scenarios, "MAX_TOOLS_BYTES", 50)
    assert "Pick some with --only" in refused("json", saved(TOOLS))


TEXT = st.text(st.sampled_from("a \n\t#:-.*&|'\"\r\x85\x00\u2028\ufeff\ud800é"), max_size=8) | st.sampled_from(
    ["a\n\n", "\n", "a\n...\n", " a\nb\n\n", "true", "1e3", "~"]
)


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(TEXT, TEXT)
def test_any_text_comes_back_as_it_was(first, second):
    schema = {"type": "object", "properties": {first: {"description": second}}}
    source = [{"name": first, "description": second}, {"name": "null", "description": first, "parameters": schema}]
    tools = imported("json", saved(source), "--force").tools.values()
    assert [(tool.description, tool.parameters) for tool in tools] == [(second, None), (first, schema)]


def test_check_fails_only_when_the_source_has_changed(capsys):
    def check(tools):
        before = OUT.read_bytes()
        code = main(["import", "json", saved(tools), "--out", str(OUT), "--check"])
        assert OUT.read_bytes() == before
        return code, capsys.readouterr().out

    tool = {"name": "a", "parameters": {"type": "object", "properties": {"n": {"type": "integer"}}}}
    imported("json", saved([tool]))
    OUT.write_text(OUT.read_text().replace("Say hello.", "Hi.") + "- {id: own, prompt: Hi, expect: {calls: []}}\n")
    assert check([tool]) == (0, "mine.yaml matches its source.\n")
    assert "a new tool, b." in check([tool, {"name": "b"}])[1]
    tool["parameters"]["properties"]["n"]["type"] = "string"
    code, output = check([tool])
    assert code == 1
    assert 'a.parameters.properties.n.type is "integer" in the file, and "string" in the source.' in output
    OUT.unlink()
    assert "cannot read it" in refused("json", "source.json", "--check")


def chat_tool(name="a", **fields):
    return {"type": "function", "function": {"name": name, "parameters": SCHEMA, **fields}}


TWO = {"type": "object", "properties": {"x": {"type": "string"}, "y": {"type": "string"}}}
SWAPPED = TWO | {"properties": dict(reversed(TWO["properties"].items()))}
ASKING = {"tools": [chat_tool()], "messages": [{"role": "user", "content": "Hi"}]}
CHANGES = {
    "strict removed": ([chat_tool(strict=True)], [chat_tool()], "strict in the file only"),
    "strict added": ([chat_tool()], [chat_tool(strict=True)], "strict in the source only"),
    "an unusable tool": ([chat_tool()], [chat_tool(), chat_tool("b", parameters={"type": "string"})], "Left out 'b'"),
    "a built-in tool": ([chat_tool()], [chat_tool(), {"type": "web_search"}], "web_search"),
    "a built-in tool removed": ([chat_tool(), {"type": "web_search"}], [chat_tool()], "web_search"),
    "a tool removed": ([chat_tool(), chat_tool("b")], [chat_tool()], "no longer has the tool b"),
    "renamed": ([chat_tool("a.b")], [chat_tool("a/b")], "original_name"),
    "tools reordered": ([chat_tool(), chat_tool("b")], [chat_tool("b"), chat_tool()], "another order"),
    "properties reordered": ([chat_tool(parameters=TWO)], [chat_tool(parameters=SWAPPED)], "another order"),
    "a request's option": (ASKING, ASKING | {"tool_choice": "required"}, "mine.request differs"),
}


@pytest.mark.parametrize("name", CHANGES)
def test_check_notices(name, capsys):
    before, after, said = CHANGES[name]
    imported("json", saved(before))
    check = ["import", "json", "source.json", "--out", str(OUT), "--check"]
    assert main(check) == 0
    saved(after)
    assert main(check) == 1
    assert said in capsys.readouterr().out


def test_each_kind_of_note_is_printed_once_and_the_file_has_them_all():
    sample = {"type": "object", "properties": {"where": {"city": "Oslo"}}}
    names = ["find", *(f"tool_{number}" for number in range(58))]
    tools = [chat_tool(name, parameters=sample) for name in names]
    tools += [chat_tool(f"bad_{name}", parameters={"type": "string"}) for name in names]
    kept, left_out, *_, advice = lines = imported("json", saved(tools)).output.splitlines()
    assert len(lines) == 4 and advice.startswith("Run them")
    assert kept.endswith("(And 58 more like this.)") and left_out.endswith("(And 58 more like this.)")
    assert OUT.read_text().count("its parameters are not an object") == 59


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_a_dotenv_from_windows_still_gives_its_secrets(encoding):
    Path(".env").write_bytes("SHOP_API_KEY=plainlowercasewords\r\n# clé\r\n".encode(encoding))
    result = imported("json", saved([chat_tool(description="Use plainlowercasewords.")]))
    assert result.tools["a"].description == "Use [redacted]."


def question(name):
    return json.dumps(
        {"id": name, "question": [ASKING["messages"]], "function": [{"name": "a", "parameters": {"type": "dict"}}]}
    )


def operations(*parameters, **more):
    get = {"operationId": "a", "parameters": list(parameters)}
    return {"openapi": "3.1.0", "paths": {"/a": {"get": get}}, **more}


def spec(*prompts):
    examples = [{"description": prompt, "parameters": {}} for prompt in prompts]
    return {"definition": {"name": "a", "description": "A.", "parameters": SCHEMA, "examples": examples}}


LOGGED = json.dumps(ASKING)
OTHER_KINDS = {
    "bfcl": (f"{question('irrelevance_0')}\n{question('irrelevance_1')}", question("irrelevance_0")),
    "openapi": (operations(), operations({"name": "X-Trace", "in": "header"})),
    "spec": (spec("Play.", "Again."), spec("Play.")),
    "mcp": (
        {"tools": [{"name": "a", "inputSchema": SCHEMA}]},
        {"tools": [{"name": "a", "inputSchema": SCHEMA}], "nextCursor": "2"},
    ),
    "logs": (LOGGED, f"{LOGGED}\n{json.dumps({'messages': ASKING['messages']})}"),
}


@pytest.mark.parametrize("kind", OTHER_KINDS)
def test_check_notices_a_change_in_each_kind_of_source(kind):
    before, after = OTHER_KINDS[kind]
    imported(kind, saved(before))
    check = ["import", kind, "./source.json", "--out", str(OUT), "--check"]
    assert main(check) == 0
    saved(after)
    assert main(check) == 1
