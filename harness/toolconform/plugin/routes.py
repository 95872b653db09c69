"""Finds the dialects in which a gateway serves each route, and makes sure that each leads to the scripted upstream."""

from collections.abc import Collection
from typing import Any

import pytest

from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import one_line
from toolconform.judge.requests import NoAnswer
from toolconform.targets.spec import TargetSpec, in_dialect
from toolconform.targets.target import resolve
from toolconform.traffic.source import ReplySource

_NOT_SERVED = (404, 405, 501)
_WORKER_KEY = "toolconform_routes"


def in_every_dialect(specs: list[TargetSpec]) -> list[TargetSpec]:
    """Return the targets, with one for each of its provider's dialects in place of a route that names none."""
    expanded: list[TargetSpec] = []
    for spec in specs:
        if spec.upstream and not spec.dialect:
            expanded += (in_dialect(spec, dialect) for dialect in resolve(spec, offline=True).provider.paths)
        else:
            expanded.append(spec)
    return expanded


class Routes:
    """Greets each route before any case is collected, one at a time, and leaves out those that are not served."""

    def __init__(self, config: pytest.Config, sources: list[ReplySource], *, may_ask: bool) -> None:
        self._sources = sources
        self.unserved: dict[str, str] = {}  # by target, why it has no cases
        self._stopped: dict[str, str] = {}  # by target, why its cases end in an error
        if hasattr(config, "workerinput"):
            self.unserved, self._stopped = config.workerinput[_WORKER_KEY]
        elif may_ask:
            self._greet_all()

    def _greet_all(self) -> None:
        reached = set()
        for source in self._sources:
            target, name = source.target, source.target.name
            if not target.spec.upstream:
                continue
            if source.server is None:
                if not source.folder.read_target():
                    self.unserved[name] = f"it has no recordings in {source.folder.path.parent.name}"
                continue
            from toolconform.traffic.gateway_server import GatewayServer, never_reached

            assert isinstance(source.server, GatewayServer)
            try:
                answer = source.server.greet()
            except NoAnswer as error:
                raise ToolconformError(source.redactor.error(f"{name}: {error}")) from None
            route, failure = (target.spec.base_url, target.model, str(target.spec.headers)), answer.reply.failure
            if answer.exchange.arrivals:
                reached.add(route)
            elif failure and failure.status in _NOT_SERVED and (route in reached or failure.kind != "model-unknown"):
                self.unserved[name] = f"the gateway does not serve {target.dialect.name} (HTTP {failure.status})"
            elif failure and route in reached:
                self._stopped[name] = never_reached(target.spec.upstream, answer)
            else:
                raise ToolconformError(source.redactor.error(f"{name}: {never_reached(target.spec.upstream, answer)}"))

    def served(self, in_baseline: Collection[str]) -> list[ReplySource]:
        """Return the sources to play. A route that the baseline has, and that is no longer served, ends in an error."""
        self._stopped |= {name: self.unserved.pop(name) for name in in_baseline if name in self.unserved}
        for source in self._sources:
            if source.server and (reason := self._stopped.get(source.target.name)):
                source.server.stop(reason)
        kept = [source for source in self._sources if source.target.name not in self.unserved]
        models = {source.target.model for source in kept}
        for source in self._sources:
            if source.target.model not in models:
                why = self.unserved[source.target.name]
                raise ToolconformError(one_line(f"{source.target.model} can be tested in no dialect: {why}."))
        return kept

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_WORKER_KEY] = self.unserved, self._stopped

    def pytest_report_header(self) -> list[str]:
        return [one_line(f"toolconform: {name} is not tested, since {why}") for name, why in self.unserved.items()]
