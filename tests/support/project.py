"""A user's folder, in which a test runs pytest as the user would."""

import json
import os
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

import toolconform
from toolconform.scenario.discovery import bundled_suite
from toolconform.scenario.load import load_file

ADD = """
tools:
  - name: add
    description: Add two integers.
    parameters:
      type: object
      properties: {a: {type: integer}, b: {type: integer}}
      required: [a, b]
"""
ADD_ONCE = (
    ADD
    + """scenarios:
  - id: add
    prompt: What is 11 plus 22?
    expect:
      calls:
        - {name: add, args: {a: 11, b: 22}}
"""
)


# These plugins come with the SDKs that other tests use, and double the time that pytest takes to start.
_WITHOUT_SLOW_PLUGINS = "-p no:langsmith_plugin -p no:hypothesispytest"
_BUNDLED = bundled_suite(), Path(toolconform.__file__).resolve().parent
_load_once = cache(load_file)


def load_bundled_once(path):
    """`load_file`, for runs in this process. No test changes the files that come with the package."""
    return list(_load_once(path)) if any(map(path.is_relative_to, _BUNDLED)) else load_file(path)


@dataclass
class Outcome:
    code: int
    output: str


class Project:
    def __init__(self, root, capture):
        self.root = root
        self._capture = capture

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return path

    def pytest(self, *arguments):
        """In this process, which is quick. Use `spawn` where imports, signals or other plugins matter."""
        imported = set(sys.modules)
        code = pytest.main(["-p", "toolconform.plugin", "--import-mode=importlib", *map(str, arguments)])
        # The next run must import the project's files afresh, as a new process would.
        for name in sys.modules.keys() - imported:
            if str(getattr(sys.modules[name], "__file__", "")).startswith(str(self.root)):
                del sys.modules[name]
        captured = self._capture.readouterr()
        return Outcome(int(code), captured.out + captured.err)

    def start(self, *arguments, **environment):
        variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        return subprocess.Popen(
            [sys.executable, "-m", "pytest", *map(str, arguments)],
            cwd=self.root,
            env=variables | {"PYTEST_ADDOPTS": _WITHOUT_SLOW_PLUGINS} | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def spawn(self, *arguments, **environment):
        process = self.start(*arguments, **environment)
        output = process.communicate(timeout=300)[0]
        return Outcome(process.returncode, output)

    def results(self, reports="reports"):
        """Each target's cases, by name and scenario."""
        files = [json.loads(path.read_text("utf-8")) for path in (self.root / reports / "results").glob("*.json")]
        return {file["target"]["name"]: {case["scenario"]: case for case in file["cases"]} for file in files}

    def cases(self):
        (cases,) = self.results().values()
        return cases


def errors(case):
    """The findings of severity error, as (code, blame)."""
    return {(found["code"], found["blame"]) for found in case["findings"] if found["severity"] == "error"}
