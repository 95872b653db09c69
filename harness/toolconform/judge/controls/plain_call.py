"""Asks for the plainest of calls, to learn whether the server should have parsed a call that it left in the text."""

import re

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation, Tool, UserMessage
from toolconform.formats.jsontext import brief, dump
from toolconform.judge.controls.control import NO_CONCLUSION, Conclusion, Control
from toolconform.judge.controls.logprobs import ask_for_tokens, tokens_of
from toolconform.judge.expectation import Symptom, answer_in, judge_calls
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.scenario.model import Expectation
from toolconform.wire.leaks import find_markup
from toolconform.wire.request import RequestSummary
from toolconform.wire.tokens import written_calls

_INTEGER = {"type": "integer"}
_ADD = Tool(
    "add", "Add two integers.", {"type": "object", "properties": {"a": _INTEGER, "b": _INTEGER}, "required": ["a", "b"]}
)
PLAIN_CALL = Conversation((UserMessage("Use a tool to add 2 and 1."),), (_ADD,))

_PLAIN_NAME = re.compile(r"(?!(?:name|arguments|parameters)\Z)[A-Za-z_]\w{0,40}")
_AWKWARD_CHARACTER = re.compile(r"[<>{}\\]")


def _applies(played: Round, symptom: Symptom) -> bool:
    found = symptom.finding
    is_leak = found.code == Code.CALL_LEAKED_TO_TEXT and found.severity == "error"
    return is_leak and found.blame != "server" and not played.forbids_calls and bool(_leaked_calls(played))


def _leaked_calls(played: Round) -> list[Call]:
    """Return the calls in the reply's text, if each is whole and keeps to its tool's schema."""
    calls = written_calls(answer_in(played.reply.text), played.answer.pending.summary, ()) or []
    mistakes = judge_calls(Expectation(any_call=True), calls, played.conversation.tools).symptoms
    return [] if mistakes else calls


def _rule(log: RequestLog, played: Round, symptom: Symptom) -> Play[Conclusion]:
    request, calls = played.answer.pending.summary, _leaked_calls(played)
    written = yield from tokens_of(log, played)
    plain = (yield from ask_for_tokens(log, "a plain call, with its tokens listed", PLAIN_CALL)) if written else None
    if written and plain and plain.calls and plain.answer.reply.calls:
        ours, parsed = _opening(written.text, request), _opening(plain.text, plain.answer.pending.summary)
        if ours and parsed and ours != parsed:
            proof = f"the server parses calls that open with {brief(parsed)}, and this one opens with {brief(ours)}"
            return Conclusion((f"{proof}, so the model used the wrong form",), "model")
        # Bare JSON is only told from prose when it is all that the model wrote.
        if ours and parsed and (_is_marked(ours) or written.text.lstrip().startswith(("{", "["))):
            proof = f"the server parses a plain call that opens with {brief(parsed)}, as this one does"
            return Conclusion((f"{proof}, so its parser failed on this one",), "server")
        return NO_CONCLUSION
    awkward = next(filter(None, map(_awkward_part, calls)), "")
    if not (awkward and _is_marked(_opening(answer_in(played.reply.text), request))):
        return NO_CONCLUSION
    answer = yield from log.control("a plain call", PLAIN_CALL, played.stream)
    if not (answer and answer.reply.calls):
        return NO_CONCLUSION
    proof = f"the call is valid and between markers, and the server parses one without {awkward}"
    return Conclusion((f"{proof}, so its parser failed on this one",), "server")


def _opening(text: str, request: RequestSummary) -> str:
    """Return what comes before the tool's name in a text's first call, which tells its format."""
    markup = next((markup for markup in find_markup(text, request) if markup.state == "complete"), None)
    return "".join(markup.text.partition(markup.name)[0].split()) if markup and markup.name else ""


def _is_marked(opening: str) -> bool:
    return bool(re.match(r"<|\[[A-Z]", opening))


def _awkward_part(call: Call) -> str:
    """Return, in words, the part of a call that parsers are known to trip on, if it has one."""
    arguments = call.arguments or {}
    if name := next((name for name in (call.name, *arguments) if not _PLAIN_NAME.fullmatch(name)), ""):
        return f"a name like {brief(name)}"
    if any(isinstance(value, dict | list) for value in arguments.values()):
        return "nested arguments"
    if any(_AWKWARD_CHARACTER.search(dump(value)) for value in arguments.values()):
        return "markup, braces or escapes in a value"
    return ""


CONTROL = Control(_applies, _rule)
