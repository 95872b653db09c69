"""Finds what a run should test and would not, and turns each such gap into a failing test."""

import os
from collections.abc import Iterator, Sequence
from itertools import filterfalse
from pathlib import Path
from typing import Any, NamedTuple

import pytest
from msgspec.structs import replace

from toolconform.core.errors import did_you_mean
from toolconform.core.escaping import one_line
from toolconform.core.wording import count, some_of
from toolconform.formats.files import portable_name
from toolconform.plugin import options
from toolconform.plugin.clients import name_of, uncollected_probes
from toolconform.plugin.inventory import GENERATED_ID
from toolconform.plugin.items import labels_of, scenario_ids_of
from toolconform.plugin.run import Run
from toolconform.results.baseline import FILE_NAME
from toolconform.targets.target import TargetSpec, resolve
from toolconform.traffic.cassette import recorded_scenario
from toolconform.traffic.folders import SETTINGS_FILE, cassettes_in
from toolconform.traffic.source import ReplySource


class _Gap(NamedTuple):
    kind: str
    target_name: str
    message: str
    missing: Sequence[str] = ()  # the baseline's scenario ids that did not run


class Untested(pytest.Item):
    """A test that fails in place of the cases that a target should have run.

    Being a test, it appears in JUnit files, is counted once among shards, and crosses over from xdist's workers.
    """

    def __init__(self, *, gap: _Gap, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.gap = gap
        self._message = one_line(f"{gap.target_name}: {gap.message}")

    def runtest(self) -> None:
        if self.gap.missing and options.value(self.config, "update-baseline"):
            pytest.xfail("removed from the baseline")
        pytest.fail(self._message, pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return self._message

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _former_name(spec: TargetSpec) -> str:
    """Return the name that a target with no dialect had before its provider's default changed."""
    return name_of(replace(spec, dialect=spec.dialect or resolve(spec, offline=True).provider.first_dialect))


class Coverage:
    """Compares a run with its baseline, its targets file and its cassettes, so that nothing drops out in silence."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._baseline = run.gate.baseline
        self._names = {source.target.name for source in run.sources}
        self._path: str = options.value(run.config, "targets") or ""
        path = Path(os.path.normpath(run.home / self._path))
        self._file = run.inventory.file_of(path) or path.name  # as the baseline names it
        self._listed: list[TargetSpec] = []
        if self._path:
            from toolconform.targets.file import load_targets

            self._listed = load_targets(path)
        provider, models, dialects = (options.value(run.config, name) for name in ("provider", "model", "dialect"))
        self._picks_by_name = bool(provider) != bool(models)  # the two together add a target
        self._replays_all = run.mode == "replay" and not any((provider, models, self._path, dialects))
        left_out = [spec for spec in self._listed if name_of(spec) not in self._names]
        self._passed_over = left_out if dialects and not self._picks_by_name else []  # by `--dialect`

    def untested(self, session: pytest.Session, items: list[pytest.Item]) -> Iterator[Untested]:
        """Yield a test for each gap. `items` are all that were collected, before `-k` and `-m` select among them."""
        collected = scenario_ids_of(items)
        gaps = [gap for each in self._run.sources for gap in self._gaps_of(each, collected.get(each, set()), items)]
        for gap in (*gaps, *self._absent_targets()):
            name = f"{gap.kind}[{gap.target_name}]"
            yield Untested.from_parent(session, name=name, nodeid=f"toolconform::{name}", gap=gap)

    def _gaps_of(self, source: ReplySource, ids: set[str], items: list[pytest.Item]) -> Iterator[_Gap]:
        run, name = self._run, source.target.name
        if problem := self._unknown_tag(source, items):
            yield _Gap("tags", name, problem)
        elif gap := self._baseline_gap(name, ids, "They were deleted, renamed or left out."):
            yield gap
        elif not ids and not run.inventory.has_paths:
            cure = "Run it with --record." if run.mode == "replay" else "Check its tags."
            yield _Gap("nothing", name, f"this target has no case to run. {cure}")
        bundled_ids = filterfalse(run.inventory.is_namesake, ids)
        for client, probes in uncollected_probes(run.config, source.target, bundled_ids).items():
            cure = "Record them with --record." if run.mode == "replay" else "Check its tags and the run's paths."
            lacking = f"{count(len(probes), 'probe')} did not run: {some_of(probes)}"
            yield _Gap(client.marker, name, f"{client.name} is not confirmed, since {lacking}. {cure}")

    def _unknown_tag(self, source: ReplySource, items: list[pytest.Item]) -> str:
        """Return a message if one of the target's tags selects nothing anywhere in the project."""
        known = {line.partition(":")[0].strip() for line in self._run.config.getini("markers")}
        if unknown := set(source.target.tags) - known:
            known.update(mark.name for item in items for mark in item.iter_markers())
            for scenario in self._run.inventory.known_scenarios:
                known.update(labels_of(scenario, source.target.dialect.name))
        tag = min(unknown - known, default="")
        return tag and f"no scenario has the tag '{tag}'.{did_you_mean(tag, known)}"

    def _baseline_gap(self, name: str, collected: set[str], why: str) -> _Gap | None:
        entries = self._run.gate.entries(name)
        missing = [each for each in entries if each not in collected and self._should_run(each, entries[each].file)]
        return _Gap("baseline", name, self.did_not_run(missing, why), missing) if missing else None

    def did_not_run(self, missing: list[str], why: str) -> str:
        return (
            f"{count(len(missing), 'case')} in {self._run.reports / FILE_NAME} did not run: {some_of(missing)}. {why} "
            "Restore what is missing, or accept the loss with --update-baseline."
        )

    def _should_run(self, scenario: str, file: str) -> bool:
        """Return whether a case of the baseline belongs to the part of the project that the run was pointed at."""
        run, inventory = self._run, self._run.inventory
        if run.mode == "replay" and inventory.takes_project:
            return True
        if file or "::" in scenario:
            return inventory.covers(file or scenario.partition("::")[0])
        # It is a bundled scenario, or else its file is not known.
        if GENERATED_ID.fullmatch(scenario) or (inventory.has_paths and not inventory.takes_bundled):
            return False
        homes = {inventory.file_of(run.home / each.file) for each in inventory.known_scenarios if each.id == scenario}
        if not homes:
            return inventory.takes_project
        return any(inventory.covers(home) if home else inventory.takes_bundled for home in homes)

    def _absent_targets(self) -> Iterator[_Gap]:
        run = self._run
        yield from filter(None, (self._baseline_gap(name, set(), why) for name, why in self._lost_targets().items()))
        # For these, `--dialect` may have been meant as a setting.
        playing = {(source.target.provider.name, source.target.model) for source in run.sources}
        for spec in self._passed_over:
            is_unnamed = spec.dialect is None and (spec.provider, spec.model) not in playing
            if is_unnamed and not self._baseline.targets.keys().isdisjoint((name_of(spec), _former_name(spec))):
                problem = (
                    f"--dialect picks among the targets of {self._path} and sets none, so this one was not tested."
                )
                cure = "Write its `dialect` in that file. It is then left out only if --dialect names another."
                yield _Gap("dialect", name_of(spec), f"{problem} {cure}")
        for folder in sorted((run.home / run.cassettes).glob("*/")) if self._replays_all else ():
            if not (folder / SETTINGS_FILE).exists() and any(map(recorded_scenario, cassettes_in(folder))):
                problem = f"these cassettes were not replayed: {SETTINGS_FILE} is lost."
                yield _Gap("cassettes", folder.name, f"{problem} Restore it from git, or run the target with --record.")

    def _lost_targets(self) -> dict[str, str]:
        """Return the baseline's targets that the run should have had, each with the reason why it has not."""
        absent = sorted(self._baseline.targets.keys() - self._names)
        if self._replays_all:
            return dict.fromkeys(absent, f"The target has no {SETTINGS_FILE} in {self._run.cassettes}.")
        lost = {}
        if self._path and not self._picks_by_name:
            listed = set(map(name_of, self._listed))
            left = [name for name in absent if name not in listed and self._was_in_file(name)]
            lost = dict.fromkeys(left, f"{self._path} does not list the target.")
        for source in self._run.sources:
            target = source.target
            if target.name not in self._baseline.targets and (former := _former_name(target.spec)) in absent:
                dialect = target.provider.first_dialect
                lost[former] = f"Its provider's default is now {target.dialect.name}, so name its dialect, {dialect}."
        return lost

    def _was_in_file(self, name: str) -> bool:
        """Return False only if the target is known to come from elsewhere: the command line, or another file."""
        file = self._baseline.listed_in.get(name, self._file)
        if file in ("", self._file):
            return file == self._file
        return not (self._run.home / file).is_file()

    def passed_over_note(self) -> str:
        names = ", ".join(map(name_of, self._passed_over))
        return names and f"--dialect picks among the targets of {self._path}, and left out {names}."

    def listed_in(self, name: str) -> str | None:
        """Return the targets file that the baseline should now name for a target, or None to leave it as it is."""
        if name not in self._names:
            return None if self._replays_all else ""
        if any(name in (name_of(spec), _former_name(spec)) for spec in self._listed):
            return self._file
        is_named_by_options = options.value(self._run.config, "provider") or self._path
        return "" if is_named_by_options and name not in self._baseline.targets else None

    def is_still_needed(self, name: str) -> bool:
        """Return whether the entries of a lost target may serve a replay, or a run of another targets file."""
        if name in self._names or self._replays_all:
            return False
        is_recorded = (self._run.home / self._run.cassettes / portable_name(name) / SETTINGS_FILE).is_file()
        return is_recorded or not self._baseline.listed_in.get(name)
