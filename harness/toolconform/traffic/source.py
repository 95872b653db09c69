"""Where one target's answers come from in this run: its server, its cassettes, or both."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from toolconform.results.model import TargetInfo
from toolconform.targets.target import Target, public_params
from toolconform.traffic.folders import Identity, TargetFolder

if TYPE_CHECKING:
    from toolconform.traffic.live import LiveServer

Mode = Literal["live", "record", "rerecord", "replay"]


class Source:
    def __init__(self, target: Target, mode: Mode, cassettes: Path, stop: threading.Event) -> None:
        self.target = target
        self.mode = mode
        self.folder = TargetFolder(cassettes, target)
        self.server: LiveServer | None = None
        self._remembered = self.folder.identity() if mode in ("record", "replay") else Identity()
        if mode != "replay":
            # Replay never imports the code that can open a socket.
            from toolconform.traffic import live

            self.server = live.LiveServer(target, stop)

    @property
    def down(self) -> str:
        """Why the server is no longer asked, with the cure."""
        return self.server.down if self.server else ""

    def identity(self) -> Identity:
        return self.server.identity() if self.server and self.server.has_answered else self._remembered

    def info(self) -> TargetInfo:
        target, identity = self.target, self.identity()
        return TargetInfo(
            name=target.name,
            provider=target.provider.name,
            model=target.model,
            dialect=target.dialect.name,
            params=public_params(target),
            server=identity.server,
            quantisation=identity.quantisation,
        )
