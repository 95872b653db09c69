"""Sends one form of a request, and notes the signs by which its failure can be recognised in another."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import Finding
from toolconform.explain.layout import Body
from toolconform.explain.sending import Sender
from toolconform.formats import jsontext
from toolconform.judge.expectation import compare_reply
from toolconform.judge.masking import symptoms_of
from toolconform.judge.requests import ParsedExchange
from toolconform.judge.rounds import Round, Step
from toolconform.scenario.model import Expectation
from toolconform.wire.request_reading import read_request

_COMPARED_CHARACTERS = 100  # of a refusal's message
_WORD = re.compile(r"[\w$-]+")


class Variant(Struct, frozen=True):
    """One form of the request that is being explained."""

    body: Body
    stream: bool
    # For a rewritten request: the body before the rewrite, by whose schemas and names the reply is judged.
    meant: Body | None = None
    renames: Mapping[str, str] = {}


class Sign(NamedTuple):
    """What must be equal for two failures to count as the same."""

    kind: Code | int  # a finding's code, or a refusal's status
    detail: str  # the finding's path, or the refusal's own words


def variant_of(played: Round) -> Variant:
    return Variant(played.answer.pending.request.body, played.stream)


def play(sender: Sender, variant: Variant, expectation: Expectation | None = None) -> Round:
    """Send a variant. With no expectation, any valid calls or any words will do."""
    answer = sender.send(variant.body, variant.stream)
    old_names = {new: old for old, new in variant.renames.items()}
    calls = [
        replace(call, name=old_names.get(call.name, call.name), arguments=_renamed(call.arguments, old_names))
        for call in answer.reply.calls
    ]
    return as_round(sender, replace(answer, reply=replace(answer.reply, calls=calls)), expectation, variant.meant)


def as_round(
    sender: Sender, answer: ParsedExchange, expectation: Expectation | None = None, meant: Body | None = None
) -> Round:
    """Return an exchange as the judge takes it."""
    conversation = read_request(sender.target.dialect, meant or answer.pending.request.body).conversation
    symptoms = compare_reply(expectation, answer.reply, conversation.tools)
    step = Step(symptoms, expectation or Expectation(any_call=bool(answer.reply.calls)))
    return Round(answer.pending.label, 1, answer.pending.summary.stream, conversation, answer, step)


def errors_in(played: Round) -> list[Finding]:
    """Return what is wrong with a reply before any control has run, the server's faults first."""
    findings = (symptom.finding for symptom in symptoms_of(played.reply, played.step))
    return sorted((found for found in findings if found.severity == "error"), key=lambda found: found.blame != "server")


def signs_of(sender: Sender, played: Round) -> list[Sign]:
    """Return a round's failures. A refusal is compared without the numbers, names and quotes that vary."""
    failure = played.reply.failure
    if failure is None:
        return [Sign(found.code, found.path) for found in errors_in(played)]
    names = {*sender.exchanges[0].pending.summary.tools, *played.answer.pending.summary.tools}
    own_words = _WORD.findall(_before_echo(failure.message, variant_of(played).body))
    words = [word for word in own_words if word not in names and not re.search(r"\d", word)]
    return [Sign(failure.status, " ".join(words)[:_COMPARED_CHARACTERS])]


def _before_echo(message: str, body: Body) -> str:
    """Return an error message up to where it quotes an object of the request, in JSON or as Python prints it."""
    sent = " ".join(("", *_WORD.findall(jsontext.encode(body).decode()), ""))
    for opening in re.finditer(r"""\{\\?['"]""", message):
        key_and_value = " ".join(_WORD.findall(message[opening.start() :][:_COMPARED_CHARACTERS])[:2])
        if f" {key_and_value} " in sent:
            return message[: opening.start()]
    return message


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {names.get(key, key): _renamed(item, names) for key, item in value.items()}
    return [_renamed(item, names) for item in value] if isinstance(value, list) else value
