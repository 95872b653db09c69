"""Tests, before the model is blamed, whether the tools and messages that it needed reached it."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from toolconform.core.codes import Blame, Code, Severity
from toolconform.core.conversation import ToolResult, UserMessage
from toolconform.core.findings import Finding, finding
from toolconform.formats.jsontext import encode
from toolconform.judge.controls.control import Conclusion, Control
from toolconform.judge.controls.prompt_tokens import Delivery, PromptTokenTest, count
from toolconform.judge.controls.stream_mode import ask_twin, needs_twin
from toolconform.judge.expectation import Symptom, is_open
from toolconform.judge.masking import symptoms_of
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round

# No server is run with a context so small that a shorter request overflows it.
_SHORTEST_TRUNCATED_BYTES = 2500
_FEW_TOOLS = 4
_ABOUT_CHOICE = (Code.CALL_MISSING, Code.TOOL_WRONG)


class PromptPart(Struct, frozen=True):
    """A part of the request, how to test that it reached the model, and what its loss means."""

    measure: Callable[[], Play[Delivery]]
    message: str
    code: Code = Code.INPUT_DROPPED
    blame_if_lost: Blame = "server"


def dropped(part: str, delivery: Delivery, severity: Severity = "error", path: str = "") -> Finding:
    """Return the finding that `part` never reached the model."""
    return finding(
        Code.INPUT_DROPPED, f"{part} never reached the model", delivery.evidence, severity=severity, path=path
    )


def check_abstention(log: RequestLog, played: Round) -> Play[list[Finding]]:
    """Return a finding if a first reply without a call passed only because the model was shown no tools."""
    if played.turn > 1 or played.reply.calls or played.step.symptoms or played.forbids_calls:
        return []
    conclusion = yield from _rule(log, played, None)
    return list(conclusion.causes)


def _rule(log: RequestLog, played: Round, symptom: Symptom | None) -> Play[Conclusion]:
    test = yield from token_test_for(log, played)
    cleared = []
    for part in _parts_to_test(test, played, symptom):
        delivery = yield from part.measure()
        if delivery.state == "lost":
            cause = finding(part.code, part.message, delivery.evidence)
            return Conclusion((delivery.evidence,), part.blame_if_lost, causes=(cause,), is_final=True)
        if delivery.evidence:
            cleared.append(delivery.evidence)
    return Conclusion(tuple(cleared))


def token_test_for(log: RequestLog, played: Round) -> Play[PromptTokenTest]:
    """Return the test for a round's request.

    Unstreamed counts serve both modes, unless the stream's own count is the only one or shows a shorter prompt.
    The choice must not depend on which attempts were played, or a replay of one mode would miss its recordings.
    """
    tokens, unstreamed = played.reply.usage.prompt, None
    if played.stream and (played.turn == 1 or needs_twin(played, symptoms_of(played.reply, played.step))):
        twin = yield from ask_twin(log, played)
        unstreamed = twin.usage.prompt if twin else None
    elif played.stream and not tokens:
        unstreamed = yield from count(log, "unstreamed, for its count", played.conversation)
    if unstreamed and not (tokens and tokens < 0.9 * unstreamed):
        return PromptTokenTest(log, played.conversation, unstreamed, False)
    return PromptTokenTest(log, played.conversation, tokens, played.stream)


def _parts_to_test(test: PromptTokenTest, played: Round, symptom: Symptom | None) -> Iterator[PromptPart]:
    """Yield the parts whose loss could explain `symptom`, or, with none, a reply that makes no call."""
    conversation = played.conversation
    names = {tool.name for tool in conversation.tools}
    code = symptom.finding.code if symptom else None
    prompts = sum(isinstance(message, UserMessage) for message in conversation.messages)
    is_long = len(encode(played.answer.pending.request.body)) > _SHORTEST_TRUNCATED_BYTES
    if is_long or (symptom and prompts > 1):
        yield PromptPart(test.start, "the prompt was cut to fit, with no error", Code.CONTEXT_TRUNCATED)
    has_results = any(isinstance(message, ToolResult) for message in conversation.messages)
    needs_no_tools = has_results and code in (None, Code.TEXT_WRONG)
    if names and not needs_no_tools and not any(call.name in names for call in played.reply.calls):
        yield PromptPart(test.tools, "the tools never reached the model")
    if symptom is None:
        return
    if (wanted := symptom.tool) and code in _ABOUT_CHOICE and len(names) > _FEW_TOOLS:
        yield PromptPart(lambda: test.tool(wanted), f"the tool {wanted.name} never reached the model")
    if has_results:
        yield PromptPart(test.tool_results, "a tool result never reached the model")
    if conversation.system:
        # Nothing shows whether a failure depends on the system prompt.
        yield PromptPart(test.system, "the system prompt never reached the model", blame_if_lost="undecided")


CONTROL = Control(lambda played, symptom: is_open(symptom), _rule)
