"""Finds the targets that a run leaves out, so that none of the baseline's drops out in silence."""

import os
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from toolconform.formats.files import portable_name
from toolconform.plugin import options
from toolconform.plugin.run import Run
from toolconform.targets.target import TargetSpec, resolve
from toolconform.traffic.folders import SETTINGS_FILE


def _name(spec: TargetSpec, dialect: str | None = None) -> str:
    return resolve(replace(spec, dialect=dialect or spec.dialect), offline=True).name


def _former_name(spec: TargetSpec) -> str:
    """Return the name that a target with no dialect had before its provider's default changed."""
    return _name(spec, spec.dialect or resolve(spec, offline=True).provider.first_dialect)


class AbsentTargets:
    """Compares a run's targets with its targets file and its baseline."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._baseline = run.gate.baseline
        self._names = {source.target.name for source in run.sources}
        self._path: str | None = options.value(run.config, "targets")
        self._dialects: list[str] = options.value(run.config, "dialect") or []
        provider, models = options.value(run.config, "provider"), options.value(run.config, "model")
        self._picks_by_name = bool(provider) != bool(models)  # the two together add a target
        is_filtered = any((provider, models, self._path, self._dialects))
        self.replays_all = run.mode == "replay" and not is_filtered

    @cached_property
    def _listed(self) -> list[TargetSpec]:
        if not self._path:
            return []
        from toolconform.targets.file import load_targets

        return load_targets(self._run.home / self._path)

    @cached_property
    def _file(self) -> str:
        """The targets file, as the baseline names it."""
        path = Path(os.path.normpath(self._run.home / (self._path or "")))
        return self._run.inventory.file_of(path) or path.name

    def lost(self) -> dict[str, str]:
        """Return the baseline's targets that the run should have had, each with the reason why it has not."""
        absent = sorted(self._baseline.targets.keys() - self._names)
        if self.replays_all:
            return dict.fromkeys(absent, f"The target has no {SETTINGS_FILE} in {self._run.cassettes}.")
        lost = {}
        if self._path and not self._picks_by_name:
            listed = set(map(_name, self._listed))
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

    def passed_over(self) -> list[TargetSpec]:
        """Return the listed targets that `--dialect` leaves out."""
        if not self._dialects or self._picks_by_name:
            return []
        return [spec for spec in self._listed if _name(spec) not in self._names]

    def passed_over_note(self) -> str:
        names = ", ".join(map(_name, self.passed_over()))
        return names and f"--dialect picks among the targets of {self._path}, and left out {names}."

    def passed_over_in_doubt(self) -> dict[str, str]:
        """Return the baseline's targets for which `--dialect` may have been meant as a setting, each with advice."""
        playing = {(source.target.provider.name, source.target.model) for source in self._run.sources}
        advice = (
            f"--dialect picks among the targets of {self._path} and sets none, so this one was not tested. Write its "
            "`dialect` in that file. It is then left out only if --dialect names another."
        )
        doubts = {}
        for spec in self.passed_over():
            is_unnamed = spec.dialect is None and (spec.provider, spec.model) not in playing
            if is_unnamed and not self._baseline.targets.keys().isdisjoint((_name(spec), _former_name(spec))):
                doubts[_name(spec)] = advice
        return doubts

    def listed_in(self, name: str) -> str | None:
        """Return the targets file that the baseline should now name for a target, or None to leave it as it is."""
        if name not in self._names:
            return None if self.replays_all else ""
        if any(name in (_name(spec), _former_name(spec)) for spec in self._listed):
            return self._file
        is_named_by_options = options.value(self._run.config, "provider") or self._path
        return "" if is_named_by_options and name not in self._baseline.targets else None

    def is_still_needed(self, name: str) -> bool:
        """Return whether the entries of a lost target may serve a replay, or a run of another targets file."""
        if name in self._names or self.replays_all:
            return False
        is_recorded = (self._run.home / self._run.cassettes / portable_name(name) / SETTINGS_FILE).is_file()
        return is_recorded or not self._baseline.listed_in.get(name)
