"""The scenario files of a run, each read once, and which stored things have lost their scenario."""

from functools import cached_property
from pathlib import Path

import pytest

from toolconform.core.errors import InputError
from toolconform.scenario.load import default_suite, load_file, scenario_files
from toolconform.scenario.model import Scenario


class Inventory:
    def __init__(self, config: pytest.Config) -> None:
        self._home = config.invocation_params.dir
        self._loaded: dict[Path, list[Scenario]] = {}
        self.tests: list[Path] = []
        self._tests_in: dict[Path, set[str]] = {}
        self.has_paths = config.args_source == pytest.Config.ArgsSource.ARGS
        self.suite = self._home / default_suite()
        self.is_bundled = not self.has_paths and self.suite != self._home / "scenarios"
        named = [(self._home / argument.partition("::")[0]).resolve() for argument in config.args]
        self.roots = named if self.has_paths else [self.suite.resolve()]

    def add_tests(self, files: set[str]) -> None:
        """Cassettes name these, so only what lies below the working folder is taken."""
        paths = (path for file in sorted(files) if (path := self._home / file).is_file())
        self.tests = [path for path in paths if path.resolve().is_relative_to(self._home.resolve())]
        self.roots += [path.resolve() for path in self.tests]

    def note_tests(self, items: list[pytest.Item]) -> None:
        """Takes every item of the files that were collected, before any is deselected."""
        for item in items:
            if isinstance(item, pytest.Function):
                self._tests_in.setdefault(item.path, set()).add(item.nodeid.partition("[")[0])

    def load(self, path: Path) -> list[Scenario]:
        if path not in self._loaded:
            self._loaded[path] = load_file(Path(self.file_of(path) or path))
        return self._loaded[path]

    def labels(self) -> set[str]:
        return {label for file in self._loaded.values() for each in file for label in (each.capability, *each.tags)}

    def file_of(self, path: Path) -> str:
        """Only a path below the working folder is stored, since others tell about the machine."""
        return path.relative_to(self._home).as_posix() if path.is_relative_to(self._home) else ""

    def covers(self, path: Path) -> bool:
        resolved = path.resolve()
        return any(resolved.is_relative_to(root) for root in self.roots)

    def has(self, scenario_id: str) -> bool:
        return self.ids is None or scenario_id in self.ids

    def is_gone(self, scenario_id: str, file: str) -> bool:
        """Said only of a file that this run was pointed at, so a run of one file never condemns another's."""
        path = self._home / file
        if not file or not self.covers(path):
            return False
        if path.suffix == ".py":
            found = self._tests_in.get(path)
            return not path.is_file() or (found is not None and scenario_id.partition("[")[0] not in found)
        return not self.has(scenario_id)

    @cached_property
    def ids(self) -> set[str] | None:
        """Whatever the filters. None when a file does not load, since its scenarios are then unknown."""
        # A scenario may have moved from a named file into the project's suite.
        roots = {*self.roots, *([self.suite.resolve()] if self.suite.is_relative_to(self._home) else [])}
        files = {file for root in roots for file in (scenario_files(root) if root.is_dir() else [root])}
        try:
            return {each.id for file in files if file.suffix.lower() in (".yaml", ".yml") for each in self.load(file)}
        except InputError:
            return None
