"""Scenario files and cases as pytest nodes."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import printable
from toolconform.plugin.run import CaseFailed, Run
from toolconform.results.model import CaseResult
from toolconform.scenario.discovery import bundled_suite
from toolconform.scenario.model import Scenario
from toolconform.traffic.runner import run_case
from toolconform.traffic.source import ReplySource


class ScenarioFile(pytest.File):
    def __init__(self, *, run: Run, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.run = run
        self.stored_path = run.inventory.file_of(self.path)

    def collect(self) -> Iterator["Case"]:
        marks: dict[str, pytest.MarkDecorator] = {}
        is_optional = self.run.mode == "replay" and self.path.resolve().is_relative_to(bundled_suite())
        for scenario in self.run.inventory.load(self.path):
            labels = dict.fromkeys((scenario.capability, *scenario.tags))
            for label in labels.keys() - marks.keys():
                self.config.addinivalue_line("markers", f"{label}: scenarios with this capability or tag")
                marks[label] = getattr(pytest.mark, label)
            for source in self.run.sources:
                if is_optional and not self.run.was_asked(source, scenario.id):
                    continue
                if not source.target.tags or not labels.keys().isdisjoint(source.target.tags):
                    name = f"{scenario.id}[{source.target.name}]"
                    # Left to itself, pytest 9.2 makes an id with brackets that --lf does not know again.
                    naming = {"name": name, "nodeid": f"{self.nodeid}::{name}"}
                    case = Case.from_parent(self, scenario=scenario, source=source, file=self, **naming)
                    for label in labels:
                        case.add_marker(marks[label])
                    yield case

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        is_ours = isinstance(excinfo.value, ToolconformError)
        return printable(str(excinfo.value)) if is_ours else super().repr_failure(excinfo)


class Case(pytest.Item):
    def __init__(self, *, scenario: Scenario, source: ReplySource, file: ScenarioFile, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.scenario = scenario
        self.source = source
        self.file = file
        self.played_ahead: CaseResult | Exception | None = None

    def play(self) -> CaseResult:
        return run_case(self.source, self.scenario, self.file.stored_path, self.file.run.plan_overrides)

    def runtest(self) -> None:
        case, self.played_ahead = self.played_ahead or self.play(), None
        if isinstance(case, Exception):
            raise case
        self.file.run.settle(self, self.source, case)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        is_ours = isinstance(excinfo.value, CaseFailed | pytest.xfail.Exception)
        return str(excinfo.value) if is_ours else super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.scenario.line - 1, self.name
