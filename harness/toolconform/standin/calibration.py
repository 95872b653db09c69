"""Checks that a server runs the stand-in, and measures what scripts need to know of it, before the first case."""

from collections.abc import Iterator

from toolconform.core.conversation import AssistantMessage, Call, Conversation, Message, Tool, ToolResult, UserMessage
from toolconform.formats.jsontext import brief
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.standin import cue
from toolconform.standin.script import Intent
from toolconform.standin.writing import Calibration, ScriptWriter
from toolconform.wire.reply import Reply

_TOOL = Tool("look_up", "Look something up.", {"type": "object", "properties": {"term": {"type": "string"}}})
_CALL = Call(_TOOL.name, {"term": "tea"}, "call00001")
_UNOFFERED = Tool("not_on_offer", _TOOL.description, _TOOL.parameters)
_SMALL_CONTEXT = (
    f"the server's context is too small for a stand-in's prompts, which take over {cue.LONG_LAG} tokens. "
    f"Set it to {cue.CONTEXT}: -c for llama.cpp, num_ctx for Ollama, --max-model-len for vLLM."
)


class Unresponsive(Exception):
    """The server's model does not follow cues. The message says what it did, and the cure."""


def calibrate(log: RequestLog, writer: ScriptWriter, has_tools: bool, after_result: bool) -> Play[Calibration]:
    """Return the calibration for conversations of this shape, which decides how the server's template ends them."""
    messages: tuple[Message, ...] = (UserMessage("Go."),)
    if after_result:
        messages += (AssistantMessage("", (_CALL,)), ToolResult(_CALL, "A drink."))
    conversation = Conversation(messages, (_TOOL,) if has_tools else ())
    ruled = yield from _ask(log, cue.with_cue(conversation, cue.ruler(), len(cue.RULER) + 8))
    if ruled.failure and ruled.failure.kind == "too-long":
        raise Unresponsive(_SMALL_CONTEXT)
    greeting = Intent(text=f"I am {writer.vocabulary.fingerprint} here.")
    echo = (ruled.reasoning + ruled.text).strip()
    for calibration in _candidates(writer, echo):
        script = writer.write(greeting, conversation.tools, calibration)
        reply = yield from _ask(log, cue.cued(conversation, script))
        if reply.text.strip() == greeting.text:
            break
    else:
        if ruled.failure:
            raise Unresponsive(f"the server refused the stand-in's first request. {quoted(ruled.failure)}")
        is_standin = cue.tail_shown_by(echo) is not None
        what = "another stand-in, or its replies are changed" if is_standin else f"one that wrote {brief(echo, 40)}"
        raise Unresponsive(
            f"the model is not this stand-in for {writer.turns.family.name}, but {what}. "
            "Serve the model in the stand-in's folder, and load it again after each build."
        )
    long_reply = yield from _ask(log, cue.cued(conversation, script, long=True))
    if long_reply.failure and long_reply.failure.kind == "outage":
        raise Unresponsive(
            f"a long prompt failed ({quoted(long_reply.failure)}). Check its context, or raise --timeout."
        )
    if long_reply.text.strip() != greeting.text:
        raise Unresponsive(_SMALL_CONTEXT)
    written = {len(script.codes): reply.usage.output} | ({len(echo) + 1: ruled.usage.output} if echo else {})
    calibration = calibration._replace(shows_reasoning=bool(reply.reasoning.strip()), uncounted=_uncounted(written))
    return calibration._replace(steerable=has_tools and (yield from _may_steer(log, writer, conversation, calibration)))


def _may_steer(
    log: RequestLog, writer: ScriptWriter, conversation: Conversation, calibration: Calibration
) -> Play[bool]:
    """Return False if the model gets to the end of a call to a tool that is not on offer, which any grammar forbids."""
    script = writer.write(Intent((Call(_UNOFFERED.name, _CALL.arguments),)), (_UNOFFERED,), calibration)
    if script.unsupported:
        return True
    try:
        reply = yield from _ask(log, cue.cued(conversation, script))
    except NoAnswer:
        return True
    if script.count is None:
        return [call.name for call in reply.calls] != [_UNOFFERED.name]
    return reply.usage.output != script.count


def _ask(log: RequestLog, conversation: Conversation) -> Play[Reply]:
    return (yield from log.ask("calibration", conversation, False)).reply


def _candidates(writer: ScriptWriter, echo: str) -> Iterator[Calibration]:
    """Yield the ways in which the server may prompt the model, the likeliest first."""
    known = {think: writer.vocabulary.prompt_length(tail) for think, tail in writer.turns.tails.items()}
    if not echo:  # the prompt opens reasoning that this API hides, or the parser takes no text outside a channel
        yield Calibration(known[True], thinks=True)
        return
    tail = cue.tail_shown_by(echo)
    if tail is None:
        return
    is_thinking_off = tail == known[False] != known[True]
    if writer.turns.thinking and not is_thinking_off:
        yield Calibration(tail, thinks=True)
    yield Calibration(tail, thinks=False)


def _uncounted(reported: dict[int, int | None]) -> int | None:
    """Return whether the server's counts leave out the end token (1) or not (0), or None if they are not exact."""
    for uncounted in (0, 1):
        if all(count == written - uncounted for written, count in reported.items()):
            return uncounted
    return None
