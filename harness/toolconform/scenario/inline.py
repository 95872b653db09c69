"""Reads expectations and histories that are written in Python, by the same rules as those in a file."""

from pathlib import Path
from typing import Any

from toolconform.core.conversation import Conversation, Tool
from toolconform.core.errors import InputError
from toolconform.formats import jsontext
from toolconform.formats.node import Node, Source
from toolconform.scenario.model import Expectation
from toolconform.scenario.opening import read_opening
from toolconform.scenario.structure import scenario_format
from toolconform.scenario.tools import Toolset
from toolconform.scenario.turns import read_turns


def _scenario(fields: dict[str, Any], file: Path, line: int) -> Node:
    """Return a scenario of the file's format, all of whose fields stand on one line of a test."""
    try:
        data = {"scenarios": [{"id": "inline", **jsontext.parse(jsontext.dump(fields))}]}
    except (TypeError, ValueError) as error:
        raise InputError(file, line, f"'{next(iter(fields))}' holds only JSON values: {error}") from None
    return next(iter(scenario_format().checked(Node(Source(file, first_line=line), data))["scenarios"]))


def read_expectation(expect: dict[str, Any], opening: Conversation, file: Path, line: int) -> Expectation:
    """Return the expectation that a test wrote at this line."""
    return read_turns(_scenario({"expect": expect}, file, line), opening, Toolset(opening.tools))[0].expect


def read_messages(
    messages: list[Any], tools: tuple[Tool, ...], system: str | None, file: Path, line: int
) -> Conversation:
    """Return the conversation whose history a test wrote at this line."""
    return read_opening(_scenario({"messages": messages, "system": system or None}, file, line), Toolset(tools))


def scenario_problem(fields: dict[str, Any], tools: tuple[Tool, ...]) -> str | None:
    """Return why a file could not hold a scenario with these fields and tools, or None if it could."""
    try:
        scenario, toolset = _scenario(fields, Path(), 0), Toolset(tools)
        opening = read_opening(scenario, toolset)
        if "expect" in fields:
            read_turns(scenario, opening, toolset)
    except InputError as error:
        return str(error).removeprefix(".: ").partition("\n")[0].partition(". ")[0].rstrip(".")
    return None
