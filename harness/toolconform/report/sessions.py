"""The sessions of real clients that `scripts/lab/clients` has run, and has written to a reports folder."""

from pathlib import Path

import msgspec
from msgspec import Struct

from toolconform.core.errors import InputError
from toolconform.formats.files import read_text

FILE_NAME = "real-clients.json"


class RealSession(Struct, frozen=True, omit_defaults=True):
    """What a real client did on one target."""

    target: str
    server: str  # with its version, since a session says nothing of another
    client: str  # its marker
    version: str
    works: bool
    setting: str = ""  # what was changed from the client's defaults
    detail: str = ""  # how it failed

    @property
    def is_ordinary(self) -> bool:
        return not self.setting


def load_sessions(reports_dir: Path) -> list[RealSession]:
    """Return the sessions of a reports folder, which are none if it has no such file."""
    path = reports_dir / FILE_NAME
    if not path.is_file():
        return []
    try:
        return msgspec.json.decode(read_text(path), type=list[RealSession])
    except msgspec.DecodeError as error:
        raise InputError(path, None, f"this is no list of real clients' sessions: {error}") from None
