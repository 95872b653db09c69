"""Keeps the model from being blamed for what a damaged or cut reply hides."""

from toolconform.core.codes import Code, Difference
from toolconform.core.findings import finding
from toolconform.judge.expectation import Symptom, answer_in
from toolconform.judge.script import Step
from toolconform.wire.leaks import shows_call_markup
from toolconform.wire.reply import Reply

# Prose of this length, with no call begun, is the model's answer and not a preamble that the limit cut.
_RAMBLING_CHARACTERS = 400


def symptoms_of(reply: Reply, step: Step) -> list[Symptom]:
    """The reply's wire findings, and those differences that neither they nor a cut explain."""
    differences = step.symptoms
    codes = {found.code for found in reply.findings if found.severity == "error"}
    hidden = Difference.NONE
    for code in codes:
        hidden |= code.kind.hides
    if codes and not reply.calls and not answer_in(reply.text):
        hidden |= Difference.MISSING_OUTPUT
    if Code.STRICT_NOT_ENFORCED in codes:
        differences = [symptom for symptom in differences if not symptom.keyword]
    lists_calls = step.expected is not None and not step.expected.any_call
    if Code.CALL_PHANTOM in codes and not differences and lists_calls:
        # The scenario asked for the same call twice.
        return [Symptom(found) for found in reply.findings if found.code != Code.CALL_PHANTOM]
    differences = [symptom for symptom in differences if not symptom.finding.code.kind.reports & hidden]
    if reply.finish in ("length", "filtered") and not _rambles(reply):
        kept = [
            symptom for symptom in differences if not symptom.finding.code.kind.reports & Code.OUTPUT_CUT.kind.hides
        ]
        if len(kept) < len(differences) or (not codes and shows_cut_call(reply)):
            cause = "the token limit" if reply.finish == "length" else "a content filter"
            kept.append(Symptom(finding(Code.OUTPUT_CUT, f"{cause} ended the reply", reply.text[-200:])))
        differences = kept
    return [Symptom(found) for found in reply.findings] + differences


def shows_cut_call(reply: Reply) -> bool:
    return any(call.arguments is None for call in reply.calls) or shows_call_markup(reply.text)


def _rambles(reply: Reply) -> bool:
    prose = not reply.calls and "<think" not in reply.text and not shows_call_markup(reply.text)
    return reply.finish == "length" and prose and len(reply.text) >= _RAMBLING_CHARACTERS
