"""Checks on the calls that a reply delivers: their arguments, their ids, and whether the model meant them."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsonfile, jsontext
from toolconform.wire import leaks
from toolconform.wire.assembly import lacks_required, show_calls
from toolconform.wire.checks.endings import hides_a_cut
from toolconform.wire.dialect import Dialect
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

_LOST_CHARACTER = re.compile("[\ufffd\ud800-\udfff]")  # the replacement character, or half of a surrogate pair
_unescaped = json.JSONEncoder(ensure_ascii=False).encode
_RESULT_ID = re.compile(rb'"(?:tool_call_id|call_id|tool_use_id|toolUseId)":("[^"]*")')
_DISMISSAL = re.compile(
    r"(?i)[^.\n]*(?:not (?:needed|necessary|required)|no need|unnecessary|(?:n't|not) (?:need|call|use)|an example)"
)


def check_argument_text(request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report arguments that came as text, and that are not the text of a JSON object."""
    for position, text in reply.irregular_arguments.items():
        call = reply.calls[position]
        name, written = call.name, text.strip()
        if written.startswith('"') and call.arguments is not None:
            yield finding(Code.ARGS_DOUBLE_ENCODED, f"The arguments of {name} are encoded twice.", text)
        elif hides_a_cut(request, reply):
            continue
        elif not written:
            shown = jsontext.dump(text)
            yield finding(Code.ARGS_EMPTY, f"The call to {name} has no argument text, not even {{}}.", shown)
            if call.arguments is None:
                yield _invalid(request, call, f"{name} needs arguments, and no text came for them.", shown)
        elif written == "null":
            message = f"The call to {name} has null for arguments, not {{}}."
            yield finding(Code.ARGS_EMPTY, message, text, blame="undecided")
        else:
            yield _invalid(request, call, f"The arguments of {name} are not a JSON object.", text)


def _invalid(request: RequestSummary, call: Call, message: str, evidence: str) -> Finding:
    if call.name in request.strict_tools:
        message += " With strict, the server must prevent that."
        return finding(Code.ARGS_INVALID_JSON, message, evidence, blame="server")
    return finding(Code.ARGS_INVALID_JSON, message, evidence)


def check_ids(dialect: Dialect, request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report calls that a result could not be matched to: those with no id, or with another call's in any turn."""
    first_with: dict[str, Call] = {}
    for call in reply.calls:
        if not call.id:
            if dialect.needs_ids:
                yield finding(Code.ID_OR_TYPE_MISSING, f"The call to {call.name} has no id.", show_calls(call))
        elif (first := first_with.setdefault(call.id, call)) is not call:
            message = f"Two calls have the id {jsontext.brief(call.id)}."
            evidence = show_calls(first, call)
            yield finding(Code.ID_DUPLICATE, message, evidence, severity="error" if dialect.needs_ids else "warning")
    if not (dialect.needs_ids and reply.calls):
        return
    answered = _RESULT_ID.findall(jsonfile.encode(request.body))
    for call in reply.calls:
        if call.id and jsonfile.encode(call.id) in answered:
            message = f"The id {jsontext.brief(call.id)} was already given to a call in an earlier turn."
            yield finding(Code.ID_DUPLICATE, message, show_calls(call), severity=dialect.reused_id)


def check_lost_characters(request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report arguments that hold what is left of a character after bad decoding, unless the request does too."""
    for call in reply.calls:
        if holds_lost_character(call) and not _LOST_CHARACTER.search(_unescaped(request.body)):
            message = f"An argument of {call.name} holds a broken character."
            yield finding(Code.ARGS_VALUE_ALTERED, message, show_calls(call))


def holds_lost_character(call: Call) -> bool:
    return bool(call.arguments and _LOST_CHARACTER.search(_unescaped(call.arguments)))


def check_phantom_calls(request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report calls that are all listed twice, and a call that the reasoning quotes only to turn it down."""
    if not reply.calls:
        return
    are_emptied = all(lacks_required(request, call) for call in reply.calls)  # which makes different calls look alike
    if len(reply.calls) > 1 and not are_emptied and set(Counter(map(show_calls, reply.calls)).values()) == {2}:
        yield finding(Code.CALL_PHANTOM, "Each call is listed twice.", show_calls(*reply.calls))
    # Models often draft the call that they go on to make, which is no fault.
    examples = leaks.find_markup(leaks.reasoning_of(reply), request)
    if not examples or not (last := examples[-1]).is_discussed or not _DISMISSAL.match(last.after):
        return
    if made := [call for call in reply.calls if call.name == last.name or not last.name]:
        message = f"{made[0].name} is called, though the reasoning only quotes such a call and turns it down."
        yield finding(Code.CALL_PHANTOM, message, last.text + last.after)
