"""Finds a project's Python tests that use one of our fixtures.

It reads the source, since importing a project's other tests may be slow, or fail where only scenarios are meant to run.
"""

import ast
import os
import re
from collections.abc import Collection
from pathlib import Path

import pytest

from toolconform.plugin import FIXTURES
from toolconform.scenario.discovery import walk
from toolconform.traffic.source import ReplySource


class FixtureUsers:
    """Finds the Python files below `roots` that use a fixture: directly, or through a fixture, helper or base class."""

    def __init__(self, roots: list[Path], home: Path, skip: Collection[Path]) -> None:
        self.files: set[Path] = set()
        self._users = set(FIXTURES)
        self._fetchers: set[str] = set()  # the functions that get one by `getfixturevalue`, unseen by collection
        paths = {parent / name for root in roots for parent, names in walk(root, skip) for name in names}
        paths |= {folder / "conftest.py" for root in roots for folder in root.parents if folder.is_relative_to(home)}
        readable = (path for path in paths if path.suffix == ".py" and path.is_file() and os.access(path, os.R_OK))
        texts = {path: path.read_bytes() for path in readable}
        followed: set[str] = set()
        while new := {name for name in self._users - followed if not name.startswith("test")}:
            followed |= new
            mention = re.compile("|".join(new).encode())
            self.files.update(path for path, text in texts.items() if mention.search(text) and self._has_user(text))

    def _has_user(self, source: bytes) -> bool:
        """Note each function and class of a file that comes by a known fixture, and return whether there is one."""
        try:
            module = ast.parse(source)
        except (SyntaxError, ValueError, RecursionError):
            return True  # pytest reports the file, if it holds tests
        found = set()
        for definition in ast.walk(module):
            if isinstance(definition, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                inner = list(ast.walk(definition))
                if self._fetches(inner):
                    self._fetchers.add(definition.name)
                    found.add(definition.name)
                elif not self._users.isdisjoint(_parameters_and_bases(inner)):
                    found.add(definition.name)
        self._users |= found
        return bool(found)

    def _fetches(self, nodes: list[ast.AST]) -> bool:
        calls = (node for node in nodes if isinstance(node, ast.Call) and "request" in ast.unparse(node))
        callees = {_last_name(call.func) for call in calls}
        names_user = any(isinstance(node, ast.Constant) and node.value in self._users for node in nodes)
        return (names_user and "getfixturevalue" in callees) or not callees.isdisjoint(self._fetchers)

    def is_fetched_by(self, item: pytest.Item) -> bool:
        """Return whether a test, or one of its fixtures, gets the fixture by `getfixturevalue`."""
        names = (item.originalname, *item.fixturenames) if isinstance(item, pytest.Function) else ()
        return not self._fetchers.isdisjoint(names)


def _parameters_and_bases(nodes: list[ast.AST]) -> list[str]:
    bases = [_last_name(base) for node in nodes if isinstance(node, ast.ClassDef) for base in node.bases]
    return bases + [node.arg for node in nodes if isinstance(node, ast.arg)]


def _last_name(expression: ast.expr) -> str:
    return ast.unparse(expression).rpartition(".")[2]


def source_of(item: pytest.Item) -> ReplySource | None:
    """Return the source of the target that a Python test runs on, or None if it does not use the fixture."""
    callspec = getattr(item, "callspec", None)
    parameters = callspec.params.values() if callspec else ()
    return next((value for value in parameters if isinstance(value, ReplySource)), None)


def scenario_id(item: pytest.Function, target_name: str) -> str:
    """Return the test's id without its target, so that the test is one row of the matrix."""
    parameters = item.callspec.id
    others = f"-{parameters}-".replace(f"-{target_name.encode('unicode_escape').decode()}-", "-", 1)[1:-1]
    return item.nodeid.removesuffix(f"[{parameters}]") + (f"[{others}]" if others else "")
