"""Ends a run: saves its results and baseline, publishes the matrix, and sets the exit code."""

import os
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress

import pytest
from msgspec.structs import replace

from toolconform.core.errors import InputError, ToolconformError
from toolconform.core.escaping import one_line, printable
from toolconform.core.wording import count, some_of
from toolconform.plugin import options
from toolconform.plugin.clients import selected_clients
from toolconform.plugin.finished import FinishedCases
from toolconform.plugin.run import Run
from toolconform.plugin.screen import lines_left, take_lines
from toolconform.plugin.untested import Coverage
from toolconform.report.layout import Style
from toolconform.report.matrix import Matrix
from toolconform.report.publish import publish
from toolconform.report.terminal import RunReport, run_report
from toolconform.results.baseline import FILE_NAME, Baseline, error_of, updating_baseline
from toolconform.results.locking import locked
from toolconform.results.model import FORMAT, CaseResult, Results
from toolconform.results.store import Saved, load_results, note_unplayed, same_settings, save_results
from toolconform.traffic.cassette import RecordedScenario
from toolconform.traffic.source import ReplySource

_LINES_FOR_FAILURES = 14  # room for one in full


def check_outputs(run: Run) -> None:
    """Raise InputError if the run could not save what it finds, so that nothing is paid for in vain."""
    folders = [run.reports / "results"]
    if run.mode != "live":
        folders.append(run.cassettes)
    for folder in folders:
        nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
        if not nearest.is_dir():
            raise InputError(nearest, None, "a folder is needed here. Move this file, or name another folder.")
        if not os.access(nearest, os.W_OK | os.X_OK):
            raise InputError(nearest, None, "cannot write in this folder. Make it writable, or name another.")
    load_results(run.reports)


class RunSummary:
    """The hooks that run once every test has ended."""

    def __init__(self, run: Run, finished: FinishedCases) -> None:
        self._run = run
        self._finished = finished
        self._coverage = Coverage(run)
        self._reports = run.home / run.reports
        self._ran: list[Results] = []  # this run's cases, under the names of their columns
        self._published: Matrix | None = None
        self._report = RunReport([], [])
        self._notes: list[str] = []
        self._problems: list[str] = []  # each of them fails the run

    @contextmanager
    def _errors_as_problems(self) -> Iterator[None]:
        try:
            yield
        except ToolconformError as error:
            self._problems.append(str(error))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        run, finished = self._run, self._finished
        for source in run.sources:
            if cases := list(finished.cases.get(source.target.name, {}).values()):
                self._review(source, cases, is_complete=session.exitstatus != pytest.ExitCode.INTERRUPTED)
                with self._errors_as_problems():
                    self._save(source, cases)
            if run.mode != "live":
                self._review_superseded(source)
        with self._errors_as_problems():
            for name in finished.lost:
                if scenarios := self._not_run(name):
                    note_unplayed(self._reports, name, scenarios)
            if self._ran:
                self._publish()
            if run.gate.updates_baseline:
                self._update_baseline()
        for name in [] if run.gate.updates_baseline else finished.lost:
            if unplayed := finished.lost_of_baseline(name, "unplayed"):
                self._problems.append(f"{name}: {self._coverage.did_not_run(unplayed, 'Their tests played no case.')}")
        if note := self._coverage.passed_over_note():
            self._notes.append(note)
        if session.exitstatus == pytest.ExitCode.OK:
            self._check_success()
            if self._problems:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED
        self._prepare_report(is_green=not session.testsfailed)

    def _not_run(self, name: str) -> set[str]:
        """Return the scenario ids whose stored verdicts this run should have renewed, and did not."""
        broken = {scenario for scenario, kind in self._finished.lost.get(name, {}).items() if kind == "broken"}
        return broken.union(self._finished.lost_of_baseline(name, "missing", "unplayed"))

    def _prepare_report(self, *, is_green: bool) -> None:
        """Fit the report to the screen now, so that pytest's list of failures can have the lines that it leaves."""
        config = self._run.config
        take_lines(config, len(self._notes) + len(set(self._problems)))
        if self._published and config.pluginmanager.hasplugin("terminalreporter"):
            writer = config.get_terminal_writer()
            clients = tuple(client.name for client in selected_clients(config))
            style = Style(writer.fullwidth, writer.hasmarkup, config.get_verbosity(), clients)
            room = lines_left(config) - (0 if is_green else _LINES_FOR_FAILURES)
            self._report = run_report(self._published, self._ran, style, room, is_green=is_green)
            take_lines(config, len(self._report.body) + len(self._report.advice) + 1)

    def _check_success(self) -> None:
        """Fail a run in which no test failed if it judged nothing, or if an `xfail` marker excused an error."""
        cases = [(name, case) for name, of_target in self._finished.cases.items() for case in of_target.values()]
        for name, case in cases:
            if (error := error_of(case)) is not None:
                self._problems.append(one_line(f"{name}: {case.scenario} was not tested, so it cannot xfail: {error}"))
        had_cases = cases or any("unplayed" in lost.values() for lost in self._finished.lost.values())
        if had_cases and not (self._problems or any(case.verdict in ("pass", "fail") for _, case in cases)):
            self._problems.append("No case was judged, so this run tested no tool calling.")

    def _review(self, source: ReplySource, cases: list[CaseResult], *, is_complete: bool) -> None:
        name = source.target.name
        if source.stop_reason:
            self._problems.append(f"{name}: {source.stop_reason}")
        elif is_complete:
            self._problems += [f"{name}: {problem}" for problem in self._run.gate.target_problems(name, cases)]
        if "standin" in source.target.spec.model and not source.family:
            self._notes.append(f"{name}: if this model is a stand-in, it writes nothing without --standin DIR.")
        if self._run.mode != "live":
            self._review_cassettes(source, cases)

    def _review_superseded(self, source: ReplySource) -> None:
        if self._run.mode != "replay":
            with suppress(ToolconformError):  # an entry that stays is harmless, since its digest no longer matches
                source.superseded.tidy()
        if remaining := source.superseded.remaining():
            left = count(len(remaining), "cassette")
            self._notes.append(
                f"{source.target.name}: a --rerecord has yet to replace {left}. Finish it with --record."
            )

    def _review_cassettes(self, source: ReplySource, cases: list[CaseResult]) -> None:
        """Tell of cassettes that are outdated or have lost their scenario, and prune the latter if asked to."""
        run, name = self._run, source.target.name
        played = {source.folder.cassette_path(case.scenario) for case in cases if case.verdict != "error"}
        others = sorted(run.inventory.cassettes_of[source] - played)
        if source.has_new_settings and played and others:
            self._notes.append(
                f"{name}: its settings have changed, and {len(others)} of its cassettes were not recorded again. "
                "--replay refuses those until they are."
            )
        recorded = {path: run.inventory.scenario_of(path) for path in others}
        orphans = {each.scenario: path for path, each in recorded.items() if each and self._is_gone(name, each)}
        if not orphans:
            return
        advice = "Delete them with --prune."
        if options.value(run.config, "prune"):
            advice = "Deleted."
            for path in orphans.values():
                try:
                    path.unlink(missing_ok=True)
                except OSError as error:
                    self._problems.append(f"{path}: cannot delete it: {error.strerror}")
        self._notes.append(f"{name}: recordings of scenarios that no longer exist: {some_of(list(orphans))}. {advice}")

    def _is_gone(self, name: str, stored: RecordedScenario | CaseResult) -> bool:
        """Return whether a stored case may be deleted. While the baseline expects it, its loss may be an accident."""
        gate = self._run.gate
        if stored.scenario in self._finished.cases.get(name, ()):
            return False
        if stored.scenario in gate.entries(name) and not gate.updates_baseline:
            return False
        return self._run.inventory.is_gone(stored.scenario, stored.file)

    def _save(self, source: ReplySource, cases: list[CaseResult]) -> None:
        name = source.target.name
        saved = save_results(self._reports, source.info(), cases, is_gone=lambda case: self._is_gone(name, case))
        self._ran.append(Results(FORMAT, saved.target, cases))
        self._notes += [f"{name}: {note}" for note in self._run.gate.notes(name, cases, saved.unasked)]
        if self._run.mode == "rerecord" and saved.unasked:
            self._check_no_fault_was_erased(name, saved)
        if saved.target.name != name:
            self._notes.append(
                f"{name}: its earlier results had other settings, and are kept. These are in the column "
                f"'{saved.target.name}', which replaces the earlier one once it has judged the same scenarios."
            )
        if saved.kept_verdicts:
            errors = count(saved.kept_verdicts, "case")
            self._notes.append(f"{name}: {errors} could not be judged, so its results keep the earlier verdicts.")

    def _check_no_fault_was_erased(self, name: str, saved: Saved) -> None:
        """Fail the run for each fault that nobody accepted, and whose mode the new recording leaves out."""
        stored = next(each for each in load_results(self._reports) if each.target.name == saved.target.name)
        cases = [case for case in stored.cases if case.scenario in saved.unasked]
        if erased := [case.scenario for case in cases if self._run.gate.status(name, case).kind == "regression"]:
            self._problems.append(
                f"{name}: the new recordings leave out a mode that fails, so replay would pass: {some_of(erased)}. "
                "Record it with --record --stream both, or do without it by adding --update-baseline."
            )

    def _publish(self) -> None:
        # Under the lock, so that of two runs in one folder the later one publishes the results of both.
        with locked(self._reports):
            results = [self._without_stale_verdicts(each) for each in load_results(self._reports)]
            self._published = publish(self._reports, results)
        ran = {(each.target.name, case.scenario) for each in self._ran for case in each.cases}
        ran.update((name, scenario) for name in self._finished.lost for scenario in self._not_run(name))
        earlier = sum((each.target.name, case.scenario) not in ran for each in results for case in each.cases)
        if earlier:
            cure = f"To drop a target's, delete its file in {self._run.reports / 'results'}."
            self._notes.append(f"Earlier runs gave {earlier} of the cases in this matrix. {cure}")

    def _without_stale_verdicts(self, stored: Results) -> Results:
        """Return the results with an error for each case that should have run or replayed, and did not.

        The results file keeps the verdict, since it may have been paid for.
        """
        name = stored.target.name
        missing = self._not_run(name)
        replays = self._ran if self._run.mode == "replay" else []
        replayed = {
            case.scenario: case
            for each in replays
            if each.target.name == name and same_settings(each.target, stored.target)
            for case in each.cases
        }
        cases = []
        for case in stored.cases:
            if case.scenario in missing:
                case = replace(case, verdict="error", reason="it did not run", findings=[], attempts=[])
            elif case.scenario in replayed and replayed[case.scenario].verdict == "error":
                case = replayed[case.scenario]
            cases.append(case)
        return replace(stored, cases=cases)

    def _update_baseline(self) -> None:
        finished = self._finished
        lost = (name for name in finished.lost if finished.lost_of_baseline(name, "missing", "unplayed"))
        if names := dict.fromkeys([*finished.cases, *lost]):
            with updating_baseline(self._reports) as baseline:
                notes = [f"{name}: {note}" for name in names for note in self._accept(baseline, name)]
            self._notes += notes

    def _accept(self, baseline: Baseline, name: str) -> Iterator[str]:
        """Put a target's cases in the baseline, and yield a note on each kind of change."""
        gate, file = self._run.gate, self._run.reports / FILE_NAME
        cases = self._finished.cases.get(name, {}).values()
        missing = self._finished.lost_of_baseline(name, "missing", "unplayed")
        if self._coverage.is_still_needed(name):
            yield f"no longer expected in this run. Other runs still find it in {file}."
            missing = []
        baseline.accept(name, cases, drop=missing)
        if (listed_in := self._coverage.listed_in(name)) is not None:
            baseline.listed_in[name] = listed_in
        if new := [case.scenario for case in cases if gate.against_baseline(name, case).kind == "regression"]:
            yield f"now known in {file}: {some_of(new)}."
        if missing:
            yield f"removed from {file}, since they did not run: {some_of(missing)}."

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None, None, None]:
        yield  # after pytest's list of failures, which would push this off the screen
        if not (self._published or self._notes or self._problems):
            return
        terminalreporter.section("toolconform")
        if self._report.body:
            terminalreporter.line("\n".join(self._report.body))
            terminalreporter.line(printable(f"Report: {self._run.reports / 'index.html'}"))
        for note in self._notes:
            terminalreporter.line(one_line(note), yellow=True)
        for problem in dict.fromkeys(self._problems):
            terminalreporter.line(printable(problem), red=True)
        if not self._problems:  # one of those comes before any advice
            for line in self._report.advice:
                terminalreporter.line(line)
