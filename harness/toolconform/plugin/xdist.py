"""Deals live cases to xdist's workers, so that no server gets more at once than it would from one process."""

from collections import Counter
from collections.abc import Hashable
from typing import Any

import pytest
from xdist.scheduler import LoadScopeScheduling  # type: ignore[import-untyped]

from toolconform.targets.target import Target
from toolconform.traffic.locality import server_of


class _ByServer(LoadScopeScheduling):  # type: ignore[misc]
    """A scope runs on one worker, in order. Each server has as many scopes as it takes requests at once."""

    def __init__(self, config: pytest.Config, log: Any, targets: list[Target]) -> None:
        super().__init__(config, log)
        self._servers = {f"[{target.name}]": server_of(target) for target in targets}
        self._widths: dict[Hashable, int] = {}
        for server in self._servers.values():
            its = [target for target in targets if server_of(target) == server]
            has_one_model = len({target.model for target in its}) == 1
            self._widths[server] = max(target.concurrency for target in its) if has_one_model else 1
        self._dealt: Counter[Hashable] = Counter()
        self._scopes: dict[str, str] = {}

    def _split_scope(self, nodeid: str) -> str:
        if nodeid not in self._scopes:
            server = next((server for ending, server in self._servers.items() if nodeid.endswith(ending)), None)
            self._dealt[server] += 1
            self._scopes[nodeid] = f"{server} {self._dealt[server] % self._widths[server]}" if server else nodeid
        return self._scopes[nodeid]


class XdistScheduling:
    def __init__(self, targets: list[Target]) -> None:
        self._targets = targets

    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        """Workers on other machines may each have a server of their own at the same address."""
        are_here = all("popen" in spec for spec in config.getoption("tx"))
        return _ByServer(config, log, self._targets) if are_here and config.getoption("dist") == "load" else None
