"""Lets runs that share a reports folder take turns."""

import hashlib
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from toolconform.core.errors import InputError

LOCK_SECONDS = 120


@contextmanager
def locked(reports_dir: Path) -> Iterator[None]:
    """Hold off other runs that write to this folder. The lock file lives outside it, where git does not look."""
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
