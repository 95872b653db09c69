"""Probes of earlier turns: their forms, calls and reasoning, the order of results, and references to stored items."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Call, Conversation, ToolResult, UserMessage, text_of
from toolconform.core.findings import finding
from toolconform.formats.jsontext import dump
from toolconform.formats.jsonvalues import as_object, as_objects
from toolconform.judge.controls.dropped_input import dropped
from toolconform.judge.controls.prompt_tokens import server_accepts
from toolconform.judge.controls.refusals import quoted, rule_on_failure
from toolconform.judge.controls.token_counts import with_min_output
from toolconform.judge.expectation import answer_in
from toolconform.judge.probes.messages import text_tests
from toolconform.judge.probes.method import (
    PartTest,
    ProbeMethod,
    check_scalable,
    envelope_findings,
    inconclusive,
    rule_on_parts,
    rule_on_refused_form,
    token_test,
    unless_estimated,
    with_message,
)
from toolconform.judge.probes.thinking import ask_with_room, play_with_room
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, play_round
from toolconform.scenario.model import Scenario
from toolconform.wire.reply import Failure

_NEEDS_OWN_FIELDS = "the server takes no history without its own extra fields"
_RIDDLE = Conversation((UserMessage("Which is larger, 17 times 23 or 19 times 21?"),), max_tokens=16)
_SEALED_REASONING = re.compile(r'"(signature|thoughtSignature|encrypted_content)": ?"[^"]')
_ANSWER_TOKENS = 48


def _rule_on_history(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    delivery = yield from token_test(log, played).tool_results()
    findings = [dropped("a tool result", delivery)] if delivery.state == "lost" else envelope_findings(played)
    if played.conversation.messages != scenario.opening.messages:
        proof = "it took the history once placeholders for them were added"
        findings.append(finding(Code.OPAQUE_STATE_LOST, _NEEDS_OWN_FIELDS, proof, severity="warning"))
    return Ruling(findings)


def _rule_on_refused_history(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    conversation = played.conversation
    if failure.kind == "opaque-state":
        # The client left the field out, so this limits portability and is no fault.
        warning = finding(Code.OPAQUE_STATE_LOST, _NEEDS_OWN_FIELDS, quoted(failure), severity="warning")
        return Ruling([warning], _NEEDS_OWN_FIELDS)
    prompt_only = replace(conversation, messages=conversation.messages[:1], history_style="standard")
    is_refusal = failure.kind in ("rejected", "unsupported", "outage")
    if is_refusal and (yield from server_accepts(log, "no history", prompt_only, played.stream)):
        message = f"the server refuses a history of calls in the {conversation.history_style} form"
        return Ruling([finding(Code.OWN_TURN_REJECTED, message, quoted(failure), "it takes the prompt without them")])
    return (yield from rule_on_failure(log, played, failure))


def _assistant_turns(conversation: Conversation) -> list[tuple[int, AssistantMessage]]:
    return [(place, each) for place, each in enumerate(conversation.messages) if isinstance(each, AssistantMessage)]


def _rule_on_calls(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    return rule_on_parts(chain(_call_tests(log, played), text_tests(log, played)))


def _call_tests(log: RequestLog, played: Round) -> Iterator[PartTest]:
    test = token_test(log, played)
    for place, turn in _assistant_turns(played.conversation):
        for index, call in enumerate(turn.calls):
            if _text_argument(call):
                name = f"call {index + 1} of message {place + 1} ({call.name})"
                enlarged = partial(_with_longer_call, played.conversation, place, turn, index)
                yield name, unless_estimated(log, test.check_text(f"with longer arguments in {name}", enlarged))


def _text_argument(call: Call) -> str | None:
    return next((name for name, value in (call.arguments or {}).items() if isinstance(value, str)), None)


def _with_longer_call(
    conversation: Conversation, place: int, turn: AssistantMessage, index: int, filler: str
) -> Conversation:
    calls = list(turn.calls)
    arguments, name = dict(calls[index].arguments or {}), _text_argument(calls[index]) or ""
    arguments[name] += filler
    calls[index] = replace(calls[index], arguments=arguments)
    return with_message(conversation, place, replace(turn, calls=tuple(calls)))


def _rule_on_reasoning(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Test the reasoning of the last turn, which is the one that templates for thinking models keep.

    Its loss is only a warning if no client could have had such reasoning from this server to send back.
    """
    place, turn = _assistant_turns(played.conversation)[-1]
    refused = log.known(with_min_output(log, scenario.opening), played.stream)
    if not turn.reasoning and refused and refused.reply.failure:
        # The request was taken only once its reasoning had been left out.
        return (yield from _rule_on_refused_reasoning(log, played, refused.reply.failure))

    def enlarged(filler: str) -> Conversation:
        return with_message(played.conversation, place, replace(turn, reasoning=turn.reasoning + filler))

    test = unless_estimated(log, token_test(log, played).check_text("with longer reasoning", enlarged))
    ruling = yield from rule_on_parts([("the reasoning in the history", test)])
    if ruling.unsupported or not ruling.findings or (yield from _writes_such_reasoning(log, played, turn)):
        return ruling
    (loss,) = ruling.findings
    excuse = "the server's own replies hold no reasoning in this form, so only a history from elsewhere loses any"
    return Ruling([replace(loss, severity="warning", evidence=(*loss.evidence, excuse))])


def _rule_on_refused_reasoning(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Fail a server that refuses reasoning in the form in which it gives its own. No client would send any other."""
    _, turn = _assistant_turns(played.conversation)[-1]
    if failure.kind == "outage" or (yield from _writes_such_reasoning(log, played, turn)):
        return (yield from rule_on_refused_form(log, played, failure))
    return inconclusive(f"the server refuses reasoning that its own model did not write. {quoted(failure)}")


def _writes_such_reasoning(log: RequestLog, played: Round, turn: AssistantMessage) -> Play[bool]:
    """Return whether the server's replies hold unsigned reasoning that a client would send back as `turn` has it."""
    answer = yield from log.control("does the model think", _RIDDLE)
    own = next((reply for reply in (played.reply, answer and answer.reply) if reply and reply.reasoning), None)
    if own is None or _SEALED_REASONING.search(dump(own.echo)):
        return False
    # Clients rename `reasoning` to `reasoning_content`, but never the other way.
    return "reasoning_content" in turn.reasoning_fields or not as_object(own.echo).get("reasoning_content")


def _rule_on_result_order(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Test that each result arrives, and that the model can still tell which call it answers.

    No count shows an order, so the model is asked. The server is accused only if the prompt holds no ids, and the
    model reports each result rightly when they come in the order of their calls, and wrongly when they do not.
    """
    ruling = yield from rule_on_parts(text_tests(log, played))
    if ruling.findings:
        return ruling
    conversation = played.conversation
    place, turn = _assistant_turns(conversation)[-1]
    results = [each for each in conversation.messages[place:] if isinstance(each, ToolResult)]
    with_ids = partial(_with_longer_ids, conversation, place, turn, results)
    ids = yield from check_scalable(log, "a longer id", with_ids, most=6)
    if ids.state == "reached":
        return Ruling([])
    in_order = sorted(results, key=lambda result: turn.calls.index(result.call))
    before = replace(conversation, messages=conversation.messages[: place + 1])
    for result, in_its_place in zip(in_order, results, strict=True):
        if result is in_its_place:
            continue
        sent = yield from _reported_result(log, "as sent", before, results, result)
        if sent is result:
            return Ruling([])
        ordered = sent and (yield from _reported_result(log, "in order", before, in_order, result))
        if sent is not in_its_place or ordered is not result or ids.state != "lost":
            return Ruling(
                [finding(Code.PROBE_INCONCLUSIVE, "the results arrive; the model does not show in what order")]
            )
    proof = "the model reports each call's result rightly when they come in order, and another's when they do not"
    return Ruling(
        [finding(Code.RESULTS_SWAPPED, "results are shown in the order sent, with no ids", proof, ids.evidence)]
    )


def _with_longer_ids(
    conversation: Conversation, place: int, turn: AssistantMessage, results: list[ToolResult], copies: int
) -> Conversation:
    """Return the request with that many copies of a suffix on the ids of its last calls."""

    def renamed(call: Call) -> Call:
        return replace(call, id=call.id + "-x7" * copies)

    turn = replace(turn, calls=tuple(map(renamed, turn.calls)))
    answers = (replace(result, call=renamed(result.call)) for result in results)
    return replace(conversation, messages=(*conversation.messages[:place], turn, *answers))


def _reported_result(
    log: RequestLog, order: str, before: Conversation, results: list[ToolResult], wanted: ToolResult
) -> Play[ToolResult | None]:
    """Ask the model what the call of `wanted` returned, and return the one result that its answer repeats."""
    call = f"{wanted.call.name} for {', '.join(map(str, (wanted.call.arguments or {}).values()))}"
    question = UserMessage(f"What did {call} return? Answer with that result alone, and call no tool.")
    conversation = replace(before, messages=(*before.messages, *results, question), max_tokens=_ANSWER_TOKENS)
    reply = yield from ask_with_room(log, f"the result of {call}, {order}", conversation, False)
    repeated = [result for result in results if reply and text_of(result) in answer_in(reply.text)]
    return repeated[0] if len(repeated) == 1 else None


def _play_item_reference(log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round]:
    """Get a reply that the server stores, then send a request that refers to it."""
    first = yield from play_with_room(log, opening, stream, repeat)
    reply = first.reply
    is_stored = any(item.get("type") == "message" and item.get("id") for item in as_objects(reply.echo))
    if reply.failure or reply.calls or not is_stored:
        return first
    own_turn = AssistantMessage(reply.text, echo=reply.echo)
    follow_up = replace(opening, messages=(*opening.messages, own_turn, UserMessage("Thank you.")))
    return (yield from play_round(log, with_min_output(log, follow_up), stream, repeat, turn=2))


def _rule_on_item_reference(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    conversation = played.conversation
    if played.turn == 1:
        return inconclusive("the reply holds no message with an id to refer to")
    *earlier, own_turn, thanks = conversation.messages
    if not text_of(own_turn).strip():
        return inconclusive("the server takes the reference, but the answer that it refers to is empty")

    def with_copies(copies: int) -> Conversation:
        return replace(conversation, messages=(*earlier, *[own_turn] * copies, thanks))

    delivery = yield from token_test(log, played).check_copies("the reference", with_copies, most=16)
    # A server may refuse an item that is referred to twice. It has then shown that it reads references.
    return Ruling([dropped("the item that was referred to", delivery)] if delivery.state == "lost" else [])


HISTORY = ProbeMethod(_rule_on_history, _rule_on_refused_history)
CALLS = ProbeMethod(_rule_on_calls)
REASONING = ProbeMethod(_rule_on_reasoning, _rule_on_refused_reasoning)
RESULT_ORDER = ProbeMethod(_rule_on_result_order)
ITEM_REFERENCE = ProbeMethod(_rule_on_item_reference, play=_play_item_reference)
