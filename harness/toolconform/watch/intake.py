"""Numbers and records each turn in the proxy's own process, so that it is on disk before the agent has all of it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from msgspec.structs import replace

from toolconform.audit.exchanges import audit_exchange
from toolconform.audit.recordings import ForeignExchange
from toolconform.core.errors import InputError
from toolconform.serving.copies import MAX_COPY_BYTES, ExchangeCopy
from toolconform.watch.recording import Place, SessionCassette, as_recorded
from toolconform.wire.dialects import dialect_at


class PassedTurn(NamedTuple):
    """An exchange with a model, on its way to the checks."""

    number: int
    exchange: ForeignExchange
    copy: ExchangeCopy  # without its bodies
    place: Place | None


class Intake:
    """Takes the proxy's copies. `report` gets each turn, and each remark on other traffic or on the recording."""

    def __init__(self, url: str, out: Path | None, report: Callable[[PassedTurn | str], None]) -> None:
        self.has_gap = False
        self.cassette = SessionCassette(out) if out else None
        self._url = url
        self._report = report
        self._keys: list[str] = []
        self._turns = 0

    def take(self, copy: ExchangeCopy) -> None:
        try:
            self._take(copy)
        except Exception as error:  # it must not reach the agent's connection
            self._leave_out(f"A request was left out, for a fault in toolconform ({type(error).__name__})")

    def _take(self, copy: ExchangeCopy) -> None:
        exchange = as_recorded(copy, self._keys)
        path = urlsplit(exchange.url).path
        request = f"{copy.method} {path}"
        if copy.ending == "unreachable":
            self._report(f"{request}: cannot reach {self._url}. Is the server running?")
        elif copy.is_cut:
            self._leave_out(f"{request}: over {MAX_COPY_BYTES // 2**20} MiB, so not checked or recorded")
        # Only its body shows whether a request to an unknown API is for a model.
        elif copy.method == "POST" and (dialect_at(path) or audit_exchange(Path(), 0, exchange)):
            self._turns += 1
            bare = replace(copy, request=bytearray(), reply=bytearray())
            self._report(PassedTurn(self._turns, exchange, bare, self._record(exchange)))
        elif copy.status >= 400:
            self._report(f"{request}: HTTP {copy.status}. It is no request to a model, and is not checked.")

    def _record(self, exchange: ForeignExchange) -> Place | None:
        if self.cassette is None:
            return None
        try:
            place = self.cassette.append(exchange)
        except (OSError, InputError) as error:
            self._leave_out(f"turn {self._turns} was not recorded: {error}")
            return None
        if place.position == 0:
            self._report(f"Recording to {place.path}")
        return place

    def _leave_out(self, remark: str) -> None:
        self.has_gap = True
        self._report(remark)
