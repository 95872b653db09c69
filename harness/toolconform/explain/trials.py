"""The three ways to see whether a variant of a request fails: by its reply, by the controls, or by a probe."""

import re
from collections.abc import Hashable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation
from toolconform.core.findings import Finding, finding
from toolconform.explain.layout import Body, tool_entries
from toolconform.explain.sending import Sender
from toolconform.formats import jsontext
from toolconform.judge.blame import rule_on
from toolconform.judge.case import Plan, play_case
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.expectation import compare_reply
from toolconform.judge.keywords import STRUCTURE, keyword_uses
from toolconform.judge.masking import symptoms_of
from toolconform.judge.requests import NoAnswer, ParsedExchange, RequestLog
from toolconform.judge.rounds import play_round
from toolconform.judge.script import Step
from toolconform.scenario.model import Expectation, Scenario
from toolconform.wire.reply import Failure, Reply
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


class Outcome(Struct, frozen=True):
    """What came of sending one variant."""

    variant: Variant
    answer: ParsedExchange
    faults: dict[Hashable, Finding]  # by what must be equal for two faults to count as the same
    is_inconclusive: bool = False  # a probe could not tell, so the lack of faults shows nothing


class ReplyTrial:
    """Sends the body as it is, and reads the one reply."""

    def __init__(self, sender: Sender, expectation: Expectation | None) -> None:
        self._sender = sender
        self._expectation = expectation

    def __call__(self, variant: Variant) -> Outcome:
        return self.read(variant, self._sender.send(variant.body, variant.stream))

    def read(self, variant: Variant, answer: ParsedExchange) -> Outcome:
        reply = answer.reply
        if reply.failure:
            return Outcome(variant, answer, _refusal(self._sender, reply.failure, variant.body))
        conversation = conversation_of(self._sender, variant.meant or variant.body)
        reply = _with_old_names(reply, variant.renames)
        symptoms = symptoms_of(reply, _step(reply, conversation, self._expectation))
        return Outcome(variant, answer, _faults([symptom.finding for symptom in symptoms]))


class ControlledTrial:
    """Sends the body's conversation, and runs the controls that its blame needs. This shows input lost in silence."""

    def __init__(self, sender: Sender, expectation: Expectation | None) -> None:
        self._sender = sender
        self._expectation = expectation

    def __call__(self, variant: Variant) -> Outcome:
        sender = self._sender
        conversation = conversation_of(sender, variant.body)
        log = RequestLog(sender.target)
        played = sender.drive(play_round(log, conversation, variant.stream, 1))
        if played.reply.failure:
            return Outcome(variant, played.answer, _refusal(sender, played.reply.failure, variant.body))
        played = replace(played, step=_step(played.reply, conversation, self._expectation))
        return Outcome(variant, played.answer, _faults(sender.drive(rule_on(log, played)).findings))


class ProbeTrial:
    """Plays a probe again, with the body's tools in place of its own."""

    def __init__(self, sender: Sender, scenario: Scenario) -> None:
        self._sender = sender
        self.scenario = scenario

    def __call__(self, variant: Variant) -> Outcome:
        scenario = self.scenario
        schemas = {tool.name: tool.schema or None for tool in tool_entries(variant.body)}
        tools = [
            replace(tool, parameters=schemas[tool.name]) for tool in scenario.opening.tools if tool.name in schemas
        ]
        scenario = replace(scenario, opening=replace(scenario.opening, tools=tuple(tools)))
        if variant.meant and scenario.probe:
            # A rewrite replaces a keyword with others that give shape, and those must arrive in its place.
            used = dict.fromkeys(use.keyword for tool in tools for use in keyword_uses(tool.parameters))
            used.pop("properties", None)  # every schema has it, so it is followed only if nothing else is left
            followed = tuple(keyword for keyword in used if keyword in (*STRUCTURE, *scenario.probe.keywords))
            scenario = replace(scenario, probe=replace(scenario.probe, keywords=followed or ("properties",)))
        return replace(play_probe(self._sender, scenario, variant.stream), variant=variant)


def play_probe(sender: Sender, scenario: Scenario, stream: bool) -> Outcome:
    """Play a probe in one mode. Its warnings count as faults, since a probe exists to report them."""
    first = len(sender.exchanges)
    case = sender.drive(play_case(scenario, sender.target, Plan((stream,))))
    if case.verdict == "error" or len(sender.exchanges) == first:
        raise NoAnswer(case.reason)
    answer = sender.exchanges[first]
    findings = case.findings
    if case.verdict != "unsupported":
        findings = [replace(found, severity="error") for found in findings if found.blame == "server"]
    faults = _faults(findings)
    if answer.reply.failure and case.verdict != "pass":
        faults = _refusal(sender, answer.reply.failure, answer.pending.request.body)
    variant = Variant(answer.pending.request.body, answer.pending.summary.stream)
    return Outcome(variant, answer, faults, is_inconclusive=case.verdict == "unsupported" and not faults)


def conversation_of(sender: Sender, body: Body) -> Conversation:
    return read_request(sender.target.dialect, body).conversation


def _step(reply: Reply, conversation: Conversation, expectation: Expectation | None) -> Step:
    """Compare a reply with the expectation. With none, any valid calls or any words will do."""
    symptoms = compare_reply(expectation, reply, conversation.tools)
    return Step(symptoms, expectation or Expectation(any_call=bool(reply.calls)))


def _faults(findings: list[Finding]) -> dict[Hashable, Finding]:
    errors = [found for found in findings if found.severity == "error"]
    servers_first = sorted(errors, key=lambda found: found.blame != "server")
    return {(found.code, found.path): found for found in servers_first}


def _refusal(sender: Sender, failure: Failure, body: Body) -> dict[Hashable, Finding]:
    """Return a refusal as a fault. Its message is compared without the numbers, names and quotes that vary."""
    names = {*sender.exchanges[0].pending.summary.tools, *(tool.name for tool in tool_entries(body))}
    own_words = _WORD.findall(_before_echo(failure.message, body))
    words = [word for word in own_words if word not in names and not re.search(r"\d", word)]
    if failure.kind == "outage":
        found = finding(Code.REQUEST_CRASHES_SERVER, "the server fails on this request", quoted(failure))
    else:
        found = finding(Code.REQUEST_REJECTED, "the server refuses this request", quoted(failure), severity="error")
    return {(failure.status, " ".join(words)[:_COMPARED_CHARACTERS]): found}


def _before_echo(message: str, body: Body) -> str:
    """Return an error message up to where it quotes an object of the request, in JSON or as Python prints it."""
    sent = " ".join(("", *_WORD.findall(jsontext.encode(body).decode()), ""))
    for opening in re.finditer(r"""\{\\?['"]""", message):
        key_and_value = " ".join(_WORD.findall(message[opening.start() :][:_COMPARED_CHARACTERS])[:2])
        if f" {key_and_value} " in sent:
            return message[: opening.start()]
    return message


def _with_old_names(reply: Reply, renames: Mapping[str, str]) -> Reply:
    old_names = {new: old for old, new in renames.items()}

    def restored(value: Any) -> Any:
        if isinstance(value, dict):
            return {old_names.get(key, key): restored(item) for key, item in value.items()}
        return [restored(item) for item in value] if isinstance(value, list) else value

    calls = [Call(old_names.get(call.name, call.name), restored(call.arguments), call.id) for call in reply.calls]
    return replace(reply, calls=calls) if renames else reply
