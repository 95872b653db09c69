"""Gathers the finished cases, from this process or from xdist's workers."""

import json
from collections import defaultdict
from collections.abc import Generator
from typing import Literal

import msgspec
import pytest
from msgspec.structs import replace

from toolconform.formats import jsontext
from toolconform.plugin.items import case_of
from toolconform.plugin.run import PLAYED, Run
from toolconform.plugin.untested import Untested
from toolconform.results.model import CaseResult, seconds_of
from toolconform.traffic.origin import ServerVersion
from toolconform.traffic.source import ReplySource

# A case is missing if it was not collected, unplayed if its test was skipped or never used the fixture, and broken if
# its test failed before it had a verdict.
Loss = Literal["missing", "unplayed", "broken"]

# Attributes of a test report, which xdist sends from a worker to the controller with the rest.
_CASE = "toolconform_case"
_LOST = "toolconform_lost"


class FinishedCases:
    """What the run has found so far, by target name."""

    def __init__(self, run: Run) -> None:
        self.cases: dict[str, dict[str, CaseResult]] = defaultdict(dict)
        self.latest: tuple[str, CaseResult] | None = None
        self.lost: dict[str, dict[str, Loss]] = defaultdict(dict)  # the cases that have no result
        self._run = run

    def add(self, source: ReplySource, case: CaseResult) -> None:
        self.cases[source.target.name][case.scenario] = case
        self.latest = source.target.name, case

    def lost_of_baseline(self, name: str, *kinds: Loss) -> list[str]:
        """Return the scenario ids that the baseline has for a target, and that were lost in one of these ways."""
        entries, lost = self._run.gate.entries(name), self.lost.get(name, {})
        return [scenario for scenario, kind in lost.items() if kind in kinds and scenario in entries]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if PLAYED in item.stash:
            self._note_played(item, report, *item.stash[PLAYED])
        elif isinstance(item, Untested) and report.when == "call":
            setattr(report, _LOST, (item.gap.target_name, dict.fromkeys(item.gap.missing, "missing")))
        elif (report.when == "call" or not report.passed) and (due := case_of(item)):
            setattr(report, _LOST, (due[0].target.name, {due[1]: "broken" if report.failed else "unplayed"}))
        return report

    def _note_played(self, item: pytest.Item, report: pytest.TestReport, source: ReplySource, case: CaseResult) -> None:
        """Keep the case or, in a worker, attach it to the report that goes to the controller."""
        if report.when == "call":
            # The case ran earlier and elsewhere, so pytest's own clock saw none of it.
            report.duration = seconds_of(case)
            if report.skipped and isinstance(report.longrepr, tuple):
                # A skip is listed at its scenario, and not at the line of the harness that raised it.
                path, line, _ = item.reportinfo()
                report.longrepr = str(path), (line or 0) + 1, report.longrepr[2]
        elif report.failed and isinstance(item, pytest.Function) and case.verdict == "pass":
            case = replace(case, verdict="error", reason="its teardown failed", attempts=[])
        else:
            return
        if self._run.is_worker:
            news = source.target.name, list(source.versions), source.stop_reason, case
            setattr(report, _CASE, jsontext.dump(msgspec.to_builtins(news)))
        else:
            self.add(source, case)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if lost := getattr(report, _LOST, None):
            self.lost[lost[0]].update(lost[1])
        if not self._run.is_worker and (news := getattr(report, _CASE, None)):
            shape = tuple[str, set[ServerVersion], str, CaseResult]
            name, versions, stop_reason, case = msgspec.convert(json.loads(news), shape)
            source = next(each for each in self._run.sources if each.target.name == name)
            source.versions |= versions
            if source.server and stop_reason:
                source.server.stop(stop_reason)
            self.add(source, case)
