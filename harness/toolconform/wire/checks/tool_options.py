"""Checks that a reply keeps to the request's tool options: `tool_choice`, `parallel_tool_calls` and `strict`."""

from collections.abc import Iterator

from toolconform.core.codes import Code
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext
from toolconform.scenario.schemas import violations
from toolconform.wire import leaks
from toolconform.wire.assembly import broke_off, has_finding, show_calls
from toolconform.wire.checks.endings import call_left_in_reasoning, check_empty_reply, hides_a_cut
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary


def tool_option_findings(request: RequestSummary, reply: Reply) -> list[Finding]:
    """Return each way in which the reply breaks the request's tool options. It may answer another request."""
    checks = (check_tool_choice, check_parallel_calls, check_strict)
    return [found for check in checks for found in check(request, reply)]


def check_tool_choice(request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report a call that `tool_choice` forbids, or an answer in place of the call that it demands."""
    choice = request.tool_choice
    if choice is None or choice.mode == "auto" or not request.tools:
        return
    others = [call.name for call in reply.calls if call.name != choice.name]
    if choice.mode == "none" and reply.calls:
        problem = f"{reply.calls[0].name} was called, though tool_choice was none."
    elif choice.mode == "named" and others:
        problem = f"{jsontext.brief(others[0])} was called, though tool_choice named {choice.name}."
    elif choice.mode != "none" and _declines_to_call(request, reply):
        wanted = f"named {choice.name}" if choice.mode == "named" else "was required"
        problem = f"No call came, though tool_choice {wanted}."
    else:
        return
    yield finding(Code.TOOL_CHOICE_IGNORED, problem, show_calls(*reply.calls) or reply.text)


def _declines_to_call(request: RequestSummary, reply: Reply) -> bool:
    """Return whether the model ended its turn without a call, as against a call that was lost or not yet reached."""
    if reply.calls or reply.failure or broke_off(reply) or has_finding(reply, Code.GENERATION_REJECTED):
        return False
    # Some servers enforce the choice by only forbidding the turn to end, so a cut reply may yet come to a call.
    if reply.other_output or reply.is_openly_cut or reply.finish == "other" or hides_a_cut(request, reply):
        return False
    answer = leaks.split_thinking(reply.text)[1]
    if not answer.strip():
        is_lost = reply.finish == "tool_calls" or any(check_empty_reply(request, reply))
        return not (is_lost or call_left_in_reasoning(request, reply))
    if leaks.shows_call_markup(answer):
        return False
    return all(markup.is_discussed for markup in leaks.find_markup(answer, request))


def check_parallel_calls(request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report several calls in reply to `parallel_tool_calls: false`."""
    if request.parallel_tool_calls is False and len(reply.calls) > 1:
        message = f"{len(reply.calls)} calls came, though parallel calls were turned off."
        yield finding(Code.PARALLEL_FALSE_IGNORED, message, show_calls(*reply.calls))


def check_strict(request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report whole arguments that break the schema of a strict tool."""
    if not request.strict_tools or reply.is_openly_cut or has_finding(reply, Code.GENERATION_REJECTED):
        return
    if hides_a_cut(request, reply):
        return
    for call in reply.calls:
        is_bound = call.name in request.strict_tools and call.arguments is not None
        if is_bound and (broken := violations(request.tools.get(call.name) or {}, call.arguments)):
            where = ".".join(map(str, (call.name, *broken[0].path)))
            message = f"{where} breaks its schema despite strict: {broken[0].message}"
            yield finding(Code.STRICT_NOT_ENFORCED, message, show_calls(call), path=where)
