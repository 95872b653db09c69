"""The files with which each gateway was run, which a publisher puts in `<reports>/configurations/<gateway>/`."""

import os
from pathlib import Path
from typing import NamedTuple

from toolconform.formats.files import read_text


class Configuration(NamedTuple):
    link: str  # the folder, from the reports folder. Symbolic links are resolved, since GitHub follows none.
    files: dict[str, str]  # the text of each, by its name


def load_configurations(reports_dir: Path) -> dict[str, Configuration]:
    """Return each gateway's configuration. Hidden files, such as `.env`, are left out."""
    found = {}
    for folder in (reports_dir / "configurations").glob("*/"):
        link = Path(os.path.relpath(folder.resolve(), reports_dir.resolve())).as_posix()
        files = {path.name: read_text(path) for path in sorted(folder.glob("[!.]*")) if path.is_file()}
        found[folder.name] = Configuration(link, files)
    return found
