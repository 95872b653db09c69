"""Checks for calls that the model wrote and that stayed in its text or its reasoning."""

from collections.abc import Iterator

from toolconform.core.codes import Code, Severity
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext
from toolconform.wire import leaks
from toolconform.wire.assembly import broke_off, show_calls
from toolconform.wire.checks.endings import call_left_in_reasoning, forbids_calls, hides_a_cut
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary


def check_text(request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report call markup in the visible text, unless the text quotes it or the token limit cut it."""
    if not request.tools or broke_off(reply):
        return
    found = leaks.find_markup(leaks.split_thinking(reply.text)[1], request)
    if found and found[-1].state != "complete" and hides_a_cut(request, reply):
        return
    for markup in found:
        is_cut = markup.state != "complete" and reply.is_openly_cut
        if not (markup.is_discussed or is_cut or _quotes_an_argument(markup, reply)):
            yield _leak(request, reply, markup)


def _quotes_an_argument(markup: leaks.Markup, reply: Reply) -> bool:
    return any(jsontext.dump(markup.text)[1:-1] in show_calls(call) for call in reply.calls)


def _leak(request: RequestSummary, reply: Reply, markup: leaks.Markup) -> Finding:
    code, name, text = Code.CALL_LEAKED_TO_TEXT, jsontext.brief(markup.name), markup.text
    delivered = [(call.name, call.arguments) for call in reply.calls]
    # Beside calls that came through, a leftover does not stop an agent.
    leftover: Severity = "warning" if reply.calls else "error"
    if markup.calls and all((call.name, call.arguments) in delivered for call in markup.calls):
        return finding(code, f"The call to {name} was delivered, and is in the text too.", text, severity=leftover)
    if markup.state == "stray":  # a parser may have taken the rest
        return finding(code, "A call's marker is in the text.", text, severity=leftover)
    if markup.state == "broken":
        return finding(code, "A broken call is in the text.", text, blame="model", severity=leftover)
    if markup.name not in request.tools:
        return finding(code, f"A call to {name}, which was not offered, is in the text.", text, blame="model")
    if markup.state == "foreign":
        return finding(code, f"A call to {name} is in the text, in no form that servers parse.", text, blame="model")
    return finding(code, f"A whole call to {name} is in the text.", text)


def check_reasoning(request: RequestSummary, reply: Reply) -> Iterator[Finding]:
    """Report a call in the reasoning of a reply that has nothing else."""
    markup = call_left_in_reasoning(request, reply)
    if markup is None or hides_a_cut(request, reply):
        return
    ending = (reply.text.strip() or reply.reasoning).rstrip()
    is_last = ending.endswith(markup.text.rstrip()) and not markup.is_discussed
    if markup.state == "complete" and is_last and not forbids_calls(request):
        # A draft is followed by more thought. A turn that ends on a call means it.
        message = f"The model ended its turn with a whole call to {markup.name}, and it stayed in the reasoning."
        yield finding(Code.CALL_LEAKED_TO_TEXT, message, markup.text, blame="server")
    else:
        message = f"A call to {markup.name} is in the reasoning, and nothing else came."
        yield finding(Code.CALL_LEAKED_TO_TEXT, message, markup.text)
