"""What a publisher puts in a reports folder to be shown beside the results."""

import os
import re
from pathlib import Path

import msgspec
from msgspec import Struct

from toolconform.core.errors import InputError
from toolconform.formats.files import read_text

SESSIONS_FILE = "real-clients.json"


class RealSession(Struct, frozen=True, omit_defaults=True):
    """What a real client did on one target, when `scripts/lab/clients` ran it."""

    target: str
    server: str  # with its version, since a session says nothing of another
    client: str  # its marker
    version: str
    works: bool
    setting: str = ""  # what was changed from the client's defaults
    detail: str = ""  # how it failed


class Configuration(Struct):
    """The files with which a gateway was run."""

    link: str = ""  # their folder, from the reports folder. Symbolic links are resolved, since GitHub follows none.
    files: dict[str, str] = {}  # the text of each, by its name


class Attachments(Struct):
    notes: list[str] = []  # paragraphs
    sessions: list[RealSession] = []
    configurations: dict[str, Configuration] = {}  # by the gateway's name


def load_attachments(reports_dir: Path) -> Attachments:
    """Read those that the folder has. A configuration's hidden files, such as `.env`, are left out."""
    found = Attachments()
    if (path := reports_dir / "notes.md").is_file():
        found.notes = [" ".join(text.split()) for text in re.split(r"\n\s*\n", read_text(path)) if text.strip()]
    if (path := reports_dir / SESSIONS_FILE).is_file():
        try:
            found.sessions = msgspec.json.decode(read_text(path), type=list[RealSession])
        except msgspec.DecodeError as error:
            raise InputError(path, None, f"this is no list of real clients' sessions: {error}") from None
    for folder in (reports_dir / "configurations").glob("*/"):
        link = Path(os.path.relpath(folder.resolve(), reports_dir.resolve())).as_posix()
        files = {path.name: read_text(path) for path in sorted(folder.glob("[!.]*")) if path.is_file()}
        found.configurations[folder.name] = Configuration(link, files)
    return found
