"""What all parts of the plugin share in one pytest run."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path

import pytest

from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import one_line, printable
from toolconform.formats.files import portable_name, write_atomically
from toolconform.plugin import options
from toolconform.plugin.clients import why_client_may_fail
from toolconform.plugin.failure import describe_failure
from toolconform.plugin.inventory import Inventory
from toolconform.plugin.routes import Routes
from toolconform.plugin.selection import chosen_budget, chosen_mode, chosen_targets
from toolconform.results.baseline import load_baseline
from toolconform.results.causes import causes, losses
from toolconform.results.gate import Gate, parse_fail_on
from toolconform.results.model import CaseResult
from toolconform.results.store import load_results
from toolconform.traffic.runner import STREAM_CHOICES, PlanOverrides
from toolconform.traffic.source import ReplySource

# The case that an item has played, with its source.
PLAYED = pytest.StashKey[tuple[ReplySource, CaseResult]]()


class CaseFailed(AssertionError):
    """Fails a case's test. Its message is the whole report, since a traceback would only show the harness."""


@contextmanager
def usage_errors() -> Iterator[None]:
    """Report bad input as pytest reports a wrong command line."""
    try:
        yield
    except ToolconformError as error:
        raise pytest.UsageError(printable(str(error))) from None


class Run:
    """The options, targets, files and gate of a run."""

    def __init__(self, config: pytest.Config) -> None:
        options.settle_taken(config)
        value = partial(options.value, config)
        self.config = config
        self.is_worker = hasattr(config, "workerinput")  # as xdist marks its workers
        self.cassettes = Path(value("cassettes") or "cassettes").expanduser()
        self.reports = Path(value("reports") or "reports").expanduser()
        self.mode = chosen_mode(config)
        self.plan_overrides = PlanOverrides(STREAM_CHOICES.get(value("stream")), value("repeat"))
        self.stop = threading.Event()
        # Tests in the same run may change the working folder.
        self.home = config.invocation_params.dir
        targets = chosen_targets(config, self.mode, self.cassettes)
        self.budget = chosen_budget(config)
        self.is_dry: bool = value("dry-run")
        cassettes = self.home / self.cassettes
        self.sources = [ReplySource(target, self.mode, cassettes, self.stop, self.budget) for target in targets]
        self.gate = Gate(
            load_baseline(self.reports),
            standins=frozenset(target.name for target in targets if target.spec.standin),
            updates_baseline=value("update-baseline"),
            min_pass_rate=value("min-pass-rate"),
            fail_on=parse_fail_on(value("fail-on") or ()),
        )
        is_asking = not (self.is_dry or config.option.collectonly)
        self.routes = Routes(config, self.sources, may_ask=is_asking)
        self.sources = self.routes.served(self.gate.baseline.targets)
        self.inventory = Inventory(config, self.sources, (self.cassettes, self.reports), self.gate)

    def plan_overrides_for(self, source: ReplySource, scenario_id: str) -> PlanOverrides:
        """Return `--stream` and `--repeat`. By default, a case that is known to fail is asked in both modes."""
        overrides = self.plan_overrides
        if overrides.streams or (source.target.name, scenario_id) not in self._known_faults:
            return overrides
        return PlanOverrides(STREAM_CHOICES["both"], overrides.repeat)

    @cached_property
    def _known_faults(self) -> set[tuple[str, str]]:
        """The target and scenario of each case with a fault in the baseline or the results, unless this is a replay."""
        if self.mode == "replay":
            return set()
        faults = {
            (name, scenario)
            for name, entries in self.gate.baseline.targets.items()
            for scenario, entry in entries.items()
            if entry.causes
        }
        for results in load_results(self.home / self.reports):
            faults.update((results.target.name, case.scenario) for case in results.cases if causes(case) | losses(case))
        return faults

    def settle(self, item: pytest.Item, source: ReplySource, case: CaseResult) -> None:
        """Pass, skip, xfail or fail the item, as the gate says of its case."""
        item.stash[PLAYED] = source, case
        saved = self._save_smallest(source, case) if case.smallest else ""
        status = self.gate.status(source.target.name, case)
        if status.kind in ("pass", "skip") and case.probe and not self.inventory.is_namesake(case.scenario):
            is_accepted = self.gate.updates_baseline or case.scenario in self.gate.entries(source.target.name)
            if not is_accepted and (why := why_client_may_fail(self.config, source.target, case)):
                raise CaseFailed(why)
        if status.kind in ("pass", "fixed"):
            return
        if status.kind == "skip":
            pytest.skip(one_line(f"unsupported: {status.reason}"))
        if status.kind == "known" and not self.config.getoption("runxfail", False):
            raise pytest.xfail.Exception(one_line(status.reason), pytrace=False)
        if source.stop_reason and case.reason == source.redactor.error(source.stop_reason):
            item.user_properties.append(("error", case.reason))  # for --junitxml, which has no summary
            raise CaseFailed(f"error: {source.target.name} could not be asked; the summary says why")
        raise CaseFailed(describe_failure(source.target, case, status, self.config.getoption("tbstyle")) + saved)

    def _save_smallest(self, source: ReplySource, case: CaseResult) -> str:
        """Write a generated case's smallest form as a scenario file, and return a line that says where."""
        path = self.reports / "smallest" / portable_name(source.target.name) / f"{portable_name(case.scenario)}.yaml"
        write_atomically(self.home / path, case.smallest.encode())
        return "\n" + one_line(f"The smallest case is saved as {path}")
