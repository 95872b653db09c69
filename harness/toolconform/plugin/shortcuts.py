"""Leaves out the work that pytest does for Python tests and that a case has no use for."""

import pytest

from toolconform.plugin.items import Case

_WATCHING = ("protocol", "setup", "call", "teardown", "makereport", "logreport")
_NEED_ALL_PHASES = ("xmlpath", "usepdb", "trace", "setuponly", "setupshow", "setupplan")
_ACTED_ON_IN_SETUP = ("skip", "skipif", "xfail")


class Shortcuts:
    def __init__(self) -> None:
        self._call_only = False

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """A case has no fixtures and prints nothing, so its setup and teardown matter only to whoever watches them."""
        config = session.config
        watchers = {
            implementation.function.__module__.partition(".")[0]
            for name in _WATCHING
            for implementation in getattr(config.hook, f"pytest_runtest_{name}").get_hookimpls()
        }
        self._call_only = (
            watchers <= {"_pytest", "toolconform"}
            and not any(config.getoption(name, None) for name in _NEED_ALL_PHASES)
            and all(isinstance(item, Case) for item in session.items)
            and not any(mark.name in _ACTED_ON_IN_SETUP for item in session.items for mark in item.iter_markers())
        )

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> bool | None:
        if not self._call_only:
            return None
        hooks = item.config.hook
        hooks.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
        call = pytest.CallInfo.from_call(item.runtest, "call", reraise=(pytest.exit.Exception, KeyboardInterrupt))
        hooks.pytest_runtest_logreport(report=hooks.pytest_runtest_makereport(item=item, call=call))
        hooks.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
        return True

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """For each failure, pytest's summary searches every setup and teardown report for output."""
        reporter = session.config.pluginmanager.get_plugin("terminalreporter")
        if reporter and "" in reporter.stats:
            reporter.stats[""] = [each for each in reporter.stats[""] if each.sections or each.fspath.endswith(".py")]
