"""Provides the `tool_loop` fixture: a case whose tools are real functions, and whose expectations stand in a test."""

import sys
import traceback
from collections.abc import Generator, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation, ToolResult, UserMessage
from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import printable
from toolconform.core.findings import finding
from toolconform.importers.frameworks import as_openai_message
from toolconform.importers.functions import function_tools, run_call
from toolconform.judge.blame import rule_on
from toolconform.judge.case import AttemptState, Plan, case_result
from toolconform.judge.expectation import Symptom
from toolconform.judge.functions import FunctionScript, add_symptom, check_transcript
from toolconform.judge.requests import NoAnswer, RequestLog
from toolconform.judge.rounds import converse
from toolconform.plugin.python_tests import scenario_id
from toolconform.plugin.run import CaseFailed, Run
from toolconform.results.model import CaseResult
from toolconform.scenario.digest import digest
from toolconform.scenario.inline import read_expectation, read_messages
from toolconform.scenario.model import Scenario
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.traffic.runner import CaseRunner
from toolconform.traffic.source import ReplySource
from toolconform.wire.request import Inexpressible

_LOOP = pytest.StashKey["ToolLoop"]()
_PLUGIN = "toolconform-loops"


class _Decided(BaseException):
    """Ends a test whose case cannot pass, so that the case's verdict is reported in its place."""


class Transcript:
    """A finished conversation: the calls, their results and the final text."""

    def __init__(self, state: AttemptState, script: FunctionScript, definition: list[Any]) -> None:
        self.calls: list[Call] = [call for played in state.rounds for call in played.reply.calls]
        self.results: list[ToolResult] = script.results
        self.text: str = state.rounds[-1].reply.text
        self._state = state
        self._script = script
        self._definition = definition

    def expect(self, **expect: Any) -> None:
        """Check the conversation with the keys of a scenario's `expect`. `calls` covers all turns, in any order."""
        __tracebackhide__ = True
        expectation = read_expectation(expect, self._script.opening, *_callers_line())
        self._definition.append(expectation)
        checks_calls = not expect.keys().isdisjoint(("calls", "never", "any_of"))
        try:
            is_met = check_transcript(self._script, self._state.rounds, expectation, checks_calls=checks_calls)
        except SearchUnfinished as error:
            self._state.error = NoAnswer(str(error))
            raise _Decided from None
        if not is_met:
            raise _Decided


def _callers_line() -> tuple[Path, int]:
    """Return the place in the test that called the method which calls this."""
    caller = sys._getframe(2)
    return Path(caller.f_code.co_filename), caller.f_lineno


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


def _failed_statement(assertion: AssertionError) -> str:
    """Return the source of the `assert` that failed, so that a baseline can tell one from another."""
    frame = traceback.extract_tb(assertion.__traceback__)[-1]
    return " ".join((frame.line or "").split())[:120]


class ToolLoop:
    """What a test gets as `tool_loop`. It runs conversations with one target, and makes one case of them."""

    def __init__(self, run: Run, source: ReplySource, item: pytest.Function) -> None:
        self.run = run
        self.source = source
        self._item = item
        self._id = scenario_id(item, source.target.name)
        self._runner = CaseRunner(source, self._id, run.inventory.file_of(item.path))
        # Once only, since functions have side effects: streamed if that alone is asked for.
        self._plan = Plan(self._runner.plan(run.plan_overrides, Plan()).streams[:1])
        self._log = RequestLog(source.target)
        self._capability = "python"
        self._opening = Conversation(())
        self._definition: list[Any] = []
        self._attempts: list[AttemptState] = []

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
            self._opening = read_messages(messages, offered, system, *_callers_line())
        self._capability = capability
        self._definition.append(self._opening)
        runners = {each.tool.name: partial(run_call, each, context) for each in functions}
        script = FunctionScript(self._opening, runners, max_turns)
        state = AttemptState(self._plan.streams[0], 1)
        self._attempts.append(state)
        try:
            self._runner.drive(converse(self._log, script, state.stream, 1, state.rounds))
        except Inexpressible as error:
            state.unsupported_reason = str(error)
            raise _Decided from None
        except NoAnswer as error:
            state.error = error
            raise _Decided from None
        except SearchUnfinished as error:
            state.error = NoAnswer(str(error))
            raise _Decided from None
        last = state.rounds[-1]
        damaged = any(found.severity == "error" for found in last.reply.findings)
        if last.reply.failure or last.reply.calls or last.step.symptoms or damaged:
            raise _Decided
        return Transcript(state, script, self._definition)

    def finish(self, assertion: AssertionError | None = None) -> CaseResult | None:
        """Settle the blame and return the case, or None if the test ran no conversation."""
        if not self._attempts:
            return None
        if assertion and (rounds := self._attempts[-1].rounds):
            message = f"the test's own assertion failed: {str(assertion).strip().partition(chr(10))[0]}"
            add_symptom(rounds, -1, Symptom(finding(Code.ASSERTION_FAILED, message, path=_failed_statement(assertion))))
        for state in self._attempts:
            try:
                for played in [] if state.error else state.rounds:
                    state.rulings.append(self._runner.drive(rule_on(self._log, played)))
            except NoAnswer as error:
                state.error = error
        item, version = self._item, digest(self._definition)
        scenario = Scenario(self._id, self._capability, self._opening, (), item.path, item.location[1] or 0, version)
        return self._runner.finish(case_result(scenario, self._log, self._attempts), self._plan)


class _Loops:
    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        __tracebackhide__ = True
        loop = item.stash.get(_LOOP, None)
        if loop is None:
            return (yield)
        assertion = None
        try:
            yield
        except _Decided:
            pass
        except AssertionError as error:
            assertion = error
        except (Exception, pytest.fail.Exception, pytest.skip.Exception) as error:
            loop.finish()  # a test that broke or ended itself has no verdict, but its recording was paid for
            if isinstance(error, ToolconformError):
                raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None
            raise
        try:
            if case := loop.finish(assertion):
                loop.run.settle(item, loop.source, case)
        except CaseFailed as failure:
            if assertion is None:
                raise pytest.fail.Exception(str(failure), pytrace=False) from None
            item.add_report_section("call", "toolconform", str(failure))
        if assertion:
            raise assertion
        return None


def open_loop(run: Run, request: pytest.FixtureRequest) -> ToolLoop:
    """Return the `tool_loop` of one test, for the target that is the fixture's parameter."""
    if not hasattr(request, "param"):
        pytest.fail("Take tool_loop as a parameter: getfixturevalue cannot run a test on each target.", pytrace=False)
    item: pytest.Function = request.node
    source: ReplySource = request.param
    if not request.config.pluginmanager.has_plugin(_PLUGIN):
        request.config.pluginmanager.register(_Loops(), _PLUGIN)
    loop = item.stash[_LOOP] = ToolLoop(run, source, item)
    return loop
