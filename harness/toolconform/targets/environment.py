"""Reads variables from the environment, or else from `.env` in the working folder. It never sets any."""

import io
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from toolconform.core.errors import ToolconformError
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
    pairs = (*os.environ.items(), *_dotenv().items())
    return [(name, value.strip()) for name, value in pairs if value and value.strip()]


def variables(*names: str, chosen_by: Sequence[str] = ()) -> dict[str, str]:
    """Return the stripped values of those names that are set. A group is never taken half from each source.

    The source is the environment if that sets any of `chosen_by`, which by default is all the names.
    """
    source = os.environ if any(os.environ.get(name, "").strip() for name in chosen_by or names) else _dotenv()
    return {name: value for name in names if (value := (source.get(name) or "").strip())}


def variable(*names: str) -> str:
    """Return the value of the first of `names` that is set, or an empty string."""
    return next(iter(variables(*names).values()), "")


def for_header(name: str, value: str) -> str:
    """Return the value of the variable `name`, or raise an error without it if no HTTP header can hold it."""
    if not (value.isascii() and value.isprintable()):
        fault = "it holds a line break or a character outside ASCII"
        raise ToolconformError(f"{name} cannot be sent in a header: {fault}. Copy it again.")
    return value
