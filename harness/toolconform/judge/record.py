"""Writes down the rounds of an attempt for the results file."""

import re
from itertools import zip_longest
from typing import Any

from msgspec.structs import replace

from toolconform.core.conversation import Message, SystemMessage, ToolResult, UserMessage, text_of
from toolconform.formats.jsontext import dump
from toolconform.judge.excerpt import excerpt
from toolconform.judge.expectation import fits_a_tool
from toolconform.judge.requests import RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.results.model import ControlRequest, SentMessage, TurnResult
from toolconform.scenario.model import Expectation
from toolconform.targets.curl import curl_line
from toolconform.targets.target import Target

_MOST_CHARACTERS = 4000
_MOST_CONTROL_CHARACTERS = 100_000  # of all the curl lines of one case


def turn_results(target: Target, rounds: list[Round], rulings: list[Ruling]) -> list[TurnResult]:
    """Return the rounds of an attempt as the results file holds them. Those after an error have no ruling."""
    turns = []
    shown = 0
    earlier: tuple[Message, ...] = ()
    for played, ruling in zip_longest(rounds, rulings):
        conversation, reply, exchange = played.conversation, played.reply, played.answer.exchange
        if conversation.messages[:1] != earlier[:1] or played.turn == 1:  # an agent has begun another conversation
            shown = 0
        earlier = conversation.messages
        system = [SentMessage("system", _shortened(conversation.system))] if conversation.system and not shown else []
        turn = TurnResult(
            sent=system + [_sent_message(message) for message in conversation.messages[shown:]],
            expected=as_written(played.step.expected) if played.step.expected else None,
            calls=reply.calls,
            valid_calls=sum(fits_a_tool(call, conversation.tools) for call in reply.calls) if reply.calls else None,
            text=_shortened(reply.text),
            finish=reply.finish,
            usage=reply.usage,
            seconds=exchange.seconds,
            first_call_seconds=exchange.first_call_seconds if reply.calls else None,
        )
        if ruling and ruling.findings:
            turn.findings = ruling.findings
            turn.curl = curl_line(target, played.answer.pending.request)
            turn.status = exchange.status
            turn.body = excerpt(exchange.body.decode("utf-8", "backslashreplace"), _quotes(turn), _MOST_CHARACTERS)
            named = {re.split(r"[.#\[]", found.path)[0] for found in ruling.findings}
            turn.tools = [tool for tool in conversation.tools if tool.name in named]
        turns.append(turn)
        shown = len(conversation.messages) + 1  # the reply is the next request's first new message
    return turns


def control_requests(log: RequestLog) -> list[ControlRequest]:
    """Return a case's distinct control requests in the order of sending, as far as they fit."""
    controls: dict[str, ControlRequest] = {}
    room = _MOST_CONTROL_CHARACTERS
    for answer in log.answers.values():
        if answer.pending.control and not answer.pending.reduce and room > 0:
            curl = curl_line(log.target, answer.pending.request)
            label = answer.pending.label.removeprefix("control: ")
            controls.setdefault(curl, ControlRequest(label, curl, answer.reply.usage.prompt))
            room -= len(curl)
    return list(controls.values())


def _quotes(turn: TurnResult) -> list[str]:
    """Return the texts that mark the telling parts of a reply's bytes: the evidence, and where each call begins."""
    evidence = [text.removesuffix("…") for found in turn.findings for text in found.evidence]
    return evidence + [dump(call.name) for call in turn.calls]


def _sent_message(message: Message) -> SentMessage:
    if isinstance(message, SystemMessage):
        return SentMessage("system", _shortened(text_of(message)))
    if isinstance(message, UserMessage):
        return SentMessage("user", _shortened(text_of(message)))
    if isinstance(message, ToolResult):
        return SentMessage("tool", _shortened(("(error) " if message.is_error else "") + text_of(message)))
    calls = [f"{call.name}({dump(call.arguments)})" for call in message.calls]
    return SentMessage("assistant", _shortened("\n".join(filter(None, (text_of(message), *calls)))))


def _shortened(text: str) -> str:
    return excerpt(text, [], _MOST_CHARACTERS)


def as_written(expectation: Expectation) -> dict[str, Any]:
    """Return the expectation in the form that a scenario file gives it."""
    if expectation.any_of:
        # Readers of format 1 expect `calls`, which then shows the alternative that came closest.
        return as_written(replace(expectation, any_of=())) | {"any_of": list(map(as_written, expectation.any_of))}
    calls = []
    for call in expectation.calls:
        entry: dict[str, Any] = {"name": call.name}
        if call.args is not None:
            entry["args"] = call.args
        if call.optional:
            entry["optional"] = True
        calls.append(entry)
    written: dict[str, Any] = {"calls": {"$any": True} if expectation.any_call else calls}
    if expectation.text is not None:
        written["text"] = expectation.text
    if expectation.any_call and expectation.never:
        written["never"] = list(expectation.never)
    return written
