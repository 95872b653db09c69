"""Gathers the finished cases, from this process or from xdist's workers."""

import json
from collections.abc import Generator

import msgspec
import pytest

from toolconform.formats import jsontext
from toolconform.plugin.run import PLAYED, Run
from toolconform.results.model import CaseResult, TargetInfo
from toolconform.results.store import joint_info
from toolconform.traffic.source import ReplySource

_CARRIED = "toolconform_case"


class FinishedCases:
    def __init__(self, run: Run) -> None:
        self.cases: dict[str, dict[str, CaseResult]] = {}
        self._run = run
        self._is_worker = hasattr(run.config, "workerinput")
        self._remote_infos: dict[str, TargetInfo] = {}
        self._remote_downs: dict[str, str] = {}

    def add(self, source: ReplySource, case: CaseResult) -> None:
        self.cases.setdefault(source.target.name, {})[case.scenario] = case

    def info(self, source: ReplySource) -> TargetInfo:
        return self._remote_infos.get(source.target.name) or source.info()

    def down(self, source: ReplySource) -> str:
        return self._remote_downs.get(source.target.name) or source.stop_reason

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "call" and PLAYED in item.stash:
            source, case = item.stash[PLAYED]
            # The case ran earlier and elsewhere, so pytest's own clock saw none of it.
            report.duration = sum(turn.seconds or 0 for attempt in case.attempts for turn in attempt.turns)
            if self._is_worker:
                setattr(report, _CARRIED, jsontext.dump(msgspec.to_builtins((source.info(), source.stop_reason, case))))
            else:
                self.add(source, case)
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not self._is_worker and (carried := getattr(report, _CARRIED, None)):
            info, down, case = msgspec.convert(json.loads(carried), tuple[TargetInfo, str, CaseResult])
            self.cases.setdefault(info.name, {})[case.scenario] = case
            self._remote_infos[info.name] = joint_info(self._remote_infos.get(info.name, info), info)
            if down:
                self._remote_downs[info.name] = down
