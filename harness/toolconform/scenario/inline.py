"""Reads expectations and histories that are written in Python, by the same rules as those in a file."""

from pathlib import Path
from typing import Any

from toolconform.core.conversation import Conversation, Tool
from toolconform.core.errors import InputError
from toolconform.formats import jsontext
from toolconform.formats.yaml_reader import Document, Keys
from toolconform.scenario.model import Expectation
from toolconform.scenario.node import Node
from toolconform.scenario.opening import read_opening
from toolconform.scenario.structure import scenario_format
from toolconform.scenario.tools import Toolset
from toolconform.scenario.turns import read_turns


class _Line(Document):
    """A document with one scenario, all of whose fields stand on one line of a test."""

    def __init__(self, fields: dict[str, Any], file: Path, line: int) -> None:
        try:
            super().__init__(file, {"scenarios": [{"id": "inline", **jsontext.parse(jsontext.dump(fields))}]}, {})
        except (TypeError, ValueError) as error:
            raise InputError(file, line, f"'{next(iter(fields))}' holds only JSON values: {error}") from None
        self._line = line

    def line(self, keys: Keys) -> int:
        return self._line

    def spelling(self, container: Any, key: str | int) -> str:
        return jsontext.dump(container[key])

    def scenario(self) -> Node:
        return next(iter(scenario_format().checked(self)["scenarios"]))


def read_expectation(expect: dict[str, Any], opening: Conversation, file: Path, line: int) -> Expectation:
    """Return the expectation that a test wrote at this line."""
    return read_turns(_Line({"expect": expect}, file, line).scenario(), opening, Toolset(opening.tools))[0].expect


def read_messages(
    messages: list[Any], tools: tuple[Tool, ...], system: str | None, file: Path, line: int
) -> Conversation:
    """Return the conversation whose history a test wrote at this line."""
    return read_opening(_Line({"messages": messages, "system": system or None}, file, line).scenario(), Toolset(tools))


def scenario_problem(fields: dict[str, Any], tools: tuple[Tool, ...]) -> str | None:
    """Return why a file could not hold a scenario with these fields and tools, or None if it could."""
    try:
        scenario, toolset = _Line(fields, Path(), 0).scenario(), Toolset(tools)
        opening = read_opening(scenario, toolset)
        if "expect" in fields:
            read_turns(scenario, opening, toolset)
    except InputError as error:
        return str(error).removeprefix(".: ").partition("\n")[0].partition(". ")[0].rstrip(".")
    return None
