"""Plays a scenario on a route: tells the upstream each reply, and holds the gateway to both ends of each exchange."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Conversation, Image, ToolResult
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext
from toolconform.gateway.asking import GREETING, Asker
from toolconform.gateway.delivered import is_owed_reasoning, reply_faults, state_faults
from toolconform.gateway.evidence import fault, with_route_cure
from toolconform.gateway.far_side import FarSide, of_kind
from toolconform.gateway.follow_ups import disguise_faults, narrowed, overlap_faults, pair_faults
from toolconform.gateway.scripts import PACKED, modes_for, opening_of, script_for, turns_of
from toolconform.gateway.sent import lacking_a_place, request_faults
from toolconform.judge.case import AttemptState, Plan, case_result, play_attempts
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.excerpt import excerpt
from toolconform.judge.probes.features import covering_rows
from toolconform.judge.requests import NoAnswer, ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, attempt_label
from toolconform.results.model import CaseResult, ControlRequest, TurnResult
from toolconform.scenario.discovery import plain_id
from toolconform.scenario.model import Probe, Scenario
from toolconform.serving.contract import Arrival, ScriptedReply, without_markers
from toolconform.serving.rules import refusal_of
from toolconform.standin.dialogue import PlayedTurn, Player
from toolconform.standin.script import Intent
from toolconform.targets.curl import curl_line
from toolconform.targets.target import Target
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.exact_request import ExactRequest, read_exactly
from toolconform.wire.reply import Failure
from toolconform.wire.request import Inexpressible

_PACKAGE = Path(__file__).parents[1]
_MOST_CHARACTERS = 2000  # of each body at the upstream's end that results keep
_UNAVAILABLE = 503
_ABOUT_THE_REQUEST = (Code.INPUT_DROPPED, Code.INPUT_ALTERED, Code.VENDOR_WOULD_REFUSE, Code.LOSS_UNAVOIDABLE)
_ABOUT_OPTIONS = ("accepted", "control", "output-limit")
_ANSWERABLE = ("stop", "unannounced-calls")
# No vendor has signed the history that a probe writes. This probe alone is held to that, or one cause would fail all.
_ABOUT_SIGNATURES = "unsigned-history"
_MAY_BE_REFUSED = (*_ABOUT_OPTIONS, "long-prompt")  # probes whose honest refusal is an answer


def play_route_case(scenario: Scenario, target: Target, plan: Plan) -> Play[CaseResult]:
    """Play and judge every attempt of a scenario on a route to the scripted upstream."""
    log = RequestLog(target)
    padded, turns = replace(scenario, opening=opening_of(scenario)), turns_of(scenario)
    variants: dict[str, str] = {}  # the curl lines of the faults that the case's own request does not show

    def play(state: AttemptState, earlier: list[AttemptState]) -> Play[None]:
        if state.stream not in plan.streams and not scenario.probe:
            raise Inexpressible("the scenario is about streams, which this run leaves out")
        is_accepted = any(not ruling.unsupported for each in earlier for ruling in each.rulings[:1])
        yield from _Player(log, padded, state, is_accepted=is_accepted).play(turns)
        if scenario.probe and scenario.probe.kind == "features" and not state.rulings[0].unsupported:
            faults = yield from pair_faults(log, scenario.opening, play_variant)
            state.rulings[0] = Ruling(state.rulings[0].findings + [found for _, found in faults])
            for played, found in faults:
                variants[f"that shows: {found.message}"] = curl_line(target, played.answer.pending.request)

    def play_variant(opening: Conversation, stream: bool) -> Play[tuple[Round, Ruling]]:
        variant, state = replace(scenario, opening=opening, probe=Probe("control")), AttemptState(stream, 1)
        yield from _Player(log, variant, state).play(turns_of(variant))
        return state.rounds[0], state.rulings[0]

    attempts = yield from play_attempts(modes_for(scenario, plan.streams), plan.repeat, play)
    case = case_result(scenario, log, attempts)
    # A turn's two ends are its evidence, so no other control is kept.
    case.control_requests = [ControlRequest(label, curl, prompt_tokens=None) for label, curl in variants.items()]
    case.upstream = next((each.dialect for one in log.answers.values() for each in one.exchange.arrivals), "")
    _keep_evidence(case, attempts)
    return case


def route_requests(scenario: Scenario, target: Target, plan: Plan) -> int:
    """Return about how many requests a case sends through a faithful gateway."""
    try:
        RequestLog(target).build(scenario.opening)
    except Inexpressible:
        return 0
    has_pairs = scenario.probe and scenario.probe.kind == "features"
    pairs = len(covering_rows(scenario.opening, target.dialect)) if has_pairs else 0
    return len(modes_for(scenario, plan.streams)) * plan.repeat * len(turns_of(scenario)) + pairs


def _keep_evidence(case: CaseResult, attempts: list[AttemptState]) -> None:
    """Keep both ends of each turn that first shows a fault. A gateway has thousands of cases, so keep little else."""
    shown: set[tuple[Code, str]] = set()
    for attempt, state in zip(case.attempts, attempts, strict=True):
        kept = []
        for turn, played in zip(attempt.turns, state.rounds, strict=True):
            faults = {(found.code, found.message) for found in turn.findings if found.blame == "server"}
            is_first_turn = attempt is case.attempts[0] and turn is attempt.turns[0]
            if faults - shown:
                kept.append(_with_both_ends(turn, played.answer.exchange.arrivals))
            elif attempt.verdict == "fail" or turn.findings or (is_first_turn and turn.calls):
                status = turn.status if faults else None
                kept.append(TurnResult([], calls=turn.calls[:1], findings=turn.findings, status=status))
            shown |= faults
        attempt.turns = kept


def _with_both_ends(turn: TurnResult, arrivals: tuple[Arrival, ...]) -> TurnResult:
    turn = replace(turn, sent=[], tools=[], body=_shown(turn.body))  # the curl line holds the whole request
    if not arrivals:
        return turn
    arrival = arrivals[-1]
    turn.received = _shown(f"{arrival.path} {without_markers(_decoded(arrival.request))}")
    if all(found.code in _ABOUT_THE_REQUEST for found in turn.findings):
        return replace(turn, body="", expected=None, calls=turn.calls[:1])
    return replace(turn, written=_shown(_decoded(arrival.reply)))


def _decoded(body: bytes) -> str:
    return body.decode("utf-8-sig", "backslashreplace")


def _shown(text: str) -> str:
    return excerpt(text, [], _MOST_CHARACTERS)


def _read(dialect: Dialect, path: str, body: str) -> ExactRequest:
    """Return what a request means without its markers. Raises ValueError if it is no JSON object."""
    return _read_unmarked(dialect, path, without_markers(body))


@lru_cache(maxsize=1024)  # every route gets the same requests, and many pass them on alike
def _read_unmarked(dialect: Dialect, path: str, body: str) -> ExactRequest:
    fields = jsontext.parse(body)
    if not isinstance(fields, dict):
        raise ValueError("it is not an object")
    return read_exactly(dialect, path, fields)


def _sent(answer: ParsedExchange, client: Dialect) -> ExactRequest:
    request = answer.pending.request
    return _read(client, request.path, jsontext.dump(request.body | {"model": ""}))


def _echoes(conversation: Conversation) -> list[AssistantMessage]:
    """Return the turns that the gateway itself gave."""
    return [turn for turn in of_kind(conversation, AssistantMessage) if turn.echo]


class _Player(Player):
    """Plays the turns of one attempt on a route."""

    is_accepted: bool = False  # the gateway has passed this scenario on in an earlier attempt
    to_come_back: ScriptedReply = ScriptedReply()  # the reasoning and signatures that the next request must hold

    def play_turn(self, conversation: Conversation, intent: Intent, number: int) -> Play[PlayedTurn]:
        stream = self.attempt.stream
        script = script_for(self.scenario, conversation, intent, number)
        asker = Asker(self.log, attempt_label(stream, self.attempt.repeat, number), stream, conversation)
        answer = yield from asker.ask(script)
        if conversation.extra_body and not (answer.exchange.arrivals or self._probe):
            # A gateway may know that its model takes no reasoning settings. The upstream reasons all the same.
            asker = replace(asker, conversation=replace(conversation, extra_body=None))
            answer = yield from asker.ask(script, "without extra fields")
        if answer.exchange.arrivals:
            ruling, answer = yield from self._rule(asker, script, answer)
        else:
            ruling = yield from self._rule_on_refusal(asker, answer)
        ruling = replace(ruling, findings=list(map(with_route_cure, ruling.findings)))
        reply = answer.reply
        is_whole = [call.arguments for call in reply.calls] == [call.arguments for call in script.calls]
        can_go_on = is_whole and not (reply.failure or ruling.unsupported) and script.ending in _ANSWERABLE
        return Round(asker.label, number, stream, conversation, answer), ruling, can_go_on

    def _rule(self, asker: Asker, script: ScriptedReply, answer: ParsedExchange) -> Play[tuple[Ruling, ParsedExchange]]:
        """Return the ruling on a request that reached the upstream, and the exchange whose reply was judged."""
        arrival = answer.exchange.arrivals[-1]  # a gateway may mend its request after the vendor's error
        try:
            received = _read(DIALECTS[arrival.dialect], arrival.path, _decoded(arrival.request))
        except (KeyError, ValueError):
            topic = "the gateway sends the upstream something that is no request in any dialect"
            return Ruling([fault(Code.INPUT_ALTERED, topic, arrival.path, _decoded(arrival.request))]), answer
        far_side = FarSide(_sent(answer, self.log.target.dialect), received)
        findings = list(self._request_faults(asker.conversation, answer, far_side))
        if arrival.refusal:
            script = replace(script, enforces_rules=False)
            answer = yield from asker.ask(script, "with no vendor's rules")
            if not answer.exchange.arrivals:
                return Ruling(findings, "the gateway rests the route after the vendor's error"), answer
            arrival = answer.exchange.arrivals[-1]
        if arrival.inexpressible:  # the case is about its reply, and other cases show the faults of such a request
            return Ruling([], arrival.inexpressible), answer
        has_state = script.reasoning or script.signature or script.redacted_reasoning
        self.to_come_back = ScriptedReply()
        if has_state and arrival.written and is_owed_reasoning(far_side) and not self._probe:  # a client may drop it
            # Reasoning that we did not get is lost already, or in a field of the gateway's that our echo may misjoin.
            self.to_come_back = replace(arrival.written, reasoning=answer.reply.reasoning and arrival.written.reasoning)
        faults = reply_faults(answer, script, far_side)
        if any(found.severity == "error" for found in faults):
            if PACKED in self.scenario.tags and script.calls:
                faults = yield from narrowed(asker, script, far_side, faults)
        elif self._probe == "overlap":
            faults += yield from overlap_faults(asker, script, far_side)
        elif self._probe == "each-tool":
            faults += yield from disguise_faults(asker, far_side)
        return Ruling(findings + faults), answer

    @property
    def _probe(self) -> str:
        return self.scenario.probe.kind if self.scenario.probe else ""

    def _request_faults(self, history: Conversation, answer: ParsedExchange, far_side: FarSide) -> Iterator[Finding]:
        arrival, echoes = answer.exchange.arrivals[-1], _echoes(history)
        # A user's own scenarios may run without the probes that look at these options.
        judges_defaults = self._probe in _ABOUT_OPTIONS if self._probe else _PACKAGE not in self.scenario.file.parents
        yield from request_faults(far_side, has_written_history=not echoes, judges_defaults=judges_defaults)
        yield from state_faults(self.to_come_back, far_side)
        if history.history_style == "item-reference" and echoes:
            arrived = _decoded(arrival.request)
            if echoes[0].text not in arrived and "item_reference" not in arrived:
                yield fault(Code.INPUT_DROPPED, "a reply that the client refers to by its id is lost", path="history")
        # What the client's own vendor would refuse is not the gateway's to mend, unless the gateway wrote it.
        refusal, model, body = arrival.refusal, far_side.received.summary.model, answer.pending.request.body
        is_unsigned = refusal and refusal.rule == "gemini-missing-signature" and self._probe and not echoes
        if is_unsigned and plain_id(self.scenario.id) != _ABOUT_SIGNATURES:
            return
        if refusal and (echoes or not refusal_of(far_side.client.name, model, body)):
            topic = f"the vendor would refuse this ({refusal.rule})"
            evidence = f"{refusal.vendor} answers: {refusal.message}", f"source: {refusal.source}"
            yield fault(Code.VENDOR_WOULD_REFUSE, topic, *evidence, path=refusal.rule)

    def _rule_on_refusal(self, asker: Asker, answer: ParsedExchange) -> Play[Ruling]:
        """Rule on a request that the gateway did not pass on. It has passed on a plain one, before any case."""
        failure = answer.reply.failure or Failure("outage", answer.exchange.status, _decoded(answer.exchange.body))
        error, probe = quoted(failure), self._probe
        if self.scenario.is_sent_last:
            return Ruling([], f"the gateway rests the route after an earlier error. {error}")
        if failure.kind in ("auth", "quota", "rate-limit") or failure.status == _UNAVAILABLE:
            raise NoAnswer(f"the gateway did not pass the request on. {error}")
        if failure.kind == "outage":
            return Ruling([finding(Code.REQUEST_CRASHES_SERVER, "the gateway fails on the request", error)])
        plain = yield from replace(asker, conversation=GREETING).ask(ScriptedReply("Hello."), "a plain request")
        upstream = next((DIALECTS[each.dialect] for each in plain.exchange.arrivals if each.dialect), None)
        if upstream and (notes := lacking_a_place(_sent(answer, self.log.target.dialect), upstream)):
            return Ruling(notes, f"{notes[0].message}, and the gateway says so. {error}")
        if _echoes(asker.conversation) and not probe:
            return Ruling([finding(Code.OWN_TURN_REJECTED, "the gateway refuses an exact echo of its own turn", error)])
        results = of_kind(asker.conversation, ToolResult)
        has_image_result = any(isinstance(part, Image) for each in results for part in each.parts)
        is_beyond_dialect = has_image_result and not self.log.target.dialect.has_images_in_results
        if self.is_accepted or (probe and probe not in _MAY_BE_REFUSED and not is_beyond_dialect):
            return Ruling([finding(Code.FORM_REJECTED, "the gateway refuses this form of request", error)])
        return Ruling([finding(Code.REQUEST_REJECTED, "the gateway refused the request", error)], error)
