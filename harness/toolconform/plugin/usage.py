"""Says what a live run would use (`--dry-run`), and what it has used."""

from collections.abc import Generator
from typing import Any

import pytest

from toolconform.core.escaping import one_line
from toolconform.core.wording import count
from toolconform.plugin.items import Case
from toolconform.plugin.python_tests import source_of
from toolconform.plugin.run import Run
from toolconform.plugin.screen import take_lines
from toolconform.report.diagnosis import FEW_TARGETS
from toolconform.targets.target import Target
from toolconform.traffic.budget import Consumption

_WORKER_OUTPUT = "toolconform_used"


class DryRun:
    """The hooks of `--dry-run`: they estimate the collected cases, and run none."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._lines: list[str] = []

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> Generator[None, None, None]:
        from toolconform.traffic.estimate import TOKENS_PER_REPLY, Estimator

        yield
        session.config.option.collectonly = True  # set only now, or pytest would list every case
        estimators = {source: Estimator(source, self._run.plan_overrides) for source in self._run.sources}
        for item in session.items:
            if isinstance(item, Case):
                estimators[item.source].add(item.scenario)
        for source, estimator in estimators.items():
            line = f"{source.target.name} would use about {_describe({source.target: estimator.total})}."
            if estimator.recorded:
                line += f" {count(estimator.recorded, 'case')} would come from cassettes."
            self._lines.append(line)
        self._lines.append(
            f"This assumes right answers of {TOKENS_PER_REPLY} tokens. Thinking adds output, and failures add requests."
        )
        if tests := sum(source_of(item) is not None for item in session.items):
            self._lines.append(f"It leaves out {count(tests, 'Python test')}, whose requests are known only when run.")

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        terminalreporter.section("toolconform: dry run, nothing was asked")
        for line in self._lines:
            terminalreporter.line(one_line(line))


class UsageSummary:
    """The hooks that add up and print the requests and tokens that each target used."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def pytest_sessionfinish(self) -> None:
        take_lines(self._run.config, len(self._lines()))
        if (output := getattr(self._run.config, "workeroutput", None)) is not None:
            output[_WORKER_OUTPUT] = {name: dict(used) for name, used in self._run.budget.used.items()}

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        for name, amounts in getattr(node, "workeroutput", {}).get(_WORKER_OUTPUT, {}).items():
            self._run.budget.add(name, **amounts)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None, None, None]:
        yield
        for line in self._lines():
            terminalreporter.line(one_line(line))

    def _lines(self) -> list[str]:
        """Return a line for each target, or one for all if they are many."""
        used = {}
        for source in self._run.sources:
            own = self._run.budget.used.get(source.target.name)
            # A target that could not be asked at all has its one message already.
            if own and (own["prompt_tokens"] or not source.stop_reason):
                used[source.target] = own
        if len(used) > FEW_TARGETS and self._run.config.get_verbosity() <= 0:
            return [f"{count(len(used), 'target')} used {_describe(used)}."]
        return [f"{target.name} used {_describe({target: own})}." for target, own in used.items()]


def _describe(used: dict[Target, Consumption]) -> str:
    total = sum(used.values(), Consumption())
    text = count(total["requests"], "request")
    if not (total["prompt_tokens"] or total["output_tokens"]):
        return text
    text += f", {total['prompt_tokens']:,} prompt tokens and {total['output_tokens']:,} output tokens"
    priced = [(target.spec.prices, own) for target, own in used.items() if target.spec.prices]
    if not priced:
        return text
    cost = sum(own["prompt_tokens"] * price.input + own["output_tokens"] * price.output for price, own in priced) / 1e6
    return f"{text}, costing {cost:,.2f}" if cost >= 1 else f"{text}, costing {cost:.4f}"
