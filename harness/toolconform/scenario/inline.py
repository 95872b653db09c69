"""Expectations written in Python, held to the same rules as those in a file."""

from pathlib import Path
from typing import Any

from toolconform.core.conversation import Conversation
from toolconform.core.errors import InputError
from toolconform.formats import jsontext
from toolconform.formats.yaml_reader import Document, Keys
from toolconform.scenario.model import Expectation
from toolconform.scenario.node import Node
from toolconform.scenario.structure import check_structure
from toolconform.scenario.tools import Toolset
from toolconform.scenario.turns import read_turns


class _Line(Document):
    def __init__(self, file: Path, line: int, data: Any) -> None:
        super().__init__(file, data, {})
        self._line = line

    def line(self, keys: Keys) -> int:
        return self._line

    def spelling(self, container: Any, key: str | int) -> str:
        return jsontext.dump(container[key])


def read_expectation(expect: dict[str, Any], opening: Conversation, file: Path, line: int) -> Expectation:
    try:
        data = {"scenarios": [{"id": "inline", "prompt": "inline", "expect": jsontext.parse(jsontext.dump(expect))}]}
    except (TypeError, ValueError) as error:
        raise InputError(file, line, f"an expectation holds only JSON values and matchers: {error}") from None
    root = Node(_Line(file, line, data), (), data)
    check_structure(root)
    return read_turns(root["scenarios"][0], opening, Toolset({tool.name: tool for tool in opening.tools}, {}))[0].expect
