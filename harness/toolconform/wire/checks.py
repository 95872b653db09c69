"""Checks on a reply's calls that hold in every dialect."""

import json
import re
from collections import Counter

from msgspec.structs import replace

from toolconform.core.codes import Code, Severity
from toolconform.core.conversation import Call
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext
from toolconform.scenario.schemas import violations
from toolconform.wire import leaks
from toolconform.wire.assembly import as_object, broke_off, has_finding, note
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

_MARKUP = re.compile(r"""[<>|｜\[\]{}()"=\x00-\x1f]|\A\s|\s\Z""")
_LOST_CHARACTER = re.compile("[\ufffd\ud800-\udfff]")  # the replacement character, or half of a surrogate pair
_unescaped = json.JSONEncoder(ensure_ascii=False).encode
_NAME_WORDS = re.compile(r"[\w.-]+")
_CHANNEL_WORDS = ("commentary", "analysis", "json")  # what is left of gpt-oss's header without its special tokens
_DISMISSAL = re.compile(
    r"(?i)[^.\n]*(?:not (?:needed|necessary|required)|no need|unnecessary|(?:n't|not) (?:need|call|use)|an example)"
)


def show(*calls: Call) -> str:
    """Calls as evidence."""
    return "\n".join(
        f"{call.name} {call.raw_arguments if call.arguments is None else jsontext.dump(call.arguments)}"
        for call in calls[:10]
    )


def lacks_required(summary: RequestSummary, call: Call) -> bool:
    """Whether a call has no arguments at all, though its tool needs some."""
    return call.arguments == {} and bool(as_object(summary.tools.get(call.name)).get("required"))


def check_ids(reply: Reply, needs_ids: bool) -> None:
    first_with: dict[str, Call] = {}
    for call in reply.calls:
        if not call.id:
            if needs_ids:
                note(reply, Code.ID_OR_TYPE_MISSING, f"The call to {call.name} has no id.", show(call))
        elif (first := first_with.setdefault(call.id, call)) is not call:
            message = f"Two calls have the id {jsontext.brief(call.id)}."
            note(reply, Code.ID_DUPLICATE, message, show(first, call), severity="error" if needs_ids else "warning")


def check_names(reply: Reply, summary: RequestSummary) -> None:
    """A damaged name is reported, and the call goes on under the name that the model meant."""
    for position, call in enumerate(reply.calls):
        name = call.name
        if name in summary.tools:
            continue
        meant = _offered_name_in(name, summary)
        if _MARKUP.search(name):
            note(reply, Code.NAME_HAS_MARKUP, f"The name {jsontext.brief(name)} holds markup.", show(call))
        elif meant or not name:
            message = f"The name {jsontext.brief(name)} is garbled." if name else "A call has no name."
            note(reply, Code.NAME_HAS_MARKUP, message, show(call), blame="undecided")
        if meant:
            reply.calls[position] = replace(call, name=meant)


def _offered_name_in(name: str, summary: RequestSummary) -> str:
    words: list[str] = _NAME_WORDS.findall(name[:300])
    for word in words[:10]:
        word = word.removeprefix("functions.")
        for meant in (word, *(word.removesuffix(rest) for rest in _CHANNEL_WORDS)):
            if meant in summary.tools and (_MARKUP.search(name) or re.fullmatch(r"[\w.-]+(:\d+)?", name)):
                return meant
        if word == 2 * (half := word[: len(word) // 2]) and half in summary.tools:
            return half
    return ""


def check_arguments(reply: Reply, summary: RequestSummary) -> None:
    for call in reply.calls:
        if call.arguments and _LOST_CHARACTER.search(_unescaped(call.arguments)):
            note(reply, Code.ARGS_VALUE_ALTERED, f"An argument of {call.name} holds a broken character.", show(call))
    if any(call.arguments is None and call.name in summary.strict_tools for call in reply.calls):
        reply.findings = [
            replace(found, blame="server", message=f"{found.message} With strict, the server must prevent that.")
            if found.code == Code.ARGS_INVALID_JSON
            else found
            for found in reply.findings
        ]


def check_phantoms(reply: Reply, summary: RequestSummary) -> None:
    if len(reply.calls) > 1 and set(Counter(map(show, reply.calls)).values()) == {2}:
        note(reply, Code.CALL_PHANTOM, "Each call is listed twice.", show(*reply.calls))
    if not reply.calls:
        return
    # Models often draft the call that they go on to make. Only one that they turn down is a phantom.
    examples = leaks.find_markup(reply.reasoning or leaks.split_thinking(reply.text)[0], summary)
    if not examples or not (last := examples[-1]).is_discussed or not _DISMISSAL.match(last.after):
        return
    if made := [call for call in reply.calls if call.name == last.name or not last.name]:
        message = f"{made[0].name} is called, though the reasoning only quotes such a call and turns it down."
        note(reply, Code.CALL_PHANTOM, message, last.text + last.after)


def check_leaks(reply: Reply, summary: RequestSummary) -> None:
    if not summary.tools:
        return
    thinking, answer = leaks.split_thinking(reply.text)
    found = [markup for markup in leaks.find_markup(answer, summary) if not markup.is_discussed]
    for markup in found:
        _note_leak(reply, summary, markup)
    if not reply.calls and not answer.strip() and reply.finish not in ("length", "filtered"):
        drafts = leaks.find_markup(reply.reasoning or thinking, summary)
        if drafts and drafts[-1].name in summary.tools:
            message = f"A call to {drafts[-1].name} is in the reasoning, and nothing else came."
            note(reply, Code.CALL_LEAKED_TO_TEXT, message, drafts[-1].text)


def _note_leak(reply: Reply, summary: RequestSummary, markup: leaks.Markup) -> None:
    code, name = Code.CALL_LEAKED_TO_TEXT, jsontext.brief(markup.name)
    delivered = [(call.name, call.arguments) for call in reply.calls]
    if markup.state != "complete" and reply.finish in ("length", "filtered"):
        return
    if any(jsontext.dump(markup.text)[1:-1] in show(call) for call in reply.calls):
        return  # the text quotes an argument
    # Beside calls that came through, a leftover does not stop an agent.
    leftover: Severity | None = "warning" if reply.calls else None
    if markup.calls and all((call.name, call.arguments) in delivered for call in markup.calls):
        note(reply, code, f"The call to {name} was delivered, and is in the text too.", markup.text, severity=leftover)
    elif markup.state == "stray":  # a parser may have taken the rest
        note(reply, code, "A call's marker is in the text.", markup.text, severity=leftover)
    elif markup.state == "broken":
        note(reply, code, "A broken call is in the text.", markup.text, blame="model", severity=leftover)
    elif markup.name not in summary.tools:
        note(reply, code, f"A call to {name}, which was not offered, is in the text.", markup.text, blame="model")
    elif markup.state == "foreign":
        note(
            reply, code, f"A call to {name} is in the text, in no form that servers parse.", markup.text, blame="model"
        )
    else:
        note(reply, code, f"A whole call to {name} is in the text.", markup.text)


def control_findings(summary: RequestSummary, reply: Reply) -> list[Finding]:
    """Where a reply breaks `tool_choice`, `parallel_tool_calls` or `strict`. It may answer another request."""
    found = []
    if problem := _choice_problem(summary, reply):
        found.append(finding(Code.TOOL_CHOICE_IGNORED, problem, show(*reply.calls) or reply.text))
    if summary.parallel_tool_calls is False and len(reply.calls) > 1:
        message = f"{len(reply.calls)} calls came, though parallel calls were turned off."
        found.append(finding(Code.PARALLEL_FALSE_IGNORED, message, show(*reply.calls)))
    if reply.finish in ("length", "filtered") or has_finding(reply, Code.LENGTH_MASKED, Code.GENERATION_REJECTED):
        return found
    for call in reply.calls:
        is_bound = call.name in summary.strict_tools and call.arguments is not None
        if is_bound and (broken := violations(summary.tools.get(call.name) or {}, call.arguments)):
            where = ".".join(map(str, (call.name, *broken[0].path)))
            message = f"{where} breaks its schema despite strict: {broken[0].message}"
            return [*found, finding(Code.STRICT_NOT_ENFORCED, message, show(call), path=where)]
    return found


def _choice_problem(summary: RequestSummary, reply: Reply) -> str:
    choice = summary.tool_choice
    if choice is None or choice.mode == "auto" or not summary.tools:
        return ""
    if choice.mode == "none":
        return f"{reply.calls[0].name} was called, though tool_choice was none." if reply.calls else ""
    if not reply.calls:
        wanted = f"named {choice.name}" if choice.mode == "named" else "was required"
        return f"No call came, though tool_choice {wanted}." if _declines_to_call(summary, reply) else ""
    others = [call.name for call in reply.calls if choice.mode == "named" and call.name != choice.name]
    return f"{jsontext.brief(others[0])} was called, though tool_choice named {choice.name}." if others else ""


def _declines_to_call(summary: RequestSummary, reply: Reply) -> bool:
    """Whether the model was let answer without a call, as against a call that was lost or not yet reached."""
    if reply.failure or broke_off(reply) or has_finding(reply, Code.GENERATION_REJECTED):
        return False
    if reply.other_output or reply.finish in ("filtered", "other"):
        return False
    answer = leaks.split_thinking(reply.text)[1]
    if not answer.strip():
        explained = (Code.LENGTH_MASKED, Code.CALL_SWALLOWED, Code.FINISH_WITHOUT_CALL, Code.CALL_LEAKED_TO_TEXT)
        return reply.finish != "length" and not has_finding(reply, *explained)
    # A forced call is often generated as bare JSON, so that is how a cut one looks.
    is_cut = reply.finish == "length" or has_finding(reply, Code.LENGTH_MASKED)
    if (is_cut and answer.lstrip().startswith(("{", "[{"))) or leaks.shows_call_markup(answer):
        return False
    return all(markup.is_discussed for markup in leaks.find_markup(answer, summary))
