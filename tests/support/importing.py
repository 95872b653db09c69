"""Runs `toolconform import` as a user would, in the working folder."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from toolconform.cli import main
from toolconform.scenario.load import load_file

OUT = Path("mine.yaml")


class Imported(NamedTuple):
    scenarios: dict
    tools: dict  # those of the first scenario, by name
    output: str


def _run(words):
    output = io.StringIO()
    with redirect_stdout(output), redirect_stderr(output):
        code = main(["import", words[0], "--out", str(OUT), *words[1:]])
    return code, output.getvalue()


def imported(*words):
    code, output = _run(words)
    assert code == 0, output
    scenarios = load_file(OUT)
    return Imported({s.id: s for s in scenarios}, {tool.name: tool for tool in scenarios[0].opening.tools}, output)


def refused(*words):
    """The message, once it is known that no file was left."""
    before = set(Path().glob("*.*"))
    code, output = _run(words)
    assert code == 2, output
    assert set(Path().glob("*.*")) == before
    return output


def saved(data, name="source.json"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(data if isinstance(data, str) else json.dumps(data, indent=2), encoding="utf-8")
    return name
