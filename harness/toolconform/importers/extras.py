"""Checks for the libraries that only some importers need."""

from importlib.util import find_spec

from toolconform.core.errors import ToolconformError


class MissingExtra(ToolconformError):
    pass


def require(extra: str, *modules: str) -> None:
    """Raise MissingExtra, with the command that installs them, if any of these modules is missing."""
    missing = [module.replace("_", "-") for module in modules if find_spec(module) is None]
    if missing:
        raise MissingExtra(f"This needs toolconform's '{extra}' extra. Add it with: pip install {' '.join(missing)}")
