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
from toolconform.scenario.structure import check_structure
from toolconform.scenario.tools import Toolset
from toolconform.scenario.turns import read_turns


class _Line(Document):
    """A document all of whose parts stand on one line of a test."""

    def __init__(self, file: Path, line: int, data: Any) -> None:
        super().__init__(file, data, {})
        self._line = line

    def line(self, keys: Keys) -> int:
        return self._line

    def spelling(self, container: Any, key: str | int) -> str:
        return jsontext.dump(container[key])


def read_expectation(expect: dict[str, Any], opening: Conversation, file: Path, line: int) -> Expectation:
    """Return the expectation that a test wrote at this line."""
    scenario = _scenario(
        {"prompt": "inline", "expect": expect}, "an expectation holds only JSON values and matchers", file, line
    )
    return read_turns(scenario, opening, _toolset(opening.tools))[0].expect


def read_messages(
    messages: list[Any], tools: tuple[Tool, ...], system: str | None, file: Path, line: int
) -> Conversation:
    """Return the conversation whose history a test wrote at this line."""
    fields = {"messages": messages} | ({"system": system} if system else {})
    return read_opening(_scenario(fields, "messages hold only JSON values", file, line), _toolset(tools))


def scenario_problem(fields: dict[str, Any], tools: tuple[Tool, ...]) -> str | None:
    """Return why a file could not hold a scenario with these fields and tools, or None if it could."""
    try:
        scenario = _scenario(fields, "it holds more than JSON", Path(), 0)
        opening = read_opening(scenario, _toolset(tools))
        if "expect" in fields:
            read_turns(scenario, opening, _toolset(tools))
    except InputError as error:
        return str(error).removeprefix(".: ").partition("\n")[0].partition(". ")[0].rstrip(".")
    return None


def _scenario(fields: dict[str, Any], rule: str, file: Path, line: int) -> Node:
    try:
        data = {"scenarios": [{"id": "inline", **jsontext.parse(jsontext.dump(fields))}]}
    except (TypeError, ValueError) as error:
        raise InputError(file, line, f"{rule}: {error}") from None
    root = Node(_Line(file, line, data), (), data)
    check_structure(root)
    return root["scenarios"][0]


def _toolset(tools: tuple[Tool, ...]) -> Toolset:
    return Toolset({tool.name: tool for tool in tools}, {})
