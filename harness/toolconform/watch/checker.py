"""The process behind `watch`: it reads turns from its input, and checks and prints them.

The checks never wait for the server or the terminal: a second thread asks for rendered prompts, and prints.
"""

import pickle
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Queue
from shlex import quote
from threading import Thread
from urllib.parse import urlsplit

from msgspec.structs import replace

from toolconform.audit.exchanges import audit_exchange
from toolconform.audit.session import SessionChecks, with_prompt_findings
from toolconform.core.escaping import escaped_line
from toolconform.watch.diagnosis import Diagnosis, Turn
from toolconform.watch.intake import PassedTurn
from toolconform.watch.prompts import PromptChecks
from toolconform.watch.recording import note_prompt_fault
from toolconform.wire.dialects import DIALECTS

_MOST_WAITING_LINES = 1000
_MOST_WAITING_PROMPTS = 16  # each holds a whole request


class Checker:
    def __init__(self, url: str) -> None:
        self._url = url
        self._session = SessionChecks()
        self._prompts = PromptChecks()
        self._diagnosis = Diagnosis()
        self._outputs: Queue[Turn | str | None] = Queue(_MOST_WAITING_LINES)
        self._has_gap = False

    def run(self, items: Iterable[PassedTurn | str]) -> int:
        """Check each turn and print each remark. Then print the diagnosis, and return the exit status."""
        printer = Thread(target=self._print_all, daemon=True)
        printer.start()
        for item in items:
            output = item if isinstance(item, str) else self._check(item)
            if not self._outputs.full():
                self._outputs.put(output)
            elif isinstance(output, Turn):  # nobody reads the terminal
                self._diagnosis.add(output)
        self._outputs.put(None)
        printer.join()
        server = f"--provider {self._prompts.engine_name or 'NAME'} --base-url {quote(self._url)}"
        _say(["", *self._diagnosis.lines(server)])
        if self._diagnosis.has_server_error:
            return 1
        return 2 if self._has_gap or not self._diagnosis.checked else 0

    def _check(self, passed: PassedTurn) -> Turn:
        copy, turn = passed.copy, Turn(passed.number, passed.place)
        try:
            if audited := audit_exchange(Path(), 0, passed.exchange):
                self._session.check(audited)
        except Exception as error:
            self._has_gap = True
            turn.outcome = f"not checked, for a fault in toolconform ({type(error).__name__})"
            return turn
        if copy.ending == "dropped" and not copy.status:
            turn.outcome, turn.failure = "the server closed the connection without a reply", "dropped"
        elif audited is None:
            turn.outcome = f"HTTP {copy.status}; not checked: it asks no model for a reply"
        elif not audited.status:
            turn.outcome = "the agent hung up before the reply was complete"
        elif audited.skipped:
            turn.outcome = f"HTTP {copy.status}; not checked: {audited.skipped}"
        else:
            summary = DIALECTS[audited.dialect].summarize(audited.path, audited.request or {})
            turn.take_reply(replace(audited.reply, findings=audited.reply.all_findings), len(summary.tools))
        if audited and audited.request and self._outputs.qsize() < _MOST_WAITING_PROMPTS:
            turn.check_prompt = partial(self._prompts.check, copy, audited)
        return turn

    def _print_all(self) -> None:
        while output := self._outputs.get():
            _say([output] if isinstance(output, str) else self._diagnosis.add(_with_prompt_checked(output)))


def _with_prompt_checked(turn: Turn) -> Turn:
    try:
        seen = turn.check_prompt() if turn.check_prompt else None
        if seen and turn.place and seen[0].severity == "error":
            note_prompt_fault(turn.place, seen[0])
        if seen is not None:
            turn.findings, turn.has_prompt = with_prompt_findings(turn.findings, seen), True
    except Exception as error:
        turn.outcome += f"; its prompt was not checked ({type(error).__name__})"
    turn.check_prompt = None  # it holds the whole request
    return turn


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
    return Checker(url).run(_items())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
