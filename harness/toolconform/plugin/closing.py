"""The end of a run: results, baseline, matrix, gate and summary."""

import pytest

from toolconform.errors import InputError, ToolconformError
from toolconform.plugin import options
from toolconform.plugin.run import Run
from toolconform.plugin.tally import Tally
from toolconform.report.publish import publish
from toolconform.report.terminal import terminal_matrix
from toolconform.results.baseline import pass_rate, update_baseline
from toolconform.results.model import CaseResult, Results
from toolconform.results.store import load_results, save_results
from toolconform.terminal import one_line, printable
from toolconform.traffic.cassette import read_cassette
from toolconform.traffic.source import Source

_MOST_LISTED = 20


class Closing:
    def __init__(self, run: Run, tally: Tally) -> None:
        self._run = run
        self._tally = tally
        self._reports = run.home / run.reports
        self._results: list[Results] = []
        self._notes: list[str] = []
        self._problems: list[str] = []

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        ran = {
            source: list(played.values())
            for source in self._run.sources
            if (played := self._tally.cases.get(source.target.name))
        }
        for source, cases in ran.items():
            self._review(source, cases)
            try:
                save_results(self._reports, self._tally.info(source), cases, existing=None)
            except ToolconformError as error:
                self._problems.append(str(error))
        try:
            if ran:
                self._publish(ran)
        except ToolconformError as error:
            self._problems.append(str(error))
        if self._problems and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _review(self, source: Source, cases: list[CaseResult]) -> None:
        run, name = self._run, source.target.name
        if down := self._tally.down(source):
            self._problems.append(f"{name}: {down}")
        fixed = [case.scenario for case in cases if run.standing(source.target, case).kind == "fixed"]
        if fixed:
            self._notes.append(f"{name}: fixed since the baseline: {_listed(fixed)}. Run with --update-baseline.")
        if run.min_pass_rate is not None:
            rate = pass_rate(cases)
            if rate is None or rate < run.min_pass_rate:
                found = "nothing was judged" if rate is None else f"{rate:.1%} passed"
                self._problems.append(f"{name}: {found}, and --min-pass-rate is {run.min_pass_rate:.1%}.")
        if run.mode != "live":
            self._review_recordings(source, cases)

    def _review_recordings(self, source: Source, cases: list[CaseResult]) -> None:
        folder, inventory = source.folder, self._run.inventory
        orphans = {}
        for path in sorted({*folder.path.glob("*.yaml")} - {folder.cassette_path(case.scenario) for case in cases}):
            try:
                cassette = read_cassette(path)
                if inventory.is_gone(cassette.scenario, cassette.file):
                    orphans[cassette.scenario] = path
                    if options.value(self._run.config, "prune"):
                        path.unlink()
            except InputError:
                continue  # its own case says so when it runs
            except OSError as error:
                self._problems.append(f"{path}: cannot delete it: {error.strerror}")
        if orphans:
            done = "Deleted." if options.value(self._run.config, "prune") else "Delete them with --prune."
            named = _listed(list(orphans))
            self._notes.append(f"{source.target.name}: recordings of scenarios that no longer exist: {named}. {done}")

    def _publish(self, ran: dict[Source, list[CaseResult]]) -> None:
        results = load_results(self._reports)
        by_name = {source.target.name: source for source in ran}
        outdated = False
        for stored in results:
            if (source := by_name.get(stored.target.name)) is None:
                continue
            cases, played = ran[source], self._tally.cases[stored.target.name]
            is_gone = self._run.inventory.is_gone
            kept = [
                each.scenario
                for each in stored.cases
                if each.scenario in played or not is_gone(each.scenario, each.file)
            ]
            existing = kept if len(kept) < len(stored.cases) else None
            if existing is not None:
                save_results(self._reports, self._tally.info(source), cases, existing=existing)
                outdated = True
            if self._run.updates_baseline:
                update_baseline(self._reports, {stored.target.name: cases}, existing=existing)
        self._results = load_results(self._reports) if outdated else results
        publish(self._reports, self._results)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter, config: pytest.Config) -> None:
        if not (self._results or self._problems):
            return
        terminalreporter.section("toolconform")
        if self._results:
            terminalreporter.line(terminal_matrix(self._results, config.get_terminal_writer().fullwidth))
            terminalreporter.line(printable(f"Report: {self._run.reports / 'index.html'}"))
        for note in self._notes:
            terminalreporter.line(one_line(note), yellow=True)
        for problem in dict.fromkeys(self._problems):
            terminalreporter.line(printable(problem), red=True)


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_LISTED
    return ", ".join(names[:_MOST_LISTED]) + (f" and {more} more" if more > 0 else "")
