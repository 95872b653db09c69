"""The probe of a client's whole turn: a reply with calls, and then that reply as the client sends it back."""

from contextlib import suppress
from functools import partial
from itertools import cycle

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation
from toolconform.core.findings import Finding, finding, is_server_error
from toolconform.judge.controls.refusals import quoted, rule_on_failure
from toolconform.judge.controls.significance import compare_arms
from toolconform.judge.expectation import ANY_CALL
from toolconform.judge.probes.method import inconclusive, of_server, play_with_room, rule_on_refused_form
from toolconform.judge.probes.replies import damage_to_calls, has_usable_call
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.returning import with_results
from toolconform.judge.rounds import Round, Ruling, mode_name
from toolconform.scenario.clients import CLIENTS, client_markers
from toolconform.scenario.discovery import plain_id
from toolconform.scenario.model import Scenario
from toolconform.wire.assembly import has_finding, object_in
from toolconform.wire.framing import decode
from toolconform.wire.gaps import dotted, is_missing
from toolconform.wire.reply import Failure, Reply


def play(log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round]:
    """Send the request, and give the model more room if it needs that for its words, and not only for its thoughts."""
    return play_with_room(log, opening, stream, repeat, lambda reply: reply.finish == "length")


def follow_up(log: RequestLog, scenario: Scenario, first: Round) -> Conversation | None:
    """Return the client's second request, unless the reply left it nothing to answer."""
    if not has_usable_call(first.answer) or any(call.arguments is None for call in first.reply.calls):
        return None
    assert scenario.probe
    outcomes, dialect = cycle(scenario.turns[0].expect.calls), log.target.dialect.name
    return log.with_min_output(with_results(first.conversation, first.reply, outcomes, dialect, scenario.probe.habits))


def rule_on_turn(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Fail what the server did to the calls. The model may make any, but then shows less than the probe is for."""
    gaps = _missing_fields(log, scenario, played)
    if played.turn > 1:
        with suppress(NoAnswer):
            return Ruling(gaps + (yield from _faults_of_answer(log, scenario, played)))
        return Ruling(gaps)
    reply, expected = played.reply, scenario.turns[0].expect
    wanted = {call.name for call in expected.calls}
    if all(call.name in wanted for call in reply.calls):
        expected = ANY_CALL  # only another name is worth the controls that can show a renaming
    findings = gaps + (yield from damage_to_calls(log, played, expected))
    if follow_up(log, scenario, played) is None:
        return inconclusive("no whole call came through, so the turn could not be sent back", *findings)
    if len(reply.calls) < len(scenario.turns[0].expect.calls):
        findings.append(finding(Code.PROBE_INCONCLUSIVE, "the model made fewer calls than it was asked for"))
    return Ruling(findings)


def _missing_fields(log: RequestLog, scenario: Scenario, played: Round) -> list[Finding]:
    """Fail an unstreamed reply that lacks a field without which this turn's client raises."""
    dialect = log.target.dialect.name
    client = next((each for each in CLIENTS if each.marker in client_markers(plain_id(scenario.id), dialect)), None)
    if client is None or played.stream:
        return []
    raw = decode(played.answer.exchange.body)
    body = object_in(raw)
    missing = [path for path in client.probes[dialect].requires if is_missing(body, path)]
    if not missing:
        return []
    found = finding(Code.ENVELOPE_MALFORMED, f"The reply lacks {', '.join(map(dotted, missing))}.", raw)
    breaks = f"The session ends in an error with {client.name} {client.version}."
    cure = "Stream the replies until the server sends these fields."
    return [replace(found, breaks=breaks, broken_clients=(client.marker,), cure=cure)]


def _is_empty(reply: Reply) -> bool:
    return not (reply.text.strip() or reply.calls or reply.other_output)


def _faults_of_answer(log: RequestLog, scenario: Scenario, played: Round) -> Play[list[Finding]]:
    """Judge the reply to the results. It had next to no room, so one that looks wrong is asked for again with more."""
    is_damaged = any(map(is_server_error, played.reply.findings))
    if not (is_damaged or _is_empty(played.reply)):
        return []
    roomy = replace(played.conversation, max_tokens=scenario.opening.max_tokens)

    def ask(stream: bool, sample: int) -> Play[Reply | None]:
        """Return a new reply that ended by itself. What a cut does is for the probe of the token limit."""
        answer = yield from log.sample(f"the whole answer, {mode_name(stream)}", sample, roomy, stream)
        is_cut = answer.reply.is_openly_cut or has_finding(answer.reply, Code.LENGTH_MASKED)
        return None if answer.reply.failure or is_cut or log.is_copy(answer) else answer.reply

    def is_lost(stream: bool, sample: int) -> Play[bool | None]:
        reply = yield from ask(stream, sample)
        return _is_empty(reply) if reply else None

    reply = yield from ask(played.stream, 1)
    if reply is None:
        return []
    findings = of_server(reply.findings)
    if not _is_empty(reply):
        return findings
    rates = yield from compare_arms(partial(is_lost, played.stream), partial(is_lost, not played.stream))
    if not rates.is_significant:
        return [*findings, finding(Code.PROBE_INCONCLUSIVE, "the reply to the results is empty")]
    mode, other = mode_name(played.stream), mode_name(not played.stream)
    proof = f"with room for an answer, {rates.suspect} {mode} replies were empty, and {rates.reference} {other} ones"
    return [*findings, finding(Code.CALL_SWALLOWED, f"the {mode} reply to the results is lost", proof, blame="server")]


def rule_on_refusal(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Rule on the refusal of either request. What the client left out of the second is no fault of the server."""
    if played.turn == 1:
        return (yield from rule_on_refused_form(log, played, failure))
    if failure.kind == "opaque-state":
        message = "the server needs its signature or reasoning back, and this client does not return it"
        cure = "Use the client's own integration for this provider, which returns it."
        return Ruling([finding(Code.REQUEST_REJECTED, message, quoted(failure), blame="undecided", cure=cure)], message)
    if failure.kind in ("rejected", "unsupported"):
        message = "the server refuses its turn in the form in which this client returns it"
        return Ruling([finding(Code.FORM_REJECTED, message, quoted(failure), "it took the request before")])
    return (yield from rule_on_failure(log, played, failure))
