"""Finds the tools in a JSON file: a `tools` array in any dialect, alone or inside a saved request."""

from pathlib import Path
from typing import Any

from toolconform.core.errors import InputError
from toolconform.core.wording import some_of
from toolconform.importers.source import Found, Notes, read_data
from toolconform.wire.tool_declarations import UnreadableTool, read_tools


def find_tools(source: str, notes: Notes) -> list[Found]:
    path = Path(source)
    return tools_in(read_data(path), path, "$", notes)


def tools_in(data: Any, file: str | Path, place: str, notes: Notes) -> list[Found]:
    """Return the tools in `data`, which stands at the JSON path `place`, and note each field that is not taken."""
    try:
        declared = list(read_tools(data, place, notes))
    except UnreadableTool as error:
        raise InputError(file, None, str(error)) from None
    for key in dict.fromkeys(key for each in declared for key in each.unread_keys):
        names = [each.tool.name for each in declared if key in each.unread_keys]
        notes.append(f"Left out `{key}`, which a scenario's tool has no place for, from: {some_of(names, 5)}.")
    return [Found(each.tool, strict=bool(each.strict)) for each in declared]
