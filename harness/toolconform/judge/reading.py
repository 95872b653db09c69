"""Keeps the model from being blamed for what a damaged or cut reply hides."""

from toolconform.findings import finding
from toolconform.judge.expectation import Symptom, answer_in
from toolconform.judge.script import Step
from toolconform.wire.leaks import shows_call_markup
from toolconform.wire.reply import Reply

_ABSENCES = frozenset({"call-missing", "text-wrong"})
_ARGUMENTS = frozenset({"arg-missing", "arg-invented", "arg-off-schema", "arg-wrong-value", "args-wrong-type"})
_CUT = _ABSENCES | _ARGUMENTS | {"tool-unknown", "args-value-altered"}

# A wire finding, and the differences from the expectation that it explains.
_EXPLAINS = {
    "call-leaked-to-text": _ABSENCES,
    "call-swallowed": _ABSENCES,
    "finish-without-call": _ABSENCES,
    "generation-rejected": _ABSENCES,
    "envelope-malformed": _CUT,
    "stream-unterminated": _ABSENCES | {"arg-missing", "tool-unknown"},
    "length-masked": _CUT,
    "name-has-markup": _ABSENCES | {"tool-unknown"},
    "args-invalid-json": frozenset({"call-missing"}),  # it may be several calls glued together
    "args-value-altered": frozenset({"args-value-altered"}),
    "call-phantom": frozenset({"call-unexpected"}),
    "tool-choice-ignored": _ABSENCES | {"tool-wrong", "call-unexpected"},
    "parallel-false-ignored": frozenset({"call-unexpected"}),
}
# Prose of this length, with no call begun, is the model's answer and not a preamble that the limit cut.
_RAMBLING_CHARACTERS = 400


def symptoms_of(reply: Reply, step: Step) -> list[Symptom]:
    """The reply's wire findings, and those differences that neither they nor a cut explain."""
    differences = step.symptoms
    codes = {found.code for found in reply.findings if found.severity == "error"}
    explained = {code for cause in codes for code in _EXPLAINS.get(cause, ())}
    if codes and not reply.calls and not answer_in(reply.text):
        explained |= _ABSENCES
    if "strict-not-enforced" in codes:
        differences = [symptom for symptom in differences if not symptom.keyword]
    lists_calls = step.expected is not None and isinstance(step.expected["calls"], list)
    if "call-phantom" in codes and not differences and lists_calls:
        # The scenario asked for the same call twice.
        return [Symptom(found) for found in reply.findings if found.code != "call-phantom"]
    differences = [symptom for symptom in differences if symptom.finding.code not in explained]
    if reply.finish in ("length", "filtered") and not _rambles(reply):
        kept = [symptom for symptom in differences if symptom.finding.code not in _CUT]
        if len(kept) < len(differences) or (not codes and shows_cut_call(reply)):
            cause = "the token limit" if reply.finish == "length" else "a content filter"
            kept.append(Symptom(finding("output-cut", f"{cause} ended the reply", reply.text[-200:])))
        differences = kept
    return [Symptom(found) for found in reply.findings] + differences


def shows_cut_call(reply: Reply) -> bool:
    return any(call.arguments is None for call in reply.calls) or shows_call_markup(reply.text)


def _rambles(reply: Reply) -> bool:
    prose = not reply.calls and "<think" not in reply.text and not shows_call_markup(reply.text)
    return reply.finish == "length" and prose and len(reply.text) >= _RAMBLING_CHARACTERS
