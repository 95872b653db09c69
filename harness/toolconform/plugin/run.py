"""What all parts of the plugin share in one pytest run."""

import threading
from pathlib import Path

import pytest

from toolconform.core.escaping import one_line
from toolconform.plugin import options
from toolconform.plugin.failure import describe_failure
from toolconform.plugin.inventory import Inventory
from toolconform.plugin.selection import chosen_mode, chosen_plan_overrides, chosen_targets
from toolconform.results.baseline import BaselineStatus, load_baseline
from toolconform.results.causes import causes, describe
from toolconform.results.model import CaseResult
from toolconform.targets.target import Target
from toolconform.traffic.source import ReplySource

# The case that an item has played, with its source.
PLAYED = pytest.StashKey[tuple[ReplySource, CaseResult]]()


class CaseFailed(AssertionError):
    """Its message is the whole report: a traceback would only show the harness."""


class Run:
    def __init__(self, config: pytest.Config) -> None:
        options.settle_taken(config)
        self.config = config
        self.cassettes = Path(options.value(config, "cassettes") or "cassettes").expanduser()
        self.reports = Path(options.value(config, "reports") or "reports").expanduser()
        self.mode = chosen_mode(config)
        self.plan_overrides = chosen_plan_overrides(config)
        self.stop = threading.Event()
        # Tests in the same run may change the working folder.
        self.home = config.invocation_params.dir
        targets = chosen_targets(config, self.mode, self.cassettes)
        self.sources = [ReplySource(target, self.mode, self.home / self.cassettes, self.stop) for target in targets]
        self.baseline = load_baseline(self.reports)
        self.updates_baseline: bool = options.value(config, "update-baseline")
        self.min_pass_rate: float | None = options.value(config, "min-pass-rate")
        self.inventory = Inventory(config)

    def was_asked(self, source: ReplySource, scenario_id: str) -> bool:
        """Return whether the case has a cassette, or an entry in the baseline."""
        in_baseline = self.baseline and scenario_id in self.baseline.targets.get(source.target.name, ())
        return bool(in_baseline) or source.folder.cassette_path(scenario_id).exists()

    def standing(self, target: Target, case: CaseResult) -> BaselineStatus:
        if case.verdict == "error":
            return BaselineStatus("error", case.reason)
        if self.baseline and not self.updates_baseline:
            standing = self.baseline.standing(target.name, case)
        elif case.verdict == "fail":
            standing = BaselineStatus("known", f"now in the baseline: {describe(causes(case))}")
            standing = standing if self.updates_baseline else BaselineStatus("regression")
        else:
            standing = BaselineStatus("pass") if case.verdict == "pass" else BaselineStatus("skip", case.reason)
        if standing.kind == "regression" and case.verdict == "fail" and self.min_pass_rate is not None:
            return BaselineStatus("known", f"counts against --min-pass-rate: {describe(causes(case))}")
        return standing

    def settle(self, item: pytest.Item, source: ReplySource, case: CaseResult) -> None:
        """Ends the item as the verdict and the baseline say."""
        item.stash[PLAYED] = source, case
        standing = self.standing(source.target, case)
        if standing.kind in ("pass", "fixed"):
            return
        if standing.kind == "skip":
            raise pytest.skip.Exception(one_line(f"unsupported: {standing.reason}"), _use_item_location=True)
        if standing.kind == "known" and not self.config.getoption("runxfail", False):
            raise pytest.xfail.Exception(one_line(standing.reason), pytrace=False)
        if source.stop_reason and case.reason == source.redact(source.stop_reason):
            item.user_properties.append(("error", case.reason))  # for --junitxml, which has no summary
            raise CaseFailed(f"error: {source.target.name} could not be asked; the summary says why")
        raise CaseFailed(describe_failure(source.target, case, standing))
