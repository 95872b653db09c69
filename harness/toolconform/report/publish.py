"""Writes every form of the report into the reports folder."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from toolconform.core.errors import InputError
from toolconform.formats.files import is_marked, write_atomically
from toolconform.report import badge, markdown
from toolconform.report.attachments import load_attachments
from toolconform.report.history import update_history
from toolconform.report.matrix import Matrix
from toolconform.report.page import render_page
from toolconform.report.spreadsheet import render_csv
from toolconform.results.model import Results

STEP_SUMMARY_BYTES = 2**20  # GitHub drops a larger one

# What every release has written near the start of each file.
_OWN_MARKS = {
    "index.html": b"Tool-calling conformance",
    "matrix.md": b"Tool-calling conformance",
    "matrix.csv": b"table,row,",
}


@contextmanager
def pause_garbage_collection() -> Iterator[None]:
    """Results and their report are many objects that all stay, and searching those for garbage doubles the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@pause_garbage_collection()
def publish(reports_dir: Path, results: list[Results]) -> Matrix:
    """Write the page, the tables and the badges of `results`, and add to GitHub's step summary if there is one."""
    for name, mark in _OWN_MARKS.items():
        path = reports_dir / name
        if path.is_file() and path.stat().st_size and not is_marked(path, mark):
            raise InputError(
                path, None, "toolconform did not write this file. Move it, or give --reports another folder."
            )
    matrix = Matrix(results, load_attachments(reports_dir))
    if not results:
        return matrix
    changes = update_history(reports_dir, matrix.columns)
    overview = "\n\n".join(markdown.overview(matrix, changes)).encode() + b"\n"
    whole = b"%b\n%b\n" % (overview, "\n\n".join(markdown.details(matrix)).encode())
    files = {"matrix.md": whole, "matrix.csv": render_csv(matrix).encode(), "index.html": render_page(matrix, changes)}
    files |= {badge.path_of(column): badge.render_badge(column).encode() for column in matrix.columns}
    for name, content in files.items():
        if _content_of(reports_dir / name) != content:  # replacing a file waits for the disk
            write_atomically(reports_dir / name, content)
    for path in (reports_dir / "badges").glob("*.svg"):
        if f"badges/{path.name}" not in files and _content_of(path).startswith(badge.OPENING.encode()):
            with suppress(OSError):
                path.unlink()  # its target has gone
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        _append_summary(Path(summary), whole, overview)
    return matrix


def _content_of(path: Path) -> bytes:
    """Return the bytes of a regular file, or none if it cannot be read."""
    try:
        return path.read_bytes() if path.is_file() else b""
    except OSError:
        return b""


def _append_summary(path: Path, whole: bytes, overview: bytes) -> None:
    try:
        with path.open("ab") as file:
            fits = file.tell() + len(whole) < STEP_SUMMARY_BYTES
            file.write(b"\n" + (whole if fits else overview + b"\nThe tables are too large for here: see matrix.md.\n"))
    except OSError as error:
        raise InputError(path, None, f"cannot add to GITHUB_STEP_SUMMARY: {error.strerror}") from None
