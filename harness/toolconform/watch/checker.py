"""The process behind `watch`: it reads turns from its input, and checks and prints them.

The checks never wait for the server or the terminal: a second thread asks for rendered prompts, and prints.
"""

import pickle
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import Full, Queue
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlsplit

from toolconform.audit.exchanges import Audited, audit_exchange
from toolconform.audit.session import SessionChecks, with_prompt_findings
from toolconform.core.escaping import escaped_line
from toolconform.serving.copies import ExchangeCopy
from toolconform.watch.diagnosis import Diagnosis, Turn, describe_reply
from toolconform.watch.intake import PassedTurn
from toolconform.watch.prompts import PromptChecks
from toolconform.watch.recording import note_prompt_fault
from toolconform.wire.dialects import DIALECTS

_MOST_WAITING_LINES = 1000
_MOST_WAITING_PROMPTS = 16  # each holds a whole request


class _Output(NamedTuple):
    """What is left to do for a request: lines to print, after a look at its prompt if that is wanted."""

    remark: str = ""
    turn: Turn | None = None
    prompt_of: tuple[ExchangeCopy, Audited] | None = None


class Checker:
    def __init__(self) -> None:
        self._session = SessionChecks()
        self._prompts = PromptChecks()
        self._diagnosis = Diagnosis()
        self._outputs: Queue[_Output | None] = Queue(_MOST_WAITING_LINES)
        self._has_gap = False

    def run(self, items: Iterable[PassedTurn | str]) -> int:
        """Check each turn and print each remark. Then print the diagnosis, and return the exit status."""
        printer = Thread(target=self._print_all, daemon=True)
        printer.start()
        for item in items:
            self._queue(_Output(item) if isinstance(item, str) else self._check(item))
        self._outputs.put(None)
        printer.join()
        _say(["", *self._diagnosis.lines()])
        if self._diagnosis.has_server_error:
            return 1
        return 2 if self._has_gap or not self._diagnosis.checked else 0

    def _check(self, passed: PassedTurn) -> _Output:
        copy, turn = passed.copy, Turn(passed.number, passed.place)
        try:
            audited = audit_exchange(Path(), 0, passed.exchange)
            if audited:
                self._session.check(audited)
        except Exception as error:
            self._has_gap = True
            outcome = f"not checked, for a fault in toolconform ({type(error).__name__})"
            return _Output(turn=turn._replace(outcome=outcome))
        turn = _with_outcome(turn, copy, audited)
        if audited and audited.request and self._outputs.qsize() < _MOST_WAITING_PROMPTS:
            return _Output(turn=turn, prompt_of=(copy, audited))
        return _Output(turn=turn)

    def _queue(self, output: _Output) -> None:
        try:
            self._outputs.put_nowait(output)
        except Full:  # nobody reads the terminal
            if output.turn:
                self._diagnosis.add(output.turn)

    def _print_all(self) -> None:
        while output := self._outputs.get():
            turn = output.turn
            if turn and output.prompt_of:
                turn = self._with_prompt_checked(turn, *output.prompt_of)
            _say(self._diagnosis.add(turn) if turn else [output.remark])

    def _with_prompt_checked(self, turn: Turn, copy: ExchangeCopy, audited: Audited) -> Turn:
        try:
            seen = self._prompts.check(copy, audited)
            if seen and turn.place and seen[0].severity == "error":
                note_prompt_fault(turn.place, seen[0])
        except Exception as error:
            return turn._replace(outcome=f"{turn.outcome}; its prompt was not checked ({type(error).__name__})")
        if seen is None:
            return turn
        return turn._replace(findings=with_prompt_findings(turn.findings, seen), has_prompt=True)


def _with_outcome(turn: Turn, copy: ExchangeCopy, audited: Audited | None) -> Turn:
    if copy.ending == "dropped" and not copy.status:
        return turn._replace(outcome="the server closed the connection without a reply", failure="dropped")
    if audited is None:
        return turn._replace(outcome=f"HTTP {copy.status}; not checked: it asks no model for a reply")
    if not audited.status:
        return turn._replace(outcome="the agent hung up before the reply was complete")
    if audited.skipped:
        return turn._replace(outcome=f"HTTP {copy.status}; not checked: {audited.skipped}")
    reply = audited.reply
    summary = DIALECTS[audited.dialect].summarize(audited.path, audited.request or {})
    turn = turn._replace(outcome=describe_reply(reply, len(summary.tools)), findings=reply.findings)
    if reply.failure and not reply.findings:
        return turn._replace(failure=reply.failure.kind)
    return turn._replace(is_checked=True)


def _say(lines: Iterable[str]) -> None:
    with suppress(OSError):  # as after `| head`; the recording goes on
        print("\n".join(map(escaped_line, lines)), flush=True)


def _directions(url: str, own_url: str) -> Iterator[str]:
    path = urlsplit(url).path
    yield f"Watching {url} at {own_url}{path}. Give your agent this address, and its own key."
    if path in ("", "/v1"):
        yield f"  OPENAI_BASE_URL={own_url}/v1  ANTHROPIC_BASE_URL={own_url}"
    if not path:
        yield f"  OLLAMA_HOST={own_url}  GOOGLE_GEMINI_BASE_URL={own_url}"
    yield "Ctrl-C ends with a diagnosis."


def _items() -> Iterator[PassedTurn | str]:
    with suppress(EOFError, pickle.UnpicklingError):  # the second, if the proxy was killed as it wrote
        while True:
            yield pickle.load(sys.stdin.buffer)


def main(url: str, own_url: str) -> int:
    # A service manager signals every process. This one ends after the proxy, with the diagnosis.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    list(DIALECTS.values())  # imports them now, so that the first turns do not wait
    _say(_directions(url, own_url))
    return Checker().run(_items())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
