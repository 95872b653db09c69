"""Plays a scenario on a route: tells the upstream each reply, and holds the gateway to both ends of each exchange."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Conversation, Text, UserMessage
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext
from toolconform.gateway.delivered import reply_faults, state_faults
from toolconform.gateway.evidence import fault
from toolconform.gateway.scripts import PACKED, modes_for, opening_of, script_for, turns_of
from toolconform.gateway.sent import request_faults
from toolconform.judge.case import AttemptState, Plan, case_result
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.excerpt import excerpt
from toolconform.judge.requests import NoAnswer, ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, attempt_label
from toolconform.judge.script import Step
from toolconform.results.model import CaseResult
from toolconform.scenario.model import Scenario
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.serving.contract import Arrival, ScriptedReply, marker, without_markers
from toolconform.serving.rules import refusal_of
from toolconform.standin.dialogue import PlayedTurn, play_turns
from toolconform.standin.intents import IntendedTurn
from toolconform.targets.target import Target
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.exact_request import ExactRequest, read_exactly
from toolconform.wire.reply import Failure
from toolconform.wire.request import Inexpressible

# Requests are built, recorded and shown with this ticket. Each one that is sent gets a new one in its place.
BLANK_TICKET = "0"
_MOST_CHARACTERS = 2000  # of each body at the upstream's end that results keep
_OVERLAPPING = 4
_UNAVAILABLE = 503
_MAY_BE_REFUSED = ("accepted", "control", "output-limit", "long-prompt")  # probes whose honest refusal is an answer


def marked(conversation: Conversation, script: ScriptedReply) -> Conversation:
    """Return the conversation with a marker in its first and its last user text, so that one loss does not hide it."""
    mark = " " + marker(script, BLANK_TICKET)
    messages = list(conversation.messages)
    users = [(place, each) for place, each in enumerate(messages) if isinstance(each, UserMessage)]
    if not users:
        raise Inexpressible("the upstream learns its reply from a user's message, and the scenario has none")
    for place, message in dict([users[0], users[-1]]).items():
        parts = [replace(part, text=part.text + mark) if isinstance(part, Text) else part for part in message.parts]
        has_text_part = tuple(parts) != message.parts
        messages[place] = (
            replace(message, parts=tuple(parts)) if has_text_part else replace(message, text=message.text + mark)
        )
    return replace(conversation, messages=tuple(messages))


def play_route_case(scenario: Scenario, target: Target, plan: Plan) -> Play[CaseResult]:
    """Play and judge every attempt of a scenario on a route to the scripted upstream."""
    log = RequestLog(target)
    streams = modes_for(scenario, plan.streams)
    attempts = [AttemptState(stream, repeat) for stream in streams for repeat in range(1, plan.repeat + 1)]
    for current in attempts:
        try:
            player = _Player(log, scenario, current)
            yield from play_turns(opening_of(scenario), turns_of(scenario), current, player.play_turn)
        except Inexpressible as error:
            current.unsupported_reason = str(error)
        except (NoAnswer, SearchUnfinished) as error:
            current.error = error if isinstance(error, NoAnswer) else NoAnswer(str(error))
            attempts = [current]
            break
    case = case_result(scenario, log, attempts)
    case.control_requests = []  # the two ends are the evidence
    case.upstream = next((each.dialect for one in log.answers.values() for each in one.exchange.arrivals), "")
    for attempt, state in zip(case.attempts, attempts, strict=True):
        for turn, played in zip(attempt.turns, state.rounds, strict=True):
            for arrival in played.answer.exchange.arrivals[-1:] if turn.findings else ():
                turn.received = _shown(f"{arrival.path} {without_markers(_decoded(arrival.request))}")
                turn.written = _shown(_decoded(arrival.reply))
    return case


def _decoded(body: bytes) -> str:
    return body.decode("utf-8-sig", "backslashreplace")


def _shown(text: str) -> str:
    return excerpt(text, [], _MOST_CHARACTERS)


def _read(dialect: Dialect, path: str, body: str) -> ExactRequest:
    """Return what a request means without its markers. Raises ValueError if it is no JSON object."""
    fields = jsontext.parse(without_markers(body))
    if not isinstance(fields, dict):
        raise ValueError("it is not an object")
    return read_exactly(dialect, path, fields)


def _has_error(findings: list[Finding]) -> bool:
    return any(found.severity == "error" for found in findings)


class _Player:
    """Plays the turns of one attempt."""

    def __init__(self, log: RequestLog, scenario: Scenario, attempt: AttemptState) -> None:
        self._log = log
        self._client = log.target.dialect
        self._scenario = scenario
        self._attempt = attempt
        self._label = ""
        self._to_come_back: ScriptedReply | None = None  # the last reply, if the scenario is about its reasoning

    def play_turn(self, conversation: Conversation, intended: IntendedTurn, number: int) -> Play[PlayedTurn]:
        script = script_for(self._scenario, conversation, intended.intent, number)
        self._label = attempt_label(self._attempt.stream, self._attempt.repeat, number)
        answer = yield from self._ask("", conversation, script)
        if conversation.extra_body and not (answer.exchange.arrivals or self._scenario.probe):
            # A gateway may know that its model takes no reasoning settings. The upstream reasons all the same.
            conversation = replace(conversation, extra_body=None)
            answer = yield from self._ask(", without extra fields", conversation, script)
        ruling, can_go_on, answer = yield from self._rule(conversation, script, answer)
        return PlayedTurn(
            Round(self._label, number, self._attempt.stream, conversation, answer, Step([])), ruling, can_go_on
        )

    def _ask(self, suffix: str, conversation: Conversation, script: ScriptedReply) -> Play[ParsedExchange]:
        return self._log.ask(self._label + suffix, marked(conversation, script), self._attempt.stream)

    def _rule(
        self, conversation: Conversation, script: ScriptedReply, answer: ParsedExchange
    ) -> Play[tuple[Ruling, bool, ParsedExchange]]:
        """Return the ruling, whether the reply can be answered, and the exchange that the ruling is about."""
        if not answer.exchange.arrivals:
            return self._rule_on_refusal(conversation, answer), False, answer
        arrival = answer.exchange.arrivals[-1]  # a gateway may mend its request after the vendor's error
        try:
            received = _read(DIALECTS[arrival.dialect], arrival.path, _decoded(arrival.request))
        except (KeyError, ValueError):
            topic = "the gateway sends the upstream something that is no request in any dialect"
            return Ruling([fault(Code.INPUT_ALTERED, topic, arrival.path, _decoded(arrival.request))]), False, answer
        findings = list(self._request_faults(conversation, answer, arrival, received))
        if arrival.refusal:
            script = replace(script, enforces_rules=False)
            answer = yield from self._ask(", with no vendor's rules", conversation, script)
        if not answer.exchange.arrivals:
            return Ruling(findings), False, answer
        arrival = answer.exchange.arrivals[-1]
        if arrival.inexpressible:
            return Ruling(findings, arrival.inexpressible), False, answer
        delivered = reply_faults(answer, script, self._client, received)
        if _has_error(delivered) and PACKED in self._scenario.tags and script.calls:
            delivered = yield from self._narrowed(conversation, script, received, delivered)
        if not _has_error(delivered) and self._scenario.probe and self._scenario.probe.kind == "overlap":
            delivered += yield from self._overlap_faults(conversation, script, received)
        has_state = script.reasoning or script.signature or script.redacted_reasoning
        self._to_come_back = arrival.written if has_state else None
        reply = answer.reply
        is_whole = not reply.failure and [each.arguments for each in reply.calls] == [
            each.arguments for each in script.calls
        ]
        return Ruling([*findings, *delivered]), is_whole and script.ending in ("stop", "unannounced-calls"), answer

    def _request_faults(
        self, conversation: Conversation, answer: ParsedExchange, arrival: Arrival, received: ExactRequest
    ) -> Iterator[Finding]:
        request = answer.pending.request
        sent = _read(self._client, request.path, jsontext.dump(request.body))
        echoes = [each for each in conversation.messages if isinstance(each, AssistantMessage) and each.echo]
        yield from request_faults(sent, received, has_written_history=not echoes)
        if self._to_come_back:
            yield from state_faults(self._to_come_back, self._client, received)
        is_by_reference = conversation.history_style == "item-reference" and echoes
        if is_by_reference and not any(
            mark in _decoded(arrival.request) for mark in (echoes[0].text, "item_reference")
        ):
            yield fault(Code.INPUT_DROPPED, "a reply that the client refers to by its id is lost", path="history")
        # What the client's own vendor would refuse is not the gateway's to mend, unless the gateway wrote it.
        is_ours = not echoes and refusal_of(self._client.name, received.summary.model, request.body)
        if (refusal := arrival.refusal) and not is_ours:
            topic = f"the vendor would refuse this ({refusal.rule})"
            evidence = f"{refusal.vendor} answers: {refusal.message}", f"source: {refusal.source}"
            yield fault(Code.VENDOR_WOULD_REFUSE, topic, *evidence, path=refusal.rule)

    def _rule_on_refusal(self, conversation: Conversation, answer: ParsedExchange) -> Ruling:
        """Rule on a request that the gateway did not pass on. It has passed on a plain one, before any case."""
        failure = answer.reply.failure or Failure("outage", answer.exchange.status, "an empty reply")
        error, probe = quoted(failure), self._scenario.probe
        if self._scenario.is_sent_last:
            return Ruling([], f"the gateway rests the route after an earlier error. {error}")
        if failure.kind in ("auth", "quota", "rate-limit") or failure.status == _UNAVAILABLE:
            raise NoAnswer(f"the gateway did not pass the request on. {error}")
        if failure.kind == "outage":
            return Ruling([finding(Code.REQUEST_CRASHES_SERVER, "the gateway fails on the request", error)])
        if any(isinstance(each, AssistantMessage) and each.echo for each in conversation.messages) and not probe:
            return Ruling([finding(Code.OWN_TURN_REJECTED, "the gateway refuses an exact echo of its own turn", error)])
        if probe and probe.kind not in _MAY_BE_REFUSED:
            return Ruling([finding(Code.FORM_REJECTED, "the gateway refuses this form of request", error)])
        return Ruling([finding(Code.REQUEST_REJECTED, "the gateway refused the request", error)], error)

    def _narrowed(
        self, conversation: Conversation, script: ScriptedReply, received: ExactRequest, findings: list[Finding]
    ) -> Play[list[Finding]]:
        """Return the findings of a call that packs many values, each under the name of the value that provokes it."""
        call = script.calls[0]
        values: dict[str, Any] = call.arguments or {}

        def faults_with(keys: list[str]) -> Play[list[Finding]]:
            fewer = replace(script, calls=(replace(call, arguments={key: values[key] for key in keys}),))
            answer = yield from self._ask(f", with {len(keys)} values from {''.join(keys[:1])}", conversation, fewer)
            return reply_faults(answer, fewer, self._client, received) if answer.exchange.arrivals else []

        def culprits(keys: list[str], seen: list[Finding]) -> Play[list[Finding]]:
            if len(keys) == 1:
                return [
                    replace(found, topic=f"the value of {keys[0]} is damaged") for found in seen if _has_error([found])
                ]
            found = []
            for half in (keys[: len(keys) // 2], keys[len(keys) // 2 :]):
                if _has_error(seen := (yield from faults_with(half))):
                    found += yield from culprits(half, seen)
            return found

        with suppress(NoAnswer):
            if not _has_error((yield from faults_with([]))):
                return (yield from culprits(list(values), findings)) or findings
        return findings

    def _overlap_faults(
        self, conversation: Conversation, script: ScriptedReply, received: ExactRequest
    ) -> Play[list[Finding]]:
        """Return a finding if a stream that is whole by itself is damaged among others."""
        scripts = [
            replace(script, text=f"Stream {number} → ", chunking="split-character") for number in range(_OVERLAPPING)
        ]
        answers = yield from self._log.together("overlapping", [marked(conversation, each) for each in scripts])
        for own, answer in zip(scripts, answers, strict=True):
            faults = reply_faults(answer, own, self._client, received) if answer.exchange.arrivals else []
            if _has_error(faults):
                alone = yield from self._ask(", alone", conversation, own)
                if alone.exchange.arrivals and not _has_error(reply_faults(alone, own, self._client, received)):
                    return [fault(Code.REPLIES_MIXED, "streams that overlap damage each other", faults[0].message)]
                break
        return []
