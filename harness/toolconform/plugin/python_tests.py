"""Finds a project's Python tests that use the `tool_loop` fixture, without importing any file."""

import ast
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

import pytest

from toolconform.plugin import FIXTURE
from toolconform.scenario.discovery import walk
from toolconform.traffic.source import ReplySource


def files_using_fixture(roots: Iterable[Path], home: Path, skip: Collection[Path]) -> set[Path]:
    """Return the Python files below `roots` that take the fixture, directly or through a fixture or a base class."""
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
    return found


def _users_of(names: set[str], source: bytes) -> set[str]:
    """Return the top-level functions and classes that have one of `names` as a parameter or a base class."""
    try:
        module = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return {FIXTURE}  # pytest reports the file, if it holds tests
    users = set()
    for definition in module.body:
        inner = list(ast.walk(definition))
        parameters = {node.arg for node in inner if isinstance(node, ast.arg)}
        bases = {ast.unparse(base) for node in inner if isinstance(node, ast.ClassDef) for base in node.bases}
        if names & (parameters | {base.rpartition(".")[2] for base in bases}):
            users.add(getattr(definition, "name", FIXTURE))
    return users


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
