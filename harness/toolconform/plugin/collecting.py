"""Finds the cases of a run and puts them in order."""

import gc
from collections.abc import Generator
from pathlib import Path

import pytest

from toolconform.core.errors import ToolconformError, did_you_mean
from toolconform.core.escaping import printable
from toolconform.plugin import options
from toolconform.plugin.items import Case, ScenarioFile
from toolconform.plugin.run import Run
from toolconform.scenario.load import check_unique, is_scenario_file, scenario_files

_DOINGS = {
    "live": "asking {targets}, recording nothing",
    "record": "asking {targets} for what {cassettes} lacks",
    "rerecord": "recording {targets} afresh in {cassettes}",
    "replay": "replaying {targets} from {cassettes}",
}


class Collecting:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._inventory = run.inventory
        self._outputs = {(run.home / folder).resolve() for folder in (run.cassettes, run.reports)}

    def pytest_report_header(self) -> str:
        run, inventory = self._run, self._inventory
        count = len(run.sources)
        targets = run.sources[0].target.name if count == 1 else f"{count} targets"
        line = "toolconform: " + _DOINGS[run.mode].format(targets=targets, cassettes=run.cassettes)
        if not inventory.has_paths:
            line += "; the bundled suite" if inventory.is_bundled else "; ./scenarios"
        return printable(line)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        # Collection makes many objects that all stay, so looking for garbage among them is wasted.
        gc.disable()

    def pytest_collection_finish(self) -> None:
        gc.freeze()
        gc.enable()

    def pytest_unconfigure(self) -> None:
        gc.enable()

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> pytest.CollectReport | None:
        """The bundled suite's files hang off the session, so that their ids are the same wherever it is installed."""
        if not (self._inventory.is_bundled and isinstance(collector, pytest.Session)):
            return None
        suite = self._inventory.suite
        files: list[pytest.Item | pytest.Collector] = [
            ScenarioFile.from_parent(
                collector, path=path, run=self._run, nodeid=f"scenarios/{path.relative_to(suite).as_posix()}"
            )
            for path in scenario_files(suite)
        ]
        return pytest.CollectReport(collector.nodeid, "passed", None, [*files, *collector.collect()])

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        return collection_path in self._outputs or None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> ScenarioFile | None:
        if file_path.suffix.lower() not in (".yaml", ".yml"):
            return None
        if parent.session.isinitpath(file_path) or (self._inventory.covers(file_path) and is_scenario_file(file_path)):
            return ScenarioFile.from_parent(parent, path=file_path, run=self._run)
        return None

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        if not (config.getoption("lf", False) or any("::" in argument for argument in config.args)):
            self._inventory.note_tests(items)
        cases = [item for item in items if isinstance(item, Case)]
        try:
            check_unique({(case.path, case.scenario.id): case.scenario for case in cases}.values())
        except ToolconformError as error:
            raise pytest.UsageError(printable(str(error))) from None
        if self._run.mode != "replay":
            from toolconform.traffic.schedule import cache_friendly_order

            order = cache_friendly_order([(case.scenario, case.source.target) for case in cases])
            items[:] = [cases[place] for place in order] + [item for item in items if not isinstance(item, Case)]
        yield  # to -k and -m
        if shard := options.value(config, "shard"):
            # By sorted id, so that shards agree whatever order each machine collects in.
            ours = set(sorted(item.nodeid for item in items)[shard[0] - 1 :: shard[1]])
            config.hook.pytest_deselected(items=[item for item in items if item.nodeid not in ours])
            items[:] = [item for item in items if item.nodeid in ours]

    def pytest_report_collectionfinish(self) -> list[str]:
        """A target that a misspelt tag left with nothing to run would otherwise just be missing from the matrix."""
        labels = self._inventory.labels()
        return [
            printable(
                f"toolconform: no scenario has the tag '{tag}' of {source.target.name}.{did_you_mean(tag, labels)}"
            )
            for source in self._run.sources
            for tag in source.target.tags
            if tag not in labels and not self._inventory.has_paths
        ]
