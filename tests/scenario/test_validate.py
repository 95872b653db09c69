import json
import re
from pathlib import Path
from typing import get_args

import jsonschema_rs
import pytest

from toolconform.cli import main
from toolconform.core.conversation import HistoryStyle
from toolconform.scenario.model import ProbeKind
from toolconform.scenario.structure import scenario_format
from toolconform.scenario.subschemas import subschemas

GOOD = "scenarios:\n- {id: hello, prompt: Hi, expect: {calls: []}}\n"
MANUAL = Path(__file__).parents[2] / "docs" / "scenarios.md"


@pytest.fixture
def validate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def validate(files, *arguments):
        for name, text in files.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        code = main(["validate", *arguments])
        return code, "".join(capsys.readouterr()).splitlines()

    return validate


def test_the_default_is_the_local_suite(validate):
    assert validate({"scenarios/a.yaml": GOOD, "b.yaml": "["}) == (0, ["1 scenario in 1 file: all valid"])


def test_a_file_named_twice_is_read_once_and_a_tools_file_is_checked(validate):
    assert validate({"a.yaml": GOOD, "t.yaml": "- name: f"}, ".", "a.yaml", "t.yaml")[0] == 0
    assert validate({"t.yaml": "- name: f g"}, "t.yaml")[1][0].startswith("t.yaml:1: providers refuse")


def test_every_problem_of_every_file_is_reported(validate):
    files = {
        "a.yaml": GOOD,
        "b.yaml": GOOD,
        "c.yaml": "scenarios:\n- {id: x, promt: Hi}\n- {id: y, prompt: Hi, expect: {call: []}}",
        "d.yaml": GOOD + "- {id: z, prompt: Hi}\n- {id: hello, prompt: Ho, probe: accepted}",
        "none/readme.txt": "",
    }
    assert validate(files, ".", "gone.yaml", "none") == (
        2,
        [
            "none: this folder holds no scenario files",
            "c.yaml:2: unknown key 'promt'. Did you mean 'prompt'?",
            "c.yaml:3: unknown key 'call'. Did you mean 'calls'?",
            "d.yaml:3: a scenario needs 'expect' or 'probe'",
            "d.yaml:4: duplicate id 'hello', first at d.yaml:2",
            "gone.yaml: cannot read it: No such file or directory",
            "b.yaml:2: duplicate id 'hello', first at a.yaml:2",
        ],
    )


def test_a_flood_of_problems_is_cut_short_and_cannot_steer_the_terminal(validate):
    _, lines = validate({"a.yaml": "scenarios:\n" + '- {id: x, "\\e[2J": 1}\n' * 50}, "a.yaml")
    assert (len(lines), lines[-1]) == (21, "… and 30 more")
    assert "'\\u001b[2J'" in lines[0]


def test_the_printed_schema_is_valid_and_describes_every_key(validate):
    schema = json.loads("\n".join(validate({}, "--schema")[1]))
    assert jsonschema_rs.meta.is_valid(schema)
    assert all("description" in rule for _, node in subschemas(schema) for rule in node.get("properties", {}).values())
    assert schema["definitions"]["probeKind"]["enum"] == list(get_args(ProbeKind))
    assert schema["definitions"]["historyStyle"]["enum"] == list(get_args(HistoryStyle))


def test_the_manual_names_every_key_and_word():
    pages = [MANUAL, *(MANUAL.with_name(f"{name}.md") for name in ("standin", "gateways", "clients"))]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    named = set(re.findall(r"[$\w-]+", " ".join(re.findall(r"`([^`\n]+)`", text))))
    words = {
        word
        for _, node in subschemas(scenario_format().schema)
        for key in ("properties", "enum")
        for word in node.get(key, ())
    }
    assert words - named - {None} == set()


def test_the_examples_in_the_manual_are_valid(validate):
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    files = {f"{number}.yaml": text for number, text in enumerate(examples)}
    code, lines = validate(files, *files)
    assert code == 0, lines
