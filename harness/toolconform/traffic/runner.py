"""Drives the judge through one case, answering from the cassette where it can and from the server where it may."""

import os
from functools import cache
from typing import TypeVar
from urllib.parse import urlsplit

from msgspec import Struct

from toolconform.core.errors import InputError
from toolconform.formats import jsontext
from toolconform.judge.case import Plan, play_case
from toolconform.judge.requests import NoAnswer, NotRecorded, ParsedExchange, PendingRequest, Play
from toolconform.results.model import CaseResult
from toolconform.scenario.model import Scenario
from toolconform.targets.address import is_loopback
from toolconform.traffic.cassette import Cassette, NewerFormat, Recording, read_cassette, write_cassette
from toolconform.traffic.exchanges import parse_exchange
from toolconform.traffic.source import ReplySource
from toolconform.traffic.staleness import what_changed

T = TypeVar("T")


class PlanOverrides(Struct, frozen=True):
    """What the command line says of the attempts. In replay, the cassette settles the rest."""

    streams: tuple[bool, ...] | None = None
    repeat: int | None = None


class CaseRunner:
    def __init__(self, source: ReplySource, scenario_id: str, file: str) -> None:
        self._source = source
        self._scenario_id = scenario_id
        self._file = file
        self._path = source.folder.cassette_path(scenario_id)
        self._used: list[Recording] = []
        self._asked: list[PendingRequest] = []  # of the server
        self._is_rewritten = False  # its very first request has changed, so no old recording can be of use
        self._answered_ahead: dict[str, ParsedExchange] = {}
        self._unreadable = ""
        self._cassette = self._load()
        self._recordings = self._cassette.recordings if self._cassette else []

    def _load(self) -> Cassette | None:
        mode = self._source.mode
        if mode == "live" or not os.path.exists(self._path):
            return None
        try:
            cassette = read_cassette(self._path)
        except InputError as error:
            if mode == "replay" or isinstance(error, NewerFormat):
                self._unreadable = str(error)
            return None
        # Replay works anywhere. Recording does not pass off one host's answers as another's.
        host = _host(self._source.target.base_url)
        reusable = mode == "replay" or (
            mode == "record" and all(_host(each.url) == host for each in cassette.recordings)
        )
        return cassette if reusable else None

    def plan(self, plan_overrides: PlanOverrides, default: Plan) -> Plan:
        recorded = self._cassette.plan if self._cassette and self._source.mode == "replay" else default
        return Plan(plan_overrides.streams or recorded.streams, plan_overrides.repeat or recorded.repeat)

    def drive(self, play: Play[T]) -> T:
        try:
            pending = next(play)
            while True:
                try:
                    answer = self._answer(pending)
                except NoAnswer as error:
                    pending = play.throw(error.with_traceback(None))
                else:
                    pending = play.send(answer)
        except StopIteration as finished:
            return finished.value  # type: ignore[no-any-return]

    def finish(self, case: CaseResult, plan: Plan) -> CaseResult:
        """Records the case. One with nothing to judge leaves its cassette as it was."""
        source = self._source
        case.file = self._file
        source.reused += not self._asked
        if source.mode in ("record", "rerecord") and case.verdict != "error":
            try:
                identity = source.identity()
                self._save(plan)
                source.folder.write_target(identity)
            except InputError as error:
                case.verdict, case.reason = "error", f"the recording was not saved. {error}"
                if source.server:
                    source.server.stop_reason = source.server.stop_reason or f"Recordings cannot be saved. {error}"
        return source.publishable(case) if case.reason or case.findings else case

    def _save(self, plan: Plan) -> None:
        known = self._cassette
        # A narrower run that found its conversations unchanged does not narrow what replay plays.
        if known and _covers(known.plan, plan) and all(pending.control for pending in self._asked):
            plan = known.plan
        if self._asked or (known and (known.plan, known.file) != (plan, self._file)):
            labels = {recording.label for recording in self._used}
            spare = [] if self._is_rewritten else [each for each in self._recordings if each.label not in labels]
            write_cassette(self._path, Cassette(self._scenario_id, self._file, plan, self._used + spare))

    def _answer(self, pending: PendingRequest) -> ParsedExchange:
        if self._unreadable:
            raise NoAnswer(self._unreadable)
        target, server = self._source.target, self._source.server
        body = jsontext.encode(pending.request.body)
        own = [each for each in self._recordings if each.label == pending.label]
        usable = own + self._recordings if pending.shared else own
        for recording in usable:
            if recording.request == body and recording.url.endswith(pending.request.path):
                exchange = recording.exchange
                self._used.append(Recording(pending.label, recording.url, body, exchange))
                return parse_exchange(target.dialect, pending, exchange)
        outdated = own[0] if own and not pending.control else None
        if server is None:
            raise NotRecorded(self._why_not(pending, body, outdated))
        if outdated and not self._used:
            self._is_rewritten = True
        self._asked.append(pending)
        if pending.overlapping:
            answers = server.ask_together([pending, *pending.overlapping])
            self._answered_ahead = {each.pending.label: each for each in answers}
        answer = self._answered_ahead.pop(pending.label, None) or server.ask(pending, body)
        self._used.append(Recording(pending.label, target.base_url + pending.request.path, body, answer.exchange))
        return answer

    def _why_not(self, pending: PendingRequest, body: bytes, outdated: Recording | None) -> str:
        cure = "To record it, run this target with --record in place of --replay."
        if self._cassette is None:
            return f"there is no recording at {self._path}. {cure} To leave it out, select with -m or -k."
        if outdated is None:
            return f"{self._path} has no recording for '{pending.label}'. {cure}"
        change = f"its path is now {pending.request.path}"
        if outdated.request != body:
            change = what_changed(outdated.request, pending.request.body)
        return f"the request has changed since {self._path} was recorded: {change}. {cure}"


def _covers(wide: Plan, narrow: Plan) -> bool:
    return {*narrow.streams} <= {*wide.streams} and narrow.repeat <= wide.repeat


@cache
def _host(url: str) -> str:
    """A local server keeps its recordings when it moves to another port."""
    return "loopback" if is_loopback(url) else urlsplit(url).netloc


def run_case(source: ReplySource, scenario: Scenario, file: str, plan_overrides: PlanOverrides) -> CaseResult:
    runner = CaseRunner(source, scenario.id, file)
    plan = runner.plan(plan_overrides, Plan())
    return runner.finish(runner.drive(play_case(scenario, source.target, plan)), plan)
