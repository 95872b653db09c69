"""Reads variables from the environment, or else from `.env` in the working folder. It never sets any."""

import io
import os
from collections.abc import Mapping
from pathlib import Path

from toolconform.formats.files import read_text

MAX_DOTENV_BYTES = 2**20


def _dotenv() -> Mapping[str, str | None]:
    path = Path(".env")
    if not path.is_file():  # it is also a common name for a virtual environment
        return {}
    from dotenv import dotenv_values

    # Keys are ASCII, so a comment in one of Windows' own encodings does no harm.
    return dotenv_values(stream=io.StringIO(read_text(path, MAX_DOTENV_BYTES, errors="replace")))


def all_variables() -> list[tuple[str, str]]:
    """Return the name and stripped value of each variable that the environment or `.env` sets."""
    return [
        (name, value.strip()) for name, value in (*os.environ.items(), *_dotenv().items()) if value and value.strip()
    ]


def source_of(*names: str) -> Mapping[str, str | None]:
    """Return the environment if it sets any of `names`, or else `.env`. A group is never taken half from each."""
    return os.environ if not names or any(os.environ.get(name, "").strip() for name in names) else _dotenv()


def first_set(*names: str) -> str | None:
    """Return the first of `names` that is set to more than whitespace."""
    source = source_of(*names)
    return next((name for name in names if (source.get(name) or "").strip()), None)


def variable(*names: str) -> str:
    """Return the stripped value of the first of `names` that is set, or an empty string."""
    source = source_of(*names)
    return next(filter(None, ((source.get(name) or "").strip() for name in names)), "")
