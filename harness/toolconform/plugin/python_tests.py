"""Finds a project's Python tests that use the `tool_loop` fixture, without importing any file."""

import ast
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pytest

from toolconform.plugin import FIXTURE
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
    found: set[Path] = set()
    seen: set[str] = set()
    names = {FIXTURE}
    while names:
        seen |= names
        mention = re.compile("|".join(names).encode())
        users = {path: _users_of(names, text) for path, text in texts.items() if mention.search(text)}
        found.update(path for path in users if users[path])
        names = {name for each in users.values() for name in each if not name.startswith("test")} - seen
    fetchers = {name for path in found for name in _fetchers_of(seen, texts[path])}
    helpers = set(fetchers)
    while helpers:
        callers = {path: _callers_of(helpers, text) for path, text in texts.items()}
        found.update(path for path in callers if callers[path])
        helpers = set().union(*callers.values()) - fetchers
        fetchers |= helpers
    return FixtureUsers(frozenset(found), frozenset(fetchers))


def _users_of(names: set[str], source: bytes) -> set[str]:
    """Return the top-level functions and classes that have one of `names` as a parameter or a base, or fetch it."""
    try:
        module = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return {FIXTURE}  # pytest reports the file, if it holds tests
    users = set()
    for definition in module.body:
        inner = list(ast.walk(definition))
        parameters = {node.arg for node in inner if isinstance(node, ast.arg)}
        bases = {ast.unparse(base) for node in inner if isinstance(node, ast.ClassDef) for base in node.bases}
        if names & (parameters | _fetched_names(definition) | {base.rpartition(".")[2] for base in bases}):
            users.add(getattr(definition, "name", FIXTURE))
    return users


def _fetchers_of(names: set[str], source: bytes) -> set[str]:
    """Return the functions and methods that fetch one of `names`."""
    return {each.name for each in _functions_in(source, {"getfixturevalue"}) if names & _fetched_names(each)}


def _callers_of(helpers: set[str], source: bytes) -> set[str]:
    """Return the functions and methods that call one of `helpers` with pytest's `request`."""

    def calls_helper(node: ast.AST) -> bool:
        is_call = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in helpers
        return is_call and "request" in ast.unparse(node)

    return {each.name for each in _functions_in(source, helpers) if any(map(calls_helper, ast.walk(each)))}


def _functions_in(source: bytes, words: set[str]) -> list[ast.FunctionDef | ast.AsyncFunctionDef]:
    """Return a file's functions and methods, or none if it holds none of `words` or cannot be parsed."""
    if not any(word.encode() in source for word in words):
        return []
    try:
        nodes = ast.walk(ast.parse(source))
    except (SyntaxError, ValueError, RecursionError):
        return []
    return [node for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]


def _fetched_names(definition: ast.AST) -> set[str]:
    """Return the names that a definition may pass to `getfixturevalue`: all its strings, if it calls that at all."""
    inner = list(ast.walk(definition))
    if not any(isinstance(node, ast.Attribute) and node.attr == "getfixturevalue" for node in inner):
        return set()
    return {node.value for node in inner if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def fetches_fixture(item: pytest.Item, users: FixtureUsers) -> bool:
    """Return whether a test, or one of its fixtures, gets the fixture by `getfixturevalue`."""
    return isinstance(item, pytest.Function) and not users.fetchers.isdisjoint((item.originalname, *item.fixturenames))


def source_of(item: pytest.Item) -> ReplySource | None:
    """Return the source of the target that a Python test runs on, or None if it does not use the fixture."""
    callspec = getattr(item, "callspec", None)
    source = callspec.params.get(FIXTURE) if callspec else None
    return source if isinstance(source, ReplySource) else None


def scenario_id(item: pytest.Function, target_name: str) -> str:
    """Return the test's id without its target, so that the test is one row of the matrix."""
    parameters = item.callspec.id
    others = f"-{parameters}-".replace(f"-{target_name.encode('unicode_escape').decode()}-", "-", 1)[1:-1]
    return item.nodeid.removesuffix(f"[{parameters}]") + (f"[{others}]" if others else "")
