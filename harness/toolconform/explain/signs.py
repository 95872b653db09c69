"""Notes the signs by which the failure of one request can be recognised in another form of it."""

import re
from typing import NamedTuple

from toolconform.core.codes import Code
from toolconform.core.findings import Finding
from toolconform.explain.sending import Sender
from toolconform.formats import jsontext
from toolconform.judge.masking import symptoms_of
from toolconform.judge.rounds import Round
from toolconform.wire.layout import Body

_COMPARED_CHARACTERS = 100  # of a refusal's message
_WORD = re.compile(r"[\w$-]+")


class Sign(NamedTuple):
    """What must be equal for two failures to count as the same."""

    kind: Code | int  # a finding's code, or a refusal's status
    detail: str  # the finding's path, or the refusal's own words


def errors_in(played: Round) -> list[Finding]:
    """Return what is wrong with a reply before any control has run, the server's faults first."""
    findings = (symptom.finding for symptom in symptoms_of(played.reply, played.step))
    return sorted((found for found in findings if found.severity == "error"), key=lambda found: found.blame != "server")


def signs_of(sender: Sender, played: Round) -> list[Sign]:
    """Return a round's failures. A refusal is compared without the numbers, names and quotes that vary."""
    failure = played.reply.failure
    if failure is None:
        return [Sign(found.code, found.path) for found in errors_in(played)]
    names = {*sender.exchanges[0].pending.summary.tools, *played.summary.tools}
    own_words = _WORD.findall(_before_echo(failure.message, played.body))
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
