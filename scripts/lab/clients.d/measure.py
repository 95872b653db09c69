"""Serves each changed stream to each real reader, and writes what happened into the package.

Outcomes are kept in the lab's folder as they come, so a run that is stopped resumes. Only a new version of a reader,
or a new change, is measured again.
"""

import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from launching import INSTALLED, READERS, Launch, Launcher, installed_version
from mutations import DIALECTS, Mutation, mutations_of
from signs import loses_content, may_spoil_an_answer, write_table
from turns import ANSWER, Turn, new_turn

from toolconform.serving.catalogue import page_at
from toolconform.serving.contract import ScriptedReply
from toolconform.serving.listening import serving_in_thread
from toolconform.serving.replies import Context, write_reply
from toolconform.wire.dialects import dialect_at
from toolconform.wire.exact_request import ExactRequest, read_exactly

_MODEL = "qwen3-coder"
_TURNS_IN_A_SESSION = 25  # of a coding agent, whose start costs as much as dozens of turns
_HEALTHY = Mutation("omit", "=nothing")  # the control: a reader that fails on this is wrongly set up


class Session:
    """Serves one mutation in each turn, and judges it by the request that follows.

    A session of one mutation is whole: its answer is changed too, and must arrive. A session of many spares a coding
    agent most of its starts, but one turn may spoil the next, so it only shows which mutations are harmless.
    """

    def __init__(self, launcher: Launcher, reader: str, mutations: list[Mutation], *, is_whole: bool) -> None:
        self._launcher, self._reader, self._is_whole = launcher, reader, is_whole
        self._waiting = list(mutations)
        self._served: tuple[Mutation, Turn] | None = None
        self._last_length = 0
        self.outcomes: dict[Mutation, str] = {}

    def reply_to(self, request: ExactRequest) -> tuple[ScriptedReply, Mutation]:
        if self._launcher.reading(self._reader, "")[0] not in request.summary.tools:
            return ANSWER, _HEALTHY  # a request for a title or the like
        if not request.summary.stream:  # the client's own way round a bad stream
            return self._served[1].script if self._served else ANSWER, _HEALTHY
        length = len(request.conversation.messages)
        is_retry, self._last_length = length == self._last_length, length
        if self._served:
            (mutation, turn), self._served = self._served, None
            self.outcomes[mutation] = "fails" if is_retry else self._outcome(turn, request)
            if self._is_whole and self.outcomes[mutation] == "works":
                return ANSWER, mutation
        elif is_retry:  # of the answer, which a server would spoil again
            self.outcomes = dict.fromkeys(self.outcomes, "fails")
        elif self.outcomes:
            return ANSWER, next(iter(self.outcomes))  # an agent may go on to make notes, or ask in other words
        if not self._waiting:
            self._launcher.interrupt()
            return ANSWER, _HEALTHY
        self._served = self._waiting.pop(0), new_turn(self._launcher, self._reader, len(self.outcomes))
        return self._served[1].script, self._served[0]

    def _outcome(self, turn: Turn, request: ExactRequest) -> str:
        if not turn.has_results_in(request):
            return "loses-calls"
        returns_text = bool(READERS[self._reader].command)
        return "loses-text" if returns_text and turn.script.text not in json.dumps(request.summary.body) else "works"

    def run(self, dialect: str, url: str) -> None:
        is_clean, output = self._launcher.run(Launch(self._reader, dialect, url, _MODEL))
        if self._served:
            self.outcomes[self._served[0]] = "loses-calls" if is_clean else "fails"
        elif not self.outcomes:
            raise RuntimeError(f"{self._reader} sent no request: {output}")
        elif self._is_whole and set(self.outcomes.values()) == {"works"} and not (is_clean and ANSWER.text in output):
            self.outcomes = dict.fromkeys(self.outcomes, "loses-text" if is_clean else "fails")


class Server:
    session: Session
    replies = 0

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        content, dialect = await request.content.read(), dialect_at(request.path_qs)
        if dialect is None:
            return web.json_response(page_at(request.path, content) or {})
        read = read_exactly(dialect, request.path_qs, json.loads(content))
        script, mutation = self.session.reply_to(read)
        self.replies += 1
        reply = write_reply(dialect.name, script, Context(read.summary, str(self.replies), request.path_qs))
        chunks = mutation.applied(reply.chunks) if reply.is_stream else reply.chunks
        return web.Response(body=b"".join(chunks), content_type=reply.content_type)


class Outcomes:
    """What one version of a reader did in one dialect, in whole sessions or in long ones."""

    def __init__(self, reader: str, dialect: str, *, is_whole: bool) -> None:
        suffix = "-whole" if is_whole and READERS[reader].command else ""
        self._file = INSTALLED / "outcomes" / f"{reader}-{installed_version(reader)}-{dialect}{suffix}.jsonl"
        self._file.parent.mkdir(exist_ok=True)
        self._file.touch()
        self._reader, self._dialect, self._is_whole = reader, dialect, is_whole
        self.by_name: dict[str, str] = dict(map(json.loads, self._file.read_text().splitlines()))

    def measure(self, due: list[Mutation], launcher: Launcher, server: Server, url: str) -> None:
        while waiting := [each for each in (_HEALTHY, *due) if str(each) not in self.by_name]:
            batch = waiting[: 1 if self._is_whole else _TURNS_IN_A_SESSION]
            server.session = Session(launcher, self._reader, batch, is_whole=self._is_whole)
            server.session.run(self._dialect, url)
            outcomes = {str(mutation): outcome for mutation, outcome in server.session.outcomes.items()}
            if outcomes.get(str(_HEALTHY), "works") != "works":
                raise RuntimeError(f"{self._reader} does not read a healthy {self._dialect} stream: {outcomes}")
            self.by_name |= outcomes
            with self._file.open("a") as file:
                file.writelines(json.dumps(pair) + "\n" for pair in outcomes.items())


def _measure(reader: str, dialect: str, launcher: Launcher, server: Server, url: str) -> None:
    due = mutations_of(dialect)
    if READERS[reader].command:
        # No client can read what is not in the stream, so no coding agent is started to learn that.
        due = [each for each in due if not loses_content(dialect, each)]
        sifted = Outcomes(reader, dialect, is_whole=False)
        sifted.measure(due, launcher, server, url)
        due = [each for each in due if sifted.by_name[str(each)] != "works" or may_spoil_an_answer(dialect, each)]
    Outcomes(reader, dialect, is_whole=True).measure(due, launcher, server, url)
    broken = sum(outcome != "works" for outcome in _outcomes(reader, dialect).values())
    print(f"{reader} on {dialect}: {broken} changes break it", flush=True)


def _outcomes(reader: str, dialect: str) -> dict[str, str]:
    """Return what is known. Only a whole session can show that a mutation does harm."""
    harmless = {
        name: each for name, each in Outcomes(reader, dialect, is_whole=False).by_name.items() if each == "works"
    }
    return harmless | Outcomes(reader, dialect, is_whole=True).by_name


def main(chosen: list[str]) -> None:
    server = Server()
    with (
        TemporaryDirectory() as scratch,
        serving_in_thread(server.handle) as url,
        closing(Launcher(Path(scratch))) as launcher,
    ):
        for reader in chosen or READERS:
            for dialect in READERS[reader].dialects:
                _measure(reader, dialect, launcher, server, url)
    for dialect in DIALECTS:
        readers = [reader for reader in READERS if dialect in READERS[reader].dialects]
        names = {reader: f"{READERS[reader].name} {installed_version(reader)}" for reader in readers}
        write_table(dialect, names, {reader: _outcomes(reader, dialect) for reader in readers})


if __name__ == "__main__":
    main(sys.argv[1:])
