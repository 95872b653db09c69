"""Checks that a server runs the stand-in, and measures what scripts need to know of it, before the first case."""

from collections.abc import Iterator

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Call, Conversation, Message, Tool, ToolResult, UserMessage
from toolconform.formats.jsontext import brief
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.standin import cue
from toolconform.standin.script import Intent, Script
from toolconform.standin.writing import USUAL_REASONING, Calibration, ScriptWriter
from toolconform.wire.reply import Reply

_TERM = {"type": "string", "description": "A word."}
_TOOL = Tool("look_up", "Look something up.", {"type": "object", "properties": {"term": _TERM}})
_CALL = Call(_TOOL.name, {"term": "tea"}, "call00001")
_UNOFFERED = Tool("not_on_offer", _TOOL.description, _TOOL.parameters)
_SMALL_CONTEXT = (
    f"the server's context is too small for a stand-in's prompts, which take over {cue.LONG_LAG} tokens. "
    f"Set it to {cue.CONTEXT}: -c for llama.cpp, num_ctx for Ollama, --max-model-len for vLLM."
)
_WHAT_TO_CHECK = (
    "Check that tool calling is switched on, that the server uses this family's parser, and that what "
    "`toolconform standin` assumed is true of the real model. An engine that chooses its parser by the model's "
    "architecture cannot be tested with a stand-in. If all that holds, the server cannot parse this family."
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
        script = _written(writer, greeting, conversation, calibration)
        reply = yield from _ask(log, cue.cued(conversation, script))
        # No reasoning may stand before the greeting. The cases show any markup that is left in it.
        before, found, _ = reply.text.partition(greeting.text)
        if found and USUAL_REASONING not in before:
            break
    else:
        if ruled.failure:
            raise Unresponsive(f"the server refused the stand-in's first request. {quoted(ruled.failure)}")
        if _generation_error(reply):
            raise Unresponsive(
                f"the server fails on a plain reply. The stand-in was to write {brief(script.written, 300)}, and "
                f"{_arrival(reply)}. {_WHAT_TO_CHECK}"
            )
        is_standin = cue.tail_shown_by(echo) is not None
        what = "another stand-in, or its replies are changed" if is_standin else f"one that wrote {brief(echo, 40)}"
        raise Unresponsive(
            f"the model is not this stand-in for {writer.turns.family.name}, but {what}. "
            f"It was to write {brief(script.written)}, and {_arrival(reply)}. "
            "Serve the model in the stand-in's folder, and load it again after each build."
        )
    long_reply = yield from _ask(log, cue.cued(conversation, script, long=True))
    if long_reply.failure and long_reply.failure.kind == "outage":
        error = quoted(long_reply.failure)
        raise Unresponsive(f"a long prompt failed ({error}). Check its context, or raise --timeout.")
    if long_reply.text != reply.text:
        raise Unresponsive(_SMALL_CONTEXT)
    written = {len(script.codes): reply.usage.output}
    if cue.tail_shown_by(echo) is not None:
        written[len(cue.RULER) - calibration.tail + 1] = ruled.usage.output
    calibration = calibration._replace(shows_reasoning=bool(reply.reasoning.strip()), uncounted=_uncounted(written))
    if not has_tools:
        return calibration
    if not after_result:
        calibration = yield from _check_plain_call(log, writer, conversation, calibration)
    return calibration._replace(steerable=(yield from _may_steer(log, writer, conversation, calibration)))


def _written(writer: ScriptWriter, intent: Intent, conversation: Conversation, calibration: Calibration) -> Script:
    script = writer.write(intent, conversation.tools, calibration)
    if script.unsupported:
        raise Unresponsive(f"it cannot write even a plain reply, since {script.unsupported}. Build it again.")
    return script


def _check_plain_call(
    log: RequestLog, writer: ScriptWriter, conversation: Conversation, calibration: Calibration
) -> Play[Calibration]:
    """Raise Unresponsive if a plain call arrives in neither mode. If its count is off, counts are not exact."""
    script = _written(writer, Intent((Call(_TOOL.name, _CALL.arguments),)), conversation, calibration)
    for stream in (False, True):
        reply = yield from _ask(log, cue.cued(conversation, script), stream=stream)
        is_whole = [call.arguments for call in reply.calls] == [_CALL.arguments]
        if is_whole and not stream and reply.usage.output != script.count:
            return calibration._replace(uncounted=None)
        if reply.calls or reply.finish == "length":  # the cases show what is wrong with the call, or with the grammar
            return calibration
    raise Unresponsive(
        f"no plain call comes through, so no case was judged. The stand-in wrote {brief(script.written, 300)}, and "
        f"{_arrival(reply)}. {_WHAT_TO_CHECK}"
    )


def _generation_error(reply: Reply) -> str:
    return next((found.message for found in reply.findings if found.code == Code.GENERATION_REJECTED), "")


def _arrival(reply: Reply) -> str:
    if reply.failure:
        return f"the server answered with {quoted(reply.failure)}"
    if error := _generation_error(reply):
        return f"the server answered with an error ({error})"
    return f"the text {brief(reply.text, 300)} arrived" if reply.text else "no text arrived"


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
    has_arrived = _UNOFFERED.name in (reply.text + "".join(call.name for call in reply.calls))
    has_its_count = script.count is not None and reply.usage.output == script.count and not reply.calls
    return reply.finish == "length" or not (has_arrived or has_its_count)


def _ask(log: RequestLog, conversation: Conversation, *, stream: bool = False) -> Play[Reply]:
    return (yield from log.ask("calibration", conversation, stream)).reply


def _candidates(writer: ScriptWriter, echo: str) -> Iterator[Calibration]:
    """Yield the ways in which the server may prompt the model, the likeliest first."""
    known = {think: len(writer.vocabulary.split(tail, longest_piece=1)) for think, tail in writer.turns.tails.items()}
    tail = cue.tail_shown_by(echo)
    if tail is None:
        # The prompt opens reasoning that this API hides, the parser takes no bare text, or the tail outruns the ruler.
        yield Calibration(known[True], thinks=True)
        if not echo and writer.turns.thinking:
            yield Calibration(known[False], thinks=False)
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
