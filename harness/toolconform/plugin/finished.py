"""Gathers the finished cases, from this process or from xdist's workers."""

import json
from collections.abc import Generator

import msgspec
import pytest
from msgspec.structs import replace

from toolconform.formats import jsontext
from toolconform.plugin.items import case_of
from toolconform.plugin.run import PLAYED, Run
from toolconform.plugin.untested import Untested
from toolconform.results.model import CaseResult, TargetInfo
from toolconform.results.store import joint_info
from toolconform.traffic.source import ReplySource

# Attributes of a test report, which xdist sends from a worker to the controller with the rest.
_CASE = "toolconform_case"
_MISSING = "toolconform_missing"
_BROKEN = "toolconform_broken"
_IS_CASE = "toolconform_is_case"
_UNPLAYED = "toolconform_unplayed"


class FinishedCases:
    """What the run has found so far, by target name."""

    def __init__(self, run: Run) -> None:
        self.cases: dict[str, dict[str, CaseResult]] = {}
        self.missing: dict[str, list[str]] = {}  # the baseline's scenario ids that did not run
        self.unplayed: dict[str, list[str]] = {}  # those of them whose tests were skipped, or never used the fixture
        self.broken: dict[str, list[str]] = {}  # the scenario ids whose tests failed before they had a verdict
        self._gate = run.gate
        self.has_cases = False  # whether any case was due to be played, even if it was then skipped
        self._is_worker = run.is_worker
        self._remote_infos: dict[str, TargetInfo] = {}
        self._remote_stop_reasons: dict[str, str] = {}

    def add(self, source: ReplySource, case: CaseResult) -> None:
        """Keep a case for the results."""
        self.cases.setdefault(source.target.name, {})[case.scenario] = case

    def info(self, source: ReplySource) -> TargetInfo:
        """Return the description of the target, from whichever process asked it."""
        return self._remote_infos.get(source.target.name) or source.info()

    def stop_reason(self, source: ReplySource) -> str:
        """Return why some process stopped asking the target, if one did."""
        return self._remote_stop_reasons.get(source.target.name) or source.stop_reason

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if (report.when == "call" or report.skipped) and (due := case_of(item)):
            setattr(report, _IS_CASE, True)
            if PLAYED not in item.stash and not report.failed:
                setattr(report, _UNPLAYED, (due[0].target.name, due[1]))
        if report.failed and PLAYED not in item.stash and (due := case_of(item)):
            setattr(report, _BROKEN, {due[0].target.name: due[1]})
        if report.when == "teardown" and report.failed and isinstance(item, pytest.Function) and PLAYED in item.stash:
            source, case = item.stash[PLAYED]
            if case.verdict == "pass":
                self._deliver(report, source, replace(case, verdict="error", reason="its teardown failed", attempts=[]))
        if report.when != "call":
            return report
        if isinstance(item, Untested) and item.missing:
            setattr(report, _MISSING, {item.target_name: item.missing})
        if PLAYED in item.stash:
            source, case = item.stash[PLAYED]
            # The case ran earlier and elsewhere, so pytest's own clock saw none of it.
            report.duration = sum(turn.seconds or 0 for attempt in case.attempts for turn in attempt.turns)
            if report.skipped and isinstance(report.longrepr, tuple):
                # A skip is listed at its scenario, and not at the line of the harness that raised it.
                path, line, _ = item.reportinfo()
                report.longrepr = str(path), (line or 0) + 1, report.longrepr[2]
            self._deliver(report, source, case)
        return report

    def _deliver(self, report: pytest.TestReport, source: ReplySource, case: CaseResult) -> None:
        """Keep the case or, in a worker, attach it to the report that goes to the controller."""
        if self._is_worker:
            setattr(report, _CASE, jsontext.dump(msgspec.to_builtins((source.info(), source.stop_reason, case))))
        else:
            self.add(source, case)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.has_cases |= hasattr(report, _IS_CASE)
        for name, scenarios in getattr(report, _MISSING, {}).items():
            self.missing.setdefault(name, []).extend(scenarios)
        for name, scenario in getattr(report, _BROKEN, {}).items():
            self.broken.setdefault(name, []).append(scenario)
        name, scenario = getattr(report, _UNPLAYED, ("", ""))
        if scenario in self._gate.entries(name):
            self.missing.setdefault(name, []).append(scenario)
            self.unplayed.setdefault(name, []).append(scenario)
        if not self._is_worker and (sent := getattr(report, _CASE, None)):
            info, stop_reason, case = msgspec.convert(json.loads(sent), tuple[TargetInfo, str, CaseResult])
            self.cases.setdefault(info.name, {})[case.scenario] = case
            self._remote_infos[info.name] = joint_info(self._remote_infos.get(info.name, info), info)
            if stop_reason:
                self._remote_stop_reasons[info.name] = stop_reason
