"""The end of a run: results, baseline, matrix, gate and summary."""

import os
from collections.abc import Generator

import pytest

from toolconform.core.errors import InputError, ToolconformError
from toolconform.core.escaping import one_line, printable
from toolconform.core.wording import some_of
from toolconform.plugin import options
from toolconform.plugin.finished import FinishedCases
from toolconform.plugin.run import Run
from toolconform.report.publish import publish
from toolconform.report.terminal import terminal_matrix
from toolconform.results.baseline import FILE_NAME, Baseline, pass_rate, update_baseline
from toolconform.results.locking import locked
from toolconform.results.model import FORMAT, CaseResult, Results
from toolconform.results.store import load_results, save_results, would_erase_verdicts
from toolconform.traffic.cassette import read_cassette
from toolconform.traffic.source import ReplySource


def check_outputs(run: Run) -> None:
    """What would spoil the end of a run is refused before anything is paid for."""
    for folder in [run.reports / "results"] + ([run.cassettes] if run.mode != "live" else []):
        nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
        if not nearest.is_dir():
            raise InputError(nearest, None, "a folder is needed here. Move this file, or name another folder.")
        if not os.access(nearest, os.W_OK | os.X_OK):
            raise InputError(nearest, None, "cannot write in this folder. Make it writable, or name another.")
    load_results(run.reports)


class RunSummary:
    def __init__(self, run: Run, finished: FinishedCases) -> None:
        self._run = run
        self._finished = finished
        self._reports = run.home / run.reports
        self._results: list[Results] = []
        self._notes: list[str] = []
        self._problems: list[str] = []

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        ran = {
            source: list(played.values())
            for source in self._run.sources
            if (played := self._finished.cases.get(source.target.name))
        }
        for source, cases in ran.items():
            self._review(source, cases)
            try:
                save_results(self._reports, self._finished.info(source), cases, existing=None)
            except ToolconformError as error:
                self._problems.append(str(error))
        try:
            if ran:
                self._publish(ran)
        except ToolconformError as error:
            self._problems.append(str(error))
        if self._problems and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _review(self, source: ReplySource, cases: list[CaseResult]) -> None:
        run, name = self._run, source.target.name
        if down := self._finished.down(source):
            self._problems.append(f"{name}: {down}")
        fixed = [case.scenario for case in cases if run.standing(source.target, case).kind == "fixed"]
        if fixed:
            self._notes.append(f"{name}: fixed since the baseline: {some_of(fixed)}. Run with --update-baseline.")
        if run.min_pass_rate is not None:
            rate = pass_rate(cases)
            if rate is None or rate < run.min_pass_rate:
                found = "nothing was judged" if rate is None else f"{rate:.1%} passed"
                self._problems.append(f"{name}: {found}, and --min-pass-rate is {run.min_pass_rate:.1%}.")
        if run.mode != "live":
            self._review_recordings(source, cases)

    def _review_recordings(self, source: ReplySource, cases: list[CaseResult]) -> None:
        folder, inventory, name = source.folder, self._run.inventory, source.target.name
        stored = {*folder.path.glob("*.yaml")}
        recorded = [case for case in cases if case.verdict != "error"]
        others = stored - {folder.cassette_path(case.scenario) for case in recorded}
        if source.has_new_settings and recorded and others:
            self._notes.append(
                f"{name}: its settings have changed, and {len(others)} of its cassettes were not recorded again. "
                "--replay refuses those until they are."
            )
        if others:
            others -= {folder.cassette_path(scenario) for scenario in inventory.ids or ()}
        orphans = {}
        for path in sorted(others):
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
            named = some_of(list(orphans))
            self._notes.append(f"{name}: recordings of scenarios that no longer exist: {named}. {done}")

    def _publish(self, ran: dict[ReplySource, list[CaseResult]]) -> None:
        # Under the lock, so that of two runs in one folder the later one publishes the results of both.
        with locked(self._reports):
            results = load_results(self._reports)
            stored = {each.target.name: each.cases for each in results}
            gone = {source: self._gone(source, stored.get(source.target.name, [])) for source in ran}
            for source in ran:
                cases = stored.get(source.target.name, [])
                cases[:] = [case for case in cases if case.scenario not in gone[source]]
            publish(self._reports, results)
        self._results = results
        self._note_earlier()
        for source, cases in ran.items():
            self._settle_stored(source, cases, stored.get(source.target.name, []), gone[source])

    def _gone(self, source: ReplySource, stored: list[CaseResult]) -> set[str]:
        played, is_gone = self._finished.cases[source.target.name], self._run.inventory.is_gone
        return {each.scenario for each in stored if each.scenario not in played and is_gone(each.scenario, each.file)}

    def _settle_stored(
        self, source: ReplySource, cases: list[CaseResult], kept: list[CaseResult], gone: set[str]
    ) -> None:
        run, name = self._run, source.target.name
        existing = {case.scenario for case in kept}
        if would_erase_verdicts(cases, kept):
            self._notes.append(f"{name}: nothing was judged, so the matrix shows its earlier results.")
        elif gone:
            save_results(self._reports, self._finished.info(source), cases, existing=existing)
        if run.updates_baseline:
            self._note_accepted(source, cases)
            known = run.baseline.targets.get(name, {}).keys() - gone if run.baseline else set()
            existing |= {scenario for scenario in known if run.inventory.has_paths or run.inventory.has(scenario)}
            update_baseline(self._reports, {name: cases}, existing=existing)

    def _note_accepted(self, source: ReplySource, cases: list[CaseResult]) -> None:
        run, name = self._run, source.target.name
        before = run.baseline or Baseline(FORMAT, {})
        if new := [case.scenario for case in cases if before.standing(name, case).kind == "regression"]:
            self._notes.append(f"{name}: now known in {run.reports / FILE_NAME}: {some_of(new)}.")

    def _note_earlier(self) -> None:
        earlier = sum(
            case.scenario not in self._finished.cases.get(each.target.name, ())
            for each in self._results
            for case in each.cases
        )
        if earlier:
            cure = f"To drop a target's, delete its file in {self._run.reports / 'results'}."
            self._notes.append(f"Earlier runs gave {earlier} of the cases in this matrix. {cure}")

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None, None, None]:
        yield  # after pytest's list of failures, which would push this off the screen
        if not (self._results or self._problems):
            return
        terminalreporter.section("toolconform")
        if self._results:
            terminalreporter.line(terminal_matrix(self._results, self._run.config.get_terminal_writer().fullwidth))
            terminalreporter.line(printable(f"Report: {self._run.reports / 'index.html'}"))
        for note in self._notes:
            terminalreporter.line(one_line(note), yellow=True)
        for problem in dict.fromkeys(self._problems):
            terminalreporter.line(printable(problem), red=True)
