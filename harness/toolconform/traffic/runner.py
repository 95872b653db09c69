"""Drives the judge through one case, answering from the cassette where it can and from the server where it may."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Conversation
from toolconform.core.errors import InputError
from toolconform.formats import jsontext
from toolconform.judge.case import Plan, play_case
from toolconform.judge.requests import NoAnswer, NotRecorded, ParsedExchange, PendingRequest, Play, drive
from toolconform.results.model import EDITION, CaseResult
from toolconform.scenario.digest import digest
from toolconform.scenario.model import Scenario
from toolconform.standin.script import Intent, Script
from toolconform.targets.target import TemplateGaps, optional_fields
from toolconform.traffic.budget import BudgetSpent
from toolconform.traffic.cassette import FORMAT, Cassette, Recording
from toolconform.traffic.exchanges import parse_exchange
from toolconform.traffic.lookup import RecordingLookup
from toolconform.traffic.origin import Origin, ServerVersion, joint_version
from toolconform.traffic.privacy import private_hosts
from toolconform.traffic.source import ReplySource
from toolconform.wire.tokens import LIST_TOKENS

T = TypeVar("T")

STREAM_CHOICES = {"both": (False, True), "on": (True,), "off": (False,)}  # the values of `--stream`
EITHER_MODE = "either-mode"  # the tag of scenarios that test the model's choice, and not the wire


class PlanOverrides(Struct, frozen=True):
    """The `--stream` and `--repeat` options. None means the cassette's value in replay, or else the default."""

    streams: tuple[bool, ...] | None = None
    repeat: int | None = None


class CaseRunner:
    """Answers the requests of one case, and writes its cassette."""

    def __init__(self, source: ReplySource, scenario_id: str, file: str) -> None:
        self._source = source
        self._scenario_id = scenario_id
        self._file = file
        self._used: list[Recording] = []
        self._sent: list[PendingRequest] = []  # the requests that went to the server
        self._answered_ahead: dict[str, ParsedExchange] = {}  # by label, for requests that overlapped another
        self._private_hosts: set[str] = set()
        self._has_new_opening = False  # its very first request has changed, so no old recording can be of use
        self._ran_out_of_budget = False
        self._scripts: dict[str, Script] = {}
        self._cassette: Cassette | None = None
        self._cassette_problem = ""
        try:
            self._cassette = source.load_cassette(scenario_id)
        except InputError as error:
            self._cassette_problem = str(error)
        self._recordings = self._cassette.recordings if self._cassette else []
        self._template_gaps = dict(self._cassette.template_gaps) if self._cassette else {}
        self._lookup = RecordingLookup(self._recordings, optional_fields(source.target))

    def plan(self, overrides: PlanOverrides, scenario: Scenario | None = None) -> Plan:
        """Return the attempts to play: those that the options name, or else the recorded or the default ones."""
        base = self._cassette.plan if self._cassette and self._source.mode == "replay" else self._default_plan(scenario)
        if scenario and scenario.probe and scenario.probe.only_streams:
            return Plan((True,), overrides.repeat or base.repeat)
        lazy_modes = base.lazy_modes and not overrides.streams
        return Plan(overrides.streams or base.streams, overrides.repeat or base.repeat, lazy_modes)

    def _default_plan(self, scenario: Scenario | None) -> Plan:
        """Return both modes, of which an `either-mode` scenario plays the second only if it fails in the first."""
        is_scripted = self._source.family or self._source.target.spec.upstream
        if scenario is None or EITHER_MODE not in scenario.tags or scenario.probe or is_scripted:
            return Plan()
        # About half start in each mode, so that a fault in either one still shows in each capability.
        first, *others = self._cassette.plan.streams if self._cassette else [zlib.crc32(scenario.id.encode()) < 2**31]
        return Plan() if others else Plan((first, not first), lazy_modes=True)

    @property
    def has_cassette(self) -> bool:
        return self._cassette is not None

    def recorded_answer(self, pending: PendingRequest) -> ParsedExchange | None:
        """Return the answer that `--record` would take from the cassette, if there is one."""
        recording = self._lookup.find(pending, jsontext.encode(pending.request.body))
        return parse_exchange(self._source.target.dialect, pending, recording.exchange) if recording else None

    def drive(self, play: Play[T]) -> T:
        """Answer each request that the judge yields, and return what the judge returns."""
        return drive(play, self._answer)

    def script(self, conversation: Conversation, intent: Intent) -> Script:
        """Return what the stand-in is to write: from its folder in a live run, and from the cassette in replay."""
        if self._cassette_problem:
            raise NoAnswer(self._cassette_problem)
        key = digest([conversation.tools, len(conversation.messages), intent])
        if key not in self._scripts:
            if self._source.scripts:
                self._scripts[key] = self._source.scripts.script(conversation, intent)
            elif self._cassette and key in self._cassette.scripts:
                self._scripts[key] = self._cassette.scripts[key]
            else:
                path = self._source.folder.cassette_path(self._scenario_id)
                raise NotRecorded(f"{path} has no script for this reply. To record one, run with --record.")
        return self._scripts[key]

    def template_gaps(self, conversation: Conversation) -> TemplateGaps:
        """Return what the stand-in's template does to a request. A recording keeps that with its replies."""
        key = digest(conversation)
        if key not in self._template_gaps and self._source.scripts:
            self._template_gaps[key] = self._source.scripts.template_gaps(conversation)
        return self._template_gaps.get(key, TemplateGaps())

    def finish(self, case: CaseResult, plan: Plan) -> CaseResult:
        """Record the case, and return it as it may be published. An error leaves its cassette as it was."""
        source = self._source
        case.file = self._file
        # The edition under which the judged replies were recorded. Of a probe, those include its controls.
        has_new_replies = any(case.probe or not pending.control for pending in self._sent)
        edition = self._cassette.edition if self._cassette and not has_new_replies else EDITION
        case.edition, case.has_older_recording = EDITION, edition < EDITION
        if source.mode == "live":
            for attempt in case.attempts:
                attempt.live_at = datetime.now(UTC).isoformat()
        if self._ran_out_of_budget and case.verdict != "error":
            case.verdict, case.reason = "error", "--max-requests was reached before the case had been judged."
        source.reused += not self._sent
        source.versions.update(self._versions())
        # What --max-requests cut short was paid for. It is kept, unless it would replace a whole recording.
        keeps_part = self._ran_out_of_budget and bool(self._sent) and self._replaces_nothing()
        if source.mode in ("record", "rerecord") and (case.verdict != "error" or keeps_part):
            try:
                self._save(_as_played(plan, case), edition)
                source.save_target()
            except InputError as error:
                case.verdict, case.reason = "error", f"the recording was not saved. {error}"
                if source.server:
                    source.server.stop(f"Recordings cannot be saved. {error}")
        return source.redactor.case(case, self._private_hosts)

    def _replaces_nothing(self) -> bool:
        if self._cassette:
            return not self._has_new_opening
        return not self._source.folder.cassette_path(self._scenario_id).exists()

    def _versions(self) -> list[ServerVersion]:
        """List the versions of the servers that this case's replies came from."""
        versions = []
        if self._cassette and len(self._used) > len(self._sent):
            versions.append(self._source.origin_of(self._cassette).version)
        if self._source.server and self._sent:
            versions.append(self._source.server.version())
        return versions

    def _save(self, plan: Plan, edition: int) -> None:
        known = self._cassette
        is_partial = self._ran_out_of_budget
        if known and is_partial and not known.partial:
            plan, is_partial = known.plan, False  # it still holds all that it did
        # A narrower run that found its conversations unchanged does not narrow what replay plays.
        is_narrower = known and {*plan.streams} <= {*known.streams} and plan.repeat <= known.repeat
        if known and is_narrower and all(pending.control for pending in self._sent):
            plan = known.plan
        scripts = (known.scripts if known and not self._has_new_opening else {}) | self._scripts
        # A case that cannot be expressed sends nothing, and still needs a cassette, or replay would leave it out.
        has_changed = bool(self._sent) or self._has_new_opening
        gaps = {key: each for key, each in self._template_gaps.items() if each != TemplateGaps()}
        summary = plan, self._file, scripts, gaps, is_partial
        recorded = known and (known.plan, known.file, known.scripts, known.template_gaps, known.partial)
        if recorded == summary and not has_changed:
            return
        labels = {recording.label for recording in self._used}
        spare = [] if self._has_new_opening else [each for each in self._recordings if each.label not in labels]
        versions = self._versions()
        if known and spare:
            versions.append(self._source.origin_of(known).version)
        origin = Origin(self._source.route, joint_version(versions))
        head = self._scenario_id, self._file, plan.streams, plan.repeat, FORMAT
        self._source.save_cassette(Cassette(*head, origin, scripts, gaps, edition, is_partial, self._used + spare))

    def _answer(self, pending: PendingRequest) -> ParsedExchange:
        if self._cassette_problem:
            raise NoAnswer(self._cassette_problem)
        server = self._source.server
        body = jsontext.encode(pending.request.body)
        # A control that a release has reworded still replays, but recording asks it afresh.
        if recording := self._lookup.find(pending, body, accept_reworded=server is None):
            return self._replay(pending, recording)
        change = self._lookup.change(pending, body)
        if server is None:
            raise self._not_recorded(pending.label, change)
        if change and not self._used:
            self._has_new_opening = True
        with self._sending(pending):
            if pending.overlapping:
                answers = server.ask_together([pending, *pending.overlapping])
                self._answered_ahead = {each.pending.label: each for each in answers}
            if answer := self._answered_ahead.pop(pending.label, None):
                return self._use(answer, body)
            if pending.with_tokens:
                body = jsontext.encode(pending.request.body | LIST_TOKENS)
            return self._use(*server.ask_with_optional_fields(pending, body))

    @contextmanager
    def _sending(self, pending: PendingRequest) -> Iterator[None]:
        """Note that the request went to the server, or that the budget did not allow it."""
        try:
            yield
        except BudgetSpent:
            self._ran_out_of_budget = True
            raise
        self._sent.append(pending)

    def _replay(self, pending: PendingRequest, recording: Recording) -> ParsedExchange:
        answer = parse_exchange(self._source.target.dialect, pending, recording.exchange)
        return self._use(answer, recording.request, recording.url)

    def _use(self, answer: ParsedExchange, body: bytes, url: str = "") -> ParsedExchange:
        """Keep an answer for the cassette, and note the private hosts that an error names."""
        pending, exchange = answer.pending, answer.exchange
        self._used.append(Recording(pending.label, url or self._source.target.url_of(pending.request), body, exchange))
        if answer.reply.failure or exchange.status >= 400:
            # Results show no more than the two ends of a long body.
            named = private_hosts((exchange.body[:20_000] + b" " + exchange.body[-20_000:]).decode(errors="replace"))
            self._private_hosts |= {host for host in named if host.isalpha() or host.encode() not in body}
        return answer

    def _not_recorded(self, label: str, change: str) -> NotRecorded:
        path = self._source.folder.cassette_path(self._scenario_id)
        hint = "To record it, run this target with --record in place of --replay."
        if self._cassette is None:
            return NotRecorded(f"there is no recording at {path}. {hint} To leave it out, select with -m or -k.")
        if not change:
            return NotRecorded(f"{path} has no recording for '{label}'. {hint}")
        return NotRecorded(f"the request has changed since {path} was recorded: {change}. {hint}")


def _as_played(plan: Plan, case: CaseResult) -> Plan:
    """Return `plan` with the modes that were in fact played, which are the ones that replay must play."""
    if not plan.lazy_modes:
        return plan
    played = {plan.streams[0], *(attempt.stream for attempt in case.attempts)}
    return Plan(tuple(sorted(played)), plan.repeat)


def run_case(source: ReplySource, scenario: Scenario, file: str, plan_overrides: PlanOverrides) -> CaseResult:
    """Play, judge and record one scenario on one target."""
    runner = CaseRunner(source, scenario.id, file)
    plan = runner.plan(plan_overrides, scenario)
    if source.target.spec.upstream:
        from toolconform.gateway.playing import play_route_case

        return runner.finish(runner.drive(play_route_case(scenario, source.target, plan)), plan)
    if not source.family:
        return runner.finish(runner.drive(play_case(scenario, source.target, plan)), plan)
    from toolconform.standin.playing import play_standin_case

    target = replace(source.target, template_gaps=runner.template_gaps)
    return runner.finish(runner.drive(play_standin_case(scenario, target, plan, runner.script)), plan)
