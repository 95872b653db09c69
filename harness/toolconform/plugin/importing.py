"""Keeps pytest from rewriting the asserts of this package, which has none.

Pytest does that to every module of a plugin's distribution. It ignores their compiled files, so it costs a second on
the first run, and on every run where it cannot cache the outcome.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType


class _PlainFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path, target) if name.startswith("toolconform.") else None


_FINDER = _PlainFinder()


def import_plainly() -> None:
    sys.meta_path[:] = [_FINDER, *(finder for finder in sys.meta_path if finder is not _FINDER)]
