"""Deals live cases to xdist's workers, so that no server gets more at once than it would from one process."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

import pytest
from xdist.scheduler import LoadGroupScheduling  # type: ignore[import-untyped]

from toolconform.targets.target import Target
from toolconform.traffic.locality import server_of


class _GroupedByServer(LoadGroupScheduling):  # type: ignore[misc]
    """Gives each server as many groups as it takes requests at once. xdist runs a group on one worker, in order."""

    def __init__(self, config: pytest.Config, log: Any, targets: list[Target]) -> None:
        super().__init__(config, log)
        self._targets = targets

    def add_node_collection(self, node: Any, collection: Sequence[str], group_names: object = None) -> None:
        """Name the group of each case after an `@`, as `--dist loadgroup` does."""
        groups: dict[str, Iterator[str]] = {}  # by the ending of a case's id, its server's groups in turn
        for number, server in enumerate(dict.fromkeys(map(server_of, self._targets))):
            targets = [target for target in self._targets if server_of(target) == server]
            has_one_model = len({target.model for target in targets}) == 1
            width = max(target.concurrency for target in targets) if has_one_model else 1
            names = cycle([f"@{number}-{place}" for place in range(width)])
            groups |= {f"[{target.name}]": names for target in targets}

        def group_of(nodeid: str) -> str:
            return next((next(names) for ending, names in groups.items() if nodeid.endswith(ending)), "")

        super().add_node_collection(node, [nodeid + group_of(nodeid) for nodeid in collection])


class XdistScheduling:
    """The hook that gives xdist our scheduler."""

    def __init__(self, targets: list[Target]) -> None:
        self._targets = targets

    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        # Workers on other machines may each have a server of their own at the same address.
        are_here = all("popen" in spec for spec in config.getoption("tx"))
        if are_here and config.getoption("dist") == "load":
            return _GroupedByServer(config, log, self._targets)
        return None
