"""Scenario files and cases as pytest nodes."""

from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import printable
from toolconform.plugin.clients import selected_words
from toolconform.plugin.python_tests import scenario_id, source_of
from toolconform.plugin.run import CaseFailed, Run
from toolconform.results.model import CaseResult
from toolconform.scenario.clients import client_markers
from toolconform.scenario.discovery import bundled_suite, plain_id
from toolconform.scenario.model import Scenario
from toolconform.targets.target import Target
from toolconform.traffic.runner import run_case
from toolconform.traffic.source import ReplySource
from toolconform.wire.request import Inexpressible


def labels_of(scenario: Scenario, dialect: str) -> list[str]:
    """Return the names by which `-m` and a target's `tags` select the scenario on a target of that dialect."""
    clients = client_markers(plain_id(scenario.id), dialect) if scenario.probe else ()
    return list(dict.fromkeys((scenario.capability, *scenario.tags, *clients)))


class ScenarioFile(pytest.File):
    """Collects a case for each scenario of a file on each of the given targets."""

    def __init__(
        self, *, run: Run, sources: list[ReplySource], load: Callable[[Path], list[Scenario]], **arguments: Any
    ) -> None:
        super().__init__(**arguments)
        self.run = run
        self.stored_path = run.inventory.file_of(self.path)
        self._sources = sources
        self._load = load

    def takes(self, source: ReplySource, scenario: Scenario) -> bool:
        """Return whether the target plays the scenario."""
        tags = source.target.tags
        return not tags or not set(tags).isdisjoint(labels_of(scenario, source.target.dialect.name))

    def collect(self) -> Iterator["Case"]:
        marks: dict[str, pytest.MarkDecorator] = {}
        dialects = dict.fromkeys(source.target.dialect.name for source in self._sources)
        for scenario in self._load(self.path):
            labels = {dialect: labels_of(scenario, dialect) for dialect in dialects}
            for label in set().union(*labels.values()) - marks.keys():
                self.config.addinivalue_line("markers", f"{label}: scenarios with this capability or tag")
                marks[label] = getattr(pytest.mark, label)
            for source in self._sources:
                if self.takes(source, scenario):
                    name = f"{scenario.id}[{source.target.name}]"
                    # Left to itself, pytest 9.2 makes an id with brackets that --lf does not know again.
                    naming = {"name": name, "nodeid": f"{self.nodeid}::{name}"}
                    case = Case.from_parent(self, scenario=scenario, source=source, file=self, **naming)
                    for label in labels[source.target.dialect.name]:
                        case.add_marker(marks[label])
                    yield case

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        is_ours = isinstance(excinfo.value, ToolconformError)
        return printable(str(excinfo.value)) if is_ours else super().repr_failure(excinfo)


class BundledFile(ScenarioFile):
    """A file of a bundled suite. Replay leaves out those of its scenarios that nobody asked for."""

    @cached_property
    def _is_borrowed(self) -> bool:
        """Whether the file is of the main suite, and was not named as a path of the run."""
        return self.path not in self.run.inventory.scenario_files and self.path.is_relative_to(bundled_suite())

    def takes(self, source: ReplySource, scenario: Scenario) -> bool:
        if not super().takes(source, scenario):
            return False
        if source.target.spec.upstream and not _can_be_sent(scenario, source.target):
            return False
        inventory = self.run.inventory
        if source.target.spec.standin and self._is_borrowed:
            # A stand-in's own suite is its round trips. It plays probes too where labels select them, or in replay.
            is_asked_for = source.mode == "replay" or source.target.tags or selected_words(self.config)
            if not (scenario.probe and is_asked_for):
                return False
        if source.mode != "replay" or inventory.has_bundled_cassette(source, scenario.id):
            return True
        # A case of the baseline that has lost its cassette is an error, unless this run accepts the loss.
        gate = self.run.gate
        is_expected = scenario.id in gate.entries(source.target.name) and not gate.updates_baseline
        return inventory.expects_bundled and is_expected


def _can_be_sent(scenario: Scenario, target: Target) -> bool:
    try:
        target.dialect.build(scenario.opening, target.settings, stream=False)
    except Inexpressible:
        return False
    return True


class Case(pytest.Item):
    """One scenario on one target."""

    def __init__(self, *, scenario: Scenario, source: ReplySource, file: ScenarioFile, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.scenario = scenario
        self.source = source
        self.file = file
        self.played_ahead: CaseResult | BaseException | None = None  # set when the case was played before its turn

    def play(self) -> CaseResult:
        """Play and judge the case. Any thread may call this."""
        overrides = self.file.run.plan_overrides_for(self.source, self.scenario.id)
        return run_case(self.source, self.scenario, self.file.stored_path, overrides)

    def runtest(self) -> None:
        case, self.played_ahead = self.played_ahead or self.play(), None
        if isinstance(case, BaseException):
            raise case
        self.file.run.settle(self, self.source, case)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        is_ours = isinstance(excinfo.value, CaseFailed | pytest.xfail.Exception)
        return str(excinfo.value) if is_ours else super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.scenario.line - 1, self.name


def case_of(item: pytest.Item) -> tuple[ReplySource, str] | None:
    """Return the source and scenario id of an item that plays a case, be it a scenario's or a Python test."""
    if isinstance(item, Case):
        return item.source, item.scenario.id
    if isinstance(item, pytest.Function) and (source := source_of(item)):
        return source, scenario_id(item, source.target.name)
    return None


def due_cases(session: pytest.Session) -> list[Case]:
    """Return the cases that pytest is going to run, in their order."""
    return [item for item in session.items if isinstance(item, Case) and not item.get_closest_marker("skip")]


def scenario_ids_of(items: list[pytest.Item]) -> dict[ReplySource, set[str]]:
    ids: dict[ReplySource, set[str]] = {}
    for source, scenario in filter(None, map(case_of, items)):
        ids.setdefault(source, set()).add(scenario)
    return ids
