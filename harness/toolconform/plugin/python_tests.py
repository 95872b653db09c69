"""Finds a project's Python tests that use one of our fixtures.

It reads the source, since importing a project's other tests may be slow, or fail where only scenarios are meant to run.
"""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pytest

from toolconform.plugin import FIXTURES
from toolconform.scenario.discovery import walk
from toolconform.traffic.source import ReplySource


class FixtureUsers(NamedTuple):
    """The Python files that use the fixture."""

    files: frozenset[Path] = frozenset()
    fetchers: frozenset[str] = frozenset()  # the functions that get it by `getfixturevalue`, unseen by collection


def find_fixture_users(roots: Iterable[Path], home: Path, skip: Collection[Path]) -> FixtureUsers:
    """Return the Python files below `roots` that use the fixture, directly or through a fixture or a base class."""
    paths = {parent / name for root in roots for parent, names in walk(root, skip) for name in names}
    paths |= {folder / "conftest.py" for root in roots for folder in root.parents if folder.is_relative_to(home)}
    texts = {}
    for path in paths:
        if path.suffix == ".py" and path.is_file():
            with suppress(OSError):
                texts[path] = path.read_bytes()
    files: set[Path] = set()
    users, fetchers = set(FIXTURES), set[str]()
    new = set(FIXTURES)
    while new:
        mention = re.compile("|".join(new).encode())
        known = users | fetchers
        for path, text in texts.items():
            for definition in _definitions(text) if mention.search(text) else ():
                if definition.fetches & users or definition.passes_request_to & fetchers:
                    fetchers.add(definition.name)
                elif definition.takes & users:
                    users.add(definition.name)
                else:
                    continue
                files.add(path)
        users |= fetchers
        new = {name for name in users - known if not name.startswith("test")}
    return FixtureUsers(frozenset(files), frozenset(fetchers))


class _Definition(NamedTuple):
    """A function or class, and the ways in which it can come by a fixture."""

    name: str
    takes: set[str]  # its parameters and base classes, and those of its methods
    fetches: set[str]  # the names that it may pass to `getfixturevalue`
    passes_request_to: set[str]


def _definitions(source: bytes) -> Iterator[_Definition]:
    try:
        module = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        yield _Definition(FIXTURES[0], set(FIXTURES), set(), set())  # pytest reports the file, if it holds tests
        return
    for definition in ast.walk(module):
        if not isinstance(definition, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            continue
        inner = list(ast.walk(definition))
        takes = {node.arg for node in inner if isinstance(node, ast.arg)}
        takes.update(_last_name(base) for node in inner if isinstance(node, ast.ClassDef) for base in node.bases)
        calls = [node for node in inner if isinstance(node, ast.Call)]
        callees = {_last_name(call.func) for call in calls if "request" in ast.unparse(call)}
        strings = {node.value for node in inner if isinstance(node, ast.Constant) and isinstance(node.value, str)}
        yield _Definition(definition.name, takes, strings if "getfixturevalue" in callees else set(), callees)


def _last_name(expression: ast.expr) -> str:
    return ast.unparse(expression).rpartition(".")[2]


def fetches_fixture(item: pytest.Item, users: FixtureUsers) -> bool:
    """Return whether a test, or one of its fixtures, gets the fixture by `getfixturevalue`."""
    return isinstance(item, pytest.Function) and not users.fetchers.isdisjoint((item.originalname, *item.fixturenames))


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
