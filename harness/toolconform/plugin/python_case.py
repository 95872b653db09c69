"""Makes one case of a Python test, whichever fixture plays its conversations, and ends the test with the verdict."""

import sys
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation
from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import printable
from toolconform.core.findings import finding
from toolconform.judge.blame import rule_on
from toolconform.judge.case import AttemptState, Plan, case_result
from toolconform.judge.expectation import Symptom
from toolconform.judge.functions import add_symptom, check_transcript
from toolconform.judge.requests import NoAnswer, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.plugin.python_tests import scenario_id
from toolconform.plugin.run import CaseFailed, Run
from toolconform.results.model import CaseResult
from toolconform.scenario.digest import digest
from toolconform.scenario.model import Expectation, Scenario
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.traffic.runner import CaseRunner
from toolconform.traffic.source import ReplySource
from toolconform.wire.request import Inexpressible

_CASE = pytest.StashKey["PythonCase"]()
_PLUGIN = "toolconform-python-cases"


class Decided(BaseException):
    """Ends a test whose case cannot pass, so that the case's verdict is reported in its place."""


@contextmanager
def ending_if_unanswered(state: AttemptState) -> Iterator[None]:
    """End the test if a step of the attempt cannot be finished, and note why in the attempt."""
    try:
        yield
    except Inexpressible as error:
        state.unsupported_reason = str(error)
        raise Decided from None
    except (NoAnswer, SearchUnfinished) as error:
        state.error = error if isinstance(error, NoAnswer) else NoAnswer(str(error))
        raise Decided from None


def callers_line() -> tuple[Path, int]:
    """Return the place in the test that called the method which calls this."""
    caller = sys._getframe(2)
    return Path(caller.f_code.co_filename), caller.f_lineno


class PythonCase:
    """The case of one test, on the target that is its fixture's parameter."""

    def __init__(
        self,
        run: Run,
        request: pytest.FixtureRequest,
        runner_type: type[CaseRunner] = CaseRunner,
        log_type: type[RequestLog] = RequestLog,
    ) -> None:
        if not hasattr(request, "param"):
            problem = "neither getfixturevalue nor a unittest.TestCase can run a test on each target"
            problem += ", and a test takes only one of our fixtures"
            pytest.fail(f"Take {request.fixturename} as a parameter: {problem}.", pytrace=False)
        if not request.config.pluginmanager.has_plugin(_PLUGIN):
            request.config.pluginmanager.register(_Verdicts(), _PLUGIN)
        self.run = run
        self.source: ReplySource = request.param
        self._item: pytest.Function = request.node
        self._item.stash[_CASE] = self
        self._id = scenario_id(self._item, self.source.target.name)
        self._runner = runner_type(self.source, self._id, run.inventory.file_of(self._item.path))
        self._log = log_type(self.source.target)
        # Once only, since tools have side effects: streamed if that alone is asked for.
        self._plan = Plan(self._runner.plan(run.plan_overrides).streams[:1])
        self._capability = "python"
        self._opening = Conversation(())
        self._definition: list[Any] = []
        self._attempts: list[AttemptState] = []

    def check(
        self,
        state: AttemptState,
        expectation: Expectation,
        keys: Iterable[str],
        place_of_answer: int = -1,
        excused: Callable[[Symptom], Symptom] = lambda symptom: symptom,
    ) -> None:
        """End the test unless the attempt meets an expectation, which the test wrote with these keys."""
        __tracebackhide__ = True
        self._definition.append(expectation)
        checks_calls = not {"calls", "never", "any_of"}.isdisjoint(keys)
        with ending_if_unanswered(state):
            if not check_transcript(state.rounds, expectation, place_of_answer, excused, checks_calls=checks_calls):
                raise Decided

    def has_verdict_on(self, error: BaseException) -> bool:
        """Return whether an exception other than a failed assertion is a failure of the case, and not of the test."""
        return False

    def abandon(self) -> None:
        """End a test that broke or ended itself. It has no verdict, but its recording was paid for."""
        self.finish()

    def finish(self, failure: BaseException | None = None) -> CaseResult | None:
        """Settle the blame and return the case, or None if the test ran no conversation."""
        if not self._attempts:
            return None
        if failure and (rounds := self._attempts[-1].rounds):
            add_symptom(rounds, -1, _symptom_of(failure))
        for state in self._attempts:
            try:
                for played in [] if state.error else state.rounds:
                    state.rulings.append(self._rule_on(played))
            except NoAnswer as error:
                state.error = error
        item, version = self._item, digest(self._definition)
        scenario = Scenario(self._id, self._capability, self._opening, (), item.path, item.location[1] or 0, version)
        return self._runner.finish(case_result(scenario, self._log, self._attempts), self._plan)

    def _rule_on(self, played: Round) -> Ruling:
        return self._runner.drive(rule_on(self._log, played))


def _symptom_of(failure: BaseException) -> Symptom:
    """Return the symptom for what a test raised. Its path lets a baseline tell one such failure from another."""
    first_line = str(failure).strip().partition("\n")[0]
    if isinstance(failure, AssertionError):
        statement = " ".join((traceback.extract_tb(failure.__traceback__)[-1].line or "").split())[:120]
        return Symptom(finding(Code.ASSERTION_FAILED, f"the test's own assertion failed: {first_line}", path=statement))
    name = type(failure).__name__
    cure = "Read the traceback beside the model's replies."
    return Symptom(finding(Code.ASSERTION_FAILED, f"the agent raised {name}: {first_line}", path=name, cure=cure))


class _Verdicts:
    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        __tracebackhide__ = True
        test = item.stash.get(_CASE, None)
        if test is None:
            return (yield)
        failure = None
        try:
            yield
        except (Decided, Exception, BaseExceptionGroup, pytest.fail.Exception, pytest.skip.Exception) as error:
            # Task groups, and the plugins that run async tests, wrap what a test raises.
            if isinstance(error, Decided) or (isinstance(error, BaseExceptionGroup) and error.subgroup(Decided)):
                pass
            elif isinstance(error, AssertionError) or test.has_verdict_on(error):
                failure = error
            else:
                test.abandon()
                if isinstance(error, ToolconformError):
                    raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None
                raise
        case = test.finish(failure)
        try:
            if case:
                test.run.settle(item, test.source, case)
        except CaseFailed as verdict:
            assert case
            has_own_cause = case.verdict == "error" or all(each.code != Code.ASSERTION_FAILED for each in case.findings)
            if failure is None or (has_own_cause and not isinstance(failure, AssertionError)):
                raise pytest.fail.Exception(str(verdict), pytrace=False) from None
            item.add_report_section("call", "toolconform", str(verdict))
        if failure:
            raise failure
        return None
