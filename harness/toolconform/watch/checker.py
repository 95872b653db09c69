"""The process behind `watch`: it reads the proxy's copies from its input, and records, checks and prints them.

Recording never waits for the server or the terminal: a second thread asks for rendered prompts, and prints.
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
from toolconform.audit.recordings import ForeignExchange
from toolconform.audit.session import SessionChecks, with_prompt_findings
from toolconform.core.errors import InputError
from toolconform.core.escaping import escaped_line
from toolconform.formats import jsontext
from toolconform.serving.copies import MAX_COPY_BYTES, ExchangeCopy
from toolconform.targets.scrubbing import scrub
from toolconform.watch.diagnosis import Diagnosis, Turn, describe_reply, findings_of
from toolconform.watch.prompts import PromptChecks
from toolconform.watch.recording import KEY_MARK, Place, SessionCassette, as_recorded, note_prompt_fault
from toolconform.wire.dialects import DIALECTS, dialect_at

_MOST_WAITING_LINES = 1000
_MOST_WAITING_PROMPTS = 16  # each holds a whole request
_ENDINGS = {
    "abandoned": "the agent hung up before the reply was complete",
    "dropped": "the server closed the connection without a reply",
}


class _Output(NamedTuple):
    """What is left to do for a request: lines to print, after a look at its prompt if that is wanted."""

    remark: str = ""
    turn: Turn | None = None
    prompt_of: tuple[ExchangeCopy, Audited] | None = None


class Checker:
    def __init__(self, url: str, out: Path | None) -> None:
        self._url = url
        self._cassette = SessionCassette(out) if out else None
        self._session = SessionChecks()
        self._prompts = PromptChecks()
        self._diagnosis = Diagnosis()
        self._outputs: Queue[_Output | None] = Queue(_MOST_WAITING_LINES)
        self._turns = 0
        self._has_gap = False

    def run(self, copies: Iterable[tuple[ExchangeCopy, bool]]) -> int:
        """Take each copy, with whether many more wait behind it. Print the diagnosis, and return the exit status."""
        printer = Thread(target=self._print_all, daemon=True)
        printer.start()
        for copy, is_behind in copies:
            self._take(copy, is_behind=is_behind)
        self._outputs.put(None)
        printer.join()
        if self._cassette:
            self._cassette.remove_if_empty()
        _say(["", *self._diagnosis.lines()])
        if self._diagnosis.has_server_error:
            return 1
        return 2 if self._has_gap or not self._diagnosis.checked else 0

    def _take(self, copy: ExchangeCopy, *, is_behind: bool) -> None:
        exchange, keys = as_recorded(copy)
        request = f"{copy.method} {urlsplit(exchange.url).path}"
        if copy.ending == "unreachable":
            return self._queue(_Output(f"{request}: cannot reach {self._url}. Is the server running?"))
        if copy.is_cut:
            self._has_gap = True
            return self._queue(_Output(f"{request}: over {MAX_COPY_BYTES // 2**20} MiB, so not checked or recorded"))
        # A model can spell out only a key that it was sent, and only reading the reply shows that.
        if is_behind and dialect_at(exchange.url) and KEY_MARK not in str(exchange.request["body"]):
            self._has_gap = True
            return self._add_turn(exchange, "not checked, since the checks have fallen behind")
        try:
            audited = audit_exchange(Path(), 0, exchange)
            if audited:
                audited = _without_spelt_out_key(audited, exchange, keys)
                self._session.check(audited)
        except Exception as error:
            self._has_gap = True
            return self._add_turn(exchange, f"not checked, for a fault in toolconform ({type(error).__name__})")
        if audited is None:
            if copy.status >= 400:
                self._queue(_Output(f"{request}: HTTP {copy.status}. It is no request to a model, and is not checked."))
        elif not audited.status and audited.request:
            self._add_turn(exchange, _ENDINGS[copy.ending], (copy, audited))
        elif audited.skipped:
            self._add_turn(exchange, f"HTTP {copy.status}; not checked: {audited.skipped}")
        else:
            summary = DIALECTS[audited.dialect].summarize(audited.path, audited.request or {})
            self._add_turn(exchange, describe_reply(audited.reply, len(summary.tools)), (copy, audited))
        return None

    def _add_turn(
        self, exchange: ForeignExchange, outcome: str, checked: tuple[ExchangeCopy, Audited] | None = None
    ) -> None:
        self._turns += 1
        findings = findings_of(checked[1].reply) if checked else []
        has_reply = bool(checked and checked[1].status)
        turn = Turn(self._turns, outcome, findings, has_reply, self._record(exchange))
        has_room = self._outputs.qsize() < _MOST_WAITING_PROMPTS
        self._queue(_Output(turn=turn, prompt_of=checked if has_room else None))

    def _record(self, exchange: ForeignExchange) -> Place | None:
        if self._cassette is None:
            return None
        try:
            place = self._cassette.append(exchange)
        except (OSError, InputError) as error:
            self._has_gap = True
            self._queue(_Output(f"turn {self._turns} was not recorded: {error}"))
            return None
        if place.position == 0:
            self._queue(_Output(f"Recording to {place.path}"))
        return place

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


def _without_spelt_out_key(audited: Audited, exchange: ForeignExchange, keys: tuple[str, ...]) -> Audited:
    """Leave out a reply in which a key has survived scrubbing, as by being split over a stream's events."""
    reply = audited.reply
    content = jsontext.encode([reply.text, reply.reasoning, [(c.arguments, c.raw_arguments) for c in reply.calls]])
    if scrub(content, keys) == content:
        return audited
    exchange.response["body"]["string"] = ""
    return audited._replace(reply=type(reply)(), skipped="the reply spells out the key, so it was left out")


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


def _copies() -> Iterator[tuple[ExchangeCopy, bool]]:
    with suppress(EOFError, pickle.UnpicklingError):  # the second, if the proxy was killed as it wrote
        while True:
            yield pickle.load(sys.stdin.buffer)


def main(url: str, own_url: str, out: str) -> int:
    # A service manager signals every process. This one ends after the proxy, with the diagnosis.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    checker = Checker(url, Path(out) if out else None)
    list(DIALECTS.values())  # imports them now, so that the first turns do not wait
    _say(_directions(url, own_url))
    return checker.run(_copies())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
