"""Finds what a run should test and would not, and turns each such gap into a failing test."""

from pathlib import Path
from typing import Any

import pytest

from toolconform.core.errors import did_you_mean
from toolconform.core.escaping import one_line
from toolconform.core.wording import count, some_of
from toolconform.plugin import options
from toolconform.plugin.absent_targets import AbsentTargets
from toolconform.plugin.clients import uncollected_probes
from toolconform.plugin.inventory import GENERATED_ID
from toolconform.plugin.items import case_of, labels_of
from toolconform.plugin.run import Run
from toolconform.results.baseline import FILE_NAME
from toolconform.traffic.cassette import recorded_scenario
from toolconform.traffic.folders import SETTINGS_FILE, cassettes_in
from toolconform.traffic.source import ReplySource


class Untested(pytest.Item):
    """A test that fails in place of the cases that a target should have run.

    Being a test, it appears in JUnit files, is counted once among shards, and crosses over from xdist's workers.
    """

    def __init__(self, *, target_name: str, message: str, missing: list[str], **arguments: Any) -> None:
        super().__init__(**arguments)
        self.target_name = target_name
        self.missing = missing  # the baseline's scenario ids that did not run
        self._message = one_line(f"{target_name}: {message}")

    def runtest(self) -> None:
        if self.missing and options.value(self.config, "update-baseline"):
            pytest.xfail("removed from the baseline")
        pytest.fail(self._message, pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return self._message

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def find_untested(run: Run, session: pytest.Session, items: list[pytest.Item]) -> list[Untested]:
    """Return a test for each gap. `items` are all that were collected, before `-k` and `-m` select among them."""
    gaps = []

    def add(kind: str, name: str, message: str, missing: list[str]) -> None:
        naming = {"name": f"{kind}[{name}]", "nodeid": f"toolconform::{kind}[{name}]"}
        gaps.append(Untested.from_parent(session, target_name=name, message=message, missing=missing, **naming))

    collected = _collected_ids(items)
    for source in run.sources:
        name = source.target.name
        ids = collected.get(source, set())
        missing = _missing(run, name, ids)
        if problem := _unknown_tag(run, source, items):
            add("tags", name, problem, [])
        elif missing:
            add("baseline", name, did_not_run(run, missing, "They were deleted, renamed or left out."), missing)
        elif not ids and not run.inventory.has_paths:
            cure = "Run it with --record." if run.mode == "replay" else "Check its tags."
            add("nothing", name, f"this target has no case to run. {cure}", [])
        for client, probes in uncollected_probes(run.config, source.target, ids).items():
            cure = "Record them with --record." if run.mode == "replay" else "Check its tags and the run's paths."
            lacking = f"{count(len(probes), 'probe')} did not run: {some_of(probes)}"
            add(client.marker, name, f"{client.name} is not confirmed, since {lacking}. {cure}", [])
    absent = AbsentTargets(run)
    for name, why in absent.lost().items():
        if missing := _missing(run, name, set()):
            add("baseline", name, did_not_run(run, missing, why), missing)
    for name, advice in absent.passed_over_in_doubt().items():
        add("dialect", name, advice, [])
    if absent.replays_all:
        for folder in sorted((run.home / run.cassettes).glob("*/")):
            if not (folder / SETTINGS_FILE).exists() and any(map(recorded_scenario, cassettes_in(folder))):
                cure = "Restore it from git, or run the target with --record."
                add("cassettes", folder.name, f"these cassettes were not replayed: {SETTINGS_FILE} is lost. {cure}", [])
    return gaps


def _collected_ids(items: list[pytest.Item]) -> dict[ReplySource, set[str]]:
    ids: dict[ReplySource, set[str]] = {}
    for source, scenario in filter(None, map(case_of, items)):
        ids.setdefault(source, set()).add(scenario)
    return ids


def _missing(run: Run, name: str, collected: set[str]) -> list[str]:
    """Return the scenario ids that the baseline has for a target, and that the run should have collected."""
    absent = {scenario: entry for scenario, entry in run.gate.entries(name).items() if scenario not in collected}
    return [scenario for scenario, entry in absent.items() if _should_run(run, scenario, entry.file)]


def _should_run(run: Run, scenario: str, file: str) -> bool:
    """Return whether a case of the baseline belongs to the part of the project that the run was pointed at."""
    inventory = run.inventory
    if run.mode == "replay" and inventory.takes_project:
        return True
    if "::" in scenario:
        file = file or scenario.partition("::")[0]
    if file:
        return inventory.covers(file)
    # It is a bundled scenario, or else its file is not known.
    if GENERATED_ID.fullmatch(scenario) or (inventory.has_paths and not inventory.takes_bundled):
        return False
    homes = {inventory.file_of(run.home / each.file) for each in inventory.known_scenarios if each.id == scenario}
    if not homes:
        return inventory.takes_project
    return any(inventory.covers(home) if home else inventory.takes_bundled for home in homes)


def did_not_run(run: Run, missing: list[str], why: str) -> str:
    """Return the message for cases of the baseline that did not run."""
    return (
        f"{count(len(missing), 'case')} in {run.reports / FILE_NAME} did not run: {some_of(missing)}. {why} "
        "Restore what is missing, or accept the loss with --update-baseline."
    )


def _unknown_tag(run: Run, source: ReplySource, items: list[pytest.Item]) -> str:
    """Return a message if one of the target's tags selects nothing anywhere in the project."""
    unused = set(source.target.tags)
    for item in items:
        if not unused:
            return ""
        unused.difference_update(mark.name for mark in item.iter_markers())
    known = {line.partition(":")[0].strip() for line in run.config.getini("markers")}
    if unused - known:
        dialect = source.target.dialect.name
        known.update(label for scenario in run.inventory.known_scenarios for label in labels_of(scenario, dialect))
    for tag in sorted(unused - known):
        return f"no scenario has the tag '{tag}'.{did_you_mean(tag, known)}"
    return ""
