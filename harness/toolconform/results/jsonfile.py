"""The JSON files of a reports folder: encoding them, reading them with care, and taking turns to change them."""

import hashlib
import json
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from toolconform import jsontext
from toolconform.errors import InputError
from toolconform.files import read_text
from toolconform.results.model import FORMAT

MAX_BYTES = 2**30
LOCK_SECONDS = 120

_CONFLICT = re.compile(r"^(<{7}|={7}|>{7})( |$)", re.MULTILINE)

T = TypeVar("T")


class _Versioned(msgspec.Struct):
    format: int


def encode(value: Any) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:  # msgspec is ten times as quick, but refuses a lone surrogate
        return jsontext.encode(msgspec.to_builtins(value))


def lines(items: Iterable[bytes], indent: int) -> bytes:
    """The inside of an array or object, one item a line, so that a diff shows the items that changed."""
    return b",".join(b"\n" + b" " * indent + item for item in items)


def read(path: Path, shape: type[T], cure: str) -> T:
    text = read_text(path, MAX_BYTES)
    try:
        if msgspec.json.decode(text, type=_Versioned).format == FORMAT:
            return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError):
        pass  # The standard parser takes lone surrogates, and gives the line of any real damage.
    try:
        data = json.loads(text, parse_constant=jsontext.parse)
        found = msgspec.convert(data, _Versioned).format
        if found > FORMAT:
            raise InputError(
                path, None, f"it has format {found}, and this version reads {FORMAT}. Upgrade toolconform."
            )
        if found == FORMAT:
            return msgspec.convert(data, shape)
        line, problem = None, f"there is no format {found}"
    except json.JSONDecodeError as error:
        line, problem = _syntax_problem(text, error)
    except RecursionError:
        line, problem = None, "it is nested too deeply"
    except (msgspec.ValidationError, ValueError) as error:
        line, problem = None, f"it has the wrong shape ({error})"
    raise InputError(path, line, f"{problem}. {cure}")


def _syntax_problem(text: str, error: json.JSONDecodeError) -> tuple[int, str]:
    if marker := _CONFLICT.search(text):
        return text.count("\n", 0, marker.start()) + 1, "it holds merge-conflict markers"
    if error.pos >= len(text.rstrip()) or not text.rstrip().endswith("}"):
        return error.lineno, "it is cut short"
    return error.lineno, f"it is not JSON ({error.msg})"


@contextmanager
def locked(reports_dir: Path) -> Iterator[None]:
    """Holds off other runs that write to this folder. The lock file lives outside it, where git does not look."""
    from filelock import FileLock, Timeout

    owner_and_folder = f"{Path('~').expanduser()}\0{reports_dir.resolve()}"
    digest = hashlib.sha256(owner_and_folder.encode("utf-8", "backslashreplace")).hexdigest()[:16]
    lock = FileLock(Path(tempfile.gettempdir(), f"toolconform-{digest}.lock"), timeout=LOCK_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(reports_dir, None, f"another run has been writing here for {LOCK_SECONDS} s.") from None
    except OSError as error:
        raise InputError(lock.lock_file, None, f"cannot write it: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()
