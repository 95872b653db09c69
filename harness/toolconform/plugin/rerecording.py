"""Notes what `--rerecord` sets out to replace, and says so if a run leaves some of it undone."""

from contextlib import suppress

import pytest

from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import one_line
from toolconform.core.wording import count
from toolconform.plugin.items import case_of
from toolconform.plugin.run import Run


class Rerecording:
    """The hooks that keep each target's list of cassettes that are still to be replaced."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if self._run.mode != "rerecord" or session.config.option.collectonly or session.testsfailed:
            return
        selected = [case for item in session.items if (case := case_of(item))]
        for source in self._run.sources:
            paths = [source.folder.cassette_path(scenario) for its_source, scenario in selected if its_source is source]
            try:
                source.superseded.add(paths)
            except ToolconformError as error:
                raise pytest.UsageError(one_line(str(error))) from None

    def pytest_sessionfinish(self) -> None:
        if self._run.mode != "replay" and not self._run.is_worker:
            for source in self._run.sources:
                with suppress(ToolconformError):  # an entry that stays is harmless, since its digest no longer matches
                    source.superseded.tidy()

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        for source in self._run.sources:
            if remaining := source.superseded.remaining():
                note = f"a --rerecord has yet to replace {count(len(remaining), 'cassette')}. Finish it with --record."
                terminalreporter.line(one_line(f"{source.target.name}: {note}"), yellow=True)
