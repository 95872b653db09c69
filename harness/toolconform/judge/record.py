"""Writes down the rounds of an attempt for the results file."""

from itertools import zip_longest
from typing import Any

from toolconform.core.conversation import (
    Message,
    SystemMessage,
    ToolResult,
    UserMessage,
    text_of,
)
from toolconform.formats.jsontext import dump
from toolconform.judge.expectation import argument_symptoms
from toolconform.judge.rounds import Round, Ruling
from toolconform.results.model import SentMessage, TurnResult
from toolconform.scenario.model import Expectation
from toolconform.targets.curl import curl_line
from toolconform.targets.target import Target

_MOST_CHARACTERS = 4000


def turn_results(target: Target, rounds: list[Round], rulings: list[Ruling]) -> list[TurnResult]:
    turns = []
    shown = 0
    for played, ruling in zip_longest(rounds, rulings):
        conversation, reply, exchange = played.conversation, played.reply, played.answer.exchange
        system = [SentMessage("system", _shortened(conversation.system))] if conversation.system and not shown else []
        turn = TurnResult(
            sent=system + [_said(message) for message in conversation.messages[shown:]],
            expected=_as_written(played.step.expected) if played.step.expected else None,
            calls=reply.calls,
            valid_calls=_valid_calls(played) if reply.calls else None,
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
            turn.body = _shortened(exchange.body.decode("utf-8", "backslashreplace"))
        turns.append(turn)
        shown = len(conversation.messages) + 1  # the reply is the next request's first new message
    return turns


def _valid_calls(played: Round) -> int:
    tools = {tool.name: tool for tool in played.conversation.tools}
    readable = (call for call in played.reply.calls if call.name in tools and call.arguments is not None)
    return sum(not argument_symptoms(call, tools[call.name]) for call in readable)


def _said(message: Message) -> SentMessage:
    if isinstance(message, SystemMessage):
        return SentMessage("system", _shortened(text_of(message)))
    if isinstance(message, UserMessage):
        return SentMessage("user", _shortened(text_of(message)))
    if isinstance(message, ToolResult):
        return SentMessage("tool", _shortened(("(error) " if message.is_error else "") + text_of(message)))
    calls = [f"{call.name}({dump(call.arguments)})" for call in message.calls]
    return SentMessage("assistant", _shortened("\n".join(filter(None, (text_of(message), *calls)))))


def _shortened(text: str) -> str:
    if len(text) <= _MOST_CHARACTERS:
        return text
    half = _MOST_CHARACTERS // 2
    return f"{text[:half]}\n[… {len(text) - _MOST_CHARACTERS} characters left out …]\n{text[-half:]}"


def _as_written(expectation: Expectation) -> dict[str, Any]:
    """Return the expectation in the form that a scenario file gives it."""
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
    return written
