"""Starts a run, by registering the parts that this process needs."""

import pytest

from toolconform.plugin.batches import ReplayBatches
from toolconform.plugin.collecting import Collecting
from toolconform.plugin.finished import FinishedCases
from toolconform.plugin.folding import FailureFolding
from toolconform.plugin.interrupting import Interruptions
from toolconform.plugin.run import Run, usage_errors
from toolconform.plugin.summary import RunSummary, check_outputs
from toolconform.plugin.usage import DryRun, UsageSummary


def start(config: pytest.Config, name: str) -> None:
    """Build the run from the command line, and register it as the plugin `name`, with its hooks."""
    with usage_errors():
        run = Run(config)
        if run.mode != "replay" and not (run.is_worker or config.option.collectonly):
            check_outputs(run)
    if not run.inventory.has_paths:
        config.args = run.inventory.arguments()
    register = config.pluginmanager.register
    finished = FinishedCases(run)
    register(run, name)
    for part in (run.routes, Collecting(run), finished, FailureFolding(is_replay=run.mode == "replay")):
        register(part)
    if run.is_dry:
        register(DryRun(run))
        return
    if run.mode != "replay":
        register(UsageSummary(run))  # before the summary, whose advice ends the output
    if run.is_worker:  # it plays only the case that it is dealt, and leaves the files to the controller
        return
    register(RunSummary(run, finished))
    register(Interruptions())
    if run.mode == "replay":
        register(ReplayBatches())
        return
    from toolconform.plugin.progress import FaultAnnouncer
    from toolconform.traffic.http import close_clients

    config.add_cleanup(close_clients)
    register(FaultAnnouncer(run, finished))
    if config.getoption("dist", "no") != "no" and config.getoption("tx", None):
        from toolconform.plugin.xdist import XdistScheduling

        register(XdistScheduling([source.target for source in run.sources]))
    else:
        from toolconform.plugin.concurrent import ConcurrentRunner

        register(ConcurrentRunner(run, finished))
