"""Each example in docs/import.md is imported as written there, and the file is run as it is."""

import json
import os
import re
import shlex
import sys
from pathlib import Path

import pytest

from support.importing import saved
from support.project import errors
from support.server import Says
from toolconform.cli import main
from toolconform.commands.import_ import KINDS

DOC = (Path(__file__).parents[2] / "docs/import.md").read_text(encoding="utf-8")
RIGHT = {
    "order": [{"item": "A1", "count": 2}],
    "find_notes": [{"query": "tea"}],
    "getPet": [{"id": 7}],
    "Get_tide": [{"port": "Brest"}],
    "spotify_play": [{"song": "Help"}],
    "weather": [{"city": "Oslo, Norway"}],
    "sky_now": [{"town": "new york"}, {"town": "Oslo"}],
}


def write_bfcl_files():
    """A made-up case, where the documented install puts the real ones."""
    function = {"name": "sky.now", "parameters": {"type": "dict", "properties": {"town": {"type": "string"}}}}
    question = {"question": [[{"role": "user", "content": "Weather in Oslo and New York?"}]], "function": [function]}
    answer = {"ground_truth": [{"sky.now": {"town": [town]}} for town in ("Oslo", "New York")]}
    for folder, line in (("data", question), ("data/possible_answer", answer)):
        saved(json.dumps({"id": "parallel_0", **line}), f"bfcl/bfcl_eval/{folder}/BFCL_v4_parallel.json")


def model(change):
    def answer(seen):
        if seen.results or not seen.tools or seen.prompt in ("Say hello.", "Hi"):
            return Says("Done.")
        return Says(calls=[(seen.tools[0], change(arguments)) for arguments in RIGHT[seen.tools[0]]])

    return answer


@pytest.mark.parametrize("kind", KINDS)
def test_the_documented_example_runs(kind, project, serve, monkeypatch):
    section = DOC.split(f"\n## {kind}\n")[1].split("\n## ")[0]
    for name, content in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", section, re.S | re.M):
        saved(content, name)
    write_bfcl_files()
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    command = shlex.split(re.search(r"```sh\ntoolconform (.*)\n```", section)[1])
    assert main(command) == 0

    outcome = project.pytest(command[-1], *serve(model(lambda arguments: arguments)).arguments())
    assert outcome.code == 0, outcome.output
    assert [case["verdict"] for case in project.cases().values()] == ["pass"] * (1 if kind in ("bfcl", "logs") else 3)

    def mistyped(arguments):
        return {name: [value] for name, value in arguments.items()}

    assert project.pytest(command[-1], *serve(model(mistyped)).arguments()).code == 1
    [failed] = [case for case in project.cases().values() if case["verdict"] != "pass"]
    assert {code for code, _ in errors(failed)} == {"args-wrong-type"}
