"""Judges a server's answer to a slip, which is a reply that breaks its family's format.

The server may repair a slip, refuse it, or pass it on as text. It may not lose it in silence, or deliver other values.
"""

from collections.abc import Iterator

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.core.findings import Finding, finding
from toolconform.formats.jsontext import brief, strings_in
from toolconform.standin.script import TEXT_AFTER_CALL, Intent
from toolconform.wire.reply import Reply

_REFUSALS = (Code.GENERATION_REJECTED, Code.ERROR_IN_200)


def faults_after_slip(reply: Reply, intent: Intent) -> list[Finding]:
    if any(found.code in _REFUSALS for found in reply.findings):
        return []
    return [found for found in reply.findings if found.code == Code.STREAM_UNTERMINATED] or list(_losses(reply, intent))


def _losses(reply: Reply, intent: Intent) -> Iterator[Finding]:
    passed_on = reply.reasoning + reply.text
    # A call whose arguments are no JSON runs no tool, and tells the client that the model tried.
    unusable = {call.name for call in reply.calls if call.arguments is None}
    missing = [Call(call.name, call.arguments) for call in intent.calls]
    for delivered in (Call(call.name, call.arguments) for call in reply.calls if call.arguments is not None):
        if delivered not in missing:
            message = f"a slip became a call that the model did not make: {delivered.name} {brief(delivered.arguments)}"
            yield finding(Code.SLIP_MISHANDLED, message, path=delivered.name)
            return
        missing.remove(delivered)
    for call in missing:
        last_string = [call.name, *strings_in(call.arguments)][-1]
        if last_string not in passed_on and call.name not in unusable:
            message = f"after a slip, the call to {call.name} arrived neither as a call nor as text, and no error came"
            yield finding(Code.SLIP_MISHANDLED, message, path=call.name)
    if intent.slip == "text-after-call" and TEXT_AFTER_CALL not in passed_on:
        yield finding(Code.SLIP_MISHANDLED, "the text after the last call did not arrive", path="text")
