"""What each kind of probe provides, and the rulings that several kinds share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, Message
from toolconform.core.findings import Finding, finding
from toolconform.judge.controls.dropped_input import dropped
from toolconform.judge.controls.easy_calls import PLAIN_CALL
from toolconform.judge.controls.prompt_tokens import PromptTokenTest, server_accepts
from toolconform.judge.controls.refusals import quoted, rule_on_failure
from toolconform.judge.controls.token_counts import Delivery, count_tokens, with_min_output
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, play_round
from toolconform.scenario.model import Scenario
from toolconform.wire.reply import Failure

NO_COUNT = "the server gives no prompt-token count that follows its input"

# A part of a request in words, and the test of whether it reached the model.
PartTest = tuple[str, Play[Delivery]]


def play_with_min_output(log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round]:
    """Send the request, asking for as little output as the server allows."""
    return play_round(log, with_min_output(log, opening), stream, repeat)


def rule_on_refused_form(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Fail a server that refuses this request and takes a plain one, since the request is as real clients send it."""
    if failure.kind == "opaque-state":
        return inconclusive(f"the server takes only turns that its own model wrote. {quoted(failure)}")
    is_about_form = failure.kind in ("rejected", "unsupported")
    if is_about_form and (yield from server_accepts(log, "a plain request with a tool", PLAIN_CALL, played.stream)):
        proof = "it takes a plain request with a tool, so it is this form that it refuses"
        return Ruling([finding(Code.FORM_REJECTED, "the server refuses this form of request", quoted(failure), proof)])
    return (yield from rule_on_failure(log, played, failure))


@dataclass(frozen=True)
class ProbeMethod:
    """How one kind of probe is played and judged."""

    rule: Callable[[RequestLog, Scenario, Round], Play[Ruling]]  # for a request that the server answered
    rule_on_refusal: Callable[[RequestLog, Round, Failure], Play[Ruling]] = rule_on_refused_form
    play: Callable[[RequestLog, Conversation, bool, int], Play[Round]] = play_with_min_output
    judges_reply: bool = False  # replies differ between modes and repeats; a request is judged once

    def rule_on(self, log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
        if played.reply.failure:
            return self.rule_on_refusal(log, played, played.reply.failure)
        return self.rule(log, scenario, played)


def inconclusive(why: str, *others: Finding) -> Ruling:
    """Return the ruling for a probe that could not show what it tests, with any findings that it did make."""
    return Ruling([*others, finding(Code.PROBE_INCONCLUSIVE, why)], f"inconclusive: {why}")


def token_test(log: RequestLog, played: Round) -> PromptTokenTest:
    """Return the prompt-token test for a round's request."""
    return PromptTokenTest(log, played.conversation, played.reply.usage.prompt, played.stream)


def check_scalable(log: RequestLog, name: str, with_copies: Callable[[int], Conversation], most: int) -> Play[Delivery]:
    """Test a part that the probe's own request lacks. `with_copies(n)` returns a request with 0 to `most` of it."""
    tokens = yield from count_tokens(log, f"with {name}", with_copies(1))
    return (yield from PromptTokenTest(log, with_copies(1), tokens, False).check_copies(name, with_copies, most))


def rule_on_parts(parts: Iterable[PartTest]) -> Play[Ruling]:
    """Test each part in turn. The probe passes only if all of them are shown to reach the model."""
    losses: list[Finding] = []
    is_measured = False
    for name, test in parts:
        delivery = yield from test
        if delivery.state == "unknown":
            return inconclusive(delivery.evidence or f"the server refuses the request that would test {name}", *losses)
        if delivery.state == "lost":
            losses.append(dropped(name, delivery))
        is_measured = True
    return Ruling(losses) if is_measured else inconclusive("the request has nothing for this probe to test")


def unless_estimated(log: RequestLog, test: Play[Delivery]) -> Play[Delivery]:
    """Run a test, and withdraw a loss if the count is only an estimate from the text of the messages."""
    delivery = yield from test
    if delivery.state != "lost":
        return delivery
    tokens = yield from count_tokens(log, "a plain request with a tool", PLAIN_CALL)
    tools = yield from PromptTokenTest(log, PLAIN_CALL, tokens, False).tools()
    return tools if tools.state == "unknown" else delivery


def with_message(conversation: Conversation, place: int, message: Message) -> Conversation:
    """Return the conversation with the message at `place` replaced."""
    messages = conversation.messages
    return replace(conversation, messages=(*messages[:place], message, *messages[place + 1 :]))


def envelope_findings(played: Round) -> list[Finding]:
    """Return what is wrong with the outside of a reply, which is all that a reply of one token can show.

    What a cut does to the envelope is for the token-limit probe.
    """
    if played.reply.finish == "length":
        return []
    return [found for found in played.reply.findings if found.code == Code.ENVELOPE_MALFORMED]
