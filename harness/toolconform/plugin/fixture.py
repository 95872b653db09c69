"""Provides the `tool_loop` fixture: a case whose tools are real functions, and whose expectations stand in a test."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from toolconform.core.conversation import Call, Conversation, ToolResult, UserMessage
from toolconform.core.errors import ToolconformError
from toolconform.importers.frameworks import as_openai_message
from toolconform.importers.functions import function_tools, run_call
from toolconform.judge.case import AttemptState
from toolconform.judge.functions import FunctionDriver
from toolconform.judge.rounds import converse
from toolconform.plugin.python_case import Decided, PythonCase, callers_line, ending_if_unanswered
from toolconform.scenario.inline import read_expectation, read_messages


class Transcript:
    """A finished conversation: the calls, their results and the final text."""

    def __init__(self, case: PythonCase, state: AttemptState, script: FunctionDriver) -> None:
        self.calls: list[Call] = [call for played in state.rounds for call in played.reply.calls]
        self.results: list[ToolResult] = script.results
        self.text: str = state.rounds[-1].reply.text
        self._case = case
        self._state = state
        self._script = script

    def expect(self, **expect: Any) -> None:
        """Check the conversation with the keys of a scenario's `expect`. `calls` covers all turns, in any order."""
        __tracebackhide__ = True
        expectation = read_expectation(expect, self._script.opening, *callers_line())
        self._case.check(self._state, expectation, expect, excused=self._script.excused)


def _check_arguments(prompt: object, tools: object, system: object, max_turns: object, capability: object) -> None:
    wanted = {
        "the prompt is text or a list of messages": isinstance(prompt, str | list | tuple),
        "the tools are a list, such as [my_function]": isinstance(tools, Iterable) and not isinstance(tools, str),
        "system is text": isinstance(system, str | None),
        "max_turns is a whole number from 1 up": isinstance(max_turns, int) and max_turns >= 1,
        "capability is a name": isinstance(capability, str) and bool(capability.strip()),
    }
    for rule, holds in wanted.items():
        if not holds:
            raise ToolconformError(f"tool_loop was called wrongly: {rule}.")


class ToolLoop(PythonCase):
    """What a test gets as `tool_loop`. It runs conversations with one target, and makes one case of them."""

    def __call__(
        self,
        prompt: str | Sequence[Any],
        tools: Sequence[Any],
        *,
        system: str | None = None,
        context: Any = None,
        max_turns: int = 8,
        capability: str = "python",
    ) -> Transcript:
        """Run the conversation to the model's final answer. `prompt` is the user's text, or a history of messages."""
        __tracebackhide__ = True
        _check_arguments(prompt, tools, system, max_turns, capability)
        functions = function_tools(tools, context)
        offered = tuple(each.tool for each in functions)
        if isinstance(prompt, str):
            self._opening = Conversation((UserMessage(prompt),), offered, system)
        else:
            messages = [as_openai_message(message) for message in prompt]
            self._opening = read_messages(messages, offered, system, *callers_line())
        self._capability = capability
        self._definition.append(self._opening)
        runners = {each.tool.name: partial(run_call, each, context) for each in functions}
        script = FunctionDriver(self._opening, runners, max_turns)
        state = AttemptState(self._plan.streams[0], 1)
        self._attempts.append(state)
        with ending_if_unanswered(state):
            self._runner.drive(converse(self._log, script, state.stream, 1, state.rounds))
        last = state.rounds[-1]
        damaged = any(found.severity == "error" for found in last.reply.findings)
        if last.reply.failure or last.reply.calls or last.step.symptoms or damaged:
            raise Decided
        return Transcript(self, state, script)
