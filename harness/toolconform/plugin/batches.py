"""Replays cases several at a time."""

import pytest

from toolconform.plugin.items import Case

_BATCH = 50


class ReplayBatches:
    """Judging and pytest's reporting each take less CPU in a row than in turns, when they evict each other's code."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> None:
        if not isinstance(item, Case) or item.played_ahead or item.config.getoption("maxfail"):
            return
        start = item.session.items.index(item)
        for case in item.session.items[start : start + _BATCH]:
            if isinstance(case, Case) and not (case.played_ahead or case.get_closest_marker("skip")):
                case.play_ahead()
