"""Where one target's replies come from in this run: its server, its cassettes, or both."""

import os
import threading
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from msgspec.structs import replace

from toolconform.core.errors import InputError
from toolconform.results.model import TargetInfo
from toolconform.targets.address import canonical_url
from toolconform.targets.discovery import server_named_in
from toolconform.targets.target import Target, public_params, stored_spec
from toolconform.traffic.budget import RequestBudget
from toolconform.traffic.cassette import Cassette, NewerFormat, as_sent_today, read_cassette, write_cassette
from toolconform.traffic.folders import FORMAT, StoredTarget, TargetFolder, with_header_values
from toolconform.traffic.origin import Origin, ServerVersion, is_same_route, joint_version, route_digest
from toolconform.traffic.privacy import Redactor
from toolconform.traffic.superseded import SupersededCassettes

if TYPE_CHECKING:
    from toolconform.traffic.live import LiveServer
    from toolconform.traffic.standin_scripts import LiveScripts

RecordMode = Literal["live", "record", "rerecord", "replay"]


class ReplySource:
    """One target in one run. It decides which cassettes may be used, and holds the server if that may be asked."""

    def __init__(
        self, target: Target, mode: RecordMode, cassettes: Path, stop: threading.Event, budget: RequestBudget | None
    ) -> None:
        self.target = target
        self.mode = mode
        self.folder = TargetFolder(cassettes, target)
        self.redactor = Redactor(target, cassettes)
        self.server: LiveServer | None = None
        self.reused = 0  # cases that were answered from their cassettes alone
        self.versions: set[ServerVersion] = set()  # of the servers whose replies this run has judged
        self._written_version: ServerVersion | None = None
        self._stored = self.folder.read_target() if mode != "live" else None
        if self._stored and mode != "rerecord" and self._stored.target.provider != target.provider.name:
            recorded = self._stored.target.provider
            problem = f"these are recordings of the provider {recorded}, not {target.provider.name}."
            raise InputError(self.folder.path, None, f"{problem} Give the target another label, or use --rerecord.")
        if self._stored:
            self._stored = with_header_values(self._stored, target, is_replay=mode == "replay")
        self._default_origin = self._stored.default_origin if self._stored else None
        self._given_names = tuple(sorted({name.partition(".")[0] for name in target.spec.params}))
        self.superseded = SupersededCassettes(self.folder.path)
        self.scripts: LiveScripts | None = None
        if mode != "replay":
            self._connect(stop, budget)

    def _connect(self, stop: threading.Event, budget: RequestBudget | None) -> None:
        # Replay never imports the code that can open a socket.
        spec = self.target.spec
        if spec.upstream:
            from toolconform.traffic.gateway_server import GatewayServer as Server
        else:
            from toolconform.traffic.live import LiveServer as Server  # type: ignore[assignment]
        self.server = Server(self.target, stop, budget)
        if spec.standin:
            from toolconform.standin.family import needing_extra

            with needing_extra():
                from toolconform.traffic.standin_scripts import LiveScripts
            self.scripts = LiveScripts(Path(spec.standin).expanduser(), self.server)

    @property
    def family(self) -> str:
        """The name of the family whose stand-in plays the model. It is empty for a real model."""
        if self.scripts:
            return self.scripts.family
        if not self.target.spec.standin:
            return ""
        return (self._stored and self._stored.target.standin) or Path(self.target.spec.standin).name

    @property
    def stop_reason(self) -> str:
        """Why the server is no longer asked, and what to do about it. It is empty while all is well."""
        return self.server.stop_reason if self.server else ""

    @property
    def has_new_settings(self) -> bool:
        """Whether this run records with other parameters, or by another route, than the folder was recorded with."""
        if self._stored is None or self.mode == "replay":
            return False
        settings = attrgetter("model", "dialect", "params", "body")
        return self._stored.route != self.route or settings(self._stored.target) != settings(stored_spec(self.target))

    @property
    def given_params(self) -> dict[str, Any]:
        """The parameters that the user gave. In replay, those that were given then, and those that have changed."""
        params, names = self.target.settings.params, self._given_names
        if self._stored and self.target.spec.pinned:
            changed = (name for name in params if params[name] != self._stored.target.params.get(name))
            names = (*self._stored.given_params, *changed)
        return {name: value for name, value in params.items() if name in names}

    def info(self) -> TargetInfo:
        """Describe the target for its results, naming each server version that gave replies to this run."""
        version = joint_version(self.versions.copy())
        target = self.target
        return TargetInfo(
            name=target.name,
            provider=target.provider.name,
            model=target.model,
            dialect=target.dialect.name,
            params=self.redactor.params(public_params(target)),
            server=version.server,
            quantisation="" if self.family else version.quantisation,
            standin=self.family,
            upstream="scripted" if target.spec.upstream else "",
        )

    def load_cassette(self, scenario_id: str) -> Cassette | None:
        """Return the scenario's cassette if this run may use it. Raise InputError if the case cannot go on without."""
        path = self.folder.cassette_path(scenario_id)
        if self.mode == "live" or not os.path.exists(path):
            return None
        if path.suffix == ".gz" and os.path.exists(path.with_suffix("")):
            raise InputError(path, None, f"{path.stem} is a cassette of the same case. Delete one of the two.")
        try:
            cassette = read_cassette(path)
        except InputError as error:
            if self.mode == "replay" or isinstance(error, NewerFormat):
                raise
            return None
        if self.mode != "replay":
            return cassette if self._can_resume(path, cassette) else None
        if cassette.partial:
            raise InputError(path, None, "--max-requests cut this recording short. Finish it with --record.")
        route = self.origin_of(cassette).route
        if self._stored and route and route != self._stored.route:
            problem = "it was recorded at another address, or with other headers, than this target now has."
            raise InputError(path, None, f"{problem} To record it again, run this target with --record.")
        return as_sent_today(cassette)

    def save_cassette(self, cassette: Cassette) -> None:
        path = self.folder.cassette_path(cassette.scenario)
        write_cassette(path, cassette)
        self.superseded.discard(path)

    def save_target(self) -> None:
        """Write `target.json`, if this run has not yet done so. Of a stand-in, it names the family, and no folder."""
        version = self.live_version()
        if version == ServerVersion():
            version = joint_version(self.versions.copy())
        if version != self._written_version:
            spec = replace(stored_spec(self.target), standin=self.family or None)
            stored = StoredTarget(FORMAT, spec, version, self.route, self._default_origin, self._given_names)
            self.folder.write_target(stored)
            self._written_version = version

    def origin_of(self, cassette: Cassette) -> Origin:
        origin = cassette.origin or self._default_origin or Origin()
        if origin.version.server:
            return origin
        server = server_named_in(self.target, (each.exchange.body for each in cassette.recordings))
        return replace(origin, version=replace(origin.version, server=server))

    def live_version(self) -> ServerVersion:
        return self.server.version() if self.server else ServerVersion()

    def _can_resume(self, path: Path, cassette: Cassette) -> bool:
        """Return whether the server that would be asked now is the one that gave this cassette."""
        if self.mode == "rerecord" or path in self.superseded:
            return False
        recorded = self.origin_of(cassette)
        root = canonical_url(self.target.root) + "/"
        if not all(canonical_url(each.url).startswith(root) for each in cassette.recordings):
            return False
        return recorded.route in ("", self.route) and not recorded.version.contradicts(self.live_version())

    @cached_property
    def route(self) -> str:
        base_url, headers = self.target.base_url, self.target.spec.headers
        # What counts as a key may change between releases, and that must not cost the recordings.
        if self._stored and is_same_route(self._stored.route, base_url, headers):
            return self._stored.route
        return route_digest(base_url, headers)
