"""Holds one server's column of the client table against the real clients.

It plays the clients' probes with pytest, runs each real client through `toolconform watch`, and adds the sessions to
`real-clients.json` in the reports folder. With no --standin, the server is `toolconform upstream` under vendors' model
names. Its table is then worked out in a scratch folder, since it says nothing about a real server.
"""

import argparse
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from dictating import Dictator, by_cue, by_marker
from launching import Launch, Launcher, installed_version
from turns import ANSWER

from toolconform.core.codes import Code
from toolconform.formats import jsonfile
from toolconform.report.attachments import SESSIONS_FILE, RealSession, load_attachments
from toolconform.report.clients import client_status
from toolconform.report.publish import publish
from toolconform.results.model import Results
from toolconform.results.store import load_results
from toolconform.scenario.clients import CLIENTS, Client
from toolconform.serving.listening import serving_in_thread
from toolconform.targets.spec import TargetSpec
from toolconform.targets.target import resolve
from toolconform.traffic.source import ReplySource

_BIN = Path(sys.executable).parent
_VENDORS_MODELS = {
    "openai-chat": "gpt-4o",
    "openai-responses": "gpt-4o",
    "anthropic": "claude-sonnet-4-5",
    "gemini": "gemini-3-flash-preview",
    "ollama": "qwen3",
}
_LONGEST_DETAIL = 240


@contextmanager
def _serving(*command: str) -> Iterator[str]:
    """Run one of toolconform's servers on a free port, and give its address."""
    with subprocess.Popen([_BIN / "toolconform", *command, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.findall(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[-1]
            threading.Thread(target=server.stdout.read, daemon=True).start()
            yield address
        finally:
            server.send_signal(signal.SIGINT)
            server.wait()


def _play_probes(spec: TargetSpec, clients: list[Client], reports: Path, options: list[str]) -> Results:
    """Return the target's results, once pytest has played the clients' probes."""
    fields = {"provider": spec.provider, "model": spec.model, "dialect": spec.dialect, "base-url": spec.base_url}
    fields |= {"standin": spec.standin, "upstream": spec.upstream, "reports": reports}
    arguments = [f"--{name}={value}" for name, value in fields.items() if value]
    selection = " or ".join(client.marker for client in clients)
    command = [_BIN / "pytest", "-q", "-p", "no:cacheprovider", "--bundled", "-m", selection, *arguments, *options]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    if run.returncode not in (0, 1):  # failing cases are what the table is for
        raise RuntimeError(run.stdout + run.stderr)
    return next(results for results in load_results(reports) if results.target.name == resolve(spec).name)


class Bench:
    """One target, with the proxies that stand between it and a real client."""

    def __init__(self, results: Results, launcher: Launcher, dictator: Dictator, url: str) -> None:
        self._results, self._launcher, self._dictator, self._url = results, launcher, dictator, url

    def sessions(self, client: Client) -> Iterator[tuple[RealSession, str]]:
        """Yield each of the client's sessions, with the table's claim if that is another."""
        target = self._results.target
        row = client.probes[target.dialect]
        if not self._can_stage(row.always[0]):
            return
        for streams in (row.streams, not row.streams) if client.is_library and target.dialect != "ollama" else (True,):
            status = client_status(client, target.dialect, self._results.cases, target.model, streams=streams)
            setting = "" if streams == row.streams else f"stream: {str(streams).lower()}"
            session = self._run(
                client, setting, Launch(client.marker, target.dialect, self._url, target.model, streams)
            )
            agrees = status.state in (("works", "limited") if session.works else ("breaks",))
            why = [*(problem.headline for problem in status.problems[:1]), *status.in_doubt]
            yield session, "" if agrees else f"{status.state} ({', '.join(why)})"
            if row.way_out and not (session.works or setting):
                launch = Launch(client.marker, target.dialect, self._url, target.model, streams, has_cure=True)
                cured = self._run(client, row.way_out.setting, launch)
                yield cured, "" if cured.works == bool(status.way_out) else "the opposite"

    def _can_stage(self, turn: str) -> bool:
        """Return whether the model can write the turn's two calls. If not, no session can work."""
        case = next(case for case in self._results.cases if case.scenario == turn)
        is_blocked = any(found.code == Code.CALL_BLOCKED for found in case.findings)
        was_played = any(attempt.turns for attempt in case.attempts)
        return was_played and not is_blocked

    def _run(self, client: Client, setting: str, launch: Launch) -> RealSession:
        self._dictator.begin(client.marker)
        is_clean, output = self._launcher.run(launch)
        works = self._dictator.is_answered and is_clean and ANSWER.text in output
        error = output if client.is_library else output[-_LONGEST_DETAIL:]  # an agent prints its error last
        detail = "" if works else self._dictator.trouble or error
        detail = " ".join(detail.replace(f"{self._launcher.work}/", "").replace(self._url, "").split())
        target, version = self._results.target, installed_version(client.marker)
        return RealSession(target.name, target.server, client.marker, version, works, setting, detail[:_LONGEST_DETAIL])


def _save(reports: Path, new: RealSession) -> None:
    by_key = {(one.target, one.client, one.setting): one for one in (*load_attachments(reports).sessions, new)}
    lines = jsonfile.lines((msgspec.json.encode(by_key[key]) for key in sorted(by_key)), indent=0)
    reports.mkdir(parents=True, exist_ok=True)
    (reports / SESSIONS_FILE).write_bytes(b"[%b\n]\n" % lines)


def _confirm(spec: TargetSpec, clients: list[Client], launcher: Launcher, given: argparse.Namespace) -> None:
    if spec.standin:
        results = _play_probes(spec, clients, given.reports, ["--record", f"--cassettes={given.cassettes}"])
        source = ReplySource(resolve(spec), "live", given.cassettes, threading.Event(), None)
        dictator = Dictator(spec.base_url, by_cue(source.scripts.script), launcher)
    else:
        results = _play_probes(spec, clients, launcher.work.parent / "reports", [])
        dictator = Dictator(spec.base_url, by_marker, launcher)
    with serving_in_thread(dictator.handle) as behind, _serving("watch", behind) as url:
        for client in clients:
            for session, claim in Bench(results, launcher, dictator, url).sessions(client):
                _save(given.reports, session)
                name = f"{client.name} {session.setting}".strip()
                line = f"{session.target}: {name} {'works' if session.works else 'fails'}. {session.detail}".strip()
                print(line, flush=True)
                if claim:
                    print(f"{line} The table says: {claim}", file=given.disagreements, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("provider", "model", "base-url", "standin"):
        parser.add_argument(f"--{name}")
    parser.add_argument("--record", action="store_true", help="a stand-in's probes are always recorded")
    parser.add_argument("--reports", type=Path, default=Path("reports"))
    parser.add_argument("--cassettes", type=Path, default=Path("cassettes"))
    parser.add_argument("--client", action="append", choices=[client.marker for client in CLIENTS])
    parser.add_argument("--dialect", action="append", choices=_VENDORS_MODELS)
    parser.add_argument("--disagreements", type=argparse.FileType("a"), default=sys.stderr)
    given = parser.parse_args()
    chosen = [client for client in CLIENTS if not given.client or client.marker in given.client]
    with ExitStack() as stack:
        launcher = stack.enter_context(closing(Launcher(Path(stack.enter_context(TemporaryDirectory())))))
        upstream = "" if given.standin else stack.enter_context(_serving("upstream"))
        for dialect in given.dialect or _VENDORS_MODELS:
            if upstream:
                provider = "ollama" if dialect == "ollama" else "openai-compatible"
                spec = TargetSpec(
                    provider, _VENDORS_MODELS[dialect], dialect=dialect, base_url=upstream, upstream=upstream
                )
            else:
                spec = TargetSpec(given.provider, given.model, base_url=given.base_url, standin=given.standin)
                if dialect not in resolve(spec).provider.paths:
                    continue
                spec = msgspec.structs.replace(spec, dialect=dialect)
            if clients := [client for client in chosen if dialect in client.probes]:
                _confirm(spec, clients, launcher, given)
    publish(given.reports, load_results(given.reports))


if __name__ == "__main__":
    try:
        main()
    except Exception:
        sys.excepthook(*sys.exc_info())
        sys.exit(3)  # `standins` takes status 1 for failing cases, and would go on
