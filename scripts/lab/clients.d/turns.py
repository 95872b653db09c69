"""The turn that a real client is served, and how its next request shows what it made of that turn."""

from typing import NamedTuple

from launching import Launcher

from toolconform.core.conversation import Call, ToolResult, text_of
from toolconform.formats.jsontext import dump
from toolconform.serving.contract import ScriptedReply
from toolconform.wire.exact_request import ExactRequest

ANSWER = ScriptedReply("Both files are read.")


class Turn(NamedTuple):
    """Reasoning, text and two calls, each of which reads a file."""

    script: ScriptedReply
    contents: dict[str, str]  # by file

    def has_results_in(self, request: ExactRequest) -> bool:
        """Return whether each call ran once, and its result came back under its own id."""
        results = [each for each in request.conversation.messages if isinstance(each, ToolResult)]
        ids = set()
        for file, content in self.contents.items():
            own = [result for result in results if content in text_of(result)]
            if len(own) != 1 or file not in dump(own[0].call.arguments):
                return False
            ids.add(own[0].call.id)
        return not request.dialect.needs_ids or len(ids - {""}) == len(self.contents)


def new_turn(launcher: Launcher, reader: str, number: int) -> Turn:
    """Return a turn that differs from those with other numbers, since agents stop a model that repeats itself."""
    contents = {f"{letter}{number}.txt": f"content-{letter}-{number}-end" for letter in "ab"}
    for file, content in contents.items():
        (launcher.work / file).write_text(content)
    calls = tuple(Call(*launcher.reading(reader, file)) for file in contents)
    return Turn(ScriptedReply(f"I will read pair {number} now.", calls, reasoning=f"Pair {number} is next."), contents)
