"""Wakes the plugin: registers the parts that this process needs."""

import pytest

from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import printable
from toolconform.plugin.collecting import Collecting
from toolconform.plugin.finished import FinishedCases
from toolconform.plugin.rerecording import Rerecording
from toolconform.plugin.run import Run
from toolconform.plugin.shortcuts import Shortcuts
from toolconform.plugin.summary import RunSummary, check_outputs
from toolconform.traffic.cassette import recorded_test_files


def start(config: pytest.Config, name: str) -> None:
    is_worker = hasattr(config, "workerinput")
    try:
        run = Run(config)
        if run.mode != "replay" and not (is_worker or config.option.collectonly):
            check_outputs(run)
    except ToolconformError as error:
        raise pytest.UsageError(printable(str(error))) from None
    if not run.inventory.has_paths:
        if run.mode == "replay":
            run.inventory.add_tests({file for each in run.sources for file in recorded_test_files(each.folder.path)})
        suite = [] if run.inventory.is_bundled else [run.inventory.suite]
        config.args = [str(path) for path in suite + run.inventory.tests]
        config.args_source = pytest.Config.ArgsSource.INVOCATION_DIR  # or the header would name unused testpaths
    register = config.pluginmanager.register
    finished = FinishedCases(run)
    register(run, name)
    register(Collecting(run))
    register(finished)
    if run.mode != "live":
        register(Rerecording(run))
    # An xdist worker plays only the case that it is dealt, and leaves the files to the controller.
    if is_worker:
        return
    register(RunSummary(run, finished))
    register(Shortcuts())
    if run.mode == "replay":
        return
    from toolconform.traffic.http import close_clients

    config.add_cleanup(close_clients)
    if config.getoption("dist", "no") != "no" and config.getoption("tx", None):
        from toolconform.plugin.xdist import XdistScheduling

        register(XdistScheduling([source.target for source in run.sources]))
    else:
        from toolconform.plugin.concurrent import ConcurrentRunner

        register(ConcurrentRunner(run, finished))
