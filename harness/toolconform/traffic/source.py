"""Where one target's answers come from in this run: its server, its cassettes, or both."""

import os
import re
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from urllib.parse import urlsplit

from msgspec.structs import replace

from toolconform.core.errors import InputError
from toolconform.core.findings import Finding
from toolconform.results.model import CaseResult, TargetInfo
from toolconform.results.store import joint_info
from toolconform.targets.address import HIDDEN
from toolconform.targets.target import Target, public_params
from toolconform.traffic.folders import ServerVersion, TargetFolder

if TYPE_CHECKING:
    from toolconform.traffic.live import LiveServer

RecordMode = Literal["live", "record", "rerecord", "replay"]


class ReplySource:
    def __init__(self, target: Target, mode: RecordMode, cassettes: Path, stop: threading.Event) -> None:
        self.target = target
        self.mode = mode
        self.folder = TargetFolder(cassettes, target)
        self.server: LiveServer | None = None
        self.reused = 0  # cases that were answered from their cassettes alone
        earlier = self.folder.read_target() if mode != "live" else None
        if earlier and mode != "rerecord" and earlier.target.provider != target.provider.name:
            problem = f"these are recordings of the provider {earlier.target.provider}, not {target.provider.name}."
            raise InputError(self.folder.path, None, f"{problem} Give the target another label, or use --rerecord.")
        self.has_new_settings = bool(earlier and mode != "replay" and not self.folder.asks_alike(earlier.target))
        reuses = mode != "rerecord" and not self.has_new_settings
        self._remembered = earlier.identity if earlier and reuses else ServerVersion()
        if mode != "replay":
            # Replay never imports the code that can open a socket.
            from toolconform.traffic import live

            self.server = live.LiveServer(target, stop)

    @property
    def stop_reason(self) -> str:
        """Why the server is no longer asked, with the cure."""
        return self.server.stop_reason if self.server else ""

    def identity(self) -> ServerVersion:
        info = self.info()
        return ServerVersion(info.server, info.quantisation)

    def info(self) -> TargetInfo:
        """A run that resumes on an upgraded server names both versions."""
        earlier = self._info(self._remembered)
        if self.server and self.server.has_answered:
            return joint_info(earlier, self._info(self.server.version()))
        return earlier

    def publishable(self, case: CaseResult) -> CaseResult:
        """Without a folder of this machine or a private host, which a server may quote in its own errors."""
        if case.verdict != "error" and self.target.public_base_url != HIDDEN:
            return case
        case.reason = self.redact(case.reason)
        case.findings = [self._hidden_in(found) for found in case.findings]
        for attempt in case.attempts:
            attempt.reason = self.redact(attempt.reason)
            for turn in attempt.turns:
                turn.body = self.redact(turn.body)
                turn.findings = [self._hidden_in(found) for found in turn.findings]
        return case

    def _hidden_in(self, found: Finding) -> Finding:
        return replace(found, message=self.redact(found.message), evidence=tuple(map(self.redact, found.evidence)))

    def redact(self, message: str) -> str:
        cassettes = self.folder.path.parent
        message = message.replace(f"{cassettes}{os.sep}", f"{cassettes.name}/")
        if self.target.public_base_url != HIDDEN:
            return message
        host = re.escape(urlsplit(self.target.base_url).hostname or "")
        # A host of one word may be an ordinary word too, and is hidden only where it is clearly an address.
        bare = rf"'{host}'" if host.isalnum() else rf"(?<![\w.-]){host}(?![\w-])"
        return re.sub(rf"https?://\[?{host}[^\s'\"]*|{bare}", HIDDEN, message)

    def _info(self, identity: ServerVersion) -> TargetInfo:
        target = self.target
        return TargetInfo(
            name=target.name,
            provider=target.provider.name,
            model=target.model,
            dialect=target.dialect.name,
            params=public_params(target),
            server=identity.server,
            quantisation=identity.quantisation,
        )
