"""Probes of earlier turns: their forms and reasoning, the order of results, and references to stored items."""

import re

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Conversation, ToolResult, UserMessage, text_of
from toolconform.core.findings import finding
from toolconform.formats.jsontext import dump
from toolconform.formats.jsonvalues import as_object, as_objects
from toolconform.judge.controls.refusals import model_limit, quoted, rule_on_failure
from toolconform.judge.expectation import answer_in
from toolconform.judge.probes import arrival
from toolconform.judge.probes.method import (
    ask_with_room,
    inconclusive,
    of_server,
    play_with_room,
    rule_on_parts,
    rule_on_refused_form,
)
from toolconform.judge.prompt.counts import Counts
from toolconform.judge.prompt.delivery import Delivery, damage_finding
from toolconform.judge.prompt.parts import Part, results_after
from toolconform.judge.prompt.sources import source_for
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, play_round
from toolconform.scenario.model import Scenario
from toolconform.wire.reply import Failure

_NEEDS_OWN_FIELDS = "the server takes no history without its own extra fields"
_RIDDLE = Conversation((UserMessage("Which is larger, 17 times 23 or 19 times 21?"),), max_tokens=16)
_SEALED_REASONING = re.compile(r'"(signature|thoughtSignature|encrypted_content)": ?"[^"]')
_ANSWER_TOKENS = 48


def rule_on_history(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    ruling = yield from arrival.rule_on_results(log, scenario, played)
    # The form was taken, which is what this probe is about, even if nothing shows what became of the results.
    findings = of_server(ruling.findings) or (yield from arrival.rule_on_acceptance(log, scenario, played)).findings
    if played.conversation.messages != scenario.opening.messages:
        proof = "it took the history once placeholders for them were added"
        findings.append(finding(Code.OPAQUE_STATE_LOST, _NEEDS_OWN_FIELDS, proof, severity="warning"))
    return Ruling(findings)


def rule_on_refused_history(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    conversation = played.conversation
    if failure.kind == "opaque-state":
        # The client left the field out, so this limits portability and is no fault.
        warning = finding(Code.OPAQUE_STATE_LOST, _NEEDS_OWN_FIELDS, quoted(failure), severity="warning")
        return Ruling([warning], _NEEDS_OWN_FIELDS)
    prompt_only = replace(conversation, messages=conversation.messages[:1], history_style="standard")
    is_refusal = failure.kind in ("rejected", "unsupported", "outage")
    if is_refusal and (yield from log.accepts("no history", prompt_only, played.stream)):
        message = f"the server refuses a history of calls in the {conversation.history_style} form"
        refusal = finding(Code.OWN_TURN_REJECTED, message, quoted(failure), "it takes the prompt without them")
        return model_limit(log, failure) or Ruling([refusal])
    return (yield from rule_on_failure(log, played, failure))


def _last_turn(conversation: Conversation) -> tuple[int, AssistantMessage]:
    return [(place, each) for place, each in enumerate(conversation.messages) if isinstance(each, AssistantMessage)][-1]


def rule_on_reasoning(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Test the reasoning of the last turn, which is the one that templates for thinking models keep.

    Its loss is only a warning if no client could have had such reasoning from this server to send back.
    """
    place, turn = _last_turn(played.conversation)
    refused = log.known(log.with_min_output(scenario.opening), played.stream)
    if not turn.reasoning and refused and refused.reply.failure:
        # The request was taken only once its reasoning had been left out.
        return (yield from rule_on_refused_reasoning(log, played, refused.reply.failure))
    part = Part(kind="reasoning", name="the reasoning in the history", path="", value=turn.reasoning, place=place)
    ruling = yield from rule_on_parts(log, played, [part])
    if ruling.unsupported or not ruling.findings or (yield from _writes_such_reasoning(log, played, turn)):
        return ruling
    (loss,) = ruling.findings
    excuse = "the server's own replies hold no reasoning in this form, so only a history from elsewhere loses any"
    return Ruling([replace(loss, severity="warning", evidence=(*loss.evidence, excuse))])


def rule_on_refused_reasoning(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Fail a server that refuses reasoning in the form in which it gives its own. No client would send any other."""
    _, turn = _last_turn(played.conversation)
    if failure.kind == "outage" or (yield from _writes_such_reasoning(log, played, turn)):
        return (yield from rule_on_refused_form(log, played, failure))
    return inconclusive(f"the server refuses reasoning that its own model did not write. {quoted(failure)}")


def _writes_such_reasoning(log: RequestLog, played: Round, turn: AssistantMessage) -> Play[bool]:
    """Return whether the server's replies hold unsigned reasoning that a client would send back as `turn` has it."""
    answer = yield from log.control("does the model think", _RIDDLE)
    own = next((reply for reply in (played.reply, answer.reply) if reply.reasoning), None)
    if own is None or _SEALED_REASONING.search(dump(own.echo)):
        return False
    # Clients rename `reasoning` to `reasoning_content`, but never the other way.
    return "reasoning_content" in turn.reasoning_fields or not as_object(own.echo).get("reasoning_content")


def rule_on_result_order(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Test that each result arrives, and that the model can still tell which call it answers.

    No count shows an order, so without a rendered prompt the model is asked. The server is then accused only if the
    prompt holds no ids, and the model reports each result rightly in the order of the calls, and wrongly in the other.
    """
    source = yield from source_for(log, played)
    ruling = yield from rule_on_parts(log, played, arrival.of_kinds(played, "system", "text"))
    *_, pairing = arrival.of_kinds(played, "pairing")
    if ruling.findings:
        return ruling
    if not isinstance(source, Counts):
        return (yield from rule_on_parts(log, played, [pairing]))
    ids = yield from source.check(replace(pairing, name="a longer id"))
    if ids.state == "intact":
        return Ruling([])
    place, turn = _last_turn(played.conversation)
    results = results_after(played.conversation, place)
    in_order = sorted(results, key=lambda result: turn.calls.index(result.call))
    before = replace(played.conversation, messages=played.conversation.messages[: place + 1])
    for result, in_its_place in zip(in_order, results, strict=True):
        if result is in_its_place:
            continue
        sent = yield from _reported_result(log, "as sent", before, results, result)
        if sent is result:
            return Ruling([])
        ordered = sent and (yield from _reported_result(log, "in order", before, in_order, result))
        if sent is not in_its_place or ordered is not result or ids.state != "lost":
            return Ruling(inconclusive("the results arrive; the model does not show in what order").findings)
    proof = "the model reports each call's result rightly when they come in order, and another's when they do not"
    return Ruling([damage_finding(pairing, Delivery("altered", proof))])


def _reported_result(
    log: RequestLog, order: str, before: Conversation, results: list[ToolResult], wanted: ToolResult
) -> Play[ToolResult | None]:
    """Ask the model what the call of `wanted` returned, and return the one result that its answer repeats."""
    call = f"{wanted.call.name} for {', '.join(map(str, (wanted.call.arguments or {}).values()))}"
    question = UserMessage(f"What did {call} return? Answer with that result alone, and call no tool.")
    conversation = replace(before, messages=(*before.messages, *results, question), max_tokens=_ANSWER_TOKENS)
    reply = yield from ask_with_room(log, f"the result of {call}, {order}", conversation, stream=False)
    repeated = [result for result in results if text_of(result) in answer_in(reply.text)]
    return repeated[0] if len(repeated) == 1 else None


def play_item_reference(log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round]:
    """Get a reply that the server stores, then send a request that refers to it."""
    first = yield from play_with_room(log, opening, stream, repeat)
    reply = first.reply
    is_stored = any(item.get("type") == "message" and item.get("id") for item in as_objects(reply.echo))
    if reply.failure or reply.calls or not is_stored:
        return first
    own_turn = AssistantMessage(reply.text, echo=reply.echo)
    follow_up = replace(opening, messages=(*opening.messages, own_turn, UserMessage("Thank you.")))
    return (yield from play_round(log, log.with_min_output(follow_up), stream, repeat, turn=2))


def rule_on_item_reference(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    conversation = played.conversation
    if played.turn == 1:
        return inconclusive("the reply holds no message with an id to refer to")
    place, own_turn = _last_turn(conversation)
    if not text_of(own_turn).strip():
        return inconclusive("the server takes the reference, but the answer that it refers to is empty")
    part = Part(kind="reference", name="the item that was referred to", path="", place=place)
    delivery = yield from (yield from source_for(log, played)).check(part)
    # A server may refuse an item that is referred to twice. It has then shown that it reads references.
    return Ruling([damage_finding(part, delivery)] if delivery.state == "lost" else [])
