"""Reads files within a size limit, writes them atomically, and makes names that any file system takes."""

import gzip
import hashlib
import io
import json
import os
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from toolconform.core.errors import InputError, TooLarge

MAX_FILE_BYTES = 64 * 2**20

_MARKED_BYTES = 8192
_PLAIN_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))(?!.*--)[a-z0-9][a-z0-9_.-]{0,79}(?<!\.)")

YAML_SUFFIXES = (".yaml", ".yml")
JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")


def read_text(path: Path, limit: int = MAX_FILE_BYTES, *, errors: str = "strict") -> str:
    """Return a file's text, or raise InputError if it is too large or cannot be read.

    The text is UTF-8, or the UTF-16 that PowerShell writes. A file whose name ends in `.gz` is decompressed.
    """
    too_large = f"the file is larger than the limit of {limit // 2**20} MiB"
    try:
        if path.stat().st_size > limit:
            raise TooLarge(path, None, too_large)
        if path.suffix.lower() == ".gz":
            with gzip.open(path) as file:
                content = file.read(limit + 1)
        else:
            content = path.read_bytes()
        if len(content) > limit:
            raise TooLarge(path, None, too_large)
        return io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content), errors).read()
    except UnicodeError as error:
        line = getattr(error, "object", b"").count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(path, line, "this is not UTF-8 text. Save the file as UTF-8.") from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(path, None, "cannot read it as UTF-8 text that gzip has compressed.") from None
    except OSError as error:
        raise InputError(path, None, f"cannot read it: {error.strerror}") from None


def check_replaceable(out: Path, inputs: Iterable[str | Path], *, force: bool, own_mark: bytes | None = None) -> None:
    """Raise InputError unless a command may write to `out`.

    One of its `inputs` is never replaced, and a file in an input folder counts as one unless the command wrote it.
    Any other file is replaced only with `force`, or if its start holds `own_mark`, which shows who wrote it.
    """
    if not os.path.lexists(out):
        return
    if out.is_dir():
        raise InputError(out, None, "this is a folder. Name a file.")
    is_own = own_mark is not None and is_marked(out, own_mark)
    for source in filter(os.path.exists, inputs):
        is_same = out.exists() and out.samefile(source)
        if is_same or (out.resolve().is_relative_to(Path(source).resolve()) and not is_own):
            raise InputError(out, None, "this is the source, or another input. Write to another file.")
    if not (force or is_own):
        raise InputError(out, None, "it exists already. Add --force to replace it.")


def is_marked(path: Path, mark: bytes) -> bool:
    """Return whether the start of a file holds the mark."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return mark in file.read(_MARKED_BYTES)
    return False


def write_atomically(path: Path, content: bytes) -> None:
    """Write the file so that readers see the old content or the new, whatever happens to this process."""
    partial = path.with_name(f".{os.urandom(6).hex()}.partial")
    try:
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except BaseException as error:
        with suppress(OSError):
            partial.unlink()
        if isinstance(error, OSError):
            raise InputError(path, None, f"cannot write it: {error.strerror}") from None
        raise


def portable_name(name: str) -> str:
    """Return a file name that differs for each distinct name, even where the file system ignores case."""
    if _PLAIN_NAME.fullmatch(name):
        return name
    readable = re.sub(r"[^a-z0-9_]+", "-", name.lower()).strip("-")[:60]
    digest = hashlib.sha256(name.encode("utf-8", "backslashreplace")).hexdigest()[:8]
    return f"{readable or 'x'}--{digest}"
