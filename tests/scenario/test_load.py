from pathlib import Path

import pytest

from toolconform.core.conversation import AssistantMessage, Call, ToolChoice, ToolResult, UserMessage
from toolconform.core.errors import InputError
from toolconform.scenario.discovery import default_suite, is_scenario_file, scenario_files
from toolconform.scenario.load import load_file
from toolconform.scenario.model import Expectation, ExpectedCall, Probe, Turn

TOOLS = """\
tools:
  - name: add
    parameters: {type: object, properties: {a: {type: integer, maximum: 99}, b: {type: integer}}, required: [a]}
  - name: weather
    parameters:
      properties:
        city: {type: string}
        unit: {enum: [celsius, fahrenheit]}
        days: {type: array, items: {type: integer}, maxItems: 2, uniqueItems: true}
        spot: {anyOf: [{$ref: '#/$defs/spot'}, {type: 'null'}]}
      $defs: {spot: {type: object, properties: {lat: {type: number}}, required: [lat]}}
"""
HEAD = TOOLS + "scenarios:\n  - id: one\n"
NO_CALL = "expect: {calls: []}"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def file_with(*lines):
    return HEAD + "".join(f"    {line}\n" for line in lines)


def scenario(*lines):
    return load_file(write("s.yaml", file_with(*lines)))[0]


def refusal(text):
    with pytest.raises(InputError) as error:
        load_file(write("s.yaml", text))
    return str(error.value)


def test_a_whole_scenario():
    found = scenario(
        "about: add",
        "tool_choice: {name: add}",
        "strict: True",
        "max_tokens: 50",
        "messages:",
        "- {role: system, content: Be brief.}",
        "- {role: user, content: Hi}",
        "- {role: assistant, calls: [{name: add, args: {a: 1}, result: {sum: 1}}, {name: gone, error: No such tool}]}",
        "prompt: Again",
        "expect: {calls: [{name: add, args: {a: 2}, error: busy}, {name: add, result: ~, optional: true}]}",
        "then: [{expect: {text: {$contains: busy}}}, {prompt: Retry, expect: {calls: {$any: true}}}]",
    )
    first, second = Call("add", {"a": 1}, "call00001"), Call("gone", {}, "call00002")
    assert found.opening.messages == (
        UserMessage("Hi"),
        AssistantMessage("", (first, second)),
        ToolResult(first, '{"sum": 1}'),
        ToolResult(second, "No such tool", is_error=True),
        UserMessage("Again"),
    )
    opening = found.opening
    assert (opening.system, opening.tool_choice) == ("Be brief.", ToolChoice("named", "add"))
    assert (opening.strict, opening.max_tokens, opening.parallel_tool_calls) == (True, 50, None)
    assert found.turns == (
        Turn(
            Expectation((ExpectedCall("add", {"a": 2}, "busy", True), ExpectedCall("add", None, "null", False, True)))
        ),
        Turn(Expectation(text={"$contains": "busy"})),
        Turn(Expectation(any_call=True), "Retry"),
    )
    assert (found.id, found.capability, found.about, found.line) == ("one", "s", "add", 13)


def test_numbers_where_text_is_wanted_are_taken_as_typed():
    text = "scenarios:\n- {id: 1.10, tags: [2025], tools: [{name: 7}], prompt: 42, expect: {text: {$contains: 2.50},"
    [found] = load_file(write("s.yaml", text + " calls: [{name: 7, result: 1.10}, {name: 7, result: True}]}}"))
    assert (found.id, found.tags, found.opening.messages) == ("1.10", ("2025",), (UserMessage("42"),))
    assert found.turns[0].expect.text == {"$contains": "2.50"}
    assert [call.result for call in found.turns[0].expect.calls] == ["1.10", "true"]


def test_file_defaults_and_anchors():
    text = (
        f"capability: math\ntags: [a, b]\nx-base: &base {{prompt: Hi, {NO_CALL}}}\n{TOOLS}scenarios:\n"
        "- {<<: *base, id: x, tags: [b, c]}\n- {<<: *base, id: y, capability: chat, tools: []}"
    )
    x, y = load_file(write("s.yml", text))
    assert (x.capability, x.tags, len(x.opening.tools)) == ("math", ("a", "b", "c"), 2)
    assert (y.capability, y.tags, y.opening.tools) == ("chat", ("a", "b"), ())


@pytest.mark.parametrize(
    ("stem", "capability"),
    [("my tools (2)", "my-tools-2"), ("_x", "x"), ("天气", "天气"), ("skip", "skip-scenarios"), ("+", "scenarios")],
)
def test_the_default_capability_is_a_legal_marker(stem, capability):
    assert load_file(write(f"{stem}.yaml", file_with("prompt: Hi", NO_CALL)))[0].capability == capability


def test_probes():
    history = "messages: [{role: user, content: Hi}, {role: assistant, calls: [{name: add, result: 1}]}]"
    found = scenario(history, "probe: {kind: history, style: bare-result}")
    assert (found.probe, found.turns, found.opening.history_style) == (Probe("history"), (), "bare-result")
    assert scenario("prompt: Hi", "probe: {kind: schema, keywords: [$ref]}").probe == Probe("schema", ("$ref",))


def test_version_follows_only_what_is_sent_and_expected():
    text = file_with("prompt: Hi", "expect: {calls: [{name: add, args: {a: 1}, result: 5}]}")

    def version(text, name="s.yaml"):
        return load_file(write(name, text))[0].version

    assert version("# moved\n" + text.replace("id: one", "id: two\n    tags: [x]"), "t.yaml") == version(text)
    edits = [("Hi", "Ho"), ("a: 1", "a: 2"), ("result", "error"), ("99", "98"), ("prompt", "strict: true\n    prompt")]
    assert len({version(text), *(version(text.replace(*edit)) for edit in edits)}) == len(edits) + 1


def test_included_tools_are_relative_to_the_including_file_and_shared():
    write("lib/all.yaml", TOOLS)
    write("lib/some.json", '[{"from": "all.yaml", "only": ["weather"]}, {"name": "ping", "description": null}]')
    text = "tools: [{from: ../lib/some.json}]\nscenarios: [{id: x, prompt: Hi, probe: tools}]"
    [found] = load_file(write("suite/s.yaml", text))
    assert [tool.name for tool in found.opening.tools] == ["weather", "ping"]
    assert found.opening.tools[0] is scenario("prompt: Hi", NO_CALL).opening.tools[1]


def test_an_edited_include_is_read_again():
    path = write("s.yaml", "tools: [{from: t.yaml}]\nscenarios: [{id: x, prompt: Hi, probe: tools}]")
    for name in ("one", "two"):
        write("t.yaml", f"- name: {name}")
        assert load_file(path)[0].opening.tools[0].name == name


@pytest.mark.parametrize(
    ("tools", "message"),
    [
        ("{from: math.yml}", "s.yaml:2: there is no file 'math.yml'. Did you mean 'math.yaml'?"),
        ("{from: .}", "s.yaml:2: there is no file '.'"),
        ('{from: "a\\0/b"}', "s.yaml:2: there is no file"),
        ("{from: loop.yaml}", "loop.yaml:1: these files include each other: s.yaml -> loop.yaml -> s.yaml"),
        ("{from: chain0.yaml}", "chain15.yaml:1: files include files deeper than the limit of 16"),
        ("{from: math.yaml, only: [ad]}", "s.yaml:2: unknown tool 'ad'. Did you mean 'add'?"),
        ("{from: bad.yaml}", "bad.yaml:2: unknown key 'descripton'. Did you mean 'description'?"),
        ("{from: empty.yaml}", "empty.yaml:1: the file is empty. It needs a list under 'tools'."),
        ("{from: math.yaml}\n- name: add", "s.yaml:3: duplicate tool name 'add', first on line 2"),
        ("name: spotify.play", 's.yaml:2: providers refuse the tool name "spotify.play"'),
        ("name: " + "x" * 65, "s.yaml:2: providers refuse"),
        ("{name: f, input_schema: {}}", "s.yaml:2: unknown key 'input_schema'. Did you mean 'parameters'?"),
        ("{name: f, parameters: {type: string}}", "s.yaml:2: the parameters of 'f' must have 'type: object'"),
        ("{name: f, parameters: {a: {type: string}}}", "s.yaml:2: 'a' looks like a parameter"),
        ("name: f\n  parameters:\n    properties:\n      a: {$ref: '#/x'}", "s.yaml:5: invalid schema for 'f': $ref"),
    ],
)
def test_refused_tools(tools, message):
    write("math.yaml", TOOLS)
    write("loop.yaml", "- from: s.yaml")
    write("bad.yaml", "- name: f\n  descripton: x")
    write("empty.yaml", "")
    for link in range(17):
        write(f"chain{link}.yaml", f"- from: chain{link + 1}.yaml")
    assert refusal(f"tools:\n- {tools}\nscenarios: [{{id: x, prompt: Hi, probe: tools}}]").startswith(message)


ADD = "{name: add, result: 1}"
USER = "{role: user, content: Hi}"


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        # The fault is on the last line of each.
        (["expcet: {calls: []}"], "unknown key 'expcet'. Did you mean 'expect'?"),
        (["expect: {calls: [{name: add, arguments: {}}]}"], "Did you mean 'args'?"),
        (["expect: {text: {$contain: a}}"], "unknown matcher '$contain'. Did you mean '$contains'?"),
        (["expect: {text: {contains: a}}"], "Did you mean '$contains'?"),
        (["expect: {text: {$regex: '[a'}}"], "not a valid regular expression"),
        (["expect: {text: {$approx: 3}}"], "no text can match: $approx where the reply is a string"),
        (["expect: {text: {$contains: {$any_of: [a]}}}"], "around it, not inside"),
        (["expect:", "  text:", "    $contains: #1"], "'$contains' has no value"),
        (["expect: {}"], "'expect' is empty"),
        (["expect:", "  calls:"], "'calls' has no value. Write [] for no call."),
        (["expect: {calls: [add]}"], "this item of 'calls' must be a mapping, not text"),
        (["expect: {calls: [{args: {}}]}"], "needs 'name'"),
        (["expect: {calls: [{name: ad}]}"], "unknown tool 'ad'. Did you mean 'add'?"),
        (["expect: {calls: [{name: add, result: 1, error: true}]}"], "not both"),
        (["expect:", "  calls:", "  - name: add", "    result:"], "'result' has no value"),
        (["then: [{expect: {text: a}}]", "expect: {calls: [{name: add}]}"], "needs 'result' or 'error'"),
        (["expect: {across_turns: true, calls: [{name: add}]}"], "needs 'result' or 'error' with 'across_turns'"),
        (["expect: {across_turns: true}"], "needs a list of calls"),
        ([NO_CALL, "then: [{expect: {text: a}}]"], "needs a 'prompt'"),
        (["then: [{expect: {text: a}}]", "expect: {calls: {$any: true}}"], "only the last turn"),
        (["tools: []", "expect: {calls: {$any: true}}"], "there are no tools"),
        (["tool_choice: none", f"expect: {{calls: [{ADD}]}}"], "tool_choice is none"),
        (["tool_choice: none", NO_CALL, f"then: [{{prompt: Go, expect: {{calls: [{ADD}]}}}}]"], "tool_choice is none"),
        (["tool_choice: required", NO_CALL], "tool_choice forces one"),
        (["tool_choice: {name: weather}", f"expect: {{calls: [{ADD}]}}"], "tool_choice forces 'weather'"),
        ([NO_CALL, "tool_choice: {name: wether}"], "Did you mean 'weather'?"),
        ([NO_CALL, "tool_choice: require"], "Did you mean 'required'?"),
        ([NO_CALL, "tools: []", "strict: true"], "'strict' needs tools"),
        (["parallel_tool_calls: false", f"expect: {{calls: [{ADD}, {ADD}]}}"], "2 calls cannot come in one reply"),
        ([NO_CALL, "strict: yes"], "'strict' must be true or false, not text"),
        ([NO_CALL, "max_tokens: 0"], "must be at least 1"),
        ([NO_CALL, "system: ' '"], "'system' is blank"),
        ([NO_CALL, "about: sub"], "unknown tool 'sub'"),
        ([NO_CALL, "capability: tool loop"], "Try 'tool-loop'"),
        ([NO_CALL, "tags: [skip]"], "pytest reserves it"),
        ([NO_CALL, "messages: [{role: tool, content: x}]"], "no call is waiting"),
        ([NO_CALL, "messages: [{role: user}]"], "needs 'content'"),
        ([NO_CALL, "messages: [{role: user, content: x, calls: []}]"], "only assistant messages take 'calls'"),
        ([NO_CALL, f"messages: [{USER}, {{role: assistant}}]"], "needs 'content' or 'calls'"),
        ([NO_CALL, f"messages: [{USER}, {{role: assistant, calls: [{{name: add}}]}}]"], "needs 'result' or 'error'"),
        (["probe: accepted", NO_CALL], "takes no 'expect'"),
        (["probe: long_prompt"], "Did you mean 'long-prompt'?"),
        (["probe: system"], "needs 'system'"),
        (["probe: tool-result"], "needs a history"),
        (["probe: token-limit"], "needs 'max_tokens'"),
        (["tools: []", "probe: tools"], "needs tools"),
        (["tool_choice: auto", "probe: control"], "other than auto"),
        (["probe: {kind: tools, style: standard}"], "only history probes take 'style'"),
        (["probe: {kind: schema, keywords: [type]}"], "no type array"),
        (["about: add", "probe: {kind: schema, keywords: [enum]}"], "no keyword 'enum' in the schema of 'add'"),
    ],
)
def test_refused_scenarios(lines, message):
    text = file_with("prompt: Hi", *lines)
    found = refusal(text)
    assert found.startswith(f"s.yaml:{len(text.splitlines())}: ")
    assert message in found
    assert "\n" not in found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing\n", "s.yaml:1: the file is empty"),
        ("hello", "s.yaml:1: the file must be a mapping"),
        ("- id: x", "s.yaml:1: the file is a bare list"),
        (TOOLS, "s.yaml:1: the file has no 'scenarios'"),
        ("scenarios: []", "s.yaml:1: 'scenarios' is empty"),
        ("scenarios: [{id: 'a::b'}]", "s.yaml:1: an id is one line"),
        (file_with(NO_CALL), "s.yaml:13: a scenario needs 'prompt'"),
        (file_with("prompt: Hi"), "s.yaml:13: a scenario needs 'expect' or 'probe'"),
        (file_with(f"messages: [{USER}, {{role: assistant, content: x}}]"), "s.yaml:14: the history ends with"),
    ],
)
def test_refused_files(text, message):
    assert refusal(text).startswith(message)


def expecting(tool, args):
    return file_with("prompt: Hi", f"expect: {{calls: [{{name: {tool}, args: {args}}}]}}")


@pytest.mark.parametrize(
    ("tool", "args", "message"),
    [
        ("add", "{a: '1'}", "a: string where the schema wants an integer"),
        ("add", "{a: 1.5}", "a: number where the schema wants an integer"),
        ("add", "{a: 100}", "maximum of 99"),
        ("add", "{a: {$approx: 100}}", "outside the range"),
        ("add", "{a: {$approx: 1.5}}", "wants an integer"),
        ("add", "{a: {$absent: true}}", "a: $absent, but the value is required"),
        ("add", "{a: {$optional: x}}", "string where"),
        ("add", "{a: {$regex: '1'}}", "$regex where the schema wants an integer"),
        ("add", "{a: {$all_of: [1, 2]}}", "does not match the others"),
        ("add", "{$any_of: [{a: x}, {a: y}]}", "string where"),
        ("add", "{$any: true, a: 1}", "cannot stand beside a matcher"),
        ("add", "{any_of: [{a: 1}]}", "Did you mean '$any_of'?"),
        ("add", "{a: {$schema: {type: int}}}", "invalid schema: unknown type 'int'"),
        ("weather", "{cty: Oslo}", "cty: the schema does not declare it. Did you mean 'city'?"),
        ("weather", "{city: 1.10}", "number where the schema wants a string. Put quotes around it."),
        ("weather", "{city: {$contains: 1.10}}", "can be read in two ways"),
        ("weather", "{unit: celcius}", "Did you mean 'celsius'?"),
        ("weather", "{unit: {$ignore_case: kelvin}}", "matches none of"),
        ("weather", "{unit: {$regex: ^k}}", "matches none of"),
        ("weather", "{days: [1, 2, 3]}", "at most 2"),
        ("weather", "{days: [1, 1]}", "unique items"),
        ("weather", "{days: {$unordered: [1, x]}}", "string where"),
        ("weather", "{days: {$contains: x}}", "string where"),
        ("weather", "{spot: {lat: north}}", "spot.lat: string where the schema wants a number"),
        ("weather", "{spot: {lng: 1}}", "does not declare"),
    ],
)
def test_arguments_that_cannot_be_met(tool, args, message):
    found = refusal(expecting(tool, args))
    assert found.startswith("s.yaml:15: ")
    assert message in found


@pytest.mark.parametrize(
    ("tool", "args"),
    [
        ("add", "{b: 1.0}"),
        ("add", "{a: {$any_of: ['1', 1]}, b: {$optional: x}, c: {$absent: true}}"),
        ("add", "{a: {$approx: {value: 100, tolerance: 1}}}"),
        ("weather", "{unit: {$ignore_case: CELSIUS}, city: {$contains: 33}, spot: null}"),
        ("weather", "{$ignore_case: {unit: {$loose: Celsius.}, city: NO, spot: {}}}"),
    ],
)
def test_arguments_that_can_be_met(tool, args):
    assert load_file(write("s.yaml", expecting(tool, args)))[0].turns[0].expect.calls[0].args


def test_controls_that_can_be_met():
    two = f"expect: {{calls: [{ADD}, {ADD}], across_turns: true}}"
    found = scenario("prompt: Hi", "tool_choice: required", "parallel_tool_calls: false", two, f"then: [{{{NO_CALL}}}]")
    assert [len(turn.expect.calls) for turn in found.turns] == [2, 0]


LOOKS = {
    "clean": (file_with("prompt: Hi", NO_CALL), True),
    "bom and crlf": ("\ufeff" + file_with("prompt: Hi", NO_CALL).replace("\n", "\r\n"), True),
    "utf-16": (file_with("prompt: Hi", NO_CALL).encode("utf-16"), True),
    "broken syntax": (file_with("prompt: 'Hi"), True),
    "misspelt": (file_with("prompt: Hi", NO_CALL).replace("scenarios", "senarios"), True),
    "stray key": ("name: x\n" + file_with("prompt: Hi", NO_CALL), True),
    "bare list": (f"- id: x\n  prompt: Hi\n  {NO_CALL}", True),
    "no list": (f"id: x\nprompt: Hi\n{NO_CALL}", True),
    "json": ('{"scenarios": [{"id": "x", "prompt": "Hi", "probe": "accepted"}]}', True),
    "unfinished": ("scenarios:\n", True),
    "tools": (TOOLS, False),
    "tools with like names": ("tools:\n- name: f\n  parameters: {properties: {id: {}, prompt: {}, calls: {}}}", False),
    "targets": ("targets:\n- provider: ollama\n  model: x", False),
    "cassette": ("interactions:\n- request: {body: 'id: 1 messages: x expect: y calls: z'}", False),
    "load test": ("config: {target: x}\nscenarios:\n- flow:\n  - get: {id: 1, expect: 200}", False),
    "other evals": ("prompts: [x]\nproviders: [{id: y}]\nscenarios:\n- tests: []", False),
    "empty": ("", False),
}


@pytest.mark.parametrize(("text", "meant"), LOOKS.values(), ids=LOOKS)
def test_which_files_are_meant_as_scenarios(text, meant):
    assert is_scenario_file(write("f.yaml", text)) is meant


def test_walking_a_folder():
    for name in ("b.yml", "a/c.YAML", "d.txt", ".e.yaml", ".git/f.yaml", "node_modules/g.yaml"):
        write(name, LOOKS["clean"][0])
    assert scenario_files(Path()) == [Path("a/c.YAML"), Path("b.yml")]


def test_the_default_suite_is_the_local_folder_or_else_the_bundled_one():
    assert default_suite().is_absolute()
    assert scenario_files(default_suite())
    Path("scenarios").mkdir()
    assert default_suite() == Path("scenarios")
