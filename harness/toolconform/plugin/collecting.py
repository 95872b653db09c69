"""The collection hooks: they find the cases of a run and put them in order."""

import gc
import os
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from fnmatch import fnmatch
from functools import cached_property
from pathlib import Path

import pytest

from toolconform.core.escaping import printable
from toolconform.plugin import options
from toolconform.plugin.clients import check_clients_tested
from toolconform.plugin.inventory import is_bundled
from toolconform.plugin.items import BundledFile, Case, ScenarioFile, scenario_ids_of
from toolconform.plugin.python_tests import source_of
from toolconform.plugin.run import Run, usage_errors
from toolconform.plugin.untested import Coverage
from toolconform.scenario.discovery import is_yaml, scenario_files
from toolconform.scenario.load import check_unique
from toolconform.scenario.model import Scenario
from toolconform.traffic.source import ReplySource

_HEADERS = {
    "live": "asking {targets}, recording nothing",
    "record": "asking {targets} for what {cassettes} lacks",
    "rerecord": "recording {targets} afresh in {cassettes}",
    "replay": "replaying {targets} from {cassettes}",
}
# Pytest does not enter these folders by default, though they are ordinary names for a group of scenarios.
_SKIPPED_BY_PYTEST = ("build", "dist", "venv", "CVS", "_darcs", "{arch}", "*.egg")
# With any of these, pytest collects only a part of what its paths hold.
_NARROWING_OPTIONS = ("lf", "ignore", "ignore_glob")


def _keep_only(config: pytest.Config, items: list[pytest.Item], is_kept: Callable[[pytest.Item], bool]) -> None:
    if deselected := [item for item in items if not is_kept(item)]:
        config.hook.pytest_deselected(items=deselected)
        items[:] = filter(is_kept, items)


class Collecting:
    """Makes pytest collect what the inventory lists, and nothing else."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._inventory = run.inventory

    def pytest_report_header(self) -> str:
        run, inventory = self._run, self._inventory
        targets = run.sources[0].target.name if len(run.sources) == 1 else f"{len(run.sources)} targets"
        line = "toolconform: " + _HEADERS[run.mode].format(targets=targets, cassettes=run.cassettes)
        if inventory.takes_bundled:
            line += "; the bundled suite"
        elif inventory.takes_project:
            line += "; ./scenarios"
        return printable(line)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        gc.freeze()  # what has been collected stays to the end
        is_playing = not (self._run.is_dry or session.config.option.collectonly or session.testsfailed)
        if self._run.mode == "rerecord" and is_playing:
            with usage_errors():
                for source, scenario_ids in scenario_ids_of(session.items).items():
                    source.superseded.add(map(source.folder.cassette_path, scenario_ids))

    def pytest_unconfigure(self) -> None:
        gc.freeze()  # and so do the results, which pytest's last searches for garbage need not go through

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        """Add the files that pytest's own search would not reach, as children of the session."""
        report = yield
        if isinstance(collector, pytest.Session) and report.passed:
            report.result[:0] = self._extra_files(collector)
        return report

    def _extra_files(self, session: pytest.Session) -> Iterator[ScenarioFile]:
        run, inventory = self._run, self._inventory
        for folder, sources in inventory.bundled_folders.items():
            for path in scenario_files(folder):
                if path not in inventory.scenario_files:
                    # The id is the same wherever the package is installed.
                    nodeid = f"scenarios/{path.relative_to(folder).as_posix()}"
                    yield BundledFile.from_parent(
                        session, path=path, nodeid=nodeid, run=run, sources=sources, load=inventory.load_bundled
                    )
        for path, sources in inventory.other_files.items():
            yield ScenarioFile.from_parent(session, path=path, run=run, sources=sources, load=inventory.load_other)
        # A broken link or an unreadable folder: collecting it reports the fault.
        yield from (self._file(session, path) for path in sorted(inventory.scenario_files) if not os.path.isfile(path))

    def _file(self, parent: pytest.Collector, path: Path) -> ScenarioFile:
        inventory = self._inventory
        kind, load = (BundledFile, inventory.load_bundled) if is_bundled(path) else (ScenarioFile, inventory.load)
        return kind.from_parent(parent, path=path, run=self._run, sources=self._run.sources, load=load)

    @cached_property
    def _folders_to_enter(self) -> set[Path]:
        wanted = self._inventory.scenario_files | self._inventory.recorded_tests
        ignored = [os.path.abspath(path) for path in self._run.config.getoption("ignore") or ()]
        return {
            folder
            for folder in {folder for path in wanted for folder in path.parents}
            if any(fnmatch(folder.name, pattern) for pattern in _SKIPPED_BY_PYTEST) and str(folder) not in ignored
        }

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        if collection_path in self._inventory.outputs or self._inventory.is_unrelated(collection_path):
            return True
        if collection_path.is_symlink() and collection_path.parent.resolve().is_relative_to(collection_path.resolve()):
            return True  # a link back to a folder above it
        return False if collection_path in self._folders_to_enter else None

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> Generator[None, Sequence[pytest.Collector], Sequence[pytest.Collector]]:
        found = yield
        inventory = self._inventory
        if file_path in inventory.scenario_files or (is_yaml(file_path) and parent.session.isinitpath(file_path)):
            return [*found, self._file(parent, file_path)]
        if file_path in inventory.recorded_tests and not found:  # its name is not that of a test file
            return [pytest.Module.from_parent(parent, path=file_path)]
        return found

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, config: pytest.Config, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        has_node_ids = any("::" in argument for argument in config.args)
        is_narrowed = has_node_ids or any(config.getoption(name, None) for name in _NARROWING_OPTIONS)
        if not is_narrowed:
            self._inventory.note_tests(items)
        _keep_only(config, items, self._belongs)
        self._check_unique(items)
        if not session.testsfailed:
            check_clients_tested(config, [source.target for source in self._run.sources], items)
        is_whole = not (is_narrowed or session.testsfailed or config.getoption("keyword"))
        untested = list(Coverage(self._run).untested(session, items)) if is_whole else []
        if self._run.mode != "replay":
            self._put_in_order(items)
        yield  # to -k and -m
        items += untested
        if shard := options.value(config, "shard"):
            # By sorted id, so that shards agree whatever order each machine collects in.
            ours = set(sorted(item.nodeid for item in items)[shard[0] - 1 :: shard[1]])
            _keep_only(config, items, lambda item: item.nodeid in ours)

    def _belongs(self, item: pytest.Item) -> bool:
        """Return False for a Python test that is not for its target, or that only shares a file with one we want.

        A stand-in or a scripted upstream writes a scenario's expected replies, and has none for a Python test.
        """
        if isinstance(item, Case):
            return True
        if source := source_of(item):
            target = source.target
            is_scripted = target.spec.standin or target.spec.upstream
            return not is_scripted and (not target.tags or any(map(item.get_closest_marker, target.tags)))
        if self._inventory.fixture_users.is_fetched_by(item):
            return True  # it then fails, with advice
        return self._inventory.has_paths or self._inventory.is_below_roots(item.path)

    def _check_unique(self, items: list[pytest.Item]) -> None:
        scenarios: dict[ReplySource, dict[tuple[str, str], Scenario]] = defaultdict(dict)
        for case in (item for item in items if isinstance(item, Case)):
            scenarios[case.source][str(case.path), case.scenario.id] = case.scenario
        with usage_errors():
            for of_target in scenarios.values():
                check_unique(of_target.values())

    def _put_in_order(self, items: list[pytest.Item]) -> None:
        from toolconform.traffic.schedule import cache_friendly_order

        cases = [item for item in items if isinstance(item, Case)]
        items[:] = [*cache_friendly_order(cases), *(item for item in items if not isinstance(item, Case))]
