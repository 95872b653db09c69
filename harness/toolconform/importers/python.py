"""Finds the Python tools that `module:name` or a file's path names."""

import inspect
import sys
import traceback
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec.structs import replace

from toolconform.core.errors import InputError, ToolconformError, did_you_mean
from toolconform.importers.frameworks import converter_for, tools_of
from toolconform.importers.functions import UnusableFunction, describe
from toolconform.importers.source import Found, Notes


def find_tools(source: str, notes: Notes) -> list[Found]:
    """Return the tools that `source` names, or else all the public ones of its module."""
    location, colon, name = source.rpartition(":")
    if not colon or name.endswith(".py"):  # the colon of a drive letter
        location, name = source, ""
    module = _import(location)
    found = []
    for item in _distinct(_named(module, name, source) if name else _public(module)):
        try:
            described = describe(item)
        except UnusableFunction as error:
            notes.append(f"Left out: {error}")
        else:
            notes += described.notes
            found.append(Found(replace(described.tool, strict=None), strict=bool(described.tool.strict)))
    return found


def _distinct(items: list[Any]) -> list[Any]:
    """Return the tools among the items, each once. A module holds both an agent and the functions that it wraps."""
    tools = list({id(tool): tool for item in items for tool in tools_of(item)}.values())
    wrapped = {id(getattr(tool, "function", None)) for tool in tools}
    return [tool for tool in tools if id(tool) not in wrapped]


def _import(location: str) -> ModuleType:
    path = Path(location)
    is_file = path.suffix == ".py"
    if is_file and not path.is_file():
        raise InputError(path, None, "there is no such file")
    sys.path.insert(0, str(Path.cwd()))
    name = location
    if is_file:
        # A file inside a package is imported as part of it, so that its relative imports work.
        path = path.resolve()
        root = next(folder for folder in path.parents if not (folder / "__init__.py").exists())
        sys.path.insert(0, str(root))
        name = ".".join(path.relative_to(root).with_suffix("").parts)
    try:
        module = import_module(name)
    except (Exception, SystemExit) as error:
        raise _import_failure(location, error) from None
    if is_file and Path(getattr(module, "__file__", None) or "").resolve() != path:
        raise InputError(location, None, f"another module is called '{name}' already. Rename the file.")
    return module


def _import_failure(location: str, error: BaseException) -> ToolconformError:
    if isinstance(error, SyntaxError):
        return InputError(error.filename or location, error.lineno, f"SyntaxError: {error.msg}")
    message = f"importing it raised {type(error).__name__}: {error}"
    for frame in traceback.extract_tb(error.__traceback__):
        if frame.name == "<module>":
            return InputError(frame.filename, frame.lineno, message)
    return InputError(location, None, message)


def _named(module: ModuleType, dotted: str, source: str) -> list[Any]:
    item: Any = module
    for name in dotted.split("."):
        if not hasattr(item, name):
            raise InputError(source, None, f"there is no '{name}' there.{did_you_mean(name, dir(item))}")
        item = getattr(item, name)
    if isinstance(item, dict):
        return list(item.values())
    return list(item) if isinstance(item, list | tuple) else [item]


def _public(module: ModuleType) -> list[Any]:
    """Return the module's own public functions, and the framework tools, toolsets and agents that it holds."""

    def is_tool(item: Any) -> bool:
        if inspect.isroutine(item):
            return bool(item.__module__ == module.__name__)
        holds_tools = any(tool is not item for tool in tools_of(item))
        return holds_tools or converter_for(item) is not None

    return [item for name, item in vars(module).items() if not name.startswith("_") and is_tool(item)]
