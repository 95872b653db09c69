"""Works out which scenario files and Python tests a run takes, and which stored cases no longer exist."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from itertools import filterfalse
from pathlib import Path

import pytest
from msgspec.structs import replace

from toolconform.core.errors import InputError
from toolconform.plugin import options
from toolconform.plugin.python_tests import FixtureUsers
from toolconform.results.gate import Gate
from toolconform.scenario.discovery import BUNDLED_PREFIX, bundled_suite, default_suite, is_yaml, scenario_files
from toolconform.scenario.load import load_file
from toolconform.scenario.model import Scenario
from toolconform.targets.target import Target
from toolconform.traffic.cassette import recorded_scenario
from toolconform.traffic.folders import cassettes_in
from toolconform.traffic.source import ReplySource

ROUTE_SUITE = Path(__file__).parents[1] / "gateway" / "scenarios"
GENERATED_ID = re.compile(r"generated-(\d{1,6})")  # the cases that `--generate` adds for a stand-in


def bundled_suites_for(target: Target) -> list[Path]:
    """Return the folders of the bundled suites that a target plays. Of the main one, a stand-in plays only probes."""
    if target.spec.standin:
        from toolconform.standin.family import SUITE

        return [SUITE, bundled_suite()]
    return [ROUTE_SUITE if target.spec.upstream else bundled_suite()]


def is_bundled(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(bundled_suite())


class Inventory:
    """The files of a run. Each scenario file is loaded once.

    With paths, a run takes those. With none, it takes ./scenarios or else the bundled suite, the `tool_loop` tests,
    and the files that its cassettes were recorded from. `--bundled` adds the bundled suite to the paths, if any.
    """

    def __init__(self, config: pytest.Config, sources: list[ReplySource], outputs: Iterable[Path], gate: Gate) -> None:
        self._home = home = config.invocation_params.dir
        self._sources = sources
        self._generate: int | None = options.value(config, "generate")
        self._loaded: dict[Path, list[Scenario]] = {}
        self._tests_in: dict[Path, set[str]] = {}
        self.outputs = {(home / folder).resolve() for folder in outputs}
        self._own_suite = own_suite = [] if is_bundled(home / default_suite()) else [home / default_suite()]
        self.has_paths = config.args_source == pytest.Config.ArgsSource.ARGS
        self.takes_project = not (self.has_paths or options.value(config, "bundled"))
        self.takes_bundled = options.value(config, "bundled") or not (self.has_paths or own_suite)
        # False where a cassette with a bundled scenario's id may be that of a deleted scenario of the project.
        self.expects_bundled = self.takes_bundled or not own_suite
        pytest_roots = [self._absolute(argument.partition("::")[0]) for argument in config.args]
        self._roots = pytest_roots if self.has_paths else []
        if self.takes_project:
            self._roots = own_suite
        self._searched_files = self._search(self._roots)

        # Cassettes name further files: those of the scenarios and tests that the search has not found.
        self.scenario_of = cache(recorded_scenario)
        self.cassettes_of = {source: cassettes_in(source.folder.path) for source in sources}
        self._unaccounted = {source: self._unaccounted_cassettes(source) for source in sources}
        recorded = self._files_named_by_cassettes(gate)
        self._recorded_yaml = set(filter(is_yaml, recorded))
        # Below the run's paths, a file that has cassettes counts, whatever it looks like now.
        real_paths = set(map(os.path.realpath, self._searched_files))
        overlooked = (path for path in self._recorded_yaml if os.path.realpath(path) not in real_paths)
        self.scenario_files = {*self._searched_files, *filter(self.is_below_roots, overlooked)}
        uses_cassettes = sources[0].mode != "live"
        taken = recorded if self.takes_project and uses_cassettes else {}
        self.other_files = {path: taken[path] for path in taken if is_yaml(path) and not self.is_below_roots(path)}
        # Collecting a file runs it, so a cassette may name only what really lies below the working folder.
        python_files = (path for path in taken if path.suffix == ".py")
        self.recorded_tests = {path for path in python_files if path.resolve().is_relative_to(home.resolve())}

        # A live run of the bundled suite may start anywhere, even in a home folder, which is too large to search.
        is_project = own_suite or config.inipath or uses_cassettes
        self._test_roots = pytest_roots if self.takes_project and is_project else []
        self.fixture_users = FixtureUsers(self._test_roots, home, self.outputs)
        wanted = (*self.recorded_tests, *self.fixture_users.files, *self._roots)
        self._ways_to_tests = {each for path in wanted for each in (path, *path.parents)}

    def _absolute(self, file: str) -> Path:
        return Path(os.path.normpath(self._home / file))

    def file_of(self, path: Path) -> str:
        """Return the path as results and cassettes store it. It is empty if it would tell about this machine."""
        is_installed = path.is_relative_to(Path(__file__).parents[1])
        return path.relative_to(self._home).as_posix() if path.is_relative_to(self._home) and not is_installed else ""

    def load(self, path: Path) -> list[Scenario]:
        """Return the scenarios of a file, or raise InputError."""
        if path not in self._loaded:
            self._loaded[path] = load_file(Path(self.file_of(path) or path))
            if path == ROUTE_SUITE / "routes.yaml":
                from toolconform.gateway.suite import borrowed_scenarios

                self._loaded[path] += borrowed_scenarios()
        return self._loaded[path]

    def load_bundled(self, path: Path) -> list[Scenario]:
        """Return the scenarios of a bundled file, with ids that none of the project's has."""
        taken = self._own_ids
        return [replace(each, id=BUNDLED_PREFIX + each.id) if each.id in taken else each for each in self.load(path)]

    def load_other(self, path: Path) -> list[Scenario]:
        """Return the scenarios of one of `other_files`, without those that have moved into the suite."""
        return [scenario for scenario in self.load(path) if scenario.id not in self._searched_ids]

    def _scenarios_in(self, files: Iterable[Path]) -> list[Scenario]:
        """Return the scenarios of those files that load. The others are reported when they are collected."""
        scenarios = []
        for file in files:
            with suppress(InputError):
                scenarios += self.load(file)
        return scenarios

    def _search(self, roots: list[Path]) -> list[Path]:
        files = []
        for root in roots:
            if os.path.isdir(root):
                files += scenario_files(root, self.outputs)
            elif is_yaml(root) or root in self._own_suite:
                files.append(root)
        return files

    @cached_property
    def _project_files(self) -> set[Path]:
        """The scenario files of the run's paths and of the project's suite, even if the run does not take that."""
        return {*self._searched_files, *self._search([] if self.takes_project else self._own_suite)}

    @cached_property
    def _searched_ids(self) -> set[str]:
        return {scenario.id for scenario in self._scenarios_in(self._project_files)}

    @cached_property
    def _own_ids(self) -> set[str]:
        own = filterfalse(is_bundled, self._project_files | self._recorded_yaml)
        return {scenario.id for scenario in self._scenarios_in(own)}

    def _unaccounted_cassettes(self, source: ReplySource) -> set[Path]:
        cassettes = self.cassettes_of[source]
        return cassettes and cassettes.difference(map(source.folder.cassette_path, self._searched_ids))

    def _files_named_by_cassettes(self, gate: Gate) -> dict[Path, list[ReplySource]]:
        found: dict[Path, list[ReplySource]] = {}
        for source, cassettes in self._unaccounted.items():
            spec = source.target.spec
            if spec.standin or spec.upstream:
                # These have thousands of compressed cassettes, of which the baseline knows that they name no file.
                fileless = (name for name, entry in gate.entries(source.target.name).items() if not entry.file)
                cassettes = cassettes.difference(map(source.folder.cassette_path, fileless))
            recorded = filter(None, map(self.scenario_of, cassettes))
            files = {each.file for each in recorded if each.scenario not in self._searched_ids}
            for path in map(self._absolute, sorted(files)):
                if path.is_relative_to(self._home) and not is_bundled(path) and os.path.isfile(path):
                    found.setdefault(path, []).append(source)
        return found

    def is_namesake(self, scenario_id: str) -> bool:
        """Return whether an id is the project's, in a run where a bundled scenario with that id would take another."""
        return bool(self.bundled_folders) and scenario_id in self._own_ids

    @cached_property
    def bundled_folders(self) -> dict[Path, list[ReplySource]]:
        """The folders of bundled or generated scenarios that the run takes a part of, with their targets."""
        found: dict[Path, list[ReplySource]] = {}
        for source in self._sources:
            replays_all = self.takes_project and source.mode == "replay"
            if self.takes_bundled or (replays_all and any(map(self._may_be_bundled, self._unaccounted[source]))):
                for folder in bundled_suites_for(source.target):
                    found.setdefault(folder, []).append(source)
        standins = [source for source in self._sources if source.target.spec.standin]
        if generated := self._generate or self._most_generated(standins):
            from toolconform.standin.generating import generated_file

            found[generated_file(generated).parent] = standins
        return found

    def _most_generated(self, standins: list[ReplySource]) -> int:
        """Return how many generated cases there are to replay."""
        paths = [path for source in standins if source.mode == "replay" for path in self.cassettes_of[source]]
        matches = [GENERATED_ID.fullmatch(path.name.partition(".")[0]) for path in paths if not self.has_paths]
        return max((int(match[1]) for match in matches if match), default=0)

    def has_bundled_cassette(self, source: ReplySource, scenario_id: str) -> bool:
        """Return whether a target has a cassette of the bundled scenario, and not of a deleted one with its id."""
        path = source.folder.cassette_path(scenario_id)
        return path in self.cassettes_of[source] and (self.expects_bundled or self._may_be_bundled(path))

    def _may_be_bundled(self, cassette: Path) -> bool:
        recorded = self.scenario_of(cassette)
        return recorded is None or not recorded.file

    def arguments(self) -> list[str]:
        """Return the paths that pytest collects in a run that was given none."""
        tests = self.recorded_tests | self.fixture_users.files
        searched = [root for root in self._test_roots if any(path.is_relative_to(root) for path in tests)]
        paths = dict.fromkeys([*self._roots, *searched, *sorted(self.recorded_tests)])
        return [str(path) for path in paths if paths.keys().isdisjoint(path.parents)]

    def is_unrelated(self, path: Path) -> bool:
        """Return whether pytest came upon the path only in the search for `tool_loop` tests, and it leads to none."""
        return not (self.has_paths or self.is_below_roots(path) or path in self._ways_to_tests)

    def is_below_roots(self, path: Path) -> bool:
        """Return whether the path is, or lies in, one that the run was given or takes as its suite."""
        return any(path.is_relative_to(root) for root in self._roots)

    def covers(self, file: str) -> bool:
        """Return whether the run was pointed at a file that is stored under this name, even if it is gone."""
        if not file:
            return False
        path = self._absolute(file)
        if self.takes_project and path.suffix == ".py":
            is_searched = any(path.is_relative_to(root) for root in self._test_roots)
            return is_searched or path in self.recorded_tests or not os.path.lexists(path)
        return self.is_below_roots(path) or (self.takes_bundled and is_bundled(path))

    def note_tests(self, items: list[pytest.Item]) -> None:
        """Remember the Python tests of each collected file. `items` must be all of them, before any is deselected."""
        for item in items:
            if isinstance(item, pytest.Function):
                self._tests_in.setdefault(item.path, set()).add(item.nodeid.partition("[")[0])

    @cached_property
    def _bundled_files(self) -> list[Path]:
        folders = {folder for source in self._sources for folder in bundled_suites_for(source.target)}
        return [file for folder in folders for file in scenario_files(folder)]

    @cached_property
    def known_scenarios(self) -> list[Scenario]:
        """Every scenario of the project and of the bundled suites, whether or not the run takes it."""
        bundled = [each for file in self._bundled_files for each in self.load_bundled(file)]
        return self._scenarios_in(self._project_files | self._recorded_yaml) + bundled

    def is_gone(self, scenario_id: str, file: str) -> bool:
        """Return whether a stored case has surely been deleted from the project.

        That is said only of a file that the run was pointed at, and never while one of its files does not load.
        """
        if not self.covers(file):
            return False
        path = self._absolute(file)
        if path.suffix == ".py":
            tests = self._tests_in.get(path)
            return not os.path.lexists(path) or (tests is not None and scenario_id.partition("[")[0] not in tests)
        if self._existing_ids is None or scenario_id in self._existing_ids:
            return False
        return path in self.scenario_files or path in self._loaded or not os.path.lexists(path)

    @cached_property
    def _existing_ids(self) -> set[str] | None:
        files = self.scenario_files | self._project_files
        if self.expects_bundled:
            files.update(self._bundled_files)
        try:
            return {scenario.id for file in files for scenario in self.load(file)} | self._own_ids
        except InputError:
            return None
