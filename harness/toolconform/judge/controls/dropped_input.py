"""Tests, before the model is blamed, whether the tools and messages that it needed reached it."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Blame, Code, Severity
from toolconform.core.conversation import ToolResult, UserMessage
from toolconform.core.findings import Finding, finding
from toolconform.formats.jsontext import encode
from toolconform.judge.controls.control import Conclusion, Control
from toolconform.judge.controls.prompt_tokens import PromptTokenTest, is_shown
from toolconform.judge.controls.result_end import check_result_end
from toolconform.judge.controls.token_counts import Delivery, count_tokens
from toolconform.judge.controls.tool_naming import model_sees_tools
from toolconform.judge.expectation import Symptom, is_open
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round, ask_twin

# No server is run with a context so small that a shorter request overflows it.
_SHORTEST_TRUNCATED_BYTES = 2500
_FEW_TOOLS = 4
_SHORTER_PROMPT = 0.9  # counts of one prompt differ by less than this between the modes
_AS_WITHOUT_TOOLS = (Code.CALL_MISSING, Code.TOOL_UNKNOWN)  # what a model does that was shown no tools
_ABOUT_CHOICE = (Code.CALL_MISSING, Code.TOOL_WRONG)
_ABOUT_VALUES = (Code.TEXT_WRONG, Code.ARG_WRONG_VALUE, Code.ARGS_VALUE_ALTERED)


class PromptPart(Struct, frozen=True):
    """A part of the request, how to test that it reached the model, and what its loss means."""

    measure: Callable[[], Play[Delivery]]
    message: str
    path: str
    code: Code = Code.INPUT_DROPPED
    blame_if_lost: Blame = "server"
    blame_without_count: Blame | None = "undecided"  # None for a part that servers too seldom lose to raise a doubt

    def loss(self, delivery: Delivery) -> Finding:
        found = finding(self.code, self.message, delivery.evidence, path=self.path)
        return replace(found, unsettled=delivery.unsettled)


def dropped(part: str, delivery: Delivery, severity: Severity = "error", path: str = "") -> Finding:
    """Return the finding that `part` never reached the model."""
    found = finding(Code.INPUT_DROPPED, f"{part} never reached the model", delivery.evidence, path=path)
    return replace(found, severity=severity, unsettled=delivery.unsettled)


def check_abstention(log: RequestLog, played: Round) -> Play[list[Finding]]:
    """Return a finding if a first reply without a call passed only because the model was shown no tools."""
    if played.turn > 1 or played.reply.calls or played.step.symptoms or played.forbids_calls:
        return []
    test = yield from token_test_for(log, played)
    for part in _parts_to_test(log, test, played, None):
        if (delivery := (yield from part.measure())).state == "lost":
            return [part.loss(delivery)]
    return []


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    test = yield from token_test_for(log, played)
    conclusion = Conclusion()
    for part in _parts_to_test(log, test, played, symptom):
        delivery = yield from part.measure()
        if delivery.state == "lost":
            causes = (part.loss(delivery),)
            return Conclusion((delivery.evidence,), part.blame_if_lost, None, causes, True, delivery.unsettled)
        conclusion = with_delivery(conclusion, delivery, part.blame_without_count)
    return conclusion


def with_delivery(conclusion: Conclusion, delivery: Delivery, blame_without_count: Blame | None) -> Conclusion:
    """Return the conclusion with what one more test showed, which was no loss."""
    blame = blame_without_count if delivery.lacks_count else None
    evidence = conclusion.evidence
    if (delivery.state == "reached" or blame) and delivery.evidence not in evidence:
        evidence += (delivery.evidence,)
    return Conclusion(evidence, blame or conclusion.blame, unsettled=conclusion.unsettled or delivery.unsettled)


def token_test_for(log: RequestLog, played: Round) -> Play[PromptTokenTest]:
    """Return the test for a round's request.

    Unstreamed counts serve both modes, unless the stream's own count is the only one or shows a shorter prompt.
    The choice must not depend on which attempts were played, or a replay of one mode would miss its recordings.
    """
    tokens = played.reply.usage.prompt
    unstreamed = None
    if played.stream and (played.turn == 1 or not tokens):
        unstreamed = yield from _unstreamed_count(log, played)
    if unstreamed and not (tokens and tokens < _SHORTER_PROMPT * unstreamed):
        return PromptTokenTest(log, played.conversation, unstreamed, False)
    return PromptTokenTest(log, played.conversation, tokens, played.stream)


def _unstreamed_count(log: RequestLog, played: Round) -> Play[int | None]:
    """Return the count of the round's request when it is not streamed, without paying for a whole reply."""
    if played.turn == 1 and (twin := log.known(played.conversation, False, played.resampled)):
        return twin.reply.usage.prompt
    try:
        return (yield from count_tokens(log, "unstreamed, for its count", played.conversation))
    except NotRecorded:
        # Then it was recorded with both modes, of which replay plays one.
        twin = yield from ask_twin(log, played)
        return twin.reply.usage.prompt if twin else None


def _tools(log: RequestLog, test: PromptTokenTest, played: Round) -> Play[Delivery]:
    """Test the tools by the count or, where there is none, by whether the model can name one."""
    delivery = yield from test.tools()
    if delivery.lacks_count and not delivery.is_intermittent and (yield from model_sees_tools(log, played.stream)):
        return Delivery("reached", "the model responds to a sample tool, so tools reach it")
    return delivery


def _parts_to_test(
    log: RequestLog, test: PromptTokenTest, played: Round, symptom: Symptom | None
) -> Iterator[PromptPart]:
    """Yield the parts whose loss could explain `symptom`, or, with none, a reply that makes no call."""
    conversation = played.conversation
    names = {tool.name for tool in conversation.tools}
    code = symptom.finding.code if symptom else None
    prompts = sum(isinstance(message, UserMessage) for message in conversation.messages)
    is_long = len(encode(played.answer.pending.request.body)) > _SHORTEST_TRUNCATED_BYTES
    if is_long or (symptom and prompts > 1):
        message = "the prompt was cut to fit, with no error"
        doubt: Blame | None = "undecided" if is_long and played.reply.usage.prompt else None
        yield PromptPart(test.start, message, "", Code.CONTEXT_TRUNCATED, blame_without_count=doubt)
    has_results = any(isinstance(message, ToolResult) for message in conversation.messages)
    needs_no_tools = has_results and code in (None, Code.TEXT_WRONG)
    if names and not needs_no_tools and not any(call.name in names for call in played.reply.calls):
        message = "the tools never reached the model"
        if code in _AS_WITHOUT_TOOLS:
            yield PromptPart(partial(_tools, log, test, played), message, "tools")
        else:
            yield PromptPart(test.tools, message, "tools", blame_without_count=None)
    if symptom is None:
        return
    if (wanted := symptom.tool) and code in _ABOUT_CHOICE and len(names) > _FEW_TOOLS and is_shown(wanted):
        yield PromptPart(partial(test.tool, wanted), f"the tool {wanted.name} never reached the model", wanted.name)
    if has_results:
        yield PromptPart(test.tool_results, "a tool result never reached the model", "tool-result")
    if code in _ABOUT_VALUES and isinstance(conversation.messages[-1], ToolResult):
        message = "the end of the last tool result never reached the model"
        yield PromptPart(partial(check_result_end, log, played), message, "tool-result")
    if conversation.system:
        # Nothing shows whether a failure depends on the system prompt.
        yield PromptPart(
            test.system,
            "the system prompt never reached the model",
            "system",
            blame_if_lost="undecided",
            blame_without_count=None,
        )


CONTROL = Control(lambda played, symptom: is_open(symptom), _rule)
