"""Wakes the plugin: registers the parts that this process needs."""

import pytest

from toolconform.errors import ToolconformError
from toolconform.plugin.closing import Closing
from toolconform.plugin.collecting import Collecting
from toolconform.plugin.run import Run
from toolconform.plugin.tally import Tally
from toolconform.terminal import printable


def start(config: pytest.Config, name: str) -> None:
    try:
        run = Run(config)
    except ToolconformError as error:
        raise pytest.UsageError(printable(str(error))) from None
    if not run.inventory.has_paths:
        config.args = []
    register = config.pluginmanager.register
    tally = Tally(run)
    register(run, name)
    register(Collecting(run))
    register(tally)
    # An xdist worker plays only the case that it is dealt, and leaves the files to the controller.
    if hasattr(config, "workerinput"):
        return
    register(Closing(run, tally))
    if run.mode != "replay" and config.getoption("dist", "no") == "no":
        from toolconform.plugin.ahead import Ahead

        register(Ahead(run, tally))
